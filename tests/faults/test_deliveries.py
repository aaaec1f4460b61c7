"""The webhook, through servers that are killed and a receiver that fails, hangs and recovers."""

import json
import random
import time

import pytest

from service.engine import PACK
from service.referee.writer import Caller
from service.sitting.commands.playing import Deal
from tests.support.client import Game, metric, ok
from tests.support.contract import EVENT_TYPES
from tests.support.crowd import crowd_playing
from tests.support.parts import parts_on
from tests.support.processes import BIN, RedisServer, Server, eventually, run
from tests.support.receiver import HANG, as_back_end, marks_of, told_of
from tests.support.relay import Relay
from tests.support.topologies import cluster_url, new_cluster

NOTIFY = ["turn_started", "trick_won", "round_dealt", "round_finished"]


@pytest.fixture(params=["one Redis", "a Cluster"])
def url(request, own):
    return own(RedisServer()).url if request.param == "one Redis" else cluster_url(new_cluster(own))


def doomed_referee(url):
    """It schedules its jobs and commits. It then does nothing more, as if it had died."""
    referee = parts_on(url)
    book = referee.games.scheduler.book
    referee.games.scheduler.book = lambda *arguments: book(*arguments)._replace(confirm=None)
    return referee


def test_every_event_arrives_in_order_while_servers_are_killed(url, receiver, own):
    chance, games = random.Random(0), []
    servers = [own(Server(url, **receiver.settings)) for _ in range(2)]
    receiver.status_for = lambda _: chance.choices([204, 500, HANG], [96, 3, 1])[0]
    with crowd_playing(*servers, size=4, notify=NOTIFY, pause=0.15, games=games):
        for server in servers * 2:
            time.sleep(chance.random())
            server.kill()
            server.start()
        receiver.status_for = lambda _: 204
    api = own(as_back_end(servers[0]))
    for game in games:
        receiver.await_events(game, told_of(game.on(api).log(), NOTIFY))


def test_a_commit_whose_server_dies_before_it_delivers_is_delivered_by_another(url, receiver, own):
    game = Game(own(as_back_end(own(Server(url, **receiver.settings)))), notify=NOTIFY)
    doomed = doomed_referee(url)
    doomed.writer.write(game.id, Caller(game.tokens["host"], None, ""), Deal())
    receiver.await_events(game, game.log()[1:])


def test_a_mark_whose_commit_never_lands_sends_nothing_and_goes(receiver, own):
    redis = own(RedisServer())
    game = Game(own(as_back_end(own(Server(redis.url, **receiver.settings)))), notify=NOTIFY)
    doomed = doomed_referee(redis.url)
    doomed.games.store.commit = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        doomed.writer.write(game.id, Caller(game.tokens["host"], None, ""), Deal())
    assert redis.client.keys("ristiklappi:due:webhook:*")
    eventually(lambda: not redis.client.keys("ristiklappi:due:*"))
    assert receiver.tries == []


def test_a_clock_goes_on_reporting_after_every_server_has_been_restarted(url, receiver, own):
    server = own(Server(url, **receiver.settings))
    game = Game.dealt(own(as_back_end(server)), notify=["card_played"], turn_seconds=1)
    server.kill()
    time.sleep(2)
    server.start()
    eventually(lambda: len(receiver.events(game)) >= 6)
    assert {event["by"] for event in receiver.events(game)} == {"clock"}


def test_a_restored_game_gets_its_messages_and_its_clock_back(receiver, own, tmp_path):
    old, new, file = own(RedisServer()), own(RedisServer()), tmp_path / "backup"
    server = own(Server(old.url, **receiver.settings))
    receiver.status_for = lambda _: 500
    game = Game.dealt(own(as_back_end(server)), notify=EVENT_TYPES, turn_seconds=3)
    server.stop()
    run(BIN / "ristiklappi", "backup", file, "--redis-url", old.url)
    run(BIN / "ristiklappi", "restore", file, "--redis-url", new.url)
    receiver.status_for = lambda _: 204
    game = game.on(own(as_back_end(own(Server(new.url, **receiver.settings)))))
    eventually(lambda: len(receiver.events(game)) >= 3)
    ok(game.resume())
    eventually(lambda: receiver.events(game)[-1].get("by") == "clock")
    assert [event["seq"] for event in receiver.events(game)][:5] == [1, 2, 3, 4, 5]
    assert receiver.accepted[0][1]["webhook-id"] == receiver.tries[0][1]["webhook-id"]


