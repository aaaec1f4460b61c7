from itertools import product

import pytest

from service.engine.award import Result, TeamResult, award
from service.engine.rules import RULESETS, Loss
from service.engine.seats import Team
from service.engine.trick import Tally
from service.words import ENGLISH
from tests.support.rounds import DEFAULT

US, THEM = Team


def ruling(points, tricks=6, dirty=False, they_are_dirty=False, **options):
    theirs = Tally(120 - points, 13 - tricks, they_are_dirty)
    return award(DEFAULT.but(**options), {US: Tally(points, tricks, dirty), THEM: theirs})


def loss_and_winner(*arguments, **options):
    result = ruling(*arguments, **options)
    return result.teams[US].loss, result.winner


@pytest.mark.parametrize("dirty", [False, True])
def test_a_lone_queen_is_a_piss_lappi_dirty_or_not(dirty):
    assert loss_and_winner(3, dirty=dirty) == ("piss_lappi", THEM)


def test_no_trick_is_a_kortiton_lappi():
    assert loss_and_winner(0, tricks=0) == ("kortiton_lappi", THEM)


@pytest.mark.parametrize("points", [0, 2])
def test_fewer_than_four_points_is_a_lappi(points):
    assert loss_and_winner(points) == ("lappi", THEM)


@pytest.mark.parametrize(("points", "winner"), [(116, None), (64, None), (60, None), (59, THEM)])
def test_a_dirty_team_loses_a_piss_game_whatever_its_points(points, winner):
    assert loss_and_winner(points, dirty=True) == ("piss_game", winner)


@pytest.mark.parametrize("points", [4, 59])
def test_a_clean_4_to_59_is_an_honourable_loss_against_any_team(points):
    assert loss_and_winner(points) == ("honourable_loss", THEM)
    assert loss_and_winner(points, they_are_dirty=True) == ("honourable_loss", None)


def test_61_and_clean_wins():
    assert loss_and_winner(61) == (None, US)


def test_60_each_with_both_clean_is_a_draw():
    assert loss_and_winner(60) == (None, None)


def test_with_minority_wins_a_clean_team_with_four_points_beats_a_dirty_team():
    assert loss_and_winner(4, they_are_dirty=True, minority_wins=True) == (None, US)


def test_a_game_point_goes_to_a_clean_team_with_61_and_to_no_other():
    for points, dirty, they_are_dirty in product(range(121), (False, True), (False, True)):
        earned = ruling(points, 6, dirty, they_are_dirty).teams[US].game_points_earned
        assert earned == (points >= 61 and not dirty)


def test_nobody_wins_when_both_teams_are_dirty():
    assert loss_and_winner(80, dirty=True, they_are_dirty=True) == ("piss_game", None)


def test_nobody_wins_when_a_dirty_team_faces_a_lappi():
    result = ruling(2, they_are_dirty=True)
    assert result.winner is None
    assert [team.game_points_earned for team in result.teams.values()] == [0, 0]


def test_by_default_every_win_is_worth_one_game_point():
    assert DEFAULT.payouts == dict.fromkeys(Loss, 1)
    assert ruling(120, tricks=13).teams[US].game_points_earned == 1


def test_the_winners_earn_the_payout_of_the_losers_loss():
    assert ruling(117, payouts={Loss.PISS_LAPPI: 5}).teams[US].game_points_earned == 5
    assert ruling(116, payouts={Loss.PISS_LAPPI: 5}).teams[US].game_points_earned == 1


def test_the_sweep_bonus_is_for_all_120_points():
    assert ruling(120, sweep_bonus=2).teams[US].game_points_earned == 3
    assert ruling(118, sweep_bonus=2).teams[US].game_points_earned == 1


def test_the_explanation_says_why_nobody_won():
    assert ruling(64, dirty=True).explanation == (
        "North and South took 64 card points but ended dirty, as no king cleaned the queen from "
        "an early trick: a piss game. East and West took 56 card points, less than half: an "
        "honourable loss. A team must be clean and have 61 card points to earn a game point, so "
        "nobody wins the round."
    )


def test_a_result_that_was_stored_without_the_honourable_loss_reads_as_it_did():
    teams = {
        US: TeamResult(64, 6, True, Loss.PISS_GAME, 0),
        THEM: TeamResult(56, 7, False, None, 0),
    }
    result = Result(None, "", teams)
    assert result.verdict == "too_few_points"
    assert result.explain(DEFAULT, ENGLISH).endswith(
        "a piss game. East and West took 56 and these rules ask for 61, so nobody wins the round."
    )


def test_the_explanation_says_why_80_points_lost():
    assert ruling(80, dirty=True, minority_wins=True).explanation == (
        "North and South took 80 card points but ended dirty, as no king cleaned the queen from "
        "an early trick: a piss game. East and West ended clean, so they win with 40 card points "
        "and earn 1 game point."
    )


def test_the_rulesets_differ_in_four_options():
    assert {
        name: (rules.refill_to, rules.stock_play, rules.cleaning, rules.sweep_bonus, rules.target)
        for name, (_, rules) in RULESETS.items()
    } == {
        "ristiklappi": (5, "lead", True, 0, 7),
        "ristiklappi_six_card": (6, "any", True, 0, 7),
        "ristikontra": (6, "any", False, 1, 7),
        "ristiklappi_strict": (5, "lead", True, 0, 7),
    }


def test_only_the_six_card_rulesets_have_minority_wins():
    having = {name for name, (_, rules) in RULESETS.items() if rules.minority_wins}
    assert having == {"ristiklappi_six_card", "ristikontra"}
    assert RULESETS["ristiklappi_strict"].rules == DEFAULT


@pytest.mark.parametrize(
    ("result", "verdict"),
    [
        (ruling(61), "majority"),
        (ruling(61, they_are_dirty=True), "majority"),
        (ruling(60, they_are_dirty=True, minority_wins=True), "clean_minority"),
        (ruling(60, they_are_dirty=True), "too_few_points"),
        (ruling(56, they_are_dirty=True), "too_few_points"),
        (ruling(60), "draw"),
        (ruling(2, they_are_dirty=True), "both_lost"),
    ],
)
def test_the_verdict_says_why_a_round_was_won_or_not(result, verdict):
    assert result.verdict == verdict
