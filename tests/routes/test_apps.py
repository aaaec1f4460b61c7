"""Apps that share a service, each with its own games, list, quota and webhook."""

import time

import pytest

from service.settings.apps import MESSAGES_AT_ONCE
from tests.support.apps import App, listed, pages_of
from tests.support.client import THREE_BOTS, Game, connect, metric, new_key, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import (
    API_KEY,
    HANG,
    OLDEST,
    Receiver,
    as_back_end,
    marks_of,
    scripts_of,
)

RESULTS = {"notify": ["game_finished"]}
NO_KEY = (401, "api_key_required")


@pytest.fixture
def club(receiver):
    return App(receiver.url)


@pytest.fixture
def serve(redis, own):
    def serve(*apps, url=redis.url, **settings):
        for app in apps:
            settings |= app.settings
        server = own(ForkedServer(url, **settings))
        return [own(app.on(server)) for app in apps]

    return serve


def index_of(app, redis):
    return redis.client.zrange(f"ristiklappi:games:{app.name}", 0, -1)


def test_the_list_has_every_game_once_newest_first_and_filters_before_the_limit(serve, club):
    [api] = serve(club)
    games = [Game(api, metadata={"table": str(number)}) for number in range(6)]
    ok(games[1].deal())
    games.append(games[2].rematched())
    games.pop(4).delete(None)
    ids = [game.id for game in reversed(games)]

    assert [[game["id"] for game in page] for page in pages_of(api, limit=3)] == [ids[:3], ids[3:]]
    assert [len(page) for page in pages_of(api, limit=2, phase="playing")] == [1]
    [(finished, row)] = listed(api, phase="finished").items()
    view, log = games[2].view(None), games[2].log(None)
    assert finished == games[2].id
    assert all(row[name] == view[name] for name in row.keys() & view.keys())
    assert (row["created_at"], row["finished_at"]) == (log[0]["at"], log[1]["at"])
    assert (row["lineup"], row["undelivered"]) == (log[1]["lineup"], False)
    assert listed(api)[ids[0]]["rematch_of"] == finished
    for bad in ({"limit": 101}, {"limit": 0}, {"cursor": "17"}, {"phase": "over"}):
        assert refusal(api.get("/v1/games", params=bad)) == (422, "invalid_request")


def test_an_unknown_parameter_is_refused_and_not_taken_for_no_filter(serve, club):
    [api] = serve(club)
    for name in ("status", "Phase", "metadata[table]", "refs"):
        [fault] = api.get("/v1/games", params={name: "x", "lang": "fi"}).json()["errors"]
        assert (fault["code"], fault["parameter"]) == ("unknown_field", name)


def test_the_list_finds_every_game_in_which_a_person_has_held_a_seat(serve, club):
    [api] = serve(club)
    ref = "Åsa & co/1+1"
    theirs = {"players": {"east": {"kind": "invite", "ref": ref}}}
    left, stayed, joined, joined_late, other = Game(api, **theirs), *(Game(api) for _ in range(4))
    ok(left.hand_over("east", "invite", ref="another"))
    ok(left.claim("east", ok(left.replace_token("east"))["invite"]))
    ok(joined.hand_over("west", "token", ref=ref))
    ok(joined.hand_over("west", "bot"))
    ok(joined_late.resign())
    for game in (stayed, joined_late):
        ok(game.hand_over("north", "token", ref=ref))
    ok(other.hand_over("north", "token", ref=ref.lower()))
    rematch, without_them = stayed.rematched(), left.rematched()
    ids = [game.id for game in (rematch, joined_late, joined, stayed, left)]
    pages = pages_of(api, ref=ref, limit=2)
    assert [[game["id"] for game in page] for page in pages] == [ids[:2], ids[2:4], ids[4:]]
    assert list(listed(api, ref=ref, phase="awaiting_deal")) == [rematch.id, joined.id]
    assert list(listed(api, ref="another")) == [without_them.id, left.id]


