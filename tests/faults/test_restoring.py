"""A restore into a Redis that has an older, a newer or another past of the same games."""

import json

import pytest

from tests.support.apps import App, listed
from tests.support.backups import shell
from tests.support.client import Game, ok, stored_of
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def api(redis, own):
    club = App()
    return own(club.on(own(ForkedServer(redis.url, pack_after_seconds=1, **club.settings))))


@pytest.fixture
def sh(redis, tmp_path):
    return lambda arguments: shell(f"ristiklappi {arguments}", tmp_path, REDIS_URL=redis.url)


def snapshot_of(redis):
    """Returns a function that brings Redis back as it is now, as a disk's snapshot would."""
    client = redis.client
    keys = [(key, client.pexpiretime(key), client.dump(key)) for key in client.keys("*")]

    def come_back():
        with client.pipeline() as at_once:
            at_once.flushall()
            for key, expiry, dump in (each for each in keys if each[2]):
                at_once.restore(key, max(expiry, 0), dump, absttl=True)
            at_once.execute()

    return come_back


def replace_token(game, role):
    game.tokens[role] = ok(game.replace_token(role))["token"]
    return game.tokens[role]


def restores_of(game, redis):
    return json.loads(redis.client.hget(*redis.client.keys(f"*{game.id[16:]}"), "restores"))


def test_an_older_redis_is_brought_forward(api, redis, sh):
    finished, played, deleted, leaked, unchanged = (Game.dealt(api) for _ in range(5))
    come_back, old_token = snapshot_of(redis), leaked.tokens["spectator"]
    rematch = finished.rematched()
    eventually(lambda: "log:0" in stored_of(finished, redis))
    ok(finished.hand_over("west", "bot"))  # Its log is now partly packed.
    played.move(3)
    deleted.delete()
    replace_token(leaked, "spectator")
    games = finished, rematch, played, leaked, unchanged
    logs = [game.log() for game in games]
    assert sh("backup file") == (0, "Games copied: 5\n")

    come_back()
    told = "Games copied: 1, brought forward: 3, deleted: 1, skipped as existing: 1\n"
    assert sh("restore file") == (0, told)
    assert [game.log() for game in games] == logs
    assert (deleted.get().status_code, leaked.get("", old_token).status_code) == (404, 401)
    assert set(listed(api)) == {game.id for game in games}
    played.move()
    assert sh("restore file") == (0, "Games copied: 0, skipped as existing: 5\n")


def test_a_game_with_another_past_is_left_and_named(api, redis, sh):
    games = longer, shorter, rekeyed, rekeyed_twice, carried_to, played_on = [
        *(Game.dealt(api) for _ in range(4)),
        (first := Game(api)).rematched(),
        Game.dealt(api),
    ]
    come_back, tokens = snapshot_of(redis), {game: dict(game.tokens) for game in [first, *games]}
    longer.move()
    shorter.move(3)
    rekeyed.move()
    for _ in range(2):
        replace_token(rekeyed_twice, "spectator")
    ok(carried_to.hand_over("west", "bot"))
    ok(carried_to.hand_over("east", "bot"))
    replace_token(played_on, "spectator")
    assert sh("backup file")[0] == 0

    come_back()
    for game, old in tokens.items():
        game.tokens = old
    longer.move(3)
    shorter.move()
    for game, role in ((rekeyed, "host"), (rekeyed_twice, "spectator"), (first, "spectator")):
        replace_token(game, role)
    carried_to.tokens["spectator"] = first.tokens["spectator"]
    played_on.move()
    logs = [game.log("spectator") for game in games]
    status, output = sh("restore file")
    assert (status, "skipped as existing: 1, skipped as diverged: 6\n" in output) == (1, True)
    assert all(f"{game.id} has diverged" in output for game in games)
    assert [game.log("spectator") for game in games] == logs
    assert rekeyed.get("", "host").is_success
    assert sh("restore file --overwrite") == (0, "Games copied: 7\n")


def test_a_deleted_game_that_has_been_changed_or_restored_since_is_kept(api, redis, sh):
    games = played, rekeyed, restored = [Game.dealt(api) for _ in range(3)]
    Game(api)
    assert sh("backup before")[0] == 0
    come_back = snapshot_of(redis)
    for game in games:
        game.delete()
    assert sh("backup after") == (0, "Games copied: 1\n")

    come_back()
    played.move()
    replace_token(rekeyed, "spectator")
    redis.client.delete(*redis.client.keys(f"*{restored.id[16:]}*"))
    assert sh("restore before") == (0, "Games copied: 1, skipped as existing: 3\n")
    assert sh("restore after") == (0, "Games copied: 0, skipped as existing: 4\n")
    assert all(game.get().is_success for game in games)


def test_a_game_remembers_every_restore_that_redis_knew_of(api, redis, sh):
    game = Game.dealt(api)
    sh("backup older")
    game.move()
    sh("backup newer")
    known = []
    for arguments in ("older --overwrite", "newer", "older --overwrite"):
        assert sh(f"restore {arguments}")[0] == 0
        *earlier, (saved_at, restored_at) = restores_of(game, redis)
        assert (earlier, saved_at < restored_at) == (known, True)
        known = restores_of(game, redis)
