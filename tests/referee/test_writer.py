"""Races staged exactly: another write lands between a write's decision and its commit."""

import pytest

from service.engine.refusal import Refusal
from service.referee.referee import Referee
from service.referee.writer import Caller
from service.settings import Settings
from service.sitting.commands import MakeMove
from service.store.link import Link
from tests.support.client import THREE_BOTS, Game, ok


@pytest.fixture
def game(api):
    return Game.dealt(api, players=THREE_BOTS, rules={"stock_play": "any"})


def play_overtaken_by(other_write, game, redis):
    referee = Referee(Settings(), Link(redis.url))
    commit, pending = referee.store.commit, [other_write]

    def late_commit(*arguments):
        if pending:
            ok(pending.pop()())
        return commit(*arguments)

    referee.store.commit = late_commit
    return referee.writer.write(game.id, Caller(game.tokens["south"], None, ""), MakeMove("stock"))


def test_a_play_that_another_card_overtakes_does_not_count_for_the_next_turn(game, redis):
    with pytest.raises(Refusal) as refused:
        play_overtaken_by(lambda: game.play("south", "stock"), game, redis)
    assert refused.value.code == "stale_version"
    assert [event.get("by") for event in game.log()].count("player") == 1


def test_a_play_that_a_seat_change_overtakes_still_counts(game, redis):
    written = play_overtaken_by(lambda: game.hand_over("north", "token"), game, redis)
    assert written.view.entries[0].event.by == "player"


def test_a_play_whose_token_is_revoked_on_the_way_does_not_count(game, redis):
    with pytest.raises(Refusal) as refused:
        play_overtaken_by(lambda: game.hand_over("south", "token"), game, redis)
    assert refused.value.code == "unauthorized"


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
