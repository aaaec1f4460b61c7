from contextlib import ExitStack
from functools import partial

import pytest

from service.engine.cards import PACK
from tests.support.client import THREE_BOTS, Game, at_once, connect, new_key, ok, refusal, types
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer
from tests.support.receiver import as_back_end


def create(api, key, **body):
    return api.post("/v1/games", json=body, headers={"Idempotency-Key": key})


def test_a_retry_adds_no_event_even_after_others_have_moved(api, other_api):
    game, key = Game.dealt(api), new_key()
    first = game.play("north", "stock", key)
    assert "Idempotent-Replayed" not in first.headers
    version = game.move(8)["game"]["version"]
    for server in (api, other_api):
        again = game.on(server).play("north", "stock", key)
        assert again.headers["Idempotent-Replayed"] == "true"
        assert again.json()["events"] == first.json()["events"]
        assert again.json()["game"]["version"] == version


def test_a_retry_is_not_played_again_where_it_would_be_legal_again(api):
    game, key = Game.dealt(api, players=THREE_BOTS, rules={"stock_play": "any"}), new_key()
    first = ok(game.play("south", "stock", key))
    assert "stock" in first["game"]["you"]["legal_moves"]
    assert ok(game.play("south", "stock", key)) == first


def test_a_replayed_key_comes_before_the_expected_version(api):
    game, key = Game(api), new_key()
    first, again = (game.deal(key=key, expected_version=1) for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert again.headers["Location"] == first.headers["Location"]


def test_two_requests_are_the_same_if_their_loaded_bodies_are(api):
    game, key = Game.dealt(api, PACK), new_key()
    ok(game.play("north", "AS", key))
    assert "Idempotent-Replayed" in game.play("north", "a♠", key, expected_version=None).headers
    assert refusal(game.play("north", "2S", key)) == (409, "idempotency_key_reused")
    assert refusal(game.resign("north", key)) == (409, "idempotency_key_reused")


def test_keys_are_per_token(api):
    game, key = Game.dealt(api, PACK), new_key()
    ok(game.play("north", "AS", key))
    assert ok(game.play("east", "AH", key))["events"][0]["seat"] == "east"


def test_a_refusal_does_not_use_a_key_up(api):
    game, key = Game.dealt(api, PACK), new_key()
    assert refusal(game.play("north", "KS", key)) == (409, "card_not_in_hand")
    ok(game.play("north", "AS", key))


def test_a_replayed_handover_gives_the_same_token(api):
    game, key = Game(api), new_key()
    assert ok(game.hand_over("east", "token", key=key)) == ok(
        game.hand_over("east", "token", key=key)
    )


def test_a_replayed_create_gives_the_same_game_and_credentials(api, other_api):
    key, players = new_key(), {"east": {"kind": "invite"}}
    first = create(api, key, players=players)
    again = create(other_api, key.upper(), players=players)
    assert (again.status_code, again.json()) == (201, first.json())
    assert again.headers["Idempotent-Replayed"] == "true"
    assert refusal(create(api, key, auto_deal=True)) == (409, "idempotency_key_reused")


@pytest.mark.parametrize("key", ["my-first-game-of-today", "e234c16a-006a-11f2-81bd-000000000001"])
def test_the_key_of_a_create_must_be_a_random_uuid(api, key):
    assert refusal(create(api, key)) == (422, "invalid_request")


def test_creates_at_once_with_one_key_make_one_game(api, other_api):
    key = new_key()
    answers = [
        ok(each) for each in at_once([partial(create, s, key) for s in (api, other_api) * 4])
    ]
    assert answers == [answers[0]] * 8


def test_of_twenty_plays_at_once_with_one_expected_version_exactly_one_counts(api, other_api):
    game = Game.dealt(api, players=THREE_BOTS, rules={"stock_play": "any"})
    version = game.view()["version"]
    plays = [
        partial(each.play, "south", "stock", expected_version=version)
        for each in (game, game.on(other_api)) * 10
    ]
    responses = at_once(plays)
    assert sorted(map(refusal, responses)) == [(200, None)] + [(409, "stale_version")] * 19
    assert [event.get("by") for event in game.log()].count("player") == 1
    latest = game.view()["version"]
    assert {each.json()["version"] for each in responses if each.is_error} == {latest}


def test_twenty_retries_at_once_make_one_move_and_get_one_answer(api, other_api):
    game, key = Game.dealt(api), new_key()
    plays = [partial(each.play, "north", "stock", key) for each in (game, game.on(other_api)) * 10]
    answers = list(map(ok, at_once(plays)))
    assert answers == [answers[0]] * 20
    assert types(game.log()).count("card_played") == 1


def test_rematches_at_once_make_one_game(api, other_api):
    game = Game(api)
    ok(game.resign())
    answers = map(ok, at_once([each.rematch for each in (game, game.on(other_api)) * 4]))
    assert len({answer["game"]["rematch_id"] for answer in answers}) == 1


def test_servers_that_take_turns_never_judge_from_an_old_state(api, other_api):
    game = Game.dealt(api, PACK)
    for index, (seat, move) in enumerate(zip(("north", "east", "south"), PACK, strict=False)):
        ok(game.on((other_api, other_api, api)[index]).play(seat, move))
    ok(game.on(other_api).hand_over("west", "token"))
    assert refusal(game.play("west", "AC")) == (401, "unauthorized")


def test_the_key_of_a_create_opens_nothing_once_the_game_is_changed_or_deleted(api):
    for use in (Game.deal, Game.delete):
        created = ok(create(api, key := new_key()))
        game = Game.existing(api, created["game"]["id"], created["tokens"])
        assert use(game).is_success
        after = game.get().json()
        assert refusal(create(api, key)) == (409, "idempotency_key_reused")
        assert game.get().json() == after


def test_the_key_of_a_create_opens_nothing_for_another_api_key(api_with):
    keys, key, answers = ["the-first-api-key", "the-second-api-key"], new_key(), []
    api = api_with(api_keys=",".join(keys))
    for api.headers["X-API-Key"] in (*keys, keys[0]):
        answers.append(ok(create(api, key)))
    first, other, again = answers
    assert again == first
    assert other["game"]["id"] != first["game"]["id"]
    assert not set(other["tokens"].values()) & set(first["tokens"].values())


def test_no_token_follows_from_the_key_of_a_create_alone(api, own):
    """Somebody who guesses the key could try it on a service of their own."""
    elsewhere = own(connect(own(ForkedServer(own(RedisServer()).url))))
    key = new_key()
    ours, theirs = (ok(create(each, key))["tokens"] for each in (api, elsewhere))
    assert not set(ours.values()) & set(theirs.values())


@pytest.fixture(scope="module")
def rotating(redis):
    """Two clients of one app, of which one has its old key and the other its new one."""
    keys = ("the-old-key-of-a-club", "the-new-key-of-a-club")
    with ExitStack() as stack:
        server = ForkedServer(redis.url, workers=2, app_rotating_keys=",".join(keys))
        stack.callback(server.close)
        yield [stack.enter_context(as_back_end(server, key)) for key in keys]


def test_a_create_is_replayed_for_another_of_the_apps_keys(rotating):
    for clients in (rotating, rotating[::-1]):
        key = new_key()
        first, again = (create(api, key) for api in clients)
        assert (again.headers["Idempotent-Replayed"], ok(again)) == ("true", ok(first))
        assert refusal(create(clients[1], key, auto_deal=True)) == (409, "idempotency_key_reused")
        Game.existing(clients[0], ok(first)["game"]["id"], ok(first)["tokens"]).delete()
        assert refusal(create(clients[1], key)) == (409, "idempotency_key_reused")


@pytest.mark.parametrize(
    "write",
    [
        lambda game, key: game.hand_over("north", "token", None, key),
        lambda game, key: game.replace_token("north", None, key),
    ],
)
def test_a_write_is_replayed_for_another_of_the_apps_keys_and_its_token_works(rotating, write):
    game, key = Game(rotating[0]), new_key()
    rematch = game.rematched()
    first, again = (write(game.on(api), key) for api in rotating)
    assert (again.headers["Idempotent-Replayed"], ok(again)) == ("true", ok(first))
    for each in (game, rematch):
        assert types(each.log(ok(again)["token"])).count("seat_changed") == 1
    assert refusal(game.on(rotating[1]).pause(None, key)) == (409, "idempotency_key_reused")


def test_tries_at_once_with_each_of_the_apps_keys_count_once(rotating):
    for _ in range(5):
        key = new_key()
        created = at_once([partial(create, api, key) for api in rotating * 3])
        [game_id] = {ok(each)["game"]["id"] for each in created}
        games = [Game.existing(api, game_id, {}) for api in rotating * 3]
        given = at_once([partial(game.hand_over, "north", "token", None, key) for game in games])
        assert len({ok(each)["token"] for each in given}) == 1
