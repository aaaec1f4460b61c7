"""The marks that games leave in the queues, and the servers that run their jobs."""

import time
from functools import partial

import pytest

from service.app import create_app
from service.engine import PACK
from service.settings import Settings
from tests.support.client import THREE_BOTS, Game, ok, types
from tests.support.contract import EVENT_TYPES
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, RedisServer, Server, eventually
from tests.support.receiver import SECRET, as_back_end, marks_of, scripts_of, told_of

WEEK = 7 * 24 * 60 * 60


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def api(redis, receiver, own):
    server = own(ForkedServer(redis.url, pack_after_seconds=600, **receiver.settings))
    return own(as_back_end(server))


@pytest.mark.slow
@pytest.mark.parametrize("status", [204, 500])
def test_a_game_has_few_marks_and_takes_them_with_it(api, redis, receiver, status):
    receiver.status_for = lambda _: status
    game = Game.dealt(api, notify=EVENT_TYPES, turn_seconds=WEEK)
    for _ in range(4):
        game.move(10)
        assert 2 <= len(marks_of(game, redis)) <= 4
    ok(game.resign())
    assert len(marks_of(game, redis)) <= 4
    game.delete()
    receiver.status_for = lambda _: 204
    eventually(lambda: not marks_of(game, redis), seconds=60)


def test_a_clock_that_has_stopped_keeps_no_mark_for_its_last_deadline(api, redis):
    game = Game.dealt(api, notify=["game_finished"], turn_seconds=WEEK, players=THREE_BOTS)
    [queue] = redis.client.keys("ristiklappi:due:clock:*")
    [mark] = marks_of(game, redis)
    redis.client.zadd(queue, {mark: 0})  # The first look at the clock need not be waited for.
    eventually(lambda: redis.client.zscore(queue, mark) / 1000 > time.time() + WEEK - 600)
    game.finish_round()
    assert redis.client.zscore(queue, mark) / 1000 < time.time() + 60


def scripts_for(write, game, redis, receiver):
    """Makes a write that has one message, and counts the game's scripts until that is delivered."""
    time.sleep(0.5)
    count = len(receiver.accepted)
    with scripts_of(game, redis) as scripts:
        ok(write())
        eventually(lambda: len(receiver.accepted) == count + 1)
        time.sleep(0.5)
    return len(scripts)


def test_a_move_with_one_message_runs_three_scripts_at_most(api, redis, receiver):
    game = Game.dealt(api, PACK, notify=["turn_started"], turn_seconds=WEEK)
    ok(game.play("north", "AS", expected_version=3))
    eventually(lambda: len(receiver.accepted) == 2)
    assert (
        2
        <= scripts_for(lambda: game.play("east", "AH", expected_version=5), game, redis, receiver)
        <= 3
    )


def test_events_that_have_no_message_add_nothing_to_the_cost_of_the_next(api, redis, receiver):
    Game(api, notify=["game_created"])  # Redis learns the scripts, so no call is made twice.
    eventually(lambda: receiver.accepted)
    game = Game(api, notify=["trick_won"])
    for _ in range(2):  # The second game is a rematch.
        ok(game.deal())
        for _ in range(3):
            ok(game.play(*game.next_move()))
        assert 2 <= scripts_for(partial(game.play, *game.next_move()), game, redis, receiver) <= 3
        ok(game.resign())
        game = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)


def test_events_that_have_no_message_do_not_hide_one_that_still_waits(api, receiver):
    receiver.status_for = lambda _: 500
    game = Game.dealt(api, PACK, notify=["round_dealt"])
    eventually(lambda: receiver.tries)
    ok(game.play("north", "AS"))
    receiver.status_for = lambda _: 204
    receiver.await_events(game, told_of(game.log(), ["round_dealt"]))


def test_a_receiver_that_asks_for_a_pause_gets_it(api, receiver):
    receiver.status_for, receiver.answer_headers = lambda _: 429, {"Retry-After": "4"}
    game = Game(api, notify=EVENT_TYPES)
    eventually(lambda: receiver.tries)
    ok(game.deal())
    receiver.status_for = lambda _: 204
    receiver.await_events(game, game.log())
    assert receiver.tries[1][0] - receiver.tries[0][0] > 3.9


def test_a_receiver_that_is_overloaded_gets_few_tries_for_all_games_together(api, receiver):
    receiver.status_for = lambda _: 429
    start = time.monotonic()
    games = [Game(api, notify=["game_created"]) for _ in range(60)]
    time.sleep(2)
    assert len(receiver.tries) <= 15 + 4 * (time.monotonic() - start)
    receiver.status_for = lambda _: 204
    eventually(lambda: len(receiver.accepted) >= len(games))


def test_a_bots_turn_is_not_sent_wherever_a_page_of_the_backlog_ends(api, receiver):
    receiver.status_for = lambda _: 500
    bots = THREE_BOTS | {"south": {"kind": "bot"}}
    notify = ["game_created", "turn_started", "round_finished"]
    game = Game(api, notify=notify, players=bots, seed="pages")
    for _ in range(3):
        ok(game.deal())
    log = game.log()
    assert "turn_started" in types(log[49::50])
    receiver.status_for = lambda _: 204
    receiver.await_events(game, told_of(log, notify))


def test_an_app_under_another_gevent_server_delivers(redis, receiver, own, tmp_path):
    (tmp_path / "wsgi.py").write_text(
        "import os, service.app, service.settings\n"
        "app = service.app.create_app(service.settings.read_settings(os.environ, {}))"
    )
    gunicorn = f'exec {BIN}/gunicorn --no-control-socket -k gevent -b "127.0.0.1:$PORT" wsgi:app'
    options = {"command": ["sh", "-c", gunicorn], "popen": {"cwd": tmp_path}}
    server = own(Server(redis.url, **options, **receiver.settings))
    game = Game.dealt(own(as_back_end(server)), notify=["card_played"], turn_seconds=1)
    assert eventually(lambda: receiver.events(game))[0]["by"] == "clock"


def test_an_app_that_cannot_run_jobs_refuses_notify_and_sees_no_outage_in_a_quiet_time(redis):
    webhook = {"webhook_url": "http://127.0.0.1:9/", "webhook_secrets": frozenset({SECRET})}
    client = create_app(Settings(redis_url=redis.url, outage_seconds=1, **webhook)).test_client()
    assert client.post("/v1/games", json={"notify": ["trick_won"]}).json["code"] == "webhooks_off"

    created = client.post("/v1/games", json={"turn_seconds": 1}).json
    path = f"/v1/games/{created['game']['id']}"
    host = {"Authorization": f"Bearer {created['tokens']['host']}"}
    client.post(f"{path}/rounds", headers=host)
    for moves in (1, 2):
        time.sleep(1.2)
        events = client.get(f"{path}/events", headers=host).json["events"]
        assert types(events).count("card_played") >= moves


@pytest.mark.parametrize("path", ["/events?after=1&wait=1", "/stream"])
def test_an_app_without_gevent_refuses_to_wait(redis, path):
    client = create_app(Settings(redis_url=redis.url)).test_client()
    created = client.post("/v1/games").json
    host = {"Authorization": f"Bearer {created['tokens']['host']}"}
    response = client.get(f"/v1/games/{created['game']['id']}{path}", headers=host)
    assert (response.status_code, response.json["code"]) == (422, "invalid_request")
    assert "gevent" in response.json["detail"]
