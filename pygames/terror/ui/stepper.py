"""A number between a minus and a plus button."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.widgets import button


def stepper(t: Translator, label: str, action: str, steps: range, value: int, shown: Html) -> Html:
    """Draw ``shown`` between the buttons. A tap sends ``<action> <new value>``."""

    def step(sign: str, word: str, to: int) -> Html:
        # The id keeps the keyboard's focus here when the action changes with the value.
        return button(
            sign,
            f"{action} {to}",
            id=f"{action} {word}".replace(" ", "-"),
            aria_label=t(f"terror.setup.{word}", what=label),
            disabled=to not in steps,
        )

    return h(
        ".t-stepper",
        step("−", "less", value - steps.step),
        shown,
        step("+", "more", value + steps.step),
        role="group",
        aria_label=label,
    )
