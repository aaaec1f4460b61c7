"""What the two stages of training share."""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from service.bots.network import POOLS, scores


def new_weights(chance, row_width, table_width, row=32, wide=192, narrow=128):
    shapes = {
        "row": (row_width, row),
        "table_to_row": (table_width, row),
        "pooled": (len(POOLS) * row, wide),
        "led": (row, wide),
        "table": (table_width, wide),
        "whole": (wide, narrow),
        "row_again": (row, row),
        "whole_to_row": (narrow, row),
        "score": (row,),
    }
    weights = {name: chance.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    weights["score"] *= 0.1
    return {name: values.astype(np.float32) for name, values in weights.items()}


def legal_scores(weights, sights):
    return jnp.where(sights["legal"], scores(weights, sights["rows"], sights["table"]), -1e9)


def fields_of(sights):
    return {name: sights[name] for name in sights.dtype.names}


def learner(weights, loss, rate, steps):
    """Gives a function that takes a step on a batch, and gives the new weights."""
    schedule = optax.warmup_cosine_decay_schedule(0, rate, steps // 200 + 1, steps + 2, rate / 50)
    optimiser = optax.contrib.muon(schedule, beta=0.9, weight_decay=0.01)
    state = weights, optimiser.init(weights)

    @jax.jit
    def step(weights, moments, *batch):
        updates, moments = optimiser.update(jax.grad(loss)(weights, *batch), moments, weights)
        return optax.apply_updates(weights, updates), moments

    def learn(*batch):
        nonlocal state
        state = step(*state, *batch)
        return state[0]

    return learn
