"""The engine's values can be hashed, pickled and copied, and cannot be changed."""

import copy
import operator
import pickle
from collections.abc import Mapping

import pytest
from msgspec import Struct, structs

from service import bots
from service.engine import PACK, RULESETS, Game, Position, Refusal, choose
from service.words import LANGUAGES

RULES = RULESETS["ristiklappi"].rules.but(payouts={"lappi": 2})


def values():
    game = Game.new(RULES, "west", {"east_west": 1})
    yield from (RULESETS, RULES, game, Position.after(RULES, "west", [("AS", False)]))
    game = game.deal(list(PACK))
    yield bots.hint_for(game.round.table, game.round.hands["north"])
    while seat := game.turn:
        game, step = game.play(seat, choose(game.round.table, game.round.hands[seat]))
        yield from (game, step)
    yield game.resign("east_west")


def mappings_in(value):
    if isinstance(value, Mapping):
        yield value
        value = tuple(value.values())
    if isinstance(value, Struct):
        value = structs.astuple(value)
    for part in value if isinstance(value, tuple) else ():
        yield from mappings_in(part)


def test_each_value_is_the_same_after_a_pickle_or_a_copy():
    for value in values():
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert twin == value
            assert hash(twin) == hash(value)


@pytest.mark.parametrize(
    "change",
    [
        lambda mapping: operator.setitem(mapping, "lappi", 9),
        lambda mapping: operator.delitem(mapping, "lappi"),
        lambda mapping: operator.ior(mapping, {"lappi": 9}),
        lambda mapping: mapping.update(lappi=9),
        lambda mapping: mapping.setdefault("new"),
        lambda mapping: mapping.pop("lappi"),
        lambda mapping: mapping.popitem(),
        lambda mapping: mapping.clear(),
    ],
)
def test_no_mapping_in_a_value_can_be_changed(change):
    mappings = [mapping for value in values() for mapping in mappings_in(value)]
    assert len(mappings) > 100
    for mapping in mappings:
        with pytest.raises(TypeError, match="cannot be changed"):
            change(mapping)


def test_a_refusal_is_whole_after_a_pickle():
    with pytest.raises(Refusal) as raised:
        Position.after(RULES, "west", [("AS", False), ("AS", False)])
    refusal, finnish = raised.value, LANGUAGES["fi"]
    twin = pickle.loads(pickle.dumps(refusal))
    assert (twin.code, twin.cause) == ("impossible_cards", "already_played")
    assert (twin.facts, str(twin)) == ({"play_index": 1}, str(refusal))
    assert twin.detail_in(finnish) == refusal.detail_in(finnish) != refusal.detail


@pytest.mark.parametrize("rules", ["ristiklappi", RULESETS["ristiklappi"], {"target": 7}, None])
def test_a_game_refuses_rules_that_are_no_rules(rules):
    with pytest.raises(TypeError, match="Give rules"):
        Game.new(rules, "west")
