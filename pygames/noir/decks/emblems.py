"""The emblems that a card or a cover can have.

``emblems.txt`` has a line for each: its name, and then Japanese words to find it by. Links count
its lines, so new emblems go at the end.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path

from pygames.core.package_data import read_data
from pygames.core.reading import normalise


@cache
def emblems() -> dict[str, str]:
    """Return each emblem's name, with the words to find it by."""
    lines = read_data(Path(__file__).with_name("emblems.txt")).splitlines()
    return {name: words for name, _, words in (line.partition(" ") for line in lines)}


def search(query: str) -> list[str]:
    """List the emblems whose name or words hold every word of the query."""
    wanted = normalise(query).split()
    return [
        name for name, words in emblems().items() if all(w in f"{name} {words}" for w in wanted)
    ]