def test_a_filtered_page_is_short_only_at_the_bound(redis, club, own):
    bound = {"service.referee.listing.MOST_LOOKED_AT": 4}
    api = own(club.on(own(ForkedServer(redis.url, constants=bound, **club.settings))))
    games = [Game(api) for _ in range(10)]
    for place in (0, 7, 9):
        ok(games[place].deal())
    assert [len(page) for page in pages_of(api, limit=2, phase="playing")] == [2, 0, 1]
    assert [len(page) for page in pages_of(api, ref="nobody")] == [0, 0, 0]


def test_a_game_whose_tokens_were_lost_is_found_and_played(serve, club):
    [api] = serve(club)
    key = {"Idempotency-Key": new_key()}
    for _ in "ab":
        api.post("/v1/games", json={"players": THREE_BOTS}, headers=key)
    [game_id] = listed(api)
    game = Game.existing(api, game_id, {})
    game.tokens = {
        role: ok(game.replace_token(role, None))["token"] for role in ("south", "spectator")
    }
    ok(game.deal(None))
    game.finish_round()


def test_the_list_shows_a_result_that_the_clock_owed(serve, club):
    [api] = serve(club)
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, away_after=1)
    ok(game.end("time", None, after_round=True))
    assert eventually(lambda: listed(api)[game.id]["ending"]) == "time"


def test_each_apps_messages_go_only_to_its_own_receiver(serve, club, receiver, own):
    theirs, unnamed = own(Receiver()), own(Receiver())
    *apis, silent = serve(club, App(theirs.url), App(), **unnamed.settings)
    apis.append(own(as_back_end(silent.server)))
    games = [Game(api, players={"west": {"ref": "user 4"}}, **RESULTS) for api in apis]
    for game in games:
        ok(game.resign())
    for game, each in zip(games, (receiver, theirs, unnamed), strict=True):
        each.await_events(game, game.log("host")[-1:])
        assert each.events(game)[0]["lineup"][-1]["ref"] == "user 4"
        assert [other for other in games if each.messages(other)] == [game]
    assert refusal(silent.post("/v1/games", json=RESULTS)) == (409, "webhooks_off")


@pytest.mark.slow
@pytest.mark.parametrize("answer", [HANG, 429])
def test_a_receiver_that_hangs_or_asks_for_less_delays_no_other_apps(
    serve, club, receiver, own, answer
):
    stuck = own(Receiver())
    stuck.status_for = lambda message: answer
    ours, theirs = serve(club, App(stuck.url))
    for _ in range(2 * MESSAGES_AT_ONCE):
        Game(theirs, notify=["game_created"])
    eventually(lambda: stuck.tries)
    started, games = time.monotonic(), [Game(ours, notify=["game_created"]) for _ in range(40)]
    eventually(lambda: len(receiver.accepted) == len(games))
    assert time.monotonic() - started < 7  # Behind the others they would take 10 s or more.
    eventually(lambda: not any(row["undelivered"] for row in listed(ours).values()))
    assert all(row["undelivered"] for row in listed(theirs, limit=100).values())


def test_a_server_that_lacks_the_app_leaves_its_messages_to_one_that_has_it(
    serve, club, receiver, redis, own
):
    [api], unnamed = serve(club), own(Receiver())
    unaware = own(connect(own(ForkedServer(redis.url, **unnamed.settings))))
    game = Game(api, **RESULTS)
    ok(game.on(unaware).resign())
    receiver.await_events(game, game.log("host")[-1:])
    assert unnamed.messages(game) == []


@pytest.mark.parametrize("kept", [[], ["keys"]], ids=["removed", "left with no webhook"])
def test_an_app_that_is_given_up_stays_in_the_backlog_and_its_messages_wait_for_it(
    serve, club, receiver, own, kept
):
    redis, other = own(RedisServer()), App(own(Receiver()).url)
    receiver.status_for = lambda message: 500
    [api] = serve(club, url=redis.url)
    game = Game(api, **RESULTS)
    ok(game.resign())
    eventually(lambda: metric(api, OLDEST) > 0 and len(receiver.tries) > 1)
    api.server.stop()
    [later] = serve(other, url=redis.url, **{f"app_{club.name}_{each}": club.key for each in kept})
    eventually(lambda: metric(later, OLDEST) > 0)

    receiver.status_for = lambda message: 204
    [api] = serve(club, url=redis.url)
    receiver.await_events(game, game.on(api).log("host")[-1:])


