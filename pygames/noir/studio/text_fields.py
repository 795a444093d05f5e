"""The fields for a text that a deck has in two languages."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Translator
from pygames.kit.html import Html
from pygames.kit.widgets import field, text_area, text_input
from pygames.noir.studio.edits import is_stand_in

#: A text that may be longer than this gets a box of several lines.
_LONGEST_ON_ONE_LINE = 60


def own_field(t: Translator, name: str) -> str:
    """Name the field that holds a text in the page's language."""
    return f"{name}_ja" if t.language == "ja" else name


def other_field(t: Translator, name: str) -> str:
    return name if t.language == "ja" else f"{name}_ja"


def shown_text(t: Translator, fields: Mapping[str, str], name: str) -> str:
    """Return a field's text, unless it only stands in for one that the author has yet to write."""
    text = fields.get(name, "")
    repeats_the_japanese = t.language == "ja" and text == fields.get(f"{name}_ja")
    return "" if repeats_the_japanese or is_stand_in(text) else text


def text_field(label: str, action: str, text: str, most: int, placeholder: str = "") -> Html:
    """Draw a field that sends its text while it is typed."""
    attributes = {
        "id": action.replace(" ", "-"),
        # A file's text may be longer, and can still be edited.
        "maxlength": max(most, len(text)),
        "placeholder": placeholder or None,
        "dir": "auto",
        "data_live": True,
    }
    if most <= _LONGEST_ON_ONE_LINE:
        return field(label, text_input(label, action, text, **attributes))
    return field(label, text_area(label, action, text, rows=3, **attributes))
