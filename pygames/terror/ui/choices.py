"""A decision of the showdown, which one tap makes."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.terror.ui.selection import Selection


def choice(selection: Selection, option: str, *content: Child, **attributes: object) -> Html:
    """The one that a hint, a lesson or a review has lit stands in for Confirm."""
    is_lit = selection.option == option
    return h(
        "button.t-choice",
        content,
        type="button",
        data_act="confirm" if is_lit else f"confirm option {option}",
        data_play="confirm" if is_lit else "option",
        aria_current=is_lit or None,
        **attributes,
    )
