"""A sheet's totals against the award of every pile of point cards that there is."""

from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from service.engine import (
    RULESETS,
    Count,
    Pile,
    Refusal,
    Team,
    award_round,
    tally_counts,
    tally_piles,
)
from service.words import ENGLISH, LANGUAGES
from tests.support.words import english_in

OURS, THEIRS = Team
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
DIRTS = list(product([False, True], repeat=2))


@cache
def piles_by_total():
    """Piles with as many points, cards and queens are alike to the award, so one stands for all."""
    piles = defaultdict(dict)
    for numbers in product(range(5), repeat=5):
        cards = [rank for rank, number in zip(POINTS, numbers, strict=True) for _ in range(number)]
        piles[sum(map(POINTS.get, cards))][len(cards), cards.count("Q")] = cards
    return piles


def outcome(rules, tally, *arguments):
    try:
        return award_round(rules, tally(rules, *arguments))
    except Refusal as refusal:
        return refusal


@cache
def tallies_of_cards(cleaning, total, tricks, dirt):
    rules = RULESETS["ristiklappi"].rules.but(cleaning=cleaning)
    for cards in piles_by_total()[total].values():
        try:
            return tally_piles(
                rules, {OURS: Pile(cards, tricks, dirt[0]), THEIRS: Pile(dirty=dirt[1])}
            )
        except Refusal:
            continue
    return None


def award_of_cards(rules, *round):
    tallies = tallies_of_cards(rules.cleaning, *round)
    return tallies and award_round(rules, tallies)


def assert_refused_in_both_languages(refusal, worded):
    assert isinstance(refusal, Refusal)
    if refusal.detail not in worded:
        worded.add(refusal.detail)
        assert english_in(refusal.detail_in(ENGLISH))
        assert not english_in(refusal.detail_in(LANGUAGES["fi"]))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [each.rules for each in RULESETS.values()], ids=RULESETS)
def test_every_total_gets_the_award_of_such_cards_or_is_refused_as_they_are(rules):
    worded = set()
    for total, dirt in product(range(122), DIRTS):
        possible = []
        for tricks in range(14):
            counts = {OURS: Count(total, tricks, dirt[0]), THEIRS: Count(dirty=dirt[1])}
            result = outcome(rules, tally_counts, counts)
            if expected := award_of_cards(rules, total, tricks, dirt):
                assert result == expected
                possible.append(expected)
            else:
                assert_refused_in_both_languages(result, worded)

        counts = {OURS: Count(dirty=dirt[0]), THEIRS: Count(120 - total, dirty=dirt[1])}
        result = outcome(rules, tally_counts, counts)
        if possible and total not in (0, 120):
            assert {each.explanation for each in possible} == {result.explanation}
        else:
            assert_refused_in_both_languages(result, worded)
