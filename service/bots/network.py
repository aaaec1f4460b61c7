"""Scores each move with a small network, in which every rank goes through the same weights.

The code uses only what numpy's arrays share with JAX's, so that training can run it too.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from service.bots.features import LED, NAMED_ROWS, STOCK_ROW

Weights = Mapping[str, Any]

_NAMED = np.eye(STOCK_ROW + 1, dtype=np.float32)[NAMED_ROWS]
POOLS = np.vstack([_NAMED, (1 - _NAMED.sum(axis=0)) / 4])


def scores(weights: Weights, rows: Any, table: Any, only: slice = slice(None)) -> Any:
    """Returns a score for each row that `only` selects. Any leading axes are a batch."""
    each = _relu(rows @ weights["row"] + (table @ weights["table_to_row"])[..., None, :])
    pooled = (POOLS @ each).reshape(*table.shape[:-1], -1)
    led = (rows[..., LED, None] * each).sum(axis=-2)
    whole = pooled @ weights["pooled"] + led @ weights["led"] + table @ weights["table"]
    whole = _relu(_normalised(whole))
    whole = _relu(_normalised(whole @ weights["whole"]))
    again = each[..., only, :] @ weights["row_again"]
    each = _relu(again + (whole @ weights["whole_to_row"])[..., None, :])
    return each @ weights["score"]


def _normalised(values: Any) -> Any:
    """Centres and scales a layer. Otherwise ever more units stay at zero in a long training."""
    width = values.shape[-1]  # For so few values, `mean` takes twice as long as `sum`.
    centred = values - values.sum(axis=-1, keepdims=True) / width
    return centred * ((centred * centred).sum(axis=-1, keepdims=True) / width + 1e-5) ** -0.5


def _relu(values: Any) -> Any:
    return values * (values > 0)
