"""The button for a decision of the showdown, which takes one tap."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.terror.ui.selection import Selection


def choice(selection: Selection, option: str, *content: Child, **attributes: object) -> Html:
    """Draw one option. If a hint, a lesson or a review has selected it, it acts as Confirm."""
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
