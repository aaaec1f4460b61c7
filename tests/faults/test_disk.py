"""The private Redis on a disk that stops taking writes."""

import subprocess

import pytest

from tests.support.client import Game, connect, refusal
from tests.support.processes import Server, eventually, run


@pytest.fixture
def disk(tmp_path):
    mounting = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", tmp_path]
    if subprocess.run(mounting, capture_output=True).returncode:
        pytest.skip("This user cannot mount a small tmpfs.")
    yield tmp_path
    run("umount", "--lazy", tmp_path)


def assert_only_reads_work(server, game, cause):
    log = eventually(game.log, ignoring=(AssertionError,))
    eventually(lambda: f"takes no writes ({cause})" in server.log)
    eventually(lambda: game.get().is_success)
    redis = server.private_redis
    for _ in range(3):
        assert refusal(game.play("north", "stock")) == (503, "store_unavailable")
        assert refusal(game.ask("DELETE", "", "host")) == (503, "store_unavailable")
        assert game.log() == log
    assert server.private_redis == redis
    assert "Traceback" not in server.log


def test_a_full_disk_leaves_games_readable_until_it_has_room(disk, own):
    server = own(Server(data_dir=disk / "data"))
    game = Game.dealt(own(connect(server)))
    with pytest.raises(OSError, match="No space"):
        (disk / "junk").write_bytes(bytes(5 * 2**20))
    assert_only_reads_work(server, game, "No space left on device")
    server.stop()
    server.start()
    assert game.on(own(connect(server))).view()["version"] == 3
    (disk / "junk").unlink()
    eventually(lambda: game.play("north", "stock").is_success)


def test_a_read_only_disk_does_too(disk, own):
    server = own(Server(data_dir=disk / "data"))
    game = Game.dealt(own(connect(server)))
    run("mount", "--bind", "-o", "ro", disk / "data", disk / "data")
    assert_only_reads_work(server, game, "Read-only file system")
    run("umount", "--lazy", disk / "data")
    eventually(lambda: game.play("north", "stock").is_success)
