"""A cover's title in letters as large as its room allows, whatever its length and its script."""

from __future__ import annotations

from functools import lru_cache

from pygames.kit.html import Child, Html, h
from pygames.kit.lettering import SERIF_BOLD, unbroken_words, width_of, wrapped

#: A word that is wider than this many ems may be broken, into lines of at least half as many.
_WIDEST_WORD = 13
_LINE_HEIGHT = 1.1
_WIDENING = 1.06


@lru_cache(maxsize=32)
def fitted_title(title: str) -> Html:
    """Draw a title that fits the style sheet's ``--title-width`` and ``--title-height``.

    Only the browser knows that room, so it gets the size for each number of lines to choose from.
    """
    sizes = ",".join(
        f"min(var(--title-width)/{ems:.2f},var(--title-height)/{lines * _LINE_HEIGHT:.1f})"
        for lines, ems in narrowest_widths(title).items()
    )
    words = list(map(_word, unbroken_words(title)))
    return h("h2.n-title.is-fitted", words, dir="auto", style=f"--fitting:max({sizes})")


def narrowest_widths(title: str) -> dict[int, float]:
    """Return the width in ems that the title needs on each number of lines that it can take."""
    words = unbroken_words(title)
    ems = max(_WIDEST_WORD / 2 if _is_endless(word) else _width(word) for word in words)
    widths: dict[int, float] = {}
    while 1 not in widths:
        ems *= _WIDENING
        widths.setdefault(len(wrapped(title, SERIF_BOLD, ems)), ems)
    return widths


def _word(word: str) -> Child:
    """Let the browser break a line just where ``wrapped`` does."""
    letters = h("span.is-endless", word) if _is_endless(word) else word
    return letters, not word.endswith(" ") and h("wbr")


def _is_endless(word: str) -> bool:
    return _width(word) > _WIDEST_WORD


def _width(word: str) -> float:
    return width_of(word.rstrip(), SERIF_BOLD)
