"""Plays each level against the others. Each deck is played twice, with the teams swapped."""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean, quantiles

from service.bots.hints import hint_for
from service.bots.levels import BOTS
from service.bots.review import review
from service.engine import PACK, RULESETS, STOCK, Round, Seat, award_round, legal_moves

DECKS = 2000
MEASURED = [name for name in RULESETS if name != "ristiklappi_strict"]  # That is the default again.
RIVALS = {
    "hard": ("normal", "easy", "greedy"),
    "normal": ("greedy", "random"),
    "easy": ("normal",),
}
PARTNERS = (("hard", "normal"), ("hard", "greedy"), ("normal", "greedy"))


def random_player(table, hand):
    return random.Random(f"{hand} {table.stock_count}").choice(legal_moves(table, hand))


def greedy(table, hand):
    cards = [move for move in legal_moves(table, hand) if move != STOCK]
    cards.sort(key=lambda card: card.rank.points)
    trick = table.trick
    if not trick.plays:
        return max(cards, key=lambda card: sum(other.rank is card.rank for other in cards))
    if trick.winner.team is not table.turn.team:
        return next((card for card in cards if card.rank is trick.led), cards[0])
    return cards[-1] if len(trick.plays) == 3 else cards[0]


PLAYERS = {**BOTS, "greedy": greedy, "random": random_player}


def shuffled(rules, chance):
    return Round.dealt(rules, chance.choice(list(Seat)), tuple(chance.sample(PACK, len(PACK))))


def played_out(round, players):
    while not round.table.is_over:
        seat = round.table.turn
        round, _ = round.play(players[seat](round.table, round.hands[seat]))
    return round


def winner_of(round):
    return award_round(round.table.rules, round.table.teams).winner


def match(rules, ours, theirs, decks, seed):
    """Returns the share of decided rounds that the pair `ours` wins, and its standard error."""
    chance, tallies = random.Random(seed), []
    for _ in range(decks):
        dealt, won, decided = shuffled(rules, chance), 0, 0
        for seat in (Seat.NORTH, Seat.EAST):
            players = dict(
                zip(seat.clockwise, (ours[0], theirs[0], ours[1], theirs[1]), strict=True)
            )
            winner = winner_of(played_out(dealt, players))
            won, decided = won + (winner is seat.team), decided + (winner is not None)
        tallies.append((won, decided))
    total = sum(decided for _, decided in tallies)
    share = sum(won for won, _ in tallies) / total
    # The error is summed by deck, because a deck's two rounds are not independent.
    return share, sqrt(sum((won - share * decided) ** 2 for won, decided in tallies)) / total


def cell(ruleset, ours, theirs):
    teams = ([PLAYERS[name] for name in team] for team in (ours, theirs))
    share, error = match(RULESETS[ruleset].rules, *teams, DECKS, seed="benchmark")
    return f"{share * 100:.1f} ± {1.96 * error * 100:.1f}"


def best_hint(table, hand):
    return hint_for(table, hand).moves[0].move


def speed():
    chance, rules, seconds = random.Random(0), RULESETS["ristiklappi"].rules, {}
    rounds = [shuffled(rules, chance) for _ in range(100)]
    for level, bot in {"hint": best_hint, **BOTS}.items():

        def timed(table, hand, bot=bot, level=level):
            start = time.process_time()
            move = bot(table, hand)
            seconds.setdefault(level, []).append(time.process_time() - start)
            return move

        ends = [played_out(round, dict.fromkeys(Seat, timed)) for round in rounds]
        mean, slow = fmean(seconds[level]) * 1e6, quantiles(seconds[level], n=1000)[-1] * 1e6
        print(f"A decision by {level} takes {mean:.0f} µs, and one in 1,000 over {slow:.0f} µs.")
    start = time.process_time()
    for round, end in zip(rounds, ends, strict=True):
        list(review(round, end.moves))
    print(f"A review takes {(time.process_time() - start) / len(rounds) * 1000:.0f} ms.")


def main():
    speed()
    pairs = [((one,) * 2, (other,) * 2) for one, others in RIVALS.items() for other in others]
    pairs += [((one, other), ("normal",) * 2) for one, other in PARTNERS]
    print("Per cent of decided rounds won, with 95% error bars:")
    print("| team | against | " + " | ".join(MEASURED) + " |")
    with ProcessPoolExecutor() as pool:
        rows = [[pool.submit(cell, name, *pair) for name in MEASURED] for pair in pairs]
        for (ours, theirs), row in zip(pairs, rows, strict=True):
            cells = (" and ".join(dict.fromkeys(ours)), theirs[0], *(each.result() for each in row))
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
