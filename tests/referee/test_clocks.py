import time
from datetime import datetime, timedelta

from service.engine.cards import PACK
from tests.support.client import THREE_BOTS, Game, at_once, connect, new_key, ok, refusal, types
from tests.support.forking import ForkedServer
from tests.support.processes import eventually


def moment(text):
    return datetime.fromisoformat(text)


def by_the_clock(log):
    return [event for event in log if event.get("by") == "clock"]


def test_a_turn_has_a_deadline_only_with_a_clock(api):
    assert Game.dealt(api).view()["round"]["deadline"] is None
    game = Game.dealt(api, turn_seconds=600)
    turn = game.log()[-1]
    assert moment(turn["deadline"]) - moment(turn["at"]) == timedelta(seconds=600)
    assert game.view()["round"]["deadline"] == turn["deadline"]
    assert ok(game.resign())["game"]["round"]["deadline"] is None


def test_a_lone_waiting_reader_sees_the_clocks_move(api):
    game = Game.dealt(api, turn_seconds=1)
    move = ok(game.get("/events", after=3, wait=10))["events"][0]
    assert (move["seat"], move["by"], move["at"]) == ("north", "clock", game.log()[2]["deadline"])


def test_a_lone_stream_sees_the_clocks_moves(api):
    with Game.dealt(api, turn_seconds=1).stream(after=3) as events:
        start = time.monotonic()
        assert [next(events).get("by") for _ in range(3)] == ["clock", None, "clock"]
    assert time.monotonic() - start < 12, "It must not take the 15 s heartbeat to wake it."


def test_the_outcome_does_not_depend_on_who_was_connected(api):
    watched, unwatched = (Game.dealt(api, PACK, turn_seconds=1) for _ in range(2))
    eventually(lambda: len(by_the_clock(watched.log())) >= 3)
    eventually(lambda: len(by_the_clock(unwatched.log())) >= 3)

    def story(game):
        log = game.log()
        return [(e["card"], moment(e["at"]) - moment(log[2]["at"])) for e in by_the_clock(log)[:3]]

    assert story(watched) == story(unwatched)
    assert [after.total_seconds() for _, after in story(unwatched)] == [1, 2, 3]


def test_a_late_play_is_refused_and_the_clocks_move_stands(api):
    game = Game(api, turn_seconds=1, players=THREE_BOTS)
    view = ok(game.deal("south"))["game"]
    time.sleep(1.2)
    late = game.play("south", view["you"]["legal_moves"][0], expected_version=view["version"])
    assert refusal(late) == (409, "stale_version")
    assert by_the_clock(game.log())[0]["seat"] == "south"
    assert game.view()["expires_at"] == view["expires_at"]


def test_after_a_restart_the_overdue_move_is_made_once(redis, own):
    server = own(ForkedServer(redis.url, workers=2))
    game = Game.dealt(own(connect(server)), turn_seconds=2)
    server.kill()
    time.sleep(2)
    server.start()
    logs = at_once([game.on(own(connect(server))).log] * 12)
    log = game.on(own(connect(server))).log()
    assert all(seen == log[: len(seen)] and len(seen) > 3 for seen in logs)
    deadlines = [event["deadline"] for event in log if event["type"] == "turn_started"]
    assert [move["at"] for move in by_the_clock(log)] == deadlines[:-1]


def test_an_idle_game_leaves_no_key(api_with, redis):
    game = Game.dealt(api_with(game_ttl_seconds=3), players=THREE_BOTS)
    game.finish_round()
    ok(game.resign())
    expires_at = ok(game.rematch())["game"]["expires_at"]
    assert len(redis.client.keys(f"*{game.id[:16]}*")) == 6
    with game.stream() as events:
        assert types(events)[-1] == "rematch_created"
    assert moment(expires_at) <= datetime.now().astimezone() + timedelta(seconds=1)
    assert refusal(game.get()) == (404, "game_not_found")
    assert redis.client.keys(f"*{game.id[:16]}*") == []


def test_a_write_renews_every_key_and_a_read_does_not(api, redis):
    game = Game.dealt(api)
    before = game.finish_round()["game"]["expires_at"]
    time.sleep(0.05)
    assert game.view()["expires_at"] == before
    renewed = moment(ok(game.deal())["game"]["expires_at"])
    assert renewed > moment(before)
    expiries = [redis.client.pexpiretime(key) for key in redis.client.keys(f"*{game.id[16:]}*")]
    assert expiries == [round(renewed.timestamp() * 1000)] * 4


def test_the_operator_can_bound_the_clock_and_so_a_games_life(api, api_with):
    strict = api_with(max_turn_seconds=60, game_ttl_seconds=3600)
    [fault] = strict.post("/v1/games", json={"turn_seconds": 61}).json()["errors"]
    assert (fault["code"], fault["pointer"]) == ("out_of_range", "#/turn_seconds")
    assert "1 to 60" in fault["detail"]
    view = Game.dealt(strict, turn_seconds=60, auto_deal=True).move()["game"]
    life = moment(view["expires_at"]) - datetime.now().astimezone()
    assert timedelta(seconds=3600 + 100 * 60) < life <= timedelta(seconds=3600 + 114 * 60)

    earlier, key = Game(api, turn_seconds=600), new_key()
    ok(earlier.resign())
    rematch_id = ok(earlier.on(strict).rematch(key=key))["game"]["rematch_id"]
    assert Game.existing(api, rematch_id, earlier.tokens).view()["turn_seconds"] == 60
    assert earlier.rematch(key=key).headers["Idempotent-Replayed"] == "true"


def test_a_return_that_did_nothing_does_nothing_when_it_is_sent_again(api):
    game, key = Game(api, turn_seconds=1, away_after=1, players=THREE_BOTS), new_key()
    assert ok(game.come_back("south", key=key))["events"] == []
    ok(game.deal())
    eventually(lambda: game.view()["players"]["south"]["away"])
    again = game.come_back("south", key=key)
    assert (again.headers["Idempotent-Replayed"], ok(again)["events"]) == ("true", [])
    assert game.view()["players"]["south"]["away"]
