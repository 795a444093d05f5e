"""The summary of an open case, drawn as a folder: its types, keys, puzzles and status."""

from __future__ import annotations

from functools import lru_cache

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, fragment, h
from pygames.noir.options import TYPES_TO_CLOSE
from pygames.noir.rules.cards import TYPES
from pygames.noir.rules.case import Case
from pygames.noir.ui.card_faces import flavour, name, signs_and_words, terms, type_badge
from pygames.noir.ui.glyphs import glyph


@lru_cache(maxsize=32)
def case_summary(
    case: Case,
    waiting: frozenset[str],
    kept: frozenset[str],
    long_case: int | None,
    closing_turn: int | None,
    t: Translator,
) -> Html:
    """Draw the summary. ``waiting`` has its needed puzzles' types, ``kept`` those it can keep."""
    status = _status(case, waiting, kept, t)
    nothing = t("noir.table.nothing")
    spoken = t(
        "noir.table.case_spoken",
        name=name(case.victim, t),
        clues=len(case.clues),
        lacks=terms(kind for kind in TYPES if kind not in case.types) or nothing,
        keys=case.keys,
        puzzles=len(waiting),
        edge=terms(case.last.right) or nothing,
        status=status,
    )
    chips = [
        h("span.n-chip", glyph(kind), cls={"is-kept": kind in kept})
        for kind in TYPES
        if kind in waiting
    ]
    length = f"{len(case.clues)}/{long_case}" if long_case else len(case.clues)
    signs = (
        _line(h("span.n-case-name", name(case.victim, t))),
        h("span.n-case-flavour", flavour(case.victim, t)),
        h("span.n-types", [type_badge(kind, held=kind in case.types) for kind in TYPES]),
        _line(
            h("span.n-count", glyph("key"), case.keys, cls={"is-none": not case.keys}),
            h("span.n-chips", glyph("puzzle"), chips)
            if chips
            else h("span.n-count.is-none", glyph("puzzle"), 0),
        ),
        _line(
            h("span.n-status", status, cls={"is-ready": case.closable}),
            h("span.n-tag", closing_turn, glyph("closed"))
            if closing_turn
            else h("span.n-count.is-none", glyph("leads"), length),
        ),
    )
    return fragment(signs_and_words(spoken, *signs))


def _line(*signs: Child) -> Html:
    return h("span.n-line", signs)


def _status(case: Case, waiting: frozenset[str], kept: frozenset[str], t: Translator) -> str:
    if not case.closable:
        return t("noir.table.needs_types", count=TYPES_TO_CLOSE - len(case.types))
    if kept:
        return t("noir.table.closes_for", count=len(kept))
    return t("noir.table.needs_spare" if waiting else "noir.table.closable")
