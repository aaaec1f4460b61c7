"""Learns which move to make: PPO, rewarded only by who wins the round.

The critic sees every card and knows who plays, which steadies the learning. It is not shipped.
"""

import jax
import jax.numpy as jnp
import numpy as np
from tqdm import trange

from service.bots.features import ROW_WIDTH, STOCK_ROW, TABLE_WIDTH
from service.bots.network import scores
from training.learning import fields_of, learner, legal_scores, new_weights
from training.simulator import MOVES, SIGHT
from training.tables import GREEDY, NETWORK, NORMAL, Tables

TABLES, MOVES_EACH, BATCH = 512, 32, 2048
RATE, CLIP, GAE = 7e-3, 0.2, 0.85
FIRST_ENTROPY, LAST_ENTROPY = 0.035, 0.004


def learn_policy(chance, iterations):
    hidden_widths = SIGHT["hidden_rows"].shape[1], SIGHT["players"].shape[0]
    weights = {
        "policy": new_weights(chance, ROW_WIDTH, TABLE_WIDTH),
        "critic": new_weights(
            chance, *np.add(hidden_widths, (ROW_WIDTH, TABLE_WIDTH)), 32, 128, 64
        ),
    }
    steps = iterations * TABLES * MOVES_EACH // BATCH
    tables, learn = Tables(TABLES, chance), learner(weights, _loss, RATE, steps)
    for iteration in (progress := trange(iterations, desc="Moves", mininterval=10)):
        entropy = np.interp(iteration, [0, iterations], [FIRST_ENTROPY, LAST_ENTROPY])
        sights, *played = _play(weights, tables, chance)
        for batch in chance.permutation(len(sights)).reshape(-1, BATCH):
            weights = learn(fields_of(sights[batch]), *(each[batch] for each in played), entropy)
        if (iteration + 1) % 200 == 0:
            shares = {r.name.lower(): _share_won(weights, chance, r) for r in (NORMAL, GREEDY)}
            progress.set_postfix(shares)
    return weights["policy"]


def _value(weights, sights):
    """For the team on turn."""
    rows = jnp.concatenate([sights["rows"], sights["hidden_rows"]], axis=-1)
    table = jnp.concatenate([sights["table"], sights["players"]], axis=-1)
    return scores(weights["critic"], rows, table)[:, STOCK_ROW]


@jax.jit
def _act(weights, sights, noise):
    odds = jax.nn.log_softmax(legal_scores(weights["policy"], sights))
    moves = (odds + noise).argmax(axis=1)
    return moves, odds[jnp.arange(len(moves)), moves], _value(weights, sights)


def _play(weights, tables, chance):
    """Gives sights, moves, their log odds, advantages and the values to learn."""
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


def _loss(weights, sights, moves, old_odds, advantages, returns, entropy):
    odds = jax.nn.log_softmax(legal_scores(weights["policy"], sights))
    ratio = jnp.exp(odds[jnp.arange(len(moves)), moves] - old_odds)
    advantages = (advantages - advantages.mean()) / advantages.std()
    gain = jnp.minimum(ratio * advantages, ratio.clip(1 - CLIP, 1 + CLIP) * advantages)
    variety = -(jnp.exp(odds) * odds).sum(axis=1)
    return ((_value(weights, sights) - returns) ** 2 - gain - entropy * variety).mean()


def _share_won(weights, chance, rival):
    """Of about 3,000 rounds under the default rules."""
    tables = Tables(TABLES, chance, {(NETWORK, rival) * 2: 1}, {"ristiklappi": 1})
    ours = []
    for _ in range(170):
        sights = tables.look()
        moves, _, _ = _act(weights, fields_of(sights), np.zeros((TABLES, MOVES), np.float32))
        ours.extend(tables.play(moves)[1] * (1 - 2 * (sights["seat"] % 2)))
    return f"{ours.count(1) / (ours.count(1) + ours.count(-1)):.1%}"
