"""The signs printed on cards. Each has a shape of its own that stays legible at 14 pixels."""

from __future__ import annotations

from functools import cache

from pygames.kit.html import Html, h

_STAR = "M12 .5l3.5 7.6 8.3 1-6.1 5.6 1.6 8.2L12 18.8l-7.3 4.1 1.6-8.2L.2 9.1l8.3-1z"
#: Outlines on a square of 24, filled even-odd.
_OUTLINES = {
    # Techniques
    "interview": "M5 3h14q4 0 4 4v6q0 4-4 4h-7l-7 6v-6q-4 0-4-4V7q0-4 4-4z",
    "research": "M0 4q6-2 11 2v16q-5-4-11-2zM24 4q-6-2-11 2v16q5-4 11-2z",
    "surveillance": "M0 12Q12-4 24 12Q12 28 0 12zM12 7a5 5 0 100 10 5 5 0 000-10z"
    "M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    "collection": "M10 1a9 9 0 104.5 16.8L20 23l3-3-5.2-5.5A9 9 0 0010 1z"
    "M10 4.5a5.5 5.5 0 110 11 5.5 5.5 0 010-11z",
    "any": "M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z",
    # Types
    "person": "M8 1h8l1 5h4v2H3V6h4zM7.5 9h9a4.5 5 0 01-9 0zM2 23q0-7 7-8l3 4 3-4q7 1 7 8z",
    "threat": "M23 1l-2 7-9 8 2 3-2 2-3.5-3L4 23l-3-3 5-4.5L3 12l2-2 3 2 8-9z",
    "artifact": "M6 2h12l6 7H0zM0 10.5h24L12 23z",
    "evidence": "M4 1h10l6 6v16H4zM7 9v2h10V9zM7 13v2h10v-2zM7 17v2h7v-2z",
    "location": "M12 1l12 11h-3v11h-6v-8H9v8H3V12H0z",
    "monster": "M12 1c9 0 9 9 6 13q1 4 5 4-4 4-8-1 0 4 2 6-4 0-5-5-1 5-5 5 2-2 2-6-4 5-8 1 4 0 5-4"
    "C3 10 3 1 12 1zM7 8q0 4 4 4zM17 8l-4 4q4 0 4-4z",
    "victim": "M12 1c12 0 12 14 6 16v6h-3v-3h-1.5v3h-3v-3H9v3H6v-6C0 15 0 1 12 1z"
    "M8 8a3 3 0 100 6 3 3 0 000-6zM16 8a3 3 0 100 6 3 3 0 000-6z",
    # Marks
    "key": "M6 6a6 6 0 105.7 8H16v5h3v-5h2v4h3v-8H11.7A6 6 0 006 6zM6 9.5a2.5 2.5 0 110 5"
    " 2.5 2.5 0 010-5z",
    "lock": "M6 10V7a6 6 0 0112 0v3h3v13H3V10zM9 10h6V7a3 3 0 00-6 0zM10.5 14v6h3v-6z",
    "puzzle": "M1 6h6a3.5 3.5 0 114 0h7v7a3.5 3.5 0 110 4v6h-6.5a3.3 3.3 0 10-4 0H1"
    "v-6.5a3.3 3.3 0 100-4z",
    "min3": "M1 3h13v4l-4 3q5 1 5 5.5C15 23 3 23 0 19l3-3c3 3 7 2 7-.5S7 13 4 14v-4l4-3H1z"
    "M18 6h3v3h3v3h-3v3h-3v-3h-3V9h3z",
    "clock": "M12 1a11 11 0 100 22 11 11 0 000-22zM12 4a8 8 0 110 16 8 8 0 010-16z"
    "M10.7 6v7.3H17v-2.6h-3.7V6z",
    "madness": "M13 0A12 12 0 001 12a10.5 10.5 0 0021 0 7.5 7.5 0 00-15 0 4.5 4.5 0 009 0"
    "h-3a1.5 1.5 0 01-3 0 4.5 4.5 0 019 0 7.5 7.5 0 01-15 0 9 9 0 019-9z",
    "haunted": "M12 1a9.5 9.5 0 019.5 9.5V23l-4.7-4L12 23l-4.8-4-4.7 4V10.5A9.5 9.5 0 0112 1z"
    "M8.3 7.5a2.3 2.8 0 100 5.6 2.3 2.8 0 000-5.6z"
    "M15.7 7.5a2.3 2.8 0 100 5.6 2.3 2.8 0 000-5.6z",
    # Areas and effects
    "check": "M12 0C6 0 3 4 3 9l-2 6h3v4q0 2 3 2h2v3h11v-6q3-3 3-8C23 4 19 0 12 0z"
    "M14 3l-5 7h3.5l-2 7 7.5-9h-3.5l2.5-5z",
    "take_time": "M3 1h18v3h-2c0 4-3 6-5 8 2 2 5 4 5 8h2v3H3v-3h2c0-4 3-6 5-8-2-2-5-4-5-8H3z",
    "take_madness": "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
    "steps": "M1 3h4v4H1zM8 3h15v4H8zM1 10h4v4H1zM8 10h15v4H8zM1 17h4v4H1zM8 17h15v4H8z",
    "reverse_leads": "M12 3v18L0 12zM24 3v18l-12-9z",
    "advance_lead": "M1 3h4v18H1zM15 3v6h8v6h-8v6l-9-9z",
    "deck": "M8 1h13v18h-2V3H8zM3 5h14v18H3z",
    "leads": "M0 3h12v18H0zM2.5 5.5v13h7v-13zM13.5 3H18v9h-4.5zM19.5 3H24v9h-4.5z",
    "hand": "M0 8l6-3 4 15-4 2zM24 8l-6-3-4 15 4 2zM7.5 2h9l-4 17h-1z",
    "discard": "M9 1h6v2h7v3H2V3h7zM4 8h16l-2 15H6z",
    "closed": "M1 3h8l2 3h12v15H1zM7 13l4 5 7-7-2-2-5 5-2-2z",
    "up": "M12 2l10 11h-6v9H8v-9H2z",
    "swap": "M16 1l7 6-7 6V9H3V5h13zM8 11l-7 6 7 6v-4h13v-4H8z",
    "query": "M4 8C4-1 20-1 20 7c0 5-6 5-6 9H9c0-6 6-6 6-9s-6-3-6 1zM9 18h5v5H9z",
    "warning": "M12 1l12 21H0zM10.5 8l.5 7h2l.5-7zM10.5 17v3h3v-3z",
    "star": _STAR,
    "no_star": f"{_STAR}M12 6l1.9 4.3 4.7.5-3.5 3.1 1 4.6L12 16.1l-4.1 2.4 1-4.6-3.5-3.1 4.7-.5z",
    "cross": "M3 6l3-3 6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6z",
    "tick": "M1 13l8 8L23 6l-3-3L9 14 4 10z",
}
#: Signs that share an outline. An effect's badge tells whether a card leaves or is taken.
_SAME_AS = {
    "time": "clock",
    "discard_hand": "hand",
    "discard_lead": "leads",
    "take_lead": "leads",
    "take_discard": "discard",
    "take_closed": "closed",
    "search": "deck",
    "reshuffle": "swap",
}


def outline(name: str) -> str:
    """Return a sign's path, which lies on a square of 24 and is filled even-odd."""
    return _OUTLINES[_SAME_AS.get(name, name)]


@cache
def glyph(name: str) -> Html:
    return h("svg.n-glyph", h("path", d=outline(name)), viewBox="0 0 24 24", aria_hidden=True)
