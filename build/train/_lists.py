"""Reads and extends the shipped lists of deals and puzzles.

Players' saves and links refer to their lines, so the lists only ever grow.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path


def lines_of(path: Path) -> list[str]:
    return path.read_text("ascii").splitlines() if path.exists() else []


def append_line(path: Path, words: Iterable[object]) -> None:
    with path.open("a", encoding="ascii", newline="\n") as file:
        print(*words, file=file)
