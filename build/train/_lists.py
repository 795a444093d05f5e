"""The lists that ship. Players' saves and links rest on their lines, so they only ever grow."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path


def lines_of(path: Path) -> list[str]:
    return path.read_text("ascii").splitlines() if path.exists() else []


def append_line(path: Path, words: Iterable[object]) -> None:
    with path.open("a", encoding="ascii", newline="\n") as file:
        print(*words, file=file)
