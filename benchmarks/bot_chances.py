"""Checks the chances, the grades and the review's line by play, and draws training/win_chance.svg.

Each round is played to a random point, by normal and hard bots. Hard bots then play it out twice
with the same cards: after the best move, and after one of another rank.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.bot_strength import played_out, shuffled, winner_of
from service.bots import hard
from service.bots.hints import Grade, RatedMove, hint_for
from service.bots.review import open_chances
from service.engine import RULESETS, Seat, choose

ROUNDS, ENOUGH = 30_000, 300


class Playout(NamedTuple):
    """Records what was said of one move, and how the round then ended for its team."""

    rated: RatedMove
    line_before: float
    line: float
    won: bool
    lost: bool
    is_decided: bool


def trial(seed):
    """Returns the best move's playout, and another move's if the seat has a choice."""
    chance = random.Random(f"chances {seed}")
    round = shuffled(chance.choice(list(RULESETS.values())).rules, chance)
    players = {seat: chance.choice([choose, hard.choose, hard.choose]) for seat in Seat}
    for _ in range(chance.randrange(48)):
        seat = round.table.turn
        round, _ = round.play(players[seat](round.table, round.hands[seat]))
    seat, team = round.table.turn, round.table.turn.team
    moves, decided = hint_for(round.table, round.hands[seat])
    others = [move for move in moves if move.grade is not Grade.BEST]
    line_before = open_chances(round)[team]

    def playout(move):
        after, _ = round.play(move.move)
        winner = winner_of(played_out(after, dict.fromkeys(Seat, hard.choose)))
        line = open_chances(after)[team]
        return Playout(move, line_before, line, winner is team, winner is team.other, bool(decided))

    return [playout(move) for move in (moves[0], *chance.sample(others, min(1, len(others))))]


def tenths(cases):
    """Yields the mean chance told, the share won and the number of cases, in each tenth."""
    for tenth in range(10):
        inside = [(told, won) for told, won in cases if min(int(told * 10), 9) == tenth]
        if len(inside) >= ENOUGH:
            yield (*map(fmean, zip(*inside, strict=True)), len(inside))


def real_cost(pairs):
    """Returns what the other move cost in the playouts, in points, with its 95% interval."""
    costs = [50 * (best.won - best.lost - other.won + other.lost) for best, other in pairs]
    return f"{fmean(costs):.1f} ± {1.96 * stdev(costs) / sqrt(len(costs)):.1f}"


def shown_cost(best, other):
    return 50 * (best.win_chance - best.loss_chance - other.win_chance + other.loss_chance)


def print_grades(pairs):
    print("What each grade costs against the best move, in points, with 95% error bars:")
    print("| grade | pairs | shown | real | the line rises |")
    groups = {
        grade: [pair for pair in pairs if pair[1].rated.grade is grade] for grade in list(Grade)[1:]
    }
    groups["as_good, undecided"] = [
        pair for pair in groups[Grade.AS_GOOD] if not pair[0].is_decided
    ]
    for name, group in groups.items():
        shown = fmean(shown_cost(best.rated, other.rated) for best, other in group)
        rises = fmean(other.line > other.line_before for _, other in group)
        print(f"| {name} | {len(group)} | {shown:.1f} | {real_cost(group)} | {rises:.0%} |")


def main():
    from matplotlib import pyplot  # The tests use `trial`, and do not install this.

    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(trial, range(ROUNDS), chunksize=100))
    pairs = [each for each in trials if len(each) == 2]
    print_grades(pairs)
    bests, others = [each[0] for each in trials], [other for _, other in pairs]
    curves = {
        "win_chance, best moves": [(each.rated.win_chance, each.won) for each in bests],
        "win_chance, other moves": [(each.rated.win_chance, each.won) for each in others],
        "loss_chance, best moves": [(each.rated.loss_chance, each.lost) for each in bests],
        "loss_chance, other moves": [(each.rated.loss_chance, each.lost) for each in others],
        "a review's chances": [(move.line, move.won) for each in trials for move in each],
    }
    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "fixed"}
    figure, axes = pyplot.subplots(figsize=(4.5, 4.5), layout="tight")
    axes.fill_between([0, 1], [-0.05, 0.95], [0.05, 1.05], color="0.9", label="within 5 points")
    for label, cases in curves.items():
        points = list(tenths(cases))
        axes.plot(*list(zip(*points, strict=True))[:2], "o-", label=label)
        print(
            label, *(f"{told:.0%}: {won:.0%} of {count}" for told, won, count in points), sep="; "
        )
        print(
            f"The widest gap is {max(abs(told - won) for told, won, _ in points) * 100:.1f} points."
        )
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="chance told", ylabel="share of rounds that ended so")
    axes.legend()
    figure.savefig(Path(__file__).parents[1] / "training/win_chance.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
