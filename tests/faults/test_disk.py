"""The embedded Redis on a disk that stops taking writes."""

import subprocess
import time

import pytest

from tests.support.backups import shell
from tests.support.client import Game, connect, ok, refusal
from tests.support.processes import RedisServer, Server, eventually, run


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
    redis = server.embedded_redis
    for _ in range(3):
        assert refusal(game.play("north", "stock")) == (503, "store_unavailable")
        assert refusal(game.ask("DELETE", "", "host")) == (503, "store_unavailable")
        assert game.log() == log
    assert server.embedded_redis == redis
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


def test_games_stay_whole_in_a_backup_from_a_full_disk(disk, own):
    """Packing and deleting remove keys, which a start on a full disk must replay too."""
    server, elsewhere = (
        own(Server(data_dir=disk / "data", pack_after_seconds=1)),
        own(RedisServer()),
    )
    packed, deleted = (Game.dealt(own(connect(server))) for _ in range(2))
    ok(packed.resign())
    deleted.delete()
    time.sleep(5)
    log = packed.log()
    with pytest.raises(OSError, match="No space"):
        (disk / "junk").write_bytes(bytes(5 * 2**20))
    eventually(lambda: "takes no writes" in server.log and packed.get().is_success)
    pipe = f"ristiklappi backup - --data-dir {disk}/data | ristiklappi restore - --redis-url $TO"
    assert shell(pipe, disk, TO=elsewhere.url) == (0, "Games copied: 1\n" * 2)
    for api in (packed.api, own(connect(own(Server(elsewhere.url))))):
        assert packed.on(api).log() == log
        assert deleted.on(api).get().status_code == 404


def test_a_read_only_disk_leaves_games_readable_too(disk, own):
    server = own(Server(data_dir=disk / "data"))
    game = Game.dealt(own(connect(server)))
    run("mount", "--bind", "-o", "ro", disk / "data", disk / "data")
    assert_only_reads_work(server, game, "Read-only file system")
    run("umount", "--lazy", disk / "data")
    eventually(lambda: game.play("north", "stock").is_success)
