"""Chances as people read them: never 0% or 100% unless they are certain."""

from __future__ import annotations


def whole_percent(share: float) -> int:
    """For a sentence that has its own percent sign."""
    rounded = int(share * 100 + 0.5)
    return min(max(rounded, 1), 99) if 0 < share < 1 else rounded


def percent(share: float) -> str:
    sign = "<" if 0 < share < 0.005 else ">" if 0.995 <= share < 1 else ""
    return f"{sign}{whole_percent(share)}%"
