import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from service.routes.events import HEARTBEAT_SECONDS
from tests.support.cases import CASES
from tests.support.client import SEATS, Game, connect, metric, new_key, ok, refusal, types, until
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually

OPEN = "ristiklappi_open_streams"


def test_the_log_counts_from_one_with_no_gaps_for_every_role(api):
    game = Game.dealt(api)
    version = game.finish_round()["game"]["version"]
    for who in ("north", "host"):
        assert [event["seq"] for event in game.log(who)] == list(range(1, version + 1))


def test_a_page_holds_500_events(api):
    game = Game(api, players={seat: {"kind": "bot"} for seat in SEATS})
    for _ in range(5):
        ok(game.deal())
    page = ok(game.get("/events"))
    assert (len(page["events"]), page["has_more"]) == (500, True)
    assert ok(game.get("/events", after=500))["has_more"] is False
    assert [event["seq"] for event in ok(game.get("/events", after=3, limit=2))["events"]] == [4, 5]
    with game.stream() as events:
        assert until(events, page["game"]["version"]) == game.log()


@pytest.mark.parametrize("path", ["/events", "/stream"])
def test_a_cursor_beyond_the_log_is_stale(api, path):
    response = Game(api).get(path, after=2)
    assert (*refusal(response), response.json()["version"]) == (409, "stale_version", 1)


def test_a_long_poll_on_one_server_hears_a_move_on_another(api, other_api):
    game = Game.dealt(api)
    with ThreadPoolExecutor() as pool:
        for after in (3, 5):  # Twice, as the read that comes every 15 s could explain one.
            eventually(lambda: metric(api, OPEN) == 0)
            waiting = pool.submit(game.get, "/events", after=after, wait=30)
            eventually(lambda: metric(api, OPEN) == 1)
            game.on(other_api).move()
            assert types(ok(waiting.result(6))["events"]) == ["card_played", "turn_started"]


def test_a_long_poll_with_nothing_to_tell_answers_when_its_time_is_up(api):
    game, start = Game(api), time.monotonic()
    assert ok(game.get("/events", after=1, wait=0.3))["events"] == []
    assert time.monotonic() - start >= 0.3


def test_a_client_resumes_with_each_event_once_and_in_order(api):
    game = Game.dealt(api)
    with game.stream("south") as events:
        seen = until(events, 3)
    game.move(3)
    version = ok(game.hand_over("west", "token"))["game"]["version"]
    with game.stream("south", {"Last-Event-ID": "3"}, after=1) as events:
        assert seen + until(events, version) == game.log("south")


def test_every_type_of_event_is_streamed_as_the_spec_has_it(api):
    case = CASES["turned_fourth_king"]
    options = {"ruleset": case["ruleset"], "rules": case["rules"], "first_dealer": case["dealer"]}
    game = Game(api, turn_seconds=600, **options)
    with game.stream("north") as events:
        ok(game.deal(deck=case["deck"]))
        for move in case["moves"]:
            view = game.view()
            ok(game.play(view["round"]["turn"], move, expected_version=view["version"]))
        ok(game.hand_over("west", "bot"))
        ok(game.resign())
        streamed = until(events, ok(game.rematch())["game"]["version"])
    assert streamed == game.log("north")
    assert len(set(types(streamed))) == 10


def test_a_revoked_tokens_stream_ends_before_any_later_event(api, other_api):
    game = Game.dealt(api)
    with game.stream("north") as events:
        until(events, 3)
        ok(game.on(other_api).hand_over("north", "bot"))
        assert list(events) == []


def test_streams_close_at_once_when_their_games_are_deleted(api):
    """Several, as the read that comes every 15 s could explain a few."""
    games = [Game(api) for _ in range(12)]
    with ExitStack() as stack:
        streams = [stack.enter_context(game.stream()) for game in games]
        assert {next(events)["seq"] for events in streams} == {1}
        for game in games:
            game.ask("DELETE", "", "host")
        start = time.monotonic()
        assert [event for events in streams for event in events] == []
        assert time.monotonic() - start < 6


