"""What an open case shows: its types, keys and pieces, and its chain with the open edge."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment, h
from pygames.noir.options import TYPES_TO_CLOSE
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.case import Case
from pygames.noir.ui.card_faces import (
    breakable,
    card_classes,
    edge,
    emblem,
    fly_key,
    name,
    signs_and_words,
    terms,
    type_badge,
)
from pygames.noir.ui.glyphs import glyph

#: The stack is drawn with at most this many cards under its top one.
_CARDS_UNDER_TOP = 5


@lru_cache(maxsize=32)
def case_summary(
    case: Case,
    waiting: frozenset[str],
    kept: frozenset[str],
    long_case: int | None,
    speaks_of_pieces: bool,
    t: Translator,
) -> Html:
    """Draw the summary. ``waiting`` has its needed pieces' types, ``kept`` those it can keep."""
    status = _status(case, waiting, kept, speaks_of_pieces, t)
    nothing = t("noir.table.nothing")
    spoken = t(
        "noir.table.case_spoken",
        name=name(case.victim, t),
        clues=len(case.clues),
        lacks=terms(kind for kind in TYPES if kind not in case.types) or nothing,
        keys=case.keys,
        pieces=len(waiting),
        edge=terms(case.last.right) or nothing,
        status=status,
    )
    counted = types_besides_pieces(case, waiting)
    types = [type_badge(kind) for kind in TYPES if kind in counted]
    types += [h("span.n-type.is-lacking")] * (TYPES_TO_CLOSE - len(types))
    pieces = [
        h("span.n-chip", glyph(kind), cls={"is-kept": case.closable and kind in kept})
        for kind in TYPES
        if kind in waiting
    ]
    keys = bool(case.keys) and h("span", glyph("key"), case.keys)
    length = bool(long_case) and h("span", glyph("leads"), f"{len(case.clues)}/{long_case}")
    signs = (
        h("span.n-case-name", name(case.victim, t)),
        h("span.n-types", types),
        h("span.n-counts", bool(pieces) and h("span.n-pieces", pieces), keys, length),
        h("span.n-status", status, cls={"is-ready": case.closable}),
    )
    return fragment(signs_and_words(spoken, *signs))


def types_besides_pieces(case: Case, waiting: frozenset[str]) -> frozenset[str]:
    """The types that the case would be left with if it gave up one piece of each needed type."""
    counts = Counter(clue.type for clue in case.clues)
    return frozenset(counts - Counter(waiting))


def _status(
    case: Case, waiting: frozenset[str], kept: frozenset[str], speaks_of_pieces: bool, t: Translator
) -> str:
    if case.closable and kept:
        return t("noir.table.closes_for", count=len(kept))
    missing = TYPES_TO_CLOSE - len(types_besides_pieces(case, waiting))
    if waiting:
        return t("noir.table.pieces_need", pieces=len(waiting), count=missing)
    if missing > 0:
        return t("noir.table.needs_types", count=missing)
    return t("noir.table.no_piece" if speaks_of_pieces else "noir.table.closable")


@lru_cache(maxsize=32)
def chain(case: Case, t: Translator, *, flies: bool, is_planned: bool) -> Html:
    """Draw the victim and the clues as a stack. Only its top card shows an edge."""
    *older, last = (case.victim, *case.clues)[-_CARDS_UNDER_TOP - 1 :]
    top = h(
        "span.n-link.n-top",
        _picture(last, t),
        edge(last.right, "right"),
        cls=card_classes(last) | {"is-planned": is_planned},
        data_fly=fly_key(last) if flies else None,
    )
    under = [h("span.n-link", _picture(card, t), cls=card_classes(card)) for card in older]
    return h("span.n-chain", under, top, aria_hidden=True)


def _picture(card: Card, t: Translator) -> list[Html]:
    return [emblem(card), h("span.n-name", h("span", breakable(name(card, t))))]
