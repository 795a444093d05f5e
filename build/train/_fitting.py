"""Fitting whole-number weights to examples, each weight under its feature's name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from pygames.terror.bots.weights import ONE, UNIT, Features

Array = NDArray[np.float64]
#: Features, and the answer that they should give.
Example = tuple[Features, int]
#: Features, how many there were of each choice, and the one that was made.
Choice = tuple[Features, list[int], int]


def matrix(rows: Sequence[Features]) -> tuple[list[str], NDArray[np.int64]]:
    """Return the names of all the features, and a matrix with a column for each."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    return names, np.array([[row.get(name, 0) for name in names] for row in rows])


def named(names: Iterable[str], weights: Iterable[int]) -> Features:
    return Counter(dict(zip(names, map(int, weights), strict=True)))


def regress_named(examples: Sequence[Example]) -> Features:
    features, answers = zip(*examples, strict=True)
    names, columns = matrix(features)
    return named(names, regress(np.column_stack([columns, answers]).tolist()))


def regress(rows: Sequence[Sequence[int]], penalty: float = 20) -> list[int]:
    """Fit the last column to the others by ridge regression, and return the weights."""
    data = np.array(rows, dtype=float) / ONE
    x, y = data[:, :-1], data[:, -1]
    return fixed_point(np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ y))


def classify(examples: Sequence[Choice]) -> list[Features]:
    """Fit a multinomial logit, and return the weights of each choice."""
    features, offered, chosen = zip(*examples[-60_000:], strict=True)
    names, columns = matrix(features)
    x = columns / ONE
    copies = np.array(offered, dtype=float)
    choices = len(offered[0])
    made = np.eye(choices)[list(chosen)]
    # Böhning's bound on the curvature makes every step an improvement.
    step = np.linalg.inv(x.T @ x / 2 + np.eye(x.shape[1]))
    weights = np.zeros((x.shape[1], choices))
    for _ in range(60):
        odds = copies * np.exp(x @ weights)
        weights += step @ (x.T @ (made - odds / odds.sum(axis=1, keepdims=True)) - weights)
    return [named(names, fixed_point(column / log(2))) for column in weights.T]


def fixed_point(weights: Array) -> list[int]:
    """Round weights to the whole numbers that the bot counts with."""
    return [round(UNIT * float(weight)) for weight in weights]
