"""The hard Noir bot's network in floats, as it is being fitted."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from pygames.noir.bots.features import CAPS
from pygames.noir.bots.network import SCALE, UNITS, Weights

Counts = NDArray[np.uint8]
Floats = NDArray[np.float32]

BATCH = 256
DECAY = 0.05
#: The bot gets the mean of about this many steps' weights, which is steadier than the last.
AVERAGED_STEPS = 100

_COLUMN = np.repeat(np.arange(len(CAPS)), list(CAPS.values()))
_THRESHOLD = np.concatenate([np.arange(cap) for cap in CAPS.values()]).astype(np.uint8)
_SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Learner:
    """Fits the network with AdamW. The inputs are centred, which speeds that up."""

    def __init__(self, positions: Counts) -> None:
        self.random = np.random.default_rng(0)
        self.centre = (positions[:, _COLUMN] > _THRESHOLD).mean(axis=0).astype(np.float32)
        self.weights = self.random.normal(0, 0.02, (len(_COLUMN) + 1, UNITS)).astype(np.float32)
        self.mean = self.weights.copy()
        self.momentum = np.zeros_like(self.weights)
        self.spread = np.zeros_like(self.weights)
        self.steps = 0

    def fit(self, positions: Counts, targets: Floats, steps: int, rate: float) -> None:
        inputs = np.ones((BATCH, len(self.weights)), np.float32)
        for batch in self.random.integers(len(targets), size=(steps, BATCH)):
            inputs[:, :-1] = (positions[batch].take(_COLUMN, axis=1) > _THRESHOLD) - self.centre
            units = inputs @ self.weights
            chances = 1 / (1 + np.exp(-np.maximum(units, 0) @ _SIGNS))
            errors = (chances - targets[batch])[:, None] * _SIGNS * (units > 0)
            self._step(inputs.T @ errors / BATCH, rate)

    def export(self) -> Weights:
        """Return the averaged weights as the whole numbers that the bot counts with."""
        rows = self.mean[:-1]
        bias = self.mean[-1:] - self.centre @ rows
        parts = {name: rows[column == _COLUMN] for column, name in enumerate(CAPS)} | {"bias": bias}
        return {name: np.rint(part * SCALE).astype(int).tolist() for name, part in parts.items()}

    def _step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        self.spread += 0.001 * (gradient**2 - self.spread)
        size = np.sqrt(self.spread / (1 - 0.999**self.steps)) + 1e-5
        self.weights -= rate * (self.momentum / size + DECAY * self.weights)
        self.mean += (self.weights - self.mean) / min(self.steps, AVERAGED_STEPS)
