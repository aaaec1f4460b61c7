"""Failovers with games in play, and no setting beyond the URL."""

import time

import pytest

from tests.support.client import Game, new_key, ok, refusal
from tests.support.contract import EVENT_TYPES
from tests.support.crowd import crowd_playing
from tests.support.forking import ForkedServer
from tests.support.groups import TIME_OUT, InACluster, UnderSentinel, with_a_replica
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import as_back_end, told_of
from tests.support.relay import PEERS
from tests.support.topologies import NO_DELAY, replicas_of


@pytest.fixture(params=[UnderSentinel, InACluster])
def group(request, own):
    return with_a_replica(request.param, own)


@pytest.fixture
def server(group, receiver, own):
    return own(ForkedServer(group.url, **receiver.settings))


def killed_behind_a_slow_replica(group):
    group.door.delays[PEERS] = 0.3
    time.sleep(2)
    group.cut_off_the_primary()
    group.primary.kill()


def cut_off_in_silence(group):
    group.cut_off_the_primary()


def cut_off_with_its_connections_closed(group):
    group.cut_off_the_primary(hangs_up=True)


@pytest.mark.parametrize(
    "fault", [killed_behind_a_slow_replica, cut_off_in_silence, cut_off_with_its_connections_closed]
)
def test_no_acknowledged_move_is_lost_and_none_that_is_lost_is_reported(
    group, server, receiver, own, fault
):
    games = []
    with crowd_playing(server, games=games, notify=EVENT_TYPES, pause=0.05):
        fault(group)
        group.fail_over()
    api = own(as_back_end(server))
    for game in games:
        receiver.await_events(game, told_of(game.on(api).log(), EVENT_TYPES))


def test_a_result_that_only_a_cut_off_primary_has_is_never_sent(group, server, receiver, own):
    game = Game.dealt(own(as_back_end(server)), notify=["game_finished"])
    group.cut_off_the_primary(hangs_up=True)
    assert refusal(game.resign("north")) == (503, "store_unavailable")
    group.fail_over()
    eventually(lambda: game.resign("east").is_success, 60)
    assert [each["winner"] for each in eventually(lambda: receiver.events(game))] == ["north_south"]


@pytest.mark.parametrize("fault", [RedisServer.kill, RedisServer.freeze], ids=["killed", "frozen"])
@pytest.mark.parametrize("victim", ["primary", "replica"])
def test_writes_go_on_after_either_of_the_two_dies(group, server, own, victim, fault):
    game, key = Game.dealt(own(as_back_end(server))), new_key()
    fault(getattr(group, victim))
    start = time.monotonic()
    eventually(lambda: game.play("north", "stock", key).is_success, TIME_OUT + 10)
    print(f"Writes went on after {time.monotonic() - start:.1f} s.")
    assert game.move(3)["game"]["version"] > 5


def test_a_replica_that_comes_back_is_waited_for_again(group, server, own):
    game = Game.dealt(own(as_back_end(server)))
    group.replica.kill()
    eventually(lambda: game.hand_over("west", "token").is_success)
    group.replica.start()
    eventually(lambda: group.replica.client.info().get("master_link_status") == "up")
    time.sleep(1)
    ok(game.hand_over("west", "token"))
    group.cut_off_the_primary(hangs_up=True)
    for _ in range(2):
        assert refusal(game.hand_over("west", "token")) == (503, "store_unavailable")


def test_a_message_waits_for_the_replica_too(receiver, own):
    primary = own(RedisServer(*NO_DELAY))
    [replica] = replicas_of(primary, own, 1)
    server = own(ForkedServer(primary.url, **receiver.settings))
    game = Game(own(as_back_end(server)), notify=["game_finished", "round_dealt"])
    ok(game.deal())
    eventually(lambda: receiver.events(game))
    replica.freeze()
    assert game.resign().status_code == 503
    time.sleep(17)  # By now a job has taken over the message, as if its worker had died.
    assert len(receiver.tries) == 1
    replica.thaw()
    eventually(lambda: len(receiver.events(game)) == 2, 60)
