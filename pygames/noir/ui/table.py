"""The table: it lays the parts out, and turns taps into a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Beat, Scene, Table
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Choose, Move
from pygames.noir.rules.steps import DISCARD_FROM
from pygames.noir.ui import narration, rows
from pygames.noir.ui.cases import open_cases
from pygames.noir.ui.controls import controls
from pygames.noir.ui.display import Display
from pygames.noir.ui.ending import ending
from pygames.noir.ui.explain import explain
from pygames.noir.ui.meters import meters, piles
from pygames.noir.ui.moments import dread, moment
from pygames.noir.ui.selection import PLAIN_MOVES, Selection
from pygames.noir.ui.tray import tray
from pygames.noir.view import View


class NoirTable(Table[View, Move]):
    def __init__(self) -> None:
        self._selection = Selection()

    def draw(self, scene: Scene[View]) -> Html:
        display = self._display(scene)
        spread = tray(display)
        return h(
            "div.n-table",
            meters(display),
            h("div.n-desk", dread(scene.view), open_cases(display), spread, moment(display)),
            rows.leads(display),
            rows.hand(display),
            rows.expert(display),
            piles(display),
            controls(display),
            cls={"has-tray": spread is not None},
        )

    def act(self, scene: Scene[View], name: str, arguments: Sequence[str]) -> Move | None:
        view = scene.view
        if name == "confirm":
            return self._selection.move(view)
        word = arguments[0] if arguments else ""
        card = view.cards.by_id.get(word)
        if name == "just" and word in PLAIN_MOVES:
            self._selection = Selection.of(PLAIN_MOVES[word])
        elif view.step == "turn":
            self._selection = _after_tap(self._selection, view, name, card)
        elif name == "choose":
            self._selection = Selection("choose", chosen=card)
        return None

    def select(self, view: View, move: Move) -> None:
        self._selection = Selection.of(move)

    def clear(self) -> None:
        self._selection = Selection()

    def heading(self, scene: Scene[View]) -> str:
        return scene.t("noir.log.turn", turn=max(scene.view.turn, 1))

    def beat(self, scene: Scene[View]) -> Beat:
        return narration.beat(scene.view, scene.event, scene.t)

    def describe(self, scene: Scene[View], move: Move) -> Message:
        return narration.describe(scene.view, move, scene.t)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        return explain(self._display(scene), topic)

    def ending(self, scene: Scene[View], record: Record) -> Html:
        return ending(scene.view, record, scene.t)

    def forced(self, view: View) -> Move | None:
        if view.step in DISCARD_FROM and len(view.choices) == 1:
            return Choose(view.choices[0])
        return None

    def _display(self, scene: Scene[View]) -> Display:
        return Display(scene.view, scene.t, self._selection, scene.event, scene.decider is not None)


def _after_tap(selection: Selection, view: View, name: str, card: Card | None) -> Selection:
    """The selection after a tap at the start of a turn."""
    swapping = selection.intent == "swap"
    held = card if card in view.hand else None
    match name:
        case "pick" if swapping:
            return replace(selection, held=held)
        case "pick":
            return Selection.playing(view, held)
        case "aim":
            return replace(selection, victim=card)
        case "swap":
            return Selection() if swapping else Selection("swap", selection.held)
        case "choose" if swapping:
            return replace(selection, chosen=card)
        case "close":
            closable = [case for case in view.cases if case.closable]
            named = [case for case in closable if case.victim == card]
            closings = [Selection.closing(view, case) for case in named or closable]
            return max(closings, key=lambda closing: len(closing.puzzles), default=selection)
        case "keep" if card:
            return replace(selection, puzzles=tuple(sorted({*selection.puzzles} ^ {card})))
    return selection
