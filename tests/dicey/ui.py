"""The table, the set-up and the lesson."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.core.record import Record, Seat
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Sheet
from pygames.kit.table import AnimationStep, Lesson, LessonStep, Scene, Table
from pygames.kit.widgets import button, confirm_button
from tests.dicey.options import ID
from tests.dicey.rules import Move, Revealed, Thrown
from tests.dicey.view import View

SEATS = (Seat("fox"), Seat("owl", bot="easy"), Seat("hare", bot="easy"))
LESSON = Lesson(
    Record(ID, seats=SEATS, moves=("-1 6",)),
    (LessonStep(Message("dicey.table.largest"), ("0 12", "1 1", "2 2")),),
)


class DiceyTable(Table[View, Move]):
    coin: int | None = None

    def draw(self, scene: Scene[View]) -> Html:
        held = [] if scene.decider is None else scene.view.held(scene.decider)
        coins = [
            button(coin, f"coin {coin}", data_play="coin", aria_pressed=coin == self.coin)
            for coin in held
        ]
        spent = [h("p", " ".join(map(str, coins))) for coins in scene.view.spent]
        confirm = confirm_button(scene.t("dicey.table.spend"), enabled=self.coin is not None)
        return h(".dicey", spent, coins, confirm)

    def actions(self) -> Actions:
        return {"coin": lambda scene, coin: self.select(scene.view, Move(scene.decider, int(coin)))}

    def move(self, scene: Scene[View]) -> Move | None:
        if self.coin is None or scene.decider is None:
            return None
        return Move(scene.decider, self.coin)

    def select(self, view: View, move: Move) -> None:
        self.coin = move.number

    def clear(self) -> None:
        self.coin = None

    def heading(self, scene: Scene[View]) -> str:
        return str(len(scene.view.prizes))

    def animation_steps(self, scene: Scene[View]) -> list[AnimationStep]:
        if isinstance(scene.event, Thrown):
            return [AnimationStep(Message("dicey.table.thrown", number=scene.event.number), 500)]
        assert isinstance(scene.event, Revealed)
        return [AnimationStep(Message("dicey.table.revealed", coins=list(scene.event.coins)), 500)]

    def describe(self, scene: Scene[View], move: Move) -> Message:
        return Message("kit.common.text", text=move.number)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        return Sheet(scene.t("dicey.cover.title"), h("p", scene.t("dicey.cover.blurb")))

    def ending(self, scene: Scene[View], record: Record) -> Html:
        return h("h2", " : ".join(map(str, scene.view.scores())))


class SetupScreen(Screen):
    """Starts a game, and saves a motto to show how a game stores items of its own."""

    def title(self) -> str:
        return self.t("dicey.cover.title")

    def draw(self) -> Html:
        mottoes = self.shell.storage(ID).items("motto").values()
        start = button(self.t("dicey.table.start"), "start", data_play="start")
        return h("main", start, h("input", data_input="motto"), [h("p", text) for text in mottoes])

    def actions(self) -> Actions:
        start = Record(ID, {"faces": 20}, SEATS, notes={"mood": "bold"})
        return {
            "start": lambda: self.shell.start(start),
            "motto": lambda text: self.shell.storage(ID).keep("motto", "mine", text),
        }
