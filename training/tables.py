"""Chooses who plays under which rules in training, and keeps the rounds going."""

import numpy as np

from service.bots.network import scores
from service.engine import RULESETS
from training.shipped import POLICY
from training.simulator import IN_PLAY, LEADERS_SCORE, Player, Rounds, options_of

NETWORK, NORMAL, GREEDY, RANDOM, BASELINE = Player
SELF_PLAY = {(NETWORK,) * 4: 1.0}
# Self-play alone would learn little of how to beat, or to help, a player unlike itself.
MIXED = {
    (NETWORK, NETWORK, NETWORK, NETWORK): 0.36,
    (NETWORK, BASELINE, NETWORK, BASELINE): 0.32,
    (NETWORK, NORMAL, NETWORK, NORMAL): 0.15,
    (NETWORK, GREEDY, NETWORK, GREEDY): 0.05,
    (NETWORK, RANDOM, NETWORK, RANDOM): 0.01,
    (NETWORK, NETWORK, NORMAL, NETWORK): 0.02,
    (NETWORK, NETWORK, GREEDY, NETWORK): 0.01,
    (NETWORK, NORMAL, NORMAL, NORMAL): 0.06,
    (NETWORK, NORMAL, GREEDY, NORMAL): 0.02,
}
RULES = {
    "ristiklappi": 0.74,
    "ristiklappi_six_card": 0.11,
    "ristikontra": 0.11,
    None: 0.04,  # These rounds get random options.
}


class Tables:
    """Holds rounds that wait for the learning network's move, and deals again as each ends."""

    def __init__(self, count, chance, line_ups=MIXED, rules=RULES, hurried=False):
        self._chance, self._line_ups, self._rules = chance, line_ups, rules
        self._rounds, self._all = Rounds(count, hurried), np.arange(count)
        self._deal(self._all)
        self._play_on()

    def look(self):
        return self._rounds.look(self._all)

    def play(self, moves):
        """Makes the moves. Returns which rounds ended, and their scores for seats 0 and 2."""
        self._rounds.play(self._all, moves)
        outcomes = self._play_on()
        return outcomes != IN_PLAY, LEADERS_SCORE[outcomes]

    def _play_on(self):
        """Deals again and moves for the baseline network. Returns how the old rounds ended."""
        ended = np.full(len(self._all), IN_PLAY)
        while True:
            outcomes, players = self._rounds.status()
            if (over := np.flatnonzero(outcomes != IN_PLAY)).size:
                ended = np.where(ended == IN_PLAY, outcomes, ended)
                self._deal(over)
            elif (waiting := np.flatnonzero(players == BASELINE)).size:
                sights = self._rounds.look(waiting)
                liking = scores(POLICY, sights["rows"], sights["table"])
                self._rounds.play(waiting, np.where(sights["legal"], liking, -1e9).argmax(axis=1))
            else:
                return ended

    def _deal(self, which):
        chance, count = self._chance, len(which)
        decks = chance.permuted(np.tile(np.arange(52) // 4, (count, 1)), axis=1)
        line_ups = chance.choice(list(self._line_ups), count, p=list(self._line_ups.values()))
        seats = (np.arange(4) + chance.integers(4, size=(count, 1))) % 4
        players = np.take_along_axis(line_ups, seats, axis=1)
        options = chance.integers([5, 0, 0, 0, 0, 0], [7, 3, 2, 2, 2, 2], (count, 6))
        chosen = chance.choice(len(self._rules), count, p=list(self._rules.values()))
        for index, name in enumerate(self._rules):
            if name:
                options[chosen == index] = options_of(RULESETS[name].rules)
        self._rounds.deal(which, decks, players, options)
