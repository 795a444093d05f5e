"""The picker, which spreads out the cards to choose from outside the leads and the hand."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.case import Case
from pygames.noir.rules.steps import SWAP_AREAS, TAKE_FROM, Area
from pygames.noir.ui.card_faces import card_button, name, term
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.leads_and_hand import choice


def picker(display: Display) -> Html | None:
    """The piles to choose a card from, which lie on the desk under the cases."""
    view = display.view
    if display.step in TAKE_FROM:
        return _tray(display, _piles(display, (TAKE_FROM[display.step],)))
    if display.intends("swap"):
        areas = sorted(SWAP_AREAS, key=lambda area: len(view.pile(area)))
        return _tray(display, _piles(display, areas))
    return None


def closing_choices(display: Display) -> Html | None:
    """Which case to close, and which of its pieces to keep."""
    case = display.selection.case(display.view)
    return _tray(display, _closing(display, case)) if case and display.intends("close") else None


def _tray(display: Display, groups: list[Html]) -> Html | None:
    if not groups:
        return None
    label = display.say("tray")
    return h("section.n-picker", groups, aria_label=label, tabindex=0, data_scrolls=True)


def _piles(display: Display, areas: Iterable[Area]) -> list[Html]:
    groups = []
    for area in areas:
        cards = sorted(display.view.pile(area), key=lambda card: not card.puzzle)
        if cards and area != "leads":
            buttons = [choice(display, card) for card in cards]
            groups.append(_group(display.t(term(f"area_{area}")), buttons))
    return groups


def _closing(display: Display, chosen: Case) -> list[Html]:
    groups = []
    closable = [case for case in display.view.cases if case.closable]
    if len(closable) > 1:
        tabs = [
            h(
                "button.n-action",
                name(case.victim, display.t),
                type="button",
                disabled=not display.live,
                **display.tap_attributes(f"close {case.victim.id}", pressed=case is chosen),
            )
            for case in closable
        ]
        groups.append(h("div.n-actions", tabs))
    if chosen.puzzles and not display.planning:
        kept = display.selection.puzzles
        buttons = [
            card_button(
                card,
                display.t,
                card in kept and h("span.n-kept", glyph("tick")),
                **display.tap_attributes(f"keep {card.id}", pressed=card in kept),
            )
            for card in chosen.puzzles
        ]
        groups.append(_group(display.say("keep_which"), buttons))
    return groups


def _group(title: str, cards: Child) -> Html:
    return h("div.n-picker-group", h("p.n-picker-title", title), h("div.n-spread", cards))
