"""Searches for better weights of the normal bot, from the present ones, and prints each generation.

    python -m benchmarks.tune_bot RULESET GENERATIONS

A generation tries random variations on the same decks and moves to the mean of the best. The
decks are never those of `bot_strength`, so its figures are not fitted.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from benchmarks.bot_strength import greedy, match, random_player
from service.engine.bot import choose
from service.engine.bot_weights import Weights, weights_for
from service.engine.rules import RULESETS

VARIATIONS, KEPT, DECKS = 32, 8, 250


def strength(rules, seed, weights):
    player = partial(choose, weights=weights)
    return fmean(
        match(rules, [player] * 2, [opponent] * 2, DECKS, f"tune {seed} {index}")[0]
        for index, opponent in enumerate((greedy, random_player))
    )


def vary(weights, chance):
    varied = Weights(*(chance.gauss(weight, 0.25 * abs(weight) + 0.12) for weight in weights))
    return varied._replace(
        partner_takes=min(varied.partner_takes, 1.0), rival_takes=min(varied.rival_takes, 1.0)
    )


def main(rules, generations):
    chance, weights = random.Random(0), weights_for(rules)
    with ProcessPoolExecutor() as pool:
        for generation in range(generations):
            variations = [vary(weights, chance) for _ in range(VARIATIONS)]
            scores = list(pool.map(partial(strength, rules, generation), variations))
            best = [tried for _, tried in sorted(zip(scores, variations, strict=True))[-KEPT:]]
            weights = Weights(*(round(fmean(column), 2) for column in zip(*best, strict=True)))
            print(f"{fmean(scores):.3f}", weights, flush=True)


if __name__ == "__main__":
    main(RULESETS[sys.argv[1]].rules, int(sys.argv[2]))
