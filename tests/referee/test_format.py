"""Games as each format stores them. The fixtures stand for users' data: never regenerate them."""

import json
from functools import partial
from typing import get_args

import pytest

from service.referee.stored.format import NEWEST_FORMAT
from service.sitting.events import Event
from service.sitting.seeds import seeded_deck, stored_seed
from tests.support.client import Game, at_once, ok, refusal, until
from tests.support.contract import only_known_fields
from tests.support.stored import FIXTURES, assert_opens_whole, fixture, restored
from tests.support.words import english_in, texts_in

UNFINISHED = ("awaiting_deal", "playing", "between_rounds", "unaided")
OTHERS = ("finished", "resigned", "away", "levels", "packed", "packed_unaided", "paused")
OTHERS += ("no_show", "series")
READS = ("", "/events", "/awards", "/rounds/1", "/rounds/99")


@pytest.mark.parametrize("name", [*UNFINISHED, *OTHERS])
def test_a_stored_game_opens_whole_and_its_keys_still_replay(api, redis, name):
    assert_opens_whole(restored(name, api, redis)[1], api)


def test_every_format_has_a_fixture():
    formats = {path.parent.name for path in FIXTURES.glob("format_*/*.json")}
    assert formats == {f"format_{number}" for number in range(1, NEWEST_FORMAT + 1)}


def test_a_stored_game_reads_in_finnish_and_english_at_once(api, redis):
    game, stored = restored("finished", api, redis)
    version = game.view()["version"]

    def read(**query):
        answers = [game.get(path, stored["viewer"], **query).json() for path in READS]
        with game.stream(**query) as events:
            return [*answers, until(events, version)]

    for english, finnish in zip(*at_once([read, partial(read, lang="fi")]), strict=True):
        assert len(texts_in(english)) == len(texts_in(finnish)) > 0
        assert all(map(english_in, texts_in(english)))
        assert not any(map(english_in, texts_in(finnish)))


def test_old_tricks_have_effects_but_their_stored_events_do_not(api, redis):
    game, _ = restored("finished", api, redis)
    assert {event["effects"] for event in game.log() if event["type"] == "trick_won"} == {None}
    assert ["dirtied"] in [trick["effects"] for trick in ok(game.get("/rounds/1"))["tricks"]]


@pytest.mark.parametrize("name", UNFINISHED)
def test_a_stored_game_plays_on_to_its_end(api, redis, name):
    game, stored = restored(name, api, redis)
    for seat, player in game.view()["players"].items():
        if not player["claimed"]:
            game.tokens[seat] = ok(game.claim(seat, stored["invites"][seat]))["token"]
    assert game.finish()["winner"]
    assert ok(api.post("/v1/rulings/record", json=ok(game.get("/record")))) == ok(
        game.get("/awards")
    )


def test_a_stored_game_keeps_its_pause_its_banks_and_its_last_round(api, redis):
    game, _ = restored("paused", api, redis)
    assert ok(game.resume())["game"]["players"]["north"]["bank_seconds"] < 600
    assert game.finish_round()["game"]["ending"] == "time"


def test_a_game_that_finished_before_lineups_were_stored_has_one(api, redis):
    game, _ = restored("packed", api, redis)
    log = game.log()
    [finish] = [event for event in log if event["type"] == "game_finished"]
    counted = sum(sum(row["moves"].values()) for row in finish["lineup"])
    assert counted == sum("card" in event for event in log) > 0


def test_a_stored_lineup_gains_who_came_and_who_had_a_new_token(api, redis):
    game, _ = restored("series", api, redis)
    [finish] = [event for event in game.log("host") if event["type"] == "game_finished"]
    rows = [(row["ref"], row["claimed"], row["tokens_replaced"]) for row in finish["lineup"]]
    assert rows[:4] == [("first", True, 0), (None, True, 0), ("absent", False, 0), (None, True, 1)]