def test_a_clock_whose_server_dies_as_it_deals_is_run_by_another(url, receiver, own):
    api = own(as_back_end(own(Server(url, **receiver.settings))))
    game = Game(api, notify=["card_played"], turn_seconds=1)
    doomed_referee(url).writer.write(game.id, Caller(game.tokens["host"], None, ""), Deal())
    assert eventually(lambda: receiver.events(game))[0]["by"] == "clock"


def test_after_each_rewind_a_seq_has_a_new_id(url, receiver, own, tmp_path):
    game = Game.dealt(own(as_back_end(own(Server(url, **receiver.settings)))), notify=EVENT_TYPES)
    receiver.await_events(game, game.log())
    run(BIN / "ristiklappi", "backup", tmp_path / "backup", "--redis-url", url)

    def results():
        finishes = [each for each in receiver.accepted if b"game_finished" in each[2]]
        return {head["webhook-id"]: json.loads(body)["data"]["event"] for _, head, body in finishes}

    for count, loser in enumerate(["north", "east", "south"], start=1):
        ok(game.resign(loser))
        eventually(lambda count=count: len(results()) == count)
        run(BIN / "ristiklappi", "restore", "--overwrite", tmp_path / "backup", "--redis-url", url)
    assert all(each.startswith(f"{game.id}_4-") for each in results())
    winners = [event["winner"] for event in results().values()]
    assert winners == ["east_west", "north_south", "east_west"]


@pytest.mark.parametrize("delay", [0.6, 1.5])
def test_a_game_with_notify_is_played_on_a_slow_redis(receiver, own, delay):
    relay = own(Relay(own(RedisServer())))
    api = own(as_back_end(own(Server(relay.url, **receiver.settings))))
    relay.delay = delay
    game = Game.dealt(api, PACK, notify=EVENT_TYPES, turn_seconds=600)
    ok(game.play("north", "AS", expected_version=3))
    ok(game.resign())
    ok(game.rematch())
    receiver.await_events(game, game.log())
    assert metric(api, 'ristiklappi_commit_conflicts_total{cause="race"}') == 0


def test_a_clock_that_is_quicker_than_redis_keeps_no_request_waiting(own):
    relay = own(Relay(own(RedisServer())))
    game = Game.dealt(own(as_back_end(own(Server(relay.url)))), turn_seconds=1)
    relay.delay = 0.8
    time.sleep(1)
    assert game.view()["phase"] == "playing"


def test_a_finished_game_that_is_restored_unpacked_gets_packed(own, tmp_path):
    redis = own(RedisServer())
    ok(Game.dealt(own(as_back_end(own(Server(redis.url))))).resign())
    for command in ("backup", "restore"):
        run(
            BIN / "ristiklappi",
            command,
            "--overwrite",
            tmp_path / "backup",
            "--redis-url",
            redis.url,
        )
    assert redis.client.keys("*:log")
    own(Server(redis.url, pack_after_seconds=1))
    eventually(lambda: not redis.client.keys("*:log"))


def test_with_the_webhook_unset_marks_go_with_their_games_and_no_sooner(receiver, own):
    redis = own(RedisServer())
    receiver.status_for = lambda _: 500
    server = own(Server(redis.url, **receiver.settings))
    kept, expired = (Game.dealt(own(as_back_end(server)), notify=NOTIFY) for _ in range(2))
    eventually(lambda: metric(kept.api, "ristiklappi_webhook_deliveries_total") >= 2)
    server.stop()
    redis.client.delete(*redis.client.keys(f"*{expired.id[16:]}*"))
    for key in redis.client.keys("ristiklappi:due:webhook:*"):  # A minute passes.
        for mark in redis.client.zrange(key, 0, -1):
            redis.client.zincrby(key, -60_000, mark)
    own(Server(redis.url))
    eventually(lambda: not marks_of(expired, redis))
    receiver.status_for = lambda _: 204
    own(Server(redis.url, **receiver.settings))
    eventually(lambda: len(receiver.events(kept)) == 2)
