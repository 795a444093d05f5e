"""The small parts that every screen shares. Their look is in web/styles/base.css."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cache
from typing import Any

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h

_GLYPHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "close": "M6 6l12 12M18 6L6 18",
    "up": "M12 19V6M6 11l6-6 6 6",
    "check": "M5 13l5 5 9-12",
    "dots": "M5 12h.1M12 12h.1M19 12h.1",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
    "redo": "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h5",
    "skip": "M5 6l6 6-6 6M13 6l6 6-6 6",
    "hint": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
    "eye": "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM10 12a2 2 0 104 0 2 2 0 10-4 0",
    "log": "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "copy": "M9 9h11v12H9zM5 15H4V3h11v2",
    "speech": "M4 5h16v11h-9l-4 4v-4H4z",
    "bell": "M5 17c2-2 1.5-4 1.5-7a5.5 5.5 0 0111 0c0 3-.5 5 1.5 7zM10 20.5h4",
    "help": "M9 9a3 3 0 115 2.2c-1.2.9-2 1.4-2 2.8M12 18v.1",
}
#: The outline of a phone, to follow a path's move to its top left corner.
PHONE = "h7q2 0 2 2v12q0 2-2 2h-7q-2 0-2-2v-12q0-2 2-2m2.5 13h2"


@cache
def icon(name: str) -> Html:
    """Draw an emblem from the sprite. The lists in web/icons name those that ship."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden=True)


@cache
def glyph(name: str) -> Html:
    """Draw a control's plain line sign, such as an arrow."""
    return h("svg.glyph", h("path", d=_GLYPHS[name]), viewBox="0 0 24 24", aria_hidden=True)


def phones() -> Html:
    """Draw three phones, the sign of a table with a phone each."""
    path = h("path", d=f"M12.5 2{PHONE}M28.5 2{PHONE}M44.5 2{PHONE}")
    return h("svg.glyph", path, viewBox="0 0 64 20", aria_hidden=True)


def button(label: Child, action: str, *, kind: str = "", **attributes: object) -> Html:
    """Draw a button. ``kind`` is any of primary, quiet, danger and small, with spaces between."""
    return h("button.button", label, type="button", cls=kind, data_act=action, **attributes)


def timed_button(label: str, time: str, action: str, **attributes: Any) -> Html:
    """Draw a button that starts long work, with the time that it will take under its label."""
    return button(h("span.timed", label, " ", h("small", time)), action, **attributes)


def glyph_button(name: str, label: str, action: str, **attributes: object) -> Html:
    return h(
        "button.glyph-button",
        glyph(name),
        type="button",
        aria_label=label,
        title=label,
        data_act=action,
        **attributes,
    )


def confirm_button(label: Child, *, enabled: bool) -> Html:
    """The one button that commits a move."""
    return button(label, "confirm", kind="primary", data_play="confirm", disabled=not enabled)


def link_button(label: Child, route: str, *, kind: str = "") -> Html:
    return h("a.button", label, cls=kind, href=f"#{route}")


def choices(label: str, action: str, options: Iterable[tuple[str, Child]], chosen: str) -> Html:
    """A few options side by side. A tap sends ``<action> <value>``."""
    buttons = (
        h("button", text, type="button", data_act=f"{action} {value}", aria_pressed=value == chosen)
        for value, text in options
    )
    return h(".choices", buttons, role="group", aria_label=label)


def select(label: str, action: str, options: Iterable[tuple[str, str]], chosen: str) -> Html:
    """A drop-down list. A change sends ``<action>`` with the value."""
    items = (h("option", text, value=value, selected=value == chosen) for value, text in options)
    return h("select", items, aria_label=label, data_input=action)


def text_input(label: str, action: str, value: str, **attributes: object) -> Html:
    """Draw a text field. A change sends ``<action>`` with the text."""
    return h(
        "input",
        type="text",
        value=value,
        autocomplete="off",
        aria_label=label,
        data_input=action,
        **attributes,
    )


def text_area(label: str, action: str, text: str, *, rows: int, **attributes: object) -> Html:
    """Draw a text field of several lines. A change sends ``<action>`` with the text."""
    return h("textarea", text, rows=rows, aria_label=label, data_input=action, **attributes)


def chips(
    label: str, action: str, options: Iterable[tuple[str, Child]], on: Container[str]
) -> Html:
    """Draw options that wrap onto several lines, of which several can be on."""
    buttons = (
        h("button", text, type="button", data_act=f"{action} {value}", aria_pressed=value in on)
        for value, text in options
    )
    return h(".chips", buttons, role="group", aria_label=label)


def stepper(t: Translator, label: str, action: str, steps: range, value: int, shown: Html) -> Html:
    """Draw ``shown`` between a minus and a plus button. A tap sends ``<action> <new value>``."""

    def step(sign: str, word: str, to: int) -> Html:
        # The id keeps the keyboard's focus here when the action changes with the value.
        return button(
            sign,
            f"{action} {to}",
            id=f"{action} {word}".replace(" ", "-"),
            aria_label=t(f"kit.common.step_{word}", what=label),
            disabled=to not in steps,
        )

    return h(
        ".stepper",
        step("−", "less", value - steps.step),
        shown,
        step("+", "more", value + steps.step),
        role="group",
        aria_label=label,
    )


def field(label: str, control: Html, note: Child = None) -> Html:
    """Put a visible label above a control. The control has its own label for screen readers."""
    return h(".field", h("span.field-label", label), control, note and h("p.note", note))


def panel(title: str, *content: Child) -> Html:
    return h("section.panel", h("h2", title), content)


def folded_panel(title: str, *content: Child) -> Html:
    """Draw a panel that shows only its title until it is tapped."""
    return h("details.panel.folded", h("summary", title), h(".stack", content))


def language_switch(t: Translator) -> Html:
    other, name = ("ja", "日本語") if t.language == "en" else ("en", "English")
    return button(name, f"setting language {other}", kind="quiet small", lang=other)


def top_bar(t: Translator, title: str, *tools: Child, back: str = "/") -> Html:
    label = t("kit.common.home" if back == "/" else "kit.common.back")
    return h(
        "header.top-bar",
        h("a.glyph-button", glyph("back"), href=f"#{back}", aria_label=label, title=label),
        h("h1", title),
        tools,
    )


def page(t: Translator, title: str, *content: Child, back: str = "/") -> Html:
    """An ordinary scrolling screen: a top bar over a column."""
    return h(
        ".page",
        top_bar(t, title, language_switch(t), back=back),
        h("main.column", content, tabindex=-1, data_focus=True),
    )