def test_a_ban_reaches_a_stored_rematch_in_which_the_player_has_a_new_token(api, redis):
    game, stored = restored("series", api, redis)
    ok(game.hand_over("north", "bot"))
    rematch = Game.existing(api, stored["rematch"]["id"], stored["rematch"]["tokens"])
    assert refusal(rematch.get("", "north")) == (401, "unauthorized")


def test_a_stored_last_round_of_a_void_game_gives_no_winner(api, redis):
    _, stored = restored("series", api, redis)
    rematch = Game.existing(api, stored["rematch"]["id"], stored["rematch"]["tokens"])
    ok(rematch.resume())
    view = rematch.finish_round()["game"]
    assert (view["ending"], view["winner"], sum(view["game_points"].values())) == ("void", None, 1)


def test_a_stored_finished_game_gets_a_rematch(api, redis):
    game, _ = restored("resigned", api, redis)
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    ok(rematch.deal())
    rematch.move()


def test_a_saved_record_gets_the_same_awards(api):
    saved = fixture("record")
    awards = ok(api.post("/v1/rulings/record", json=saved["record"]))
    assert only_known_fields(awards, saved["awards"]) == saved["awards"]


def test_a_game_in_a_newer_format_is_refused_and_left_untouched(api, redis):
    game = Game.dealt(api)
    keys = sorted(redis.client.keys(f"*{game.id[16:]}*"))
    snapshot = json.dumps({"format": 999, "laid_out": "otherwise"})
    redis.client.hset(keys[0], mapping={"commit": "by-a-newer-server", "snapshot": snapshot})
    redis.client.rpush(keys[1], '{"an event": "of format 999"}')
    before = [(redis.client.dump(key), redis.client.pexpiretime(key)) for key in keys]

    for response in (
        game.play("north", "stock"),
        game.get(),
        game.get("/events"),
        game.get("/stream"),
        game.resign(),
        game.ask("DELETE", "", "host"),
    ):
        assert refusal(response) == (503, "newer_format")
        assert "Retry-After" in response.headers
    assert [(redis.client.dump(key), redis.client.pexpiretime(key)) for key in keys] == before


def test_a_stored_game_keeps_its_seed_its_terms_and_who_is_away(api, redis):
    game, _ = restored("away", api, redis)
    assert refusal(game.resign("south")) == (403, "forbidden")
    assert len(ok(game.come_back("south"))["events"]) == 1
    ok(game.deal("south"))
    ok(game.resign("host", team="east_west"))
    assert ok(game.get("/rounds/2", "host"))["deck"] == list(seeded_deck(stored_seed("fixture"), 2))


def test_a_round_stored_in_format_1_can_be_reviewed(api, redis):
    game, stored = restored("finished", api, redis)
    moves = [step["move"] for step in ok(game.get("/rounds/1/review"))["steps"]]
    assert moves == stored["answers"]["/record"]["rounds"][0]["moves"]


def test_every_event_names_its_format_and_the_released_formats_gain_none():
    formats = {event.__name__: event.format for event in get_args(Event)}
    assert max(formats.values()) <= NEWEST_FORMAT
    assert {name for name, format in formats.items() if format <= 5} == {
        *("GameCreated", "SeatChanged", "RoundDealt", "TurnStarted", "CardPlayed"),
        *("CardTurnedUp", "TrickWon", "RoundFinished", "GameFinished", "RematchCreated"),
        *("GamePaused", "GameResumed", "LastRoundCalled"),
    }


@pytest.mark.parametrize("event", [["waved"], ["card_played", "north", "AS", False, "ghost"]])
def test_an_event_or_a_value_that_came_later_is_refused_even_if_its_format_did_not_say_so(
    api, redis, event
):
    game = Game.dealt(api)
    [log] = redis.client.keys(f"*{game.id[16:]}:log")
    redis.client.lset(log, 2, json.dumps([0, event]))
    assert refusal(game.get("/events")) == (503, "newer_format")
