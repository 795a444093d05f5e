"""The table: it lays the parts out, and turns taps into a move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet
from pygames.kit.table import Beat, Scene, Table
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Move
from pygames.noir.ui import leads_and_hand, narration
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
            leads_and_hand.leads(display),
            leads_and_hand.hand(display),
            leads_and_hand.expert(display),
            piles(display),
            controls(display),
            cls={"has-tray": spread is not None},
        )

    def actions(self) -> Actions:
        def on(tap: Callable[[Selection, View, Card | None], Selection]) -> Callable[..., None]:
            def answer(scene: Scene[View], card_id: str = "") -> None:
                card = scene.view.cards.by_id.get(card_id)
                self._selection = tap(self._selection, scene.view, card)

            return answer

        return {
            "just": lambda scene, intent: self.select(scene.view, PLAIN_MOVES[intent]),
            "pick": on(Selection.pick),
            "aim": on(Selection.aim),
            "swap": on(Selection.swap),
            "choose": on(Selection.choose),
            "close": on(Selection.close),
            "keep": on(Selection.keep),
        }

    def move(self, scene: Scene[View]) -> Move | None:
        return self._selection.move(scene.view)

    def select(self, view: View, move: Move) -> None:
        self._selection = Selection.of(move)

    def clear(self) -> None:
        self._selection = Selection()

    def heading(self, scene: Scene[View]) -> str:
        return scene.t("noir.log.turn", turn=max(scene.view.turn, 1))

    def beats(self, scene: Scene[View]) -> list[Beat]:
        return [narration.beat(scene.view, scene.event, scene.t)]

    def describe(self, scene: Scene[View], move: Move) -> Message:
        return narration.describe(scene.view, move, scene.t)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        return explain(self._display(scene), topic)

    def ending(self, scene: Scene[View], record: Record) -> Html:
        return ending(scene.view, record, scene.t)

    def _display(self, scene: Scene[View]) -> Display:
        return Display(scene.view, scene.t, self._selection, scene.event, scene.decider is not None)
