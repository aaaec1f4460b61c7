"""What players, back ends and outsiders see once games have moved to a new Redis."""

import gzip
import json
import time

import pytest

from tests.support.apps import App, listed
from tests.support.backups import shell
from tests.support.certificates import JWKS, certificate_of, verified
from tests.support.client import Game, connect, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, Server, eventually
from tests.support.receiver import Receiver


@pytest.fixture
def sh(tmp_path):
    return lambda redis, arguments: shell(f"ristiklappi {arguments}", tmp_path, REDIS_URL=redis.url)


def test_moving_a_data_folder_plays_no_card_and_spends_no_bank(own, tmp_path):
    old = own(Server(data_dir=tmp_path / "old"))
    game = Game.dealt(own(connect(old)), turn_seconds=1, bank_seconds=5)
    old.stop()
    moving = "ristiklappi backup file --data-dir old && ristiklappi restore file --data-dir new"
    assert shell(moving, tmp_path)[0] == 0
    time.sleep(7)
    game = game.on(own(connect(own(Server(data_dir=tmp_path / "new")))))
    view = game.view()
    assert (view["waiting"], view["round"]["deadline"]) == (True, None)
    assert {player["bank_seconds"] for player in view["players"].values()} == {5}
    assert "card_played" not in [event["type"] for event in game.log()]
    assert game.move()["game"]["round"]["deadline"]


def test_no_second_result_comes_until_somebody_goes_on_and_then_it_is_marked(own, sh):
    receiver, lost, new = own(Receiver()), own(RedisServer()), own(RedisServer())
    club = App(receiver.url)
    api = own(club.on(own(ForkedServer(lost.url, **club.settings))))
    options = {"turn_seconds": 2, "away_after": 1, "auto_deal": True, "notify": ["game_finished"]}
    score = {"north_south": 6, "east_west": 6}
    game = Game.dealt(api, game_points=score, seed="a round with a winner", **options)
    assert sh(lost, "backup file")[0] == 0
    [first] = eventually(lambda: receiver.messages(game), 60)
    api.server.stop()

    assert sh(new, "restore file") == (0, "Games copied: 1\n")
    game = game.on(api := own(club.on(own(ForkedServer(new.url, **club.settings)))))
    time.sleep(10)
    row = listed(api)[game.id]
    assert (row["phase"], row["waiting"], receiver.messages(game)) == ("playing", True, [first])
    ok(game.resume())
    [second] = eventually(lambda: receiver.messages(game)[1:], 60)
    assert (first["data"]["restored_at"], bool(row["restored_at"])) == (None, True)
    assert second["data"]["restored_at"] == row["restored_at"]


@pytest.fixture
def certified(own, sh):
    """A game, its certificate, and the Redis that they came from, which is backed up in `file`."""
    redis = own(RedisServer())
    game = Game(own(connect(own(ForkedServer(redis.url)))))
    ok(game.resign())
    certificate = certificate_of(game)
    assert sh(redis, "backup file")[0] == 0
    return game, certificate, redis


def test_a_certificate_still_verifies_though_the_backup_has_no_private_key(
    certified, own, sh, tmp_path
):
    game, certificate, lost = certified
    secret = json.loads(lost.client.hget("ristiklappi:signing-keys", "private"))["d"]
    assert secret.encode() not in gzip.decompress((tmp_path / "file").read_bytes())
    [key], new = ok(game.api.get(JWKS))["keys"], own(RedisServer())

    assert sh(new, "restore - < file") == (0, f"Public key: {key['kid']}\nGames copied: 1\n")
    api = own(connect(own(ForkedServer(new.url))))
    assert verified(certificate, api)["restored_at"] is None
    assert verified(certificate_of(game.on(api)), api)["restored_at"]
    assert ok(api.get(JWKS))["keys"][1:] == [key]

    assert sh(new, "backup file")[0] == sh(third := own(RedisServer()), "restore file")[0] == 0
    assert verified(certificate, own(connect(own(ForkedServer(third.url)))))


def test_a_backup_is_kept_if_it_has_a_key_that_redis_has_lost(certified, sh):
    *_, redis = certified
    redis.client.delete("ristiklappi:signing-keys")
    status, output = sh(redis, "backup file")
    assert (status, "Redis has lost one of its public keys" in output) == (1, True)


@pytest.mark.parametrize("field", ["kid", "x", "crv", "kty"])
def test_a_key_that_has_been_altered_is_not_restored(certified, own, sh, tmp_path, field):
    first, rest = gzip.decompress((tmp_path / "file").read_bytes()).split(b"\n", 1)
    start = json.loads(first)
    start["public_keys"][0][field] = "private"
    (tmp_path / "file").write_bytes(json.dumps(start).encode() + b"\n" + rest)
    status, output = sh(new := own(RedisServer()), "restore file")
    assert (status, "it is damaged" in output, new.client.keys("*sign*")) == (1, True, [])
