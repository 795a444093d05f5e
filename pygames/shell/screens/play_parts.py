"""What the screens of a game share: the coach's line, and the link to a deal."""

from __future__ import annotations

from pygames import registry
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import glyph


def coach_line(text: Child, *buttons: Child) -> Html:
    return h(".coach", glyph("hint"), h("p", text), buttons)


def deal_route(record: Record) -> str | None:
    """A friend lacks a home-made deck, so such a game has no link."""
    route = registry.manifest(record.game).deal_route(record.rules)
    return route.format(deal=record.deal) if route and record.deck is None else None
