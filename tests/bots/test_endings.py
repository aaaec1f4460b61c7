"""Hints in the last two tricks, held to a plain exhaustive search with the engine."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from service.bots import hard
from service.bots.counting import score_of
from service.bots.hints import hint_for
from service.bots.review import open_chances
from service.engine import RULESETS, Card, Round, Seat, Tally, Team, award_round, legal_moves
from tests.bots.positions import close_round, layouts, score
from tests.support.client import ok
from tests.support.rounds import DEFAULT, hand_of

CASES = list(map(json.loads, Path(__file__).with_name("endgames.jsonl").read_text().splitlines()))
# These positions are model-labelled, by a search on a separate implementation of the rules.
SAVES = list(map(json.loads, Path(__file__).with_name("saves.jsonl").read_text().splitlines()))
RULES = {name: ruleset.rules for name, ruleset in RULESETS.items()}
RULES["a queen voids no king"] = DEFAULT.but(queen_voids_king=False, lead_limit=False)


def every_score(round, team):
    """Returns the team's score after each way in which the round can be played out."""
    if round.table.is_over:
        return {score(round.table, team)}
    moves = legal_moves(round.table, hand_of(round))
    return set().union(*(every_score(round.play(move)[0], team) for move in moves))


def check(round):
    """Holds the hint to the search, and returns the kinds of position that this was."""
    table, hand, team = round.table, hand_of(round), round.table.turn.team
    hint, rounds = hint_for(table, hand), layouts(round)
    best, kinds = hint.moves[0], set()
    by_layout = {
        rated.move: [every_score(each.play(rated.move)[0], team) for each in rounds]
        for rated in hint.moves
    }
    scores = {move: set().union(*sets) for move, sets in by_layout.items()}
    assert best.move == hard.choose(table, hand)
    for rated in hint.moves:
        possible = scores[rated.move]
        for chance, result in ((rated.win_chance, 1), (rated.loss_chance, -1)):
            assert (chance == 1, chance == 0) == (possible == {result}, result not in possible)
        if possible != scores[best.move]:
            kinds.add("the choice matters")
            assert min(possible) < max(scores[best.move])
            assert rated.contrasts or rated.grade == "as_good"
            if max(possible) <= min(scores[best.move]):
                assert rated.grade in ("inaccuracy", "mistake")
        pairs = zip(by_layout[rated.move], by_layout[best.move], strict=True)
        if rated is not best and all(len(one | other) == 1 for one, other in pairs):
            kinds.add("the choice changes nothing")
            assert rated.grade in ("best", "as_good")
            assert rated[1:3] == best[1:3]
    either = tuple(set().union(*scores.values()))
    assert hint.decided == {(1,): "won", (-1,): "lost", (0,): "no_winner"}.get(either)

    open_scores, line = every_score(round, team), open_chances(round)
    for each, win in ((team, 1), (team.other, -1)):
        assert (line[each] == 1, line[each] == 0) == (open_scores == {win}, win not in open_scores)
    return kinds | {hint.decided or "open"}


@pytest.mark.parametrize("name", RULES)
def test_a_hint_is_exact_about_every_certain_result(name):
    met = Counter()
    for seed in range(400):
        states = close_round(RULES[name], seed)[-9:-1]
        # Most rounds are over long before, and a few of those are enough.
        results = every_score(states[0], Team.NORTH_SOUTH)
        is_wanted = met["the choice matters"] < 4 or met["open"] < 20
        if seed < 3 or (len(results) > 1 and is_wanted) or (0 in results and not met["no_winner"]):
            for round in states:
                met.update(check(round))
        if not is_wanted and met["no_winner"]:
            break
    choices = {"the choice matters", "the choice changes nothing"}
    assert set(met) == {"won", "lost", "no_winner", "open", *choices}


@pytest.mark.parametrize("case", SAVES)
def test_giving_away_a_round_that_cannot_be_won_is_a_mistake(api, case):
    question = {name: case[name] for name in ("ruleset", "dealer", "plays", "hand")}
    hint = ok(api.post("/v1/rulings/hint", json=question))
    assert hint["decided"] is None
    for rated in hint["moves"]:
        gives_away = case["winner_after"][rated["move"]] is not None
        assert (rated["win_chance"], rated["loss_chance"]) == (0, gives_away)
        assert rated["grade"] == ("mistake" if gives_away else "best")
        assert rated["contrasts"][0] == "avoids_loss"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_endings_that_were_once_misjudged(case):
    deck = tuple(map(Card, case["deck"]))
    rules = RULES[case["ruleset"]].but(minority_wins=True)  # They were labelled with this on.
    round = Round.dealt(rules, Seat(case["dealer"]), deck)
    for move in case["moves"]:
        round, _ = round.play(move if move == "stock" else Card(move))
    moves = hint_for(round.table, round.hands[case["seat"]]).moves
    assert {rated.move: rated.win_chance for rated in moves} == case["win_chance"]
    check(round)


def test_the_quick_score_is_the_engines_award():
    flags = (False, True)
    for points, ours, theirs, minority_wins in product(range(121), flags, flags, flags):
        rules = DEFAULT.but(minority_wins=minority_wins)
        tallies = Tally(points, 6, ours), Tally(120 - points, 7, theirs)
        winner = award_round(rules, dict(zip(Team, tallies, strict=True))).winner
        expected = {Team.NORTH_SOUTH: 1, Team.EAST_WEST: -1, None: 0}[winner]
        assert score_of(rules, points, ours, theirs) == expected
