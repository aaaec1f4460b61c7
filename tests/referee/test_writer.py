"""Races staged exactly: another write lands between a write's decision and its commit."""

import time

import pytest

from service.engine import Refusal, Seat
from service.referee.writer import Caller
from service.sitting.commands.creation import Rematch
from service.sitting.commands.playing import MakeMove
from service.sitting.commands.seating import Return
from service.sitting.decide import MAX_IDLE_WRITES
from tests.support.client import THREE_BOTS, Game, ok
from tests.support.parts import parts_on


@pytest.fixture
def game(api):
    return Game.dealt(api, players=THREE_BOTS, rules={"stock_play": "any"})


@pytest.fixture
def referee(redis):
    return parts_on(redis.url)


def play(referee, game, key=None, **options):
    caller = Caller(game.tokens["south"], key, "")
    return referee.writer.write(game.id, caller, MakeMove("stock", **options))


def once_before(store, method, action):
    original = getattr(store, method)

    def late(*arguments, **options):
        delattr(store, method)
        action()
        return original(*arguments, **options)

    setattr(store, method, late)


def play_overtaken_by(other_write, game, referee):
    once_before(referee.games.store, "commit", lambda: ok(other_write()))
    return play(referee, game)


def test_a_play_that_another_card_overtakes_does_not_count_for_the_next_turn(game, referee):
    with pytest.raises(Refusal) as refused:
        play_overtaken_by(lambda: game.play("south", "stock"), game, referee)
    assert refused.value.code == "stale_version"
    assert [event.get("by") for event in game.log()].count("player") == 1


def test_a_play_that_a_seat_change_overtakes_still_counts(game, referee):
    written = play_overtaken_by(lambda: game.hand_over("north", "token"), game, referee)
    assert written.view.entries[0].event.by == "player"


def test_a_play_whose_token_is_revoked_on_the_way_does_not_count(game, referee):
    with pytest.raises(Refusal) as refused:
        play_overtaken_by(lambda: game.hand_over("south", "token"), game, referee)
    assert refused.value.code == "unauthorized"


def test_a_replay_whose_token_is_revoked_on_the_way_shows_no_hand(game, referee):
    play(referee, game, key="key")
    once_before(referee.games, "run_clock", lambda: ok(game.hand_over("south", "token")))
    with pytest.raises(Refusal) as refused:
        play(referee, game, key="key")
    assert refused.value.code == "unauthorized"


def test_a_last_card_whose_game_is_deleted_before_its_log_is_read_is_not_found(game, referee):
    ok(game.end("time", after_round=True))
    while len(hand := game.view("south")["you"]["hand"]) > 1:
        ok(game.play("south", game.view("south")["you"]["legal_moves"][0]))
    once_before(referee.games, "run_clock", game.delete)
    with pytest.raises(Refusal) as refused:
        referee.writer.write(game.id, Caller(game.tokens["south"], None, ""), MakeMove(hand[0]))
    assert refused.value.code == "game_not_found"


def test_a_review_whose_game_is_deleted_before_its_log_is_read_is_not_found(game, referee):
    ok(game.resign("south"))
    once_before(referee.games.log, "entries", game.delete)
    with pytest.raises(Refusal) as refused:
        referee.reader.ended_round(game.id, game.tokens["south"], 1)
    assert refused.value.code == "game_not_found"


def test_a_rematch_that_loses_a_race_counts_as_one_new_game(game, redis):
    referee = parts_on(redis.url, creates_per_minute=1)
    caller = Caller(game.tokens["host"], None, game.id)
    ok(game.resign())
    once_before(referee.games.store, "commit", lambda: ok(game.hand_over("north", "token")))
    assert referee.writer.write(game.id, caller, Rematch()).view.sitting.rematch_id


def test_a_play_on_a_cached_state_that_lands_after_the_deadline_does_not_count(api, referee):
    game = Game.dealt(api, players=THREE_BOTS, rules={"stock_play": "any"}, turn_seconds=2)
    version = referee.reader.game(game.id, game.tokens["south"]).sitting.version
    once_before(referee.games.store, "commit", lambda: time.sleep(2.5))
    with pytest.raises(Refusal) as refused:
        play(referee, game, expected_version=version)
    assert refused.value.code == "stale_version"


def test_writes_that_change_nothing_store_only_so_many_receipts(api, redis, referee):
    game = Game(api)
    ok(game.resign())
    ok(game.rematch())
    for number in range(MAX_IDLE_WRITES + 10):
        command = Rematch() if number % 2 else Return(Seat.NORTH)
        referee.writer.write(game.id, Caller(game.tokens["north"], f"key {number}", ""), command)
    [receipts] = redis.client.keys(f"*{game.id[16:]}:receipts")
    assert redis.client.hlen(receipts) == 3 + MAX_IDLE_WRITES


def test_a_commit_on_another_history_with_the_same_version_is_judged_again(api, redis):
    game = Game.dealt(api)
    keys = redis.client.keys(f"*{game.id[16:]}*")

    def restore(dumps):
        for key, dump in dumps.items():
            redis.client.restore(key, 0, dump, replace=True)

    dealt = {key: redis.client.dump(key) for key in keys}
    first, second = game.view("north")["you"]["hand"][:2]
    ok(game.play("north", first))
    survivor = {key: redis.client.dump(key) for key in keys}
    restore(dealt)
    game.view()
    ok(game.play("north", second))
    reply = game.next_move()
    restore(survivor)  # As after a failover. The server remembers the history that was lost.
    assert ok(game.play(*reply))["game"]["round"]["trick"]["plays"][0]["card"] == first
