from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings

from benchmarks.bot_chances import trial
from benchmarks.bot_strength import PLAYERS, match
from service.bots import easy, hard, weights
from service.bots.features import OPEN_ROW_WIDTH, ROW_WIDTH, TABLE_WIDTH
from service.bots.hints import hint_for
from service.bots.levels import BOTS
from service.engine import RULESETS, legal_moves
from tests.support.processes import ROOT
from tests.support.rounds import EARLY_TRICKS, hand_of, options, random_round, round_after, seeds


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("level", "rival", "least", "most"),
    [("hard", "normal", 0.58, 1), ("normal", "greedy", 0.7, 1), ("easy", "normal", 0.1, 0.4)],
)
def test_each_level_is_about_as_strong_as_it_should_be(ruleset, level, rival, least, most):
    teams = [PLAYERS[level]] * 2, [PLAYERS[rival]] * 2
    assert least < match(RULESETS[ruleset].rules, *teams, 80, seed="test")[0] < most


def test_likely_wins_are_won_and_unlikely_ones_are_not():
    trials = list(map(trial, range(200)))
    moves = [move for each in trials for move in each]
    for cases in (
        [(move.rated.win_chance, move.won) for move in moves],
        [(move.rated.loss_chance, move.lost) for move in moves],
        [(move.line, move.won) for move in moves],
    ):
        assert fmean(won for told, won in cases if told > 0.7) > 0.75
        assert fmean(won for told, won in cases if told < 0.3) < 0.2


def test_the_weights_fit_the_inputs_are_small_and_run_no_code():
    networks = weights.POLICY, weights.CHANCES, weights.OPEN_CARDS
    assert [len(each["row"]) for each in networks] == [ROW_WIDTH, ROW_WIDTH, OPEN_ROW_WIDTH]
    assert {len(each["table"]) for each in networks} == {TABLE_WIDTH}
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
        moves, wins, losses, *_ = zip(*hint_for(table, hand).moves, strict=True)
        assert (sorted(moves), moves[0]) == (sorted(legal), hard.choose(table, hand))
        odds = [
            (np.rint(win * 100), np.rint(loss * 100))
            for win, loss in zip(wins, losses, strict=True)
        ]
        assert all(win >= 0 <= loss <= 100 - win for win, loss in odds)
        assert odds[0][0] - odds[0][1] == max(win - loss for win, loss in odds)


@pytest.mark.parametrize(
    ("script", "holding", "rank"),
    [
        ("Q23", "QAATTK", "T"),  # Taking this trick would dirty its team.
        ("2Q3", "2AATTA", "T"),  # Its partner threw the queen.
        ("", "QQQQA2", "2"),  # A lead of the queen would hold the trick.
        # The opponents are dirty, and they hold a late trick.
        (EARLY_TRICKS.replace("2345", "2Q45", 1) + " T", "KAAJJ", "J"),
    ],
)
def test_easy_takes_no_queen_and_hands_dirty_opponents_no_king(script, holding, rank):
    round = round_after(script, holding)
    assert easy.choose(round.table, hand_of(round)).rank == rank