def test_a_quiet_stream_gets_a_comment(api_with):
    assert HEARTBEAT_SECONDS == 15, "The manual and the document promise this period."
    api = api_with(constants={"service.routes.events.HEARTBEAT_SECONDS": 1})
    game = Game(api)
    url = f"/v1/games/{game.id}/stream?after=1"
    with api.stream("GET", url, headers=game.headers("host")) as response:
        assert response.headers["X-Accel-Buffering"] == "no"
        assert next(line for line in response.iter_lines() if line.startswith(":"))


def test_waiting_readers_share_one_subscription_and_are_forgotten_once_gone(own):
    redis = own(RedisServer())
    server = own(ForkedServer(redis.url))
    api = own(connect(server))
    games = [Game.dealt(api) for _ in range(3)]
    with ExitStack() as stack:
        readers = [stack.enter_context(connect(server)) for _ in games]
        streams = []
        for game, reader in zip(games, readers, strict=True):
            for _ in range(50):
                streams.append(stack.enter_context(game.on(reader).stream(after=2)))
                next(streams[-1])
        assert metric(api, OPEN) == 150
        assert len(redis.client.client_list(_type="pubsub")) == 1
        assert len(redis.client.client_list()) < 10  # Each background job may have opened one.
        for game in games:
            game.move()
        assert {next(events)["type"] for events in streams} == {"card_played"}
    eventually(lambda: metric(api, OPEN) == 0, seconds=10)
    eventually(lambda: redis.client.pubsub_shardchannels() == [], seconds=10)


def test_a_stream_misses_nothing_when_the_subscription_is_cut(api, redis):
    game = Game.dealt(api)
    with game.stream(after=2) as events:
        next(events)
        for seq in (5, 7):  # Twice, as the read that comes every 15 s could explain one.
            redis.client.client_kill_filter(_type="pubsub")
            game.move()
            start = time.monotonic()
            assert types(until(events, seq)) == ["card_played", "turn_started"]
            assert time.monotonic() - start < 6


def follow_and_play(games, seat, seed):
    chance, seen = random.Random(seed), []
    for _ in range(2000):
        game = chance.choice(games)
        with game.stream(seat, {"Last-Event-ID": str(len(seen))}) as events:
            for event in events:
                seen.append(event)
                if event["type"] == "game_finished":
                    return seen
                if event["type"] == "turn_started" and event["seat"] == seat:
                    move = chance.choice(event["legal_moves"])
                    ok(game.play(seat, move, new_key(), expected_version=event["seq"]))
                if chance.random() < 0.05:
                    break
    raise AssertionError("The game does not end.")


def private_cards(event):
    drawn = [draw["card"] for draw in event.get("draws", ()) if draw["card"]]
    return (event.get("hand") or []) + drawn


def test_four_clients_play_a_whole_game_from_streams_that_are_cut_at_random(api, other_api):
    game = Game.dealt(api, auto_deal=True)
    with ThreadPoolExecutor(4) as pool:
        games = [[game, game.on(other_api)]] * 4
        logs = dict(zip(SEATS, pool.map(follow_and_play, games, SEATS, range(4)), strict=True))

    for seat, seen in logs.items():
        assert seen == game.log(seat)
        hand = set()
        for event in seen:
            hand |= set(private_cards(event))
            is_own = event.get("seat") == seat
            if event["type"] == "card_turned_up" and is_own:
                hand.add(event["card"])
            if event["type"] == "card_played" and is_own and not event["from_stock"]:
                hand.remove(event["card"])
            if event["type"] == "turn_started":
                assert set(event["legal_moves"] or ()) <= ({*hand, "stock"} if is_own else set())
            if event["type"] == "round_finished":
                assert not hand, "Every card that it was shown was its own to play."
