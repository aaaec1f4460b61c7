"""The webhook, through servers that are killed and a receiver that fails, hangs and recovers."""

import random
import time

import pytest

from service.referee.referee import Referee
from service.referee.writer import Caller
from service.settings import Settings
from service.sitting.commands import Deal
from service.store.link import Link
from tests.support.client import Game
from tests.support.contract import EVENT_TYPES
from tests.support.crowd import crowd_playing
from tests.support.processes import BIN, RedisServer, Server, eventually, run
from tests.support.receiver import HANG, Receiver, as_back_end, told_of
from tests.support.topologies import cluster_url, new_cluster

NOTIFY = ["turn_started", "trick_won", "round_dealt", "round_finished"]


@pytest.fixture(params=["one Redis", "a Cluster"])
def url(request, own):
    return own(RedisServer()).url if request.param == "one Redis" else cluster_url(new_cluster(own))


@pytest.fixture
def receiver(own):
    return own(Receiver())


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
    doomed = Referee(Settings(), Link(url))  # It commits, and does nothing more.
    doomed.writer.write(game.id, Caller(game.tokens["host"], None, ""), Deal())
    receiver.await_events(game, game.log()[1:])


def test_a_mark_whose_commit_never_lands_sends_nothing_and_goes(receiver, own):
    redis = own(RedisServer())
    game = Game(own(as_back_end(own(Server(redis.url, **receiver.settings)))), notify=NOTIFY)
    doomed = Referee(Settings(), Link(redis.url))
    doomed.store.commit = lambda *_: 1 / 0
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
    own(Server(new.url, **receiver.settings))
    eventually(lambda: len(receiver.events(game)) > 3)
    assert [event["seq"] for event in receiver.events(game)][:4] == [1, 2, 3, 4]
