"""Whether `win_chance` comes true. It draws docs/win_chance.svg.

Each round is played to a random point, by normal and hard bots. Then comes the best move or
another, and hard bots play the rest.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

from benchmarks.bot_strength import played_out, shuffled, winner_of
from service.bots import hard
from service.engine import RULESETS, Seat, choose

ROUNDS, ENOUGH = 30_000, 300


def trial(seed):
    """Whether the move was the best, its chance, and whether its team won."""
    chance = random.Random(f"chances {seed}")
    round = shuffled(chance.choice(list(RULESETS.values())).rules, chance)
    players = {seat: chance.choice([choose, hard.choose, hard.choose]) for seat in Seat}
    for _ in range(chance.randrange(48)):
        seat = round.table.turn
        round, _ = round.play(players[seat](round.table, round.hands[seat]))
    seat = round.table.turn
    best, *others = hard.rated_moves(round.table, round.hands[seat])
    move = chance.choice(others) if others and seed % 2 else best
    end = played_out(round.play(move.move)[0], dict.fromkeys(Seat, hard.choose))
    return move is best, move.win_chance, winner_of(end) is seat.team


def tenths(trials):
    for tenth in range(10):
        cases = [(told, won) for _, told, won in trials if min(int(told * 10), 9) == tenth]
        if len(cases) >= ENOUGH:
            yield (*map(fmean, zip(*cases, strict=True)), len(cases))


def main():
    from matplotlib import pyplot  # The tests use `trial`, and do not install this.

    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(trial, range(ROUNDS), chunksize=100))
    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "fixed"}
    figure, axes = pyplot.subplots(figsize=(4.5, 4.5), layout="tight")
    axes.fill_between([0, 1], [-0.05, 0.95], [0.05, 1.05], color="0.9", label="within 5 points")
    for is_best, label in ((True, "best moves"), (False, "other moves")):
        points = list(tenths([each for each in trials if each[0] is is_best]))
        axes.plot(*list(zip(*points, strict=True))[:2], "o-", label=label)
        print(
            label, *(f"{told:.0%}: {won:.0%} of {count}" for told, won, count in points), sep="; "
        )
        print(
            f"The widest gap is {max(abs(told - won) for told, won, _ in points) * 100:.1f} points."
        )
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="win_chance", ylabel="share of rounds won")
    axes.legend()
    figure.savefig(Path(__file__).parents[1] / "docs/win_chance.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
