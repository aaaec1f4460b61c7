"""Learns each move's chance of winning, when the policy then plays all four seats.

One seat at each table often tries a random move. What its earlier moves were worth is then taken
from the network's own chance for the move that the policy would have made there.
"""

import jax
import jax.numpy as jnp
import numpy as np
import optax
from tqdm import trange

from service.bots.network import scores
from training.learning import fields_of, learner, legal_scores
from training.simulator import MOVES
from training.tables import SELF_PLAY, Tables

TABLES, MOVES_EACH, BATCH, BATCHES = 512, 128, 1024, 16
RATE, EXPLORING = 4e-3, 0.3
TRUST = 0.75  # In how the round went on, against the network's chance at the seat's next turn.


def learn_chances(chance, iterations, policy):
    weights = policy | {"score": policy["score"] * 0.1}
    tables = Tables(TABLES, chance, SELF_PLAY)
    learn = learner(weights, _loss, RATE, iterations * BATCHES)
    for _ in trange(iterations, desc="Chances", mininterval=10):
        sights, moves, targets = _play(policy, weights, tables, chance)
        for batch in np.resize(chance.permutation(len(sights)), (BATCHES, BATCH)):
            weights = learn(fields_of(sights[batch]), moves[batch], targets[batch])
    return weights


@jax.jit
def _best(policy, sights):
    return legal_scores(policy, sights).argmax(axis=1)


@jax.jit
def _logits(weights, sights, moves):
    return scores(weights, sights["rows"], sights["table"])[jnp.arange(len(moves)), moves]


def _play(policy, weights, tables, chance):
    explorer, steps = np.arange(TABLES) % 4, []
    for _ in range(MOVES_EACH):
        sights = tables.look()
        best = np.asarray(_best(policy, fields_of(sights)))
        is_ours = sights["seat"] == explorer
        tried = (chance.random((TABLES, MOVES)) * sights["legal"]).argmax(axis=1)
        moves = np.where(is_ours & (chance.random(TABLES) < EXPLORING), tried, best)
        is_over, score = tables.play(moves)
        has_won = score * (1 - 2 * (explorer % 2)) > 0
        steps.append((is_ours, sights[is_ours], best[is_ours], moves[is_ours], is_over, has_won))

    samples, target = [], np.full(TABLES, np.nan, np.float32)
    for is_ours, sights, best, moves, is_over, has_won in reversed(steps):
        target = np.where(is_over, has_won, target)
        later = target[is_ours]
        is_known = ~np.isnan(later)
        samples.append((sights[is_known], moves[is_known], later[is_known]))
        guess = _guesses(weights, sights, best)
        target[is_ours] = np.where(
            (moves == best) & is_known, guess + TRUST * (later - guess), guess
        )
    return [np.concatenate(column) for column in zip(*samples, strict=True)]


def _guesses(weights, sights, moves):
    size = -(-len(sights) // 32) * 32  # Few sizes, as each is compiled anew.
    logits = _logits(weights, fields_of(np.resize(sights, size)), np.resize(moves, size))
    return 1 / (1 + np.exp(-np.asarray(logits)[: len(sights)]))


def _loss(weights, sights, moves, targets):
    return optax.sigmoid_binary_cross_entropy(_logits(weights, sights, moves), targets).mean()
