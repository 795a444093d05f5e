"""The emblems that a card or a cover can have.

``emblems.txt`` has a line for each: its name, and then words to find it by, of which the first is
its Japanese label. Links count its lines, so new emblems go at the end. The build reads it too.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path

from pygames.core.package_data import read_data
from pygames.core.reading import normalise

_AS_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}


@cache
def emblems() -> dict[str, str]:
    """Return each emblem's name, with the words to find it by."""
    lines = read_data(Path(__file__).with_name("emblems.txt")).splitlines()
    return {name: words for name, _, words in (line.partition(" ") for line in lines)}


def search(query: str) -> list[str]:
    """List the emblems whose name or words hold every word of the query, in either kana.

    Those that have more of them as whole words come first, so "cat" finds the cat at once.
    """
    wanted = _folded(query).split()
    texts = _searched_texts()
    found = [name for name, text in texts.items() if all(word in text for word in wanted)]
    return sorted(found, key=lambda name: len(set(wanted) - set(texts[name].split())))


@cache
def _searched_texts() -> dict[str, str]:
    return {name: _folded(f"{name} {words}") for name, words in emblems().items()}


def _folded(text: str) -> str:
    return normalise(text).replace("-", " ").translate(_AS_HIRAGANA)
