"""Measures what each kind of contrast is really worth.

A pair of moves is played out twice with the same cards, by the hard bot's network in training's
simulator. That is fast enough to tell a gain of one point from none.
"""

import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

import numpy as np

from benchmarks.bot_reasons import hints_in
from benchmarks.bot_strength import MEASURED, shuffled
from service.bots import Contrast, Grade
from service.bots.features import row_of
from service.bots.network import scores
from service.engine import RULESETS
from training.shipped import POLICY
from training.simulator import IN_PLAY, LEADERS_SCORE, Player, Rounds, options_of

BATCHES, ROUNDS_IN_A_BATCH = 80, 50
MOST_OF_A_KIND = 300  # A batch plays out at most this many pairs for one contrast.


def played_out(starts):
    """Takes positions with a move each, and returns the score of each mover's team."""
    rounds, everyone = Rounds(len(starts)), np.arange(len(starts))
    decks = [list(map(row_of, round.deck)) for round, _ in starts]
    options = [options_of(round.table.rules) for round, _ in starts]
    rounds.deal(everyone, decks, [[Player.NETWORK] * 4] * len(starts), options)
    scripts = [[*map(row_of, (*round.moves, move))] for round, move in starts]
    for step in range(max(map(len, scripts))):
        which = [index for index, script in enumerate(scripts) if step < len(script)]
        rounds.play(which, [scripts[index][step] for index in which])
    while (which := np.flatnonzero(rounds.status()[0] == IN_PLAY)).size:
        for some in np.array_split(which, 1 + len(which) // 256):
            sights = rounds.look(some)
            liking = scores(POLICY, sights["rows"], sights["table"])
            rounds.play(some, np.where(sights["legal"], liking, -np.inf).argmax(axis=1))
    leads = [round.table.turn.team is round.table.dealer.left.team for round, _ in starts]
    return LEADERS_SCORE[rounds.status()[0]] * np.where(leads, 1, -1)


def batch(seed):
    """Returns the gains by the contrast that comes first."""
    chance, pairs = random.Random(f"contrasts {seed}"), defaultdict(list)
    for _ in range(ROUNDS_IN_A_BATCH):
        ruleset = chance.choices(MEASURED, [4, 1, 1])[0]
        level = chance.choice(["easy", "hard"])
        for round, hint in hints_in(shuffled(RULESETS[ruleset].rules, chance), level):
            rated = hint.moves
            for other in {row_of(each.move): each for each in rated}.values():
                if other.contrasts and other.grade is not Grade.BEST:
                    pairs[other.contrasts[0]].append([(round, rated[0].move), (round, other.move)])
    gains = {}
    for contrast, found in pairs.items():
        chosen = chance.sample(found, min(len(found), MOST_OF_A_KIND))
        best, other = played_out([start for pair in chosen for start in pair]).reshape(-1, 2).T
        gains[contrast] = (50 * (best - other)).tolist()
    return gains


def main():
    with ProcessPoolExecutor() as pool:
        gains = list(pool.map(batch, range(BATCHES)))
    print("What the best move gains where each contrast comes first, in points:")
    for contrast in Contrast:
        batches = [each.get(contrast, []) for each in gains]
        count = sum(map(len, batches))
        mean = sum(map(sum, batches)) / count
        # The error is summed by batch, because pairs from one round are not independent.
        error = sqrt(sum((sum(each) - mean * len(each)) ** 2 for each in batches)) / count
        print(f"| `{contrast}` | {count:,} | {mean:.1f} ± {1.96 * error:.1f} |")


if __name__ == "__main__":
    main()
