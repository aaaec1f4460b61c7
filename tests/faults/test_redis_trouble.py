import time
from functools import partial

import pytest
from redis import AuthenticationError

from tests.support.client import THREE_BOTS, Game, at_once, connect, new_key, ok, refusal
from tests.support.crowd import crowd_playing
from tests.support.forked_main import slow_lookup
from tests.support.forking import ForkedServer
from tests.support.manual import add_the_manuals_user, the_manuals_users
from tests.support.processes import (
    NEWEST_REDIS,
    REDIS_SERVER,
    VALKEY,
    RedisServer,
    Server,
    eventually,
)
from tests.support.relay import Relay


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def relay(redis, own):
    return own(Relay(redis))


def moves_made(game):
    return [event.get("by") for event in game.log()].count("player")


def stock_game(server, own):
    game = Game.dealt(own(connect(server)), players=THREE_BOTS, rules={"stock_play": "any"})
    ok(game.play("south", "stock"))
    return game


def assert_unavailable_within_3_seconds(send):
    start = time.monotonic()
    response = send()
    assert time.monotonic() - start < 3
    assert refusal(response) == (503, "store_unavailable")
    assert response.headers["Retry-After"] == "1"


def test_a_lost_reply_does_not_play_the_stock_twice_even_without_a_key(relay, own):
    game = stock_game(own(Server(relay.url)), own)
    relay.fates = ["cut"]
    ok(game.play("south", "stock"))
    assert (relay.fates, moves_made(game)) == ([], 2)


@pytest.mark.parametrize("fates", [["silence"], ["cut", "cut"]], ids=str)
def test_a_move_that_times_out_is_replayed_by_its_retry(relay, own, fates):
    game, key = stock_game(own(Server(relay.url)), own), new_key()
    relay.fates = list(fates)
    assert_unavailable_within_3_seconds(lambda: game.play("south", "stock", key))
    assert game.play("south", "stock", key).headers["Idempotent-Replayed"] == "true"
    assert moves_made(game) == 2


def test_many_replies_are_lost_under_a_crowd(relay, own):
    with crowd_playing(own(Server(relay.url))):
        relay.fates = ["cut", "silence", "cut", "cut"] * 5
        eventually(lambda: not relay.fates, seconds=90)


def test_a_frozen_redis_gives_quick_503s_and_then_all_is_well(redis, own):
    server = own(Server(redis.url))
    game = stock_game(server, own)
    readers = [game.on(own(connect(server))).get for _ in range(80)]
    with crowd_playing(server):
        redis.freeze()
        try:
            sends = [*readers, partial(game.api.post, "/v1/games"), partial(game.get, "/stream")]
            at_once([partial(assert_unavailable_within_3_seconds, send) for send in sends])
            assert_unavailable_within_3_seconds(lambda: game.api.get("/readyz"))
            ok(game.api.get("/healthz"))
        finally:
            redis.thaw()


def test_a_full_redis_refuses_writes_whole_and_still_reads_and_deletes(redis, own):
    server = own(Server(redis.url))
    game, spare = stock_game(server, own), stock_game(server, own)
    log = game.log()
    with crowd_playing(server):
        redis.client.config_set("maxmemory", 1)
        assert_unavailable_within_3_seconds(lambda: game.play("south", "stock"))
        assert_unavailable_within_3_seconds(lambda: game.api.post("/v1/games"))
        ok(game.api.get("/healthz"))
        assert game.log() == log
        assert spare.ask("DELETE", "", "host").status_code == 204
        redis.client.config_set("maxmemory", 0)
    ok(game.play("south", "stock"))


def test_a_right_that_is_taken_away_fails_a_write_before_it_is_stored(redis, own):
    server = own(Server(redis.url.replace("//", f"//{add_the_manuals_user(redis)}")))
    game = stock_game(server, own)
    redis.client.execute_command("ACL", "SETUSER", "referee", "resetchannels")
    assert refusal(game.play("south", "stock")) == (503, "store_unavailable")
    assert moves_made(game) == 1
    assert any("channel" in line.get("redis", "") for line in server.log_lines)


def test_a_key_of_the_wrong_type_is_a_500_with_its_cause_in_the_log(redis, own):
    server = own(Server(redis.url))
    game = stock_game(server, own)
    redis.client.set(*redis.client.keys(f"*{game.id[16:]}"), "junk")
    assert refusal(game.get()) == (500, "internal_error")
    assert "WRONGTYPE" in server.log
    assert game.tokens["spectator"] not in server.log


@pytest.mark.parametrize("program", [REDIS_SERVER, NEWEST_REDIS, VALKEY], ids=["7", "8", "Valkey"])
def test_the_manuals_users_keep_every_game_through_a_restart(own, program):
    redis = own(RedisServer(config="\n".join(the_manuals_users()), program=program))
    api = own(connect(own(Server(redis.url.replace("//", "//referee:password@")))))
    game, deleted = Game.dealt(api), Game(api)
    game.move(5)
    deleted.delete()
    log = game.log()
    redis.kill()
    redis.start()
    assert eventually(game.log, ignoring=(AssertionError,)) == log
    assert deleted.get().status_code == 404
    with pytest.raises(AuthenticationError):
        redis.client.ping()


def test_a_slow_resolver_gives_quick_503s_and_then_a_connection(redis, own, tmp_path):
    resolver = partial(slow_lookup, tmp_path / "slow")
    server = own(ForkedServer(redis.url, constants={"socket.getaddrinfo": resolver}))
    game = stock_game(server, own)
    readers = [game.on(own(connect(server))).get for _ in range(40)]
    (tmp_path / "slow").touch()
    redis.client.client_kill_filter(_type="normal")
    sends = [*readers, partial(game.get, "/stream"), partial(game.api.get, "/readyz")]
    at_once([partial(assert_unavailable_within_3_seconds, send) for send in sends])
    eventually(lambda: game.get().is_success, 60)
