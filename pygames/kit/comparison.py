"""The parts with which a game's table shows two moves side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import glyph


class ShownMove(NamedTuple):
    """One of two moves that are compared."""

    #: Whose move it is, as in "Your move".
    label: str
    move: Any
    #: What the coach thinks of it. A fair move is better than a bad one, but not the best.
    quality: Literal["bad", "fair", "good"]
    #: The moves that are meant to follow it.
    follow_ups: tuple[Any, ...] = ()


ShownPair = tuple[ShownMove, ShownMove]

_SIGNS = {"bad": "close", "fair": "up", "good": "check"}


def move_label(shown: ShownMove) -> Html:
    """Draw a move's label, with a sign so that colour is not all that marks the better one."""
    return h("p.move-label", glyph(_SIGNS[shown.quality]), shown.label, cls=f"is-{shown.quality}")


def side_by_side(pair: ShownPair, draw: Callable[[ShownMove], Child]) -> Html:
    """Draw each move in a panel of its own, under its label."""
    panels = (
        h(".shown-move", move_label(shown), draw(shown), cls=f"is-{shown.quality}")
        for shown in pair
    )
    return h(".side-by-side", panels)
