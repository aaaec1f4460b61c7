"""How often the bot beats random and greedy play. Each deck is played twice, teams swapped."""

import random
import time
from collections import Counter

from service.engine import bot
from service.engine.award import award
from service.engine.cards import PACK, STOCK
from service.engine.moves import legal_moves
from service.engine.round import Round
from service.engine.rules import RULESETS
from service.engine.seats import Seat, Team

DECKS = 2000


def random_player(seed):
    chance = random.Random(seed)
    return lambda table, hand: chance.choice(legal_moves(table, hand))


def greedy(table, hand):
    cards = [move for move in legal_moves(table, hand) if move != STOCK]
    cards.sort(key=lambda card: card.rank.points)
    trick = table.trick
    if not trick.plays:
        lengths = Counter(card.rank for card in cards)
        return max(cards, key=lambda card: lengths[card.rank])
    if trick.winner.team is not table.turn.team:
        return next((card for card in cards if card.rank is trick.led), cards[0])
    return cards[-1] if len(trick.plays) == 3 else cards[0]


def match(rules, player, opponent, decks, seed):
    """Counts the rounds that `player` won, lost and left undecided."""
    chance = random.Random(seed)
    outcomes = Counter()
    for _ in range(decks):
        dealt = Round.dealt(rules, chance.choice(list(Seat)), tuple(chance.sample(PACK, len(PACK))))
        for team in Team:
            round = dealt
            while not round.table.is_over:
                seat = round.table.turn
                chooser = player if seat.team is team else opponent
                round, _ = round.play(chooser(round.table, round.hands[seat]))
            winner = award(rules, round.table.teams).winner
            outcomes[{team: "won", team.other: "lost", None: "undecided"}[winner]] += 1
    return outcomes


def share_won(outcomes):
    return outcomes["won"] / (outcomes["won"] + outcomes["lost"])


def main():
    seconds = []

    def timed_bot(table, hand):
        start = time.perf_counter()
        move = bot.choose(table, hand)
        seconds.append(time.perf_counter() - start)
        return move

    for name, ruleset in RULESETS.items():
        for against, opponent in (("random", random_player(0)), ("greedy", greedy)):
            outcomes = match(ruleset.rules, timed_bot, opponent, DECKS, seed="benchmark")
            print(
                f"{name:21} against {against}: won {share_won(outcomes):.1%} of "
                f"{outcomes['won'] + outcomes['lost']} decided rounds in {outcomes.total()}"
            )
    print(f"mean decision: {sum(seconds) / len(seconds) * 1e6:.0f} µs")


if __name__ == "__main__":
    main()
