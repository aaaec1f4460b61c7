"""Every fact that a hint states is played on from, with the unseen cards shuffled."""

import random
from collections import Counter
from itertools import product

from service.bots.facts import Fact
from service.bots.hints import hint_for
from service.engine import RULESETS, STOCK, Effect, Rank, StockPlay
from tests.bots.positions import any_move, close_round, reshuffled, score
from tests.support.rounds import DEFAULT, hand_of

RULES = [ruleset.rules for ruleset in RULESETS.values()]
RULES.append(DEFAULT.but(stock_play=StockPlay.ANY, queen_voids_king=False, lead_limit=False))
_RESULTS = {
    "already_won": {1},
    "already_lost": {-1},
    "already_no_winner": {0},
    "wins_round": {1},
    "loses_round": {-1, 0},
}
_EFFECTS = {
    "dirties": Effect.DIRTIED,
    "may_dirty": Effect.DIRTIED,
    "cleans": Effect.CLEANED,
    "may_clean": Effect.CLEANED,
}


def played_on(round, chance, tricks):
    while len(round.table.tricks) < tricks:
        round, _ = round.play(any_move(round, chance))
    return round


def is_true(code, before, move, chance):
    """Makes the move and plays on at random. Returns whether that bears the fact out."""
    seat, us = before.table.turn, before.table.turn.team
    after, step = before.play(any_move(before, chance) if code.startswith("already") else move)
    if code in _RESULTS:
        return score(played_on(after, chance, 13).table, us) in _RESULTS[code]
    if code is Fact.PLAYS_BLIND:
        return move == STOCK and step.card == before.stock[0]

    end = played_on(after, chance, len(before.table.tricks) + 1).table
    trick, so_far = end.tricks[-1], step.trick or after.table.trick
    gains = {
        team: end.teams[team].card_points - before.table.teams[team].card_points
        for team in end.teams
    }
    deed, _, side = code.rpartition("_")
    if deed in _EFFECTS:
        team = us if side == "us" else us.other
        if deed.startswith("may") and so_far.winner.team is not team:
            return False
        if trick.winner.team is not team:  # Only what may happen can fail to.
            return deed.startswith("may")
        return _EFFECTS[deed] in end.last_effects

    hidden = [card for other in seat.clockwise[1:] for card in after.hands[other]]
    matches = sum(card.rank is so_far.led for card in (*hidden, *after.stock))
    is_held = not step.trick and matches > 0
    partner = seat.clockwise[2]
    return {
        Fact.TAKES_TRICK: trick.winner is seat,
        Fact.PARTNER_TAKES: trick.winner is partner,
        Fact.OPPONENTS_TAKE: trick.winner.team is not us,
        Fact.HOLDS_TRICK: is_held and so_far.winner is seat,
        Fact.PARTNER_HOLDS: is_held and so_far.winner is partner,
        Fact.OPPONENTS_HOLD: is_held and so_far.winner.team is not us,
        Fact.WINS_POINTS: gains[us] >= so_far.card_points > 0,
        Fact.GIVES_POINTS: gains[us.other] >= move.rank.points > 0,
        Fact.RISKS_POINTS: matches > 0 and move.rank.points > 0,
        Fact.SPENDS_KING: move.rank is Rank.KING and Effect.CLEANED not in end.last_effects,
        Fact.KEEPS_KING: any(card.rank is Rank.KING for card in after.hands[seat]),
    }[code]


def test_every_stated_fact_comes_true_however_the_cards_lie_and_whatever_is_played():
    chance, met = random.Random(0), Counter()
    for seed, rules in product(range(8), RULES):
        for round in close_round(rules, f"{seed} {rules}")[:-1]:
            for rated in hint_for(round.table, hand_of(round)).moves:
                for fact in rated.facts:
                    met[fact] += 1
                    told = is_true(fact, reshuffled(round, chance), rated.move, chance)
                    assert told, (fact, rules, round.deck, round.moves, rated.move)
    assert set(met) == set(Fact)


def test_a_round_is_called_decided_exactly_where_the_chances_and_facts_say_so():
    early = 0
    for seed, rules in product(range(3), RULES):
        states = close_round(rules, seed)
        for round in states[:-1]:
            moves, decided = hint_for(round.table, hand_of(round))
            odds, firsts = {m[1:3] for m in moves}, {m.facts[0] for m in moves}
            for name, certain in {"won": (1, 0), "lost": (0, 1), "no_winner": (0, 0)}.items():
                assert (decided == name) == (odds == {certain}) == (firsts == {f"already_{name}"})
            if decided:
                result = score(states[-1].table, round.table.turn.team)
                assert {result} == _RESULTS[f"already_{decided}"]
                early += round.table.tricks_left > 2
    assert early > 20


def test_shuffling_the_unseen_cards_changes_no_hint_reason_or_grade():
    chance = random.Random(0)
    for rules in RULES:
        for round in close_round(rules, "shuffled")[:-1]:
            other = reshuffled(round, chance)
            assert hint_for(other.table, hand_of(other)) == hint_for(round.table, hand_of(round))
