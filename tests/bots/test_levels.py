from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings

from benchmarks.bot_chances import trial
from benchmarks.bot_strength import PLAYERS, match
from service.bots import hard
from service.bots.features import ROW_WIDTH, TABLE_WIDTH
from service.bots.levels import BOTS
from service.engine import RULESETS, legal_moves
from tests.support.processes import ROOT
from tests.support.rounds import hand_of, options, random_round, seeds


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("level", "rival", "least", "most"),
    [("hard", "normal", 0.58, 1), ("normal", "greedy", 0.7, 1), ("easy", "normal", 0.1, 0.4)],
)
def test_each_level_is_about_as_strong_as_it_should_be(ruleset, level, rival, least, most):
    teams = [PLAYERS[level]] * 2, [PLAYERS[rival]] * 2
    assert least < match(RULESETS[ruleset].rules, *teams, 80, seed="test")[0] < most


def test_likely_wins_are_won_and_unlikely_ones_are_not():
    trials = list(map(trial, range(300)))
    assert fmean(won for _, told, won in trials if told > 0.7) > 0.75
    assert fmean(won for _, told, won in trials if told < 0.3) < 0.2


def test_the_weights_fit_the_inputs_are_small_and_run_no_code():
    for weights in (hard.POLICY, hard.CHANCES):
        assert (len(weights["row"]), len(weights["table"])) == (ROW_WIDTH, TABLE_WIDTH)
    files = list(ROOT.glob("service/bots/*.npz"))
    assert sum(file.stat().st_size for file in files) < 10**6
    for file in files:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(values).all() for values in arrays.values())


@settings(max_examples=40)
@given(options, seeds)
def test_under_any_options_every_level_is_legal_and_a_hint_rates_every_move(options, seed):
    for round in random_round(options, seed)[:-1]:
        table, hand = round.table, hand_of(round)
        legal = legal_moves(table, hand)
        assert all(bot(table, hand) in legal for bot in BOTS.values())
        moves, chances = zip(*hard.rated_moves(table, hand), strict=True)
        assert (sorted(moves), moves[0]) == (sorted(legal), hard.choose(table, hand))
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
