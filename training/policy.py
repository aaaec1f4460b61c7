"""Learns which move to make by PPO. The only reward is who wins the round.

Training goes on from the shipped network. The critic sees every card and knows who plays, which
steadies the learning. It starts from the network that a review uses.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from service.bots.features import ROW_WIDTH, STOCK_ROW, TABLE_WIDTH
from service.bots.network import scores
from training.learning import fields_of, in_chunks, learner, legal_scores, widened
from training.shipped import OPEN_CARDS, POLICY
from training.simulator import MOVES, SIGHT
from training.tables import NETWORK, Tables

TABLES, MOVES_EACH, BATCH = 1024, 32, 8192
RATE, CLIP, GAE = 3e-3, 0.2, 0.8
FIRST_ENTROPY, LAST_ENTROPY = 0.012, 0.002


class Pace(NamedTuple):
    """Holds the settings of one iteration."""

    rate: float
    entropy: float
    is_critic_only: bool = False


def schedule(warming, cooling):
    """Yields each iteration's pace. The critic starts alone, and then the rate falls."""
    yield from [Pace(RATE, FIRST_ENTROPY, is_critic_only=True)] * warming
    for left in np.linspace(1, 0.01, cooling).tolist():
        yield Pace(RATE * left, LAST_ENTROPY + (FIRST_ENTROPY - LAST_ENTROPY) * left)


def learn_policy(chance, paces):
    """Yields the weights of the policy after each iteration."""
    widths = ROW_WIDTH + SIGHT["hidden_rows"].shape[1], TABLE_WIDTH + SIGHT["players"].shape[0]
    value = OPEN_CARDS["score"] @ np.float32([-0.1, 0, 0.1])
    weights = {"policy": POLICY, "critic": widened(OPEN_CARDS, *widths) | {"score": value}}
    tables, learn = Tables(TABLES, chance, hurried=True), learner(weights, _loss)
    for rate, entropy, is_critic_only in paces:
        sights, moves, odds, advantages, returns = _play(weights, tables, chance)
        advantages = (advantages - advantages.mean()) / advantages.std()
        for batch in chance.permutation(len(sights)).reshape(-1, BATCH):
            played = (each[batch] for each in (moves, odds, advantages, returns))
            settings = {"entropy": entropy, "pull": float(not is_critic_only)}
            weights = learn(rate, fields_of(sights[batch]), *played, **settings)
        yield weights["policy"]


def share_won(policy, rival, turns=200):
    """Returns the policy's share of the decided rounds against a rival, under the default rules."""
    chance, line_ups = np.random.default_rng(0), {(NETWORK, rival) * 2: 1}
    tables, ours = Tables(TABLES, chance, line_ups, {"ristiklappi": 1}, hurried=True), []
    for _ in range(turns):
        sights = tables.look()
        _, score = tables.play(best_moves(policy, fields_of(sights)))
        ours.extend(score * (1 - 2 * (sights["seat"] % 2)))
    return ours.count(1) / (ours.count(1) + ours.count(-1))


@jax.jit
def best_moves(policy, sights):
    return in_chunks(legal_scores, policy, sights).argmax(axis=1)


def _value(weights, sights):
    """Returns the critic's guess at the score of the team on turn."""
    rows = jnp.concatenate([sights["rows"], sights["hidden_rows"]], axis=-1)
    table = jnp.concatenate([sights["table"], sights["players"]], axis=-1)
    return scores(weights["critic"], rows, table, only=slice(STOCK_ROW, None))[:, 0]


@jax.jit
def _act(weights, sights, noise):
    return in_chunks(_sample, weights, sights, noise)


def _sample(weights, sights, noise):
    odds = jax.nn.log_softmax(legal_scores(weights["policy"], sights))
    moves = (odds + noise).argmax(axis=1)
    return moves, odds[jnp.arange(len(moves)), moves], _value(weights, sights)


def _play(weights, tables, chance):
    """Plays on, and returns sights, moves, their log odds, advantages and the values to learn."""
    steps = []
    for step in range(MOVES_EACH + 1):
        sights, noise = tables.look(), chance.gumbel(size=(TABLES, MOVES)).astype(np.float32)
        moves, odds, values = map(np.asarray, _act(weights, fields_of(sights), noise))
        side = 1 - 2 * (sights["seat"] % 2)
        if step < MOVES_EACH:
            steps.append((sights, moves, odds, side, values, *tables.play(moves)))

    samples, next_value = [], side * values
    returned = next_value
    for sights, moves, odds, side, values, is_over, score in reversed(steps):
        returned = np.where(is_over, score, (1 - GAE) * next_value + GAE * returned)
        samples.append((sights, moves, odds, side * returned - values, side * returned))
        next_value = side * values
    return [np.concatenate(column) for column in zip(*samples, strict=True)]


def _loss(weights, sights, moves, old_odds, advantages, returns, *, entropy, pull):
    odds = jax.nn.log_softmax(legal_scores(weights["policy"], sights))
    ratio = jnp.exp(odds[jnp.arange(len(moves)), moves] - old_odds)
    gain = jnp.minimum(ratio * advantages, ratio.clip(1 - CLIP, 1 + CLIP) * advantages)
    variety = -(jnp.exp(odds) * odds).sum(axis=1)
    return ((_value(weights, sights) - returns) ** 2 - pull * (gain + entropy * variety)).mean()
