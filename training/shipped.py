"""Holds the networks that the service ships, from which training goes on."""

import numpy as np

from service.bots import weights

POLICY, CHANCES, OPEN_CARDS = (
    {layer: values.astype(np.float32) for layer, values in network.items()}
    for network in (weights.POLICY, weights.CHANCES, weights.OPEN_CARDS)
)
