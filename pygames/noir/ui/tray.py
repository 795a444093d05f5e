"""The tray, which spreads out cards to choose from that do not lie in the leads or the hand."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.kit.html import Child, Html, h
from pygames.noir.case import Case
from pygames.noir.steps import SWAP_PLACES, TAKE_FROM, Place
from pygames.noir.ui.card import card_button, name, term
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.rows import choice
from pygames.noir.ui.stage import Stage


def tray(stage: Stage) -> Html | None:
    view = stage.view
    shelves: list[Html] = []
    if stage.step in TAKE_FROM:
        shelves = _piles(stage, (TAKE_FROM[stage.step],))
    elif stage.intends("swap"):
        shelves = _piles(stage, sorted(SWAP_PLACES, key=lambda place: len(view.pile(place))))
    elif stage.intends("close") and (case := stage.selection.case(view)):
        shelves = _closing(stage, case)
    if not shelves:
        return None
    return h("section.n-tray", shelves, aria_label=stage.say("tray"), tabindex=0)


def _piles(stage: Stage, places: Iterable[Place]) -> list[Html]:
    shelves = []
    for place in places:
        cards = sorted(stage.view.pile(place), key=lambda card: not card.puzzle)
        if cards and place != "leads":
            buttons = [choice(stage, card) for card in cards]
            shelves.append(_shelf(stage.t(term(f"place_{place}")), buttons))
    return shelves


def _closing(stage: Stage, chosen: Case) -> list[Html]:
    shelves = []
    closable = [case for case in stage.view.cases if case.closable]
    if len(closable) > 1:
        tabs = [
            h(
                "button.n-action",
                name(case.victim, stage.t),
                type="button",
                disabled=not stage.live,
                **stage.offer(f"close {case.victim.id}", pressed=case is chosen),
            )
            for case in closable
        ]
        shelves.append(h("div.n-actions", tabs))
    if chosen.puzzles:
        kept = stage.selection.puzzles
        buttons = [
            card_button(
                card,
                stage.t,
                card in kept and h("span.n-kept", glyph("tick")),
                **stage.offer(f"keep {card.id}", pressed=card in kept),
            )
            for card in chosen.puzzles
        ]
        shelves.append(_shelf(stage.say("keep_which"), buttons))
    return shelves


def _shelf(title: str, cards: Child) -> Html:
    return h("div.n-shelf", h("p.n-shelf-name", title), h("div.n-spread", cards))
