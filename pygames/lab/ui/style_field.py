"""The choice between mixed and plain bots, for the forms of a study and of a search."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message, Translator
from pygames.kit import widgets
from pygames.kit.html import Child
from pygames.lab.lineups import MIXED, usual_style


def style_field(t: Translator, game: str, style: str, levels: Sequence[str]) -> Child:
    """Draw the choice, if the game has one. A tap sends ``style mixed``, or ``style`` for plain."""
    if usual_style(game) != MIXED:
        return None
    label = t("lab.page.styles")
    options = [(MIXED, t("lab.page.mixed")), ("", t("lab.page.plain"))]
    notes = [Message("lab.page.styles_note")]
    if "random" in levels:
        notes.append(Message("lab.page.random_is_plain"))
    return widgets.field(label, widgets.choices(label, "style", options, style), t.sentences(notes))
