"""Spreads independent pieces of work over all cores."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def on_all_cores(work: Callable[..., T], *arguments: Iterable[Any], chunk: int = 1) -> Iterator[T]:
    """Work like ``map``, and keep its order, so that no result depends on the number of cores."""
    return _pool().map(work, *arguments, chunksize=chunk)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor()
