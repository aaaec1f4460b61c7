"""Trains the shipped networks further, and replaces them. Run it as `python -m training`."""

import argparse
from collections import deque
from pathlib import Path

import numpy as np
from tqdm import tqdm

from training.chances import learn_chances
from training.policy import learn_policy, schedule, share_won
from training.tables import BASELINE

# Each stage of training takes this many iterations.
WARMING, COOLING, CHANCES = 30, 1500, 200

parser = argparse.ArgumentParser("python -m training")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--scale", type=float, default=1, help="multiplies the length of each stage")
parser.add_argument("--into", type=Path, default=Path(__file__).parents[1] / "service/bots")
flags = parser.parse_args()


def scaled(iterations):
    return max(1, round(iterations * flags.scale))


def save(name, weights):
    """Writes the weights, and returns them as they will be read back."""
    halves = {layer: np.asarray(values, np.float16) for layer, values in weights.items()}
    np.savez(flags.into / f"{name}.npz", **halves)
    return {layer: values.astype(np.float32) for layer, values in halves.items()}


def train_policy():
    paces = tqdm(list(schedule(*map(scaled, (WARMING, COOLING)))), "Moves", mininterval=10)
    for done, policy in enumerate(learn_policy(np.random.default_rng(flags.seed), paces), 1):
        if done % 300 == 0:
            paces.set_postfix(against_baseline=f"{share_won(policy, BASELINE):.1%}")
    return save("policy", policy)


def train_chances(policy):
    chance, iterations = np.random.default_rng([flags.seed, 2]), scaled(CHANCES)
    learning = learn_chances(chance, iterations, policy)
    [networks] = deque(tqdm(learning, "Chances", iterations, mininterval=10), maxlen=1)
    for name, weights in networks.items():
        save(name, weights)


train_chances(train_policy())
