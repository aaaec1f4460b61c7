"""Every contrast that a hint gives is checked against the position, by the engine's own rules."""

import random
from collections import Counter
from itertools import combinations, product
from statistics import fmean

from service.bots import Contrast, hint_for
from service.engine import RULESETS, STOCK, Effect, Play, Rank, legal_moves
from tests.bots.positions import any_move, close_round, layouts, reshuffled, score
from tests.support.rounds import DEFAULT, hand_of

RULES = [DEFAULT, DEFAULT, RULESETS["ristiklappi_six_card"].rules, RULESETS["ristikontra"].rules]
# After that move, which is the better or the worse one, the round ends with one of these scores.
CERTAIN = {
    "secures_win": (0, {1}),
    "denies_win": (0, {0, 1}),
    "avoids_loss": (1, {-1}),
    "keeps_win_open": (1, {-1, 0}),
}
# The better move makes this likelier, or less likely.
LIKELIER = {
    "spares_us_a_queen": (True, Effect.DIRTIED, -1),
    "cleans_us": (True, Effect.CLEANED, 1),
    "denies_them_a_king": (False, Effect.CLEANED, -1),
    "gives_them_a_queen": (False, Effect.DIRTIED, 1),
    "likelier_trick": (True, None, 1),
}


def unseen_in(round):
    others = round.table.turn.clockwise[1:]
    return [*(card for seat in others for card in round.hands[seat]), *round.stock]


def cards_for(round, move):
    """Returns the cards that the move could put in the trick."""
    barred = round.table.barred_ranks()
    return (
        [card for card in unseen_in(round) if card.rank not in barred] if move == STOCK else [move]
    )


def outcomes(round, card):
    """Yields whether our team takes the trick, for each way that the matching cards can lie."""
    table, unseen = round.table, [each for each in unseen_in(round) if each is not card]
    trick = table.trick.adding(Play(table.turn, card, False))
    to_come = trick.leader.clockwise[len(trick.plays) :]
    is_barred = to_come and trick.led in table.after_playing(card).barred_ranks()
    places = [seat for seat in to_come for _ in round.hands[seat]]
    matches = 0 if is_barred else sum(each.rank is trick.led for each in unseen)
    for spots in combinations(range(len(unseen)), matches):
        matchers = [places[spot] for spot in spots if spot < len(places)]
        yield [trick.winner, *matchers][-1].team is table.turn.team


def chance_of(round, move, is_ours=True, effect=None):
    table, us = round.table, round.table.turn.team
    was_dirty = table.teams[us if is_ours else us.other].dirty
    cards, chances = cards_for(round, move), {}
    for card in {card.rank: card for card in cards}.values():
        trick = table.trick.adding(Play(table.turn, card, False))
        has_effect = {
            None: True,
            Effect.DIRTIED: trick.dirties(table.rules) and not was_dirty,
            Effect.CLEANED: trick.cleans(table.rules) and was_dirty,
        }[effect]
        chances[card.rank] = has_effect and fmean(o == is_ours for o in outcomes(round, card))
    return fmean(chances[card.rank] for card in cards)


def best_play(round, team):
    """Returns the team's score when everybody sees every card and plays well."""
    if round.table.is_over:
        return score(round.table, team)
    results = [best_play(round.play(m)[0], team) for m in legal_moves(round.table, hand_of(round))]
    return max(results) if round.table.turn.team is team else min(results)


def is_true(contrast, round, better, worse, chance):
    table, us = round.table, round.table.turn.team
    if contrast in CERTAIN:
        which, results = CERTAIN[contrast]
        end, _ = reshuffled(round, chance).play((better, worse)[which])
        while not end.table.is_over:
            end, _ = end.play(any_move(end, chance))
        return score(end.table, us) in results
    if contrast in LIKELIER:
        *what, sign = LIKELIER[contrast]
        return sign * (chance_of(round, better, *what) - chance_of(round, worse, *what)) > 0.049

    def points(move):
        return fmean(card.rank.points for card in cards_for(round, move))

    def held(move):
        return sum(card[0] == move[0] for card in hand_of(round))

    def unseen(move):
        return sum(card[0] == move[0] for card in unseen_in(round))

    def chances_to_take():
        return [chance_of(round, move) for move in (better, worse)]

    def does_better(layout):
        return best_play(layout.play(better)[0], us) > best_play(layout.play(worse)[0], us)

    def was_passed():
        led = [trick for trick in table.tricks if trick.led is better.rank]
        return any(p.seat.team is not us and p.card.rank is not t.led for t in led for p in t.plays)

    return {
        "ends_better": lambda: any(map(does_better, layouts(round))),
        "gives_fewer_points": lambda: (
            points(better) < points(worse) and max(chances_to_take()) <= 0.5
        ),
        "feeds_our_trick": lambda: points(better) > points(worse) and min(chances_to_take()) >= 0.5,
        "wins_the_lead": lambda: better.rank is table.trick.led and chance_of(round, better) == 1,
        "leads_passed_rank": lambda: not table.trick.plays and was_passed(),
        "keeps_king": lambda: (
            worse.rank is Rank.KING and table.rules.cleaning and table.trick.early
        ),
        "keeps_dear_card": lambda: worse.rank.points >= 10 and unseen(worse) > 0,
        "keeps_every_rank": lambda: held(better) > 1 == held(worse),
        "keeps_likelier_match": lambda: unseen(worse) > unseen(better),
        "keeps_safer_lead": lambda: unseen(worse) < unseen(better),
        "avoids_blind_card": lambda: (
            worse == STOCK and any(card.rank.points >= 10 for card in unseen_in(round))
        ),
    }[contrast]()


def test_every_contrast_is_true_of_its_position():
    chance, met = random.Random(0), Counter()
    for seed, (number, rules) in product(range(10), enumerate(RULES)):
        for round in close_round(rules, f"contrasts {seed} {number}")[:-1]:
            best, *others = hint_for(round.table, hand_of(round)).moves
            rivals = [each for each in others if each.grade != "best"]
            first = [each for each in rivals if each.grade != "as_good"] or rivals
            assert best.contrasts == (first[0].contrasts if first else ())
            for rated in rivals:
                for contrast in rated.contrasts:
                    met[contrast] += 1
                    if met[contrast] <= 100:
                        told = is_true(contrast, round, best.move, rated.move, chance)
                        assert told, (contrast, rules, round.deck, round.moves, rated.move)
    assert set(met) == set(Contrast)
