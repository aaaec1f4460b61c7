"""A message is sent whatever becomes of its game, or else its drop is counted and logged."""

import json
import time
from datetime import datetime

import pytest

from tests.support.apps import App
from tests.support.backups import shell
from tests.support.client import Game, metric, ok, refusal, stored_of
from tests.support.contract import EVENT_TYPES
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import as_back_end, marks_of

DROPPED = 'ristiklappi_webhook_deliveries_total{outcome="dropped"}'
GONE = (404, "game_not_found")


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def api_with(redis, receiver, own):
    receiver.status_for = lambda _: 500
    return lambda **more: own(as_back_end(own(ForkedServer(redis.url, **receiver.settings | more))))


def finished(api):
    game = Game.dealt(api, notify=EVENT_TYPES, metadata={"fixture": "17"})
    ok(game.resign())
    return game, game.log()


def expiry_of(game, redis):
    return redis.client.pexpiretime(*redis.client.keys(f"*{game.id[16:]}"))


@pytest.mark.parametrize("pack_after_seconds", [0, 1])
def test_a_deleted_games_result_is_sent_and_then_nothing_of_the_game_is_kept(
    api_with, receiver, redis, pack_after_seconds
):
    game, log = finished(api_with(pack_after_seconds=pack_after_seconds))
    eventually(lambda: not pack_after_seconds or "log:0" in stored_of(game, redis))
    expires_at = datetime.fromisoformat(game.view()["expires_at"]).timestamp()
    assert game.delete().status_code == 204
    assert refusal(game.get()) == refusal(game.rematch()) == refusal(game.delete()) == GONE
    receiver.status_for = lambda _: 204
    receiver.await_events(game, log)
    assert receiver.messages(game)[-1]["data"]["metadata"] == {"fixture": "17"}
    eventually(lambda: stored_of(game, redis) == ["tombstone"])
    assert expiry_of(game, redis) == round(expires_at * 1000)


def test_a_host_that_deletes_at_once_at_the_finish_still_gets_each_result(api_with, receiver):
    api, receiver.status_for = api_with(), lambda _: 204
    games = [Game(api, notify=["game_finished"]) for _ in range(20)]
    for game in games:
        ok(game.resign())
        game.delete()
    eventually(lambda: all(map(receiver.events, games)))


@pytest.mark.slow
def test_a_message_is_still_tried_after_days(api_with, receiver, redis):
    game, _ = finished(api := api_with())
    [log] = redis.client.keys(f"*{game.id[16:]}:log")
    at, *rest = json.loads(redis.client.lindex(log, 0))
    redis.client.lset(log, 0, json.dumps([at - 20 * 86_400_000, *rest]))
    tries = len(receiver.tries)
    eventually(lambda: len(receiver.tries) > tries + 1)
    receiver.status_for = lambda _: 204
    eventually(lambda: len(receiver.accepted) == 4)
    assert metric(api, DROPPED) == 0


@pytest.mark.slow
@pytest.mark.parametrize("is_deleted", [False, True])
def test_at_the_games_expiry_each_message_is_dropped_counted_and_logged(
    api_with, receiver, redis, is_deleted
):
    receiver.answer_headers = {"Retry-After": "3000"}
    game, log = finished(api := api_with(game_ttl_seconds=5))
    if is_deleted:
        game.delete()
    eventually(lambda: metric(api, DROPPED) == len(log), 60)
    dropped = [line for line in api.server.log_lines if "dropped" in line["message"]]
    assert [(line["game"], line["seq"]) for line in dropped] == [(game.id, n) for n in (1, 2, 3, 4)]
    assert refusal(game.get()) == GONE
    eventually(lambda: not stored_of(game, redis) and not marks_of(game, redis))


@pytest.mark.slow
def test_a_game_that_expired_while_no_server_ran_stays_gone_but_is_reported(api_with, receiver):
    game, log = finished(api := api_with(game_ttl_seconds=4))
    api.server.stop()
    time.sleep(4)
    again = game.on(api_with())
    assert refusal(again.get()) == GONE
    eventually(lambda: metric(again.api, DROPPED) == len(log), 60)


@pytest.mark.slow
def test_a_removed_apps_messages_are_dropped_and_counted_too(receiver, redis, own, tmp_path):
    club, receiver.status_for = App(receiver.url), lambda _: 500
    server = own(ForkedServer(redis.url, game_ttl_seconds=20, **club.settings))
    api = own(club.on(server))
    games = kept, deleted, restored = [Game(api, notify=["game_created"]) for _ in range(3)]
    deleted.delete()
    restored.delete()
    eventually(lambda: len(receiver.tries) > len(games))
    server.stop()
    assert shell("ristiklappi backup file", tmp_path, REDIS_URL=redis.url)[0] == 0
    for queue in redis.client.keys("ristiklappi:due:*"):
        redis.client.zrem(queue, "", *marks_of(restored, redis))
    assert shell("ristiklappi restore file --overwrite", tmp_path, REDIS_URL=redis.url)[0] == 0

    other = App()
    later = own(other.on(own(ForkedServer(redis.url, **other.settings))))
    eventually(lambda: metric(later, DROPPED) == len(games), 120)
    eventually(lambda: not redis.client.keys("ristiklappi:due:*"), 60)
    assert not stored_of(kept, redis)


def test_a_deleted_games_messages_come_through_a_backup(api_with, receiver, redis, tmp_path):
    game, log = finished(api := api_with())
    Game(api)
    game.delete()
    assert shell("ristiklappi backup file", tmp_path, REDIS_URL=redis.url)[1] == "Games copied: 1\n"
    redis.client.flushall()
    receiver.status_for = lambda _: 204
    assert shell("ristiklappi restore file", tmp_path, REDIS_URL=redis.url)[0] == 0
    receiver.await_events(game, log)
    assert refusal(game.get()) == GONE
