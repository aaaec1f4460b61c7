"""python -m training: learns the weights again, and writes them into the service."""

import argparse
from pathlib import Path

import numpy as np

from training.chances import learn_chances
from training.policy import learn_policy

parser = argparse.ArgumentParser("python -m training")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--scale", type=float, default=1, help="of the usual length")
parser.add_argument("--into", type=Path, default=Path(__file__).parents[1] / "service/bots")
flags = parser.parse_args()


def save(name, weights):
    """Gives them as they will be read back."""
    halves = {layer: np.asarray(values, np.float16) for layer, values in weights.items()}
    np.savez(flags.into / f"{name}.npz", **halves)
    return {layer: values.astype(np.float32) for layer, values in halves.items()}


chance = np.random.default_rng(flags.seed)
policy = save("policy", learn_policy(chance, round(1800 * flags.scale)))
save("chances", learn_chances(chance, round(300 * flags.scale), policy))
