"""Random numbers that are the same on every machine and in every release."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


def mix(seed: int, *keys: int) -> int:
    """Hash a seed to a 64-bit number, with keys that say what the number is for.

    Each key is folded in with the SplitMix64 finaliser, so ``mix(mix(s, a), b)`` equals
    ``mix(s, a, b)``. Deal numbers depend on this function: it must never change.
    """
    for key in keys:
        seed = (seed + (key + 1) * 0x9E3779B97F4A7C15) & _MASK
        seed = ((seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        seed = ((seed ^ (seed >> 27)) * 0x94D049BB133111EB) & _MASK
        seed ^= seed >> 31
    return seed


class Rng:
    """A bot's random generator. It uses only ``random()``, the method that Python keeps stable."""

    __slots__ = ("random",)

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, bound: int) -> int:
        return int(self.random() * bound)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffle(self, items: list[Any]) -> None:
        random = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        self.shuffle(result)
        return result
