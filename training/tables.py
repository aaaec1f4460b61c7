"""Who plays under which rules in training."""

import numpy as np

from service.engine import RULESETS
from training.simulator import IN_PLAY, LEADERS_SCORE, Player, Rounds, options_of

NETWORK, NORMAL, GREEDY, RANDOM = Player
SELF_PLAY = {(NETWORK,) * 4: 1.0}
# Self-play alone would learn little of how to beat, or to help, a player unlike itself.
MIXED = {
    (NETWORK, NETWORK, NETWORK, NETWORK): 0.36,
    (NETWORK, NORMAL, NETWORK, NORMAL): 0.17,
    (NETWORK, GREEDY, NETWORK, GREEDY): 0.27,
    (NETWORK, RANDOM, NETWORK, RANDOM): 0.02,
    (NETWORK, NETWORK, NORMAL, NETWORK): 0.05,
    (NETWORK, NETWORK, GREEDY, NETWORK): 0.05,
    (NETWORK, NORMAL, NORMAL, NORMAL): 0.04,
    (NETWORK, NORMAL, GREEDY, NORMAL): 0.04,
}
RULES = {
    "ristiklappi": 0.52,
    "ristiklappi_six_card": 0.14,
    "ristikontra": 0.14,
    "ristiklappi_strict": 0.12,
    None: 0.08,  # Any options.
}


class Tables:
    """Rounds that are dealt again as they end."""

    def __init__(self, count, chance, line_ups=MIXED, rules=RULES):
        self._chance, self._line_ups, self._rules = chance, line_ups, rules
        self._rounds = Rounds(count)
        self.look = self._rounds.look
        self.players = np.zeros((count, 4), np.int8)
        self._deal(np.arange(count))

    def play(self, moves):
        """Gives which rounds ended, and their scores for the team of seats 0 and 2."""
        outcomes = self._rounds.play(moves)
        self._deal(np.flatnonzero(outcomes != IN_PLAY))
        return outcomes != IN_PLAY, LEADERS_SCORE[outcomes]

    def _deal(self, which):
        chance, count = self._chance, len(which)
        decks = chance.permuted(np.tile(np.arange(52) // 4, (count, 1)), axis=1)
        line_ups = chance.choice(list(self._line_ups), count, p=list(self._line_ups.values()))
        seats = (np.arange(4) + chance.integers(4, size=(count, 1))) % 4
        self.players[which] = np.take_along_axis(line_ups, seats, axis=1)
        options = chance.integers([5, 0, 0, 0, 0, 0], [7, 3, 2, 2, 2, 2], (count, 6))
        chosen = chance.choice(len(self._rules), count, p=list(self._rules.values()))
        for index, name in enumerate(self._rules):
            if name:
                options[chosen == index] = options_of(RULESETS[name].rules)
        self._rounds.deal(which, decks, self.players[which], options)
