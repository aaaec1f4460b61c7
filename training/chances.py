"""Learns the chances that hints and reviews show, when the policy plays all four seats.

One network sees all four hands, and gives the chance of each result. The other sees what one seat
can, and gives the same after each move. Now and then a seat tries a random move. What came
before such a move is then judged by the first network, and not by how the round went on.
"""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from service.bots.features import OPEN_ROW_WIDTH, STOCK_ROW
from service.bots.network import scores
from training.learning import fields_of, in_chunks, learner
from training.policy import best_moves
from training.shipped import CHANCES, OPEN_CARDS
from training.simulator import MOVES
from training.tables import SELF_PLAY, Tables

TABLES, MOVES_EACH, BATCH = 1024, 32, 4096
RATE, EXPLORING = 3e-3, 0.15
# A target takes this share from how the round went on, and the rest from the open cards' chances
# at the next turn.
TRUST = 0.8


def learn_chances(chance, iterations, policy):
    """Yields the weights of both networks, by name, after each iteration."""
    weights = {"chances": CHANCES, "open_cards": OPEN_CARDS}
    tables, learn = Tables(TABLES, chance, SELF_PLAY), learner(weights, _loss)
    for rate in np.linspace(RATE, RATE / 100, iterations).tolist():
        sights, *played = _play(policy, weights, tables, chance)
        for batch in chance.permutation(len(sights)).reshape(-1, BATCH):
            weights = learn(rate, fields_of(sights[batch]), *(each[batch] for each in played))
        yield weights


def _result_logits(weights, sights):
    """Returns the log odds of a loss, no winner and a win, for the team on turn."""
    rows = jnp.concatenate([sights["rows"], sights["hidden_rows"]], axis=-1)[..., :OPEN_ROW_WIDTH]
    return scores(weights["open_cards"], rows, sights["table"], only=slice(STOCK_ROW, None))[:, 0]


@jax.jit
def _results(weights, sights):
    return jax.nn.softmax(in_chunks(_result_logits, weights, sights))


def _turned(results, seats):
    """Turns chances for the team on turn into those for seats 0 and 2, or back."""
    return np.where(seats[:, None] % 2, results[:, ::-1], results)


def _play(policy, weights, tables, chance):
    """Plays on, and returns sights, moves, whether the policy chose each, and target results."""
    steps = []
    for step in range(MOVES_EACH + 1):
        sights = tables.look()
        guess = _turned(np.asarray(_results(weights, fields_of(sights))), sights["seat"])
        if step < MOVES_EACH:
            best = np.asarray(best_moves(policy, fields_of(sights)))
            tried = (chance.random((TABLES, MOVES)) * sights["legal"]).argmax(axis=1)
            moves = np.where(chance.random(TABLES) < EXPLORING, tried, best)
            steps.append((sights, moves, moves == best, guess, *tables.play(moves)))

    samples, later = [], guess
    for sights, moves, is_best, guess, is_over, score in reversed(steps):
        target = np.where(is_over[:, None], score[:, None] == [-1, 0, 1], later)
        samples.append((sights, moves, is_best, _turned(target, sights["seat"])))
        later = np.where(is_best[:, None], guess + TRUST * (target - guess), guess)
    return [np.concatenate(column) for column in zip(*samples, strict=True)]


def _loss(weights, sights, moves, is_best, results):
    logits = scores(weights["chances"], sights["rows"], sights["table"])
    of_move = optax.softmax_cross_entropy(logits[jnp.arange(len(moves)), moves], results)
    of_position = optax.softmax_cross_entropy(_result_logits(weights, sights), results)
    return (of_move + is_best * of_position).mean()