@pytest.mark.slow
def test_the_clock_moves_on_time_for_a_seat_whose_bank_is_emptier_than_the_last(
    serve, club, receiver
):
    [api] = serve(club)
    game = Game.dealt(api, turn_seconds=1, bank_seconds=8, notify=["card_played"])
    game.move()
    eventually(lambda: len(receiver.accepted) == 2, seconds=60)  # East's bank is now gone.
    while game.view()["round"]["turn"] != "east":
        game.move()
    told, started = len(game.log()), time.monotonic()
    eventually(lambda: receiver.events(game)[-1]["seq"] > told)
    assert time.monotonic() - started < 6


def test_once_any_key_is_set_a_create_needs_one(serve, club, own):
    [api] = serve(club)
    assert refusal(own(connect(api.server)).post("/v1/games")) == NO_KEY


def test_an_anonymous_game_belongs_to_nobody_and_cannot_notify(serve, club, own):
    [api] = serve(club, anonymous_games="true", **own(Receiver()).settings)
    anybody, mistaken = own(connect(api.server)), own(as_back_end(api.server, "a-key-with-a-slip"))
    game = Game.dealt(anybody)
    assert refusal(anybody.post("/v1/games", json=RESULTS)) == NO_KEY
    assert refusal(mistaken.post("/v1/games")) == NO_KEY
    assert (refusal(game.on(api).get("", None)), listed(api)) == ((404, "game_not_found"), {})


def test_an_app_has_a_quota_of_its_own_whatever_its_address(serve, club, own):
    url = own(RedisServer()).url
    options = {"creates_per_minute": 2, "trusted_proxies": 1, "api_keys": API_KEY}
    ours, theirs = serve(club, App(), url=url, **options)
    phone = own(as_back_end(ours.server))

    def statuses(api, *addresses):
        headers = ({"X-Forwarded-For": f"192.0.2.{last}"} for last in addresses)
        return [api.post("/v1/games", headers=each).status_code for each in headers]

    assert statuses(ours, 1, 2, 3) == statuses(theirs, 1, 1, 1) == [201, 201, 429]
    assert statuses(phone, 1, 1, 1, 2) == [201, 201, 429, 201]


def test_a_move_in_an_apps_game_with_a_bank_is_one_call(serve, club, redis):
    [api] = serve(club)
    game = Game.dealt(api, turn_seconds=600, bank_seconds=600)
    view = game.view("north")
    with scripts_of(game, redis) as scripts:
        ok(game.play("north", "stock", expected_version=view["version"]))
    assert len(scripts) == 1


def test_a_deleted_game_leaves_the_index_at_once(serve, club, redis):
    [api] = serve(club)
    game = Game(api)
    assert len(index_of(club, redis)) == 1
    game.delete(None)
    assert index_of(club, redis) == marks_of(game, redis) == []


@pytest.mark.slow
def test_an_expired_game_leaves_the_index_and_one_that_lives_on_stays(serve, club, own):
    redis = own(RedisServer())
    [api] = serve(club, url=redis.url, game_ttl_seconds=4)
    idle, kept, paused = Game(api), *(Game.dealt(api, turn_seconds=600) for _ in "ab")
    ok(paused.pause())
    eventually(lambda: len(index_of(club, redis)) == 1, seconds=60)
    assert list(listed(api)) == [kept.id]
    eventually(lambda: not marks_of(idle, redis))
    ok(kept.resign())  # This brings its expiry forward by hours.
    eventually(lambda: not redis.client.keys("ristiklappi:games:*"), seconds=60)
    eventually(lambda: not redis.client.keys("ristiklappi:due:index:*"), seconds=60)


def test_a_refused_requests_log_line_has_its_code(server, api):
    answers = [Game(api).pause("north"), api.get("/v1/nothing"), api.get("/healthz")]
    lines = {line.get("request_id"): line for line in server.log_lines}
    codes = [lines[answer.headers["X-Request-Id"]].get("code") for answer in answers]
    assert codes == ["forbidden", "not_found", None]
