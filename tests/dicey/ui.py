"""The table, the set-up and the lesson."""

from pygames.core.messages import Message
from pygames.core.record import Record, Seat
from pygames.kit.html import h
from pygames.kit.screen import Screen, Sheet
from pygames.kit.table import AnimationStep, Lesson, LessonStep, Table
from pygames.kit.widgets import button, confirm_button
from tests.dicey.options import ID
from tests.dicey.rules import Move, Thrown

SEATS = (Seat("fox"), Seat("owl", bot="easy"), Seat("hare", bot="easy"))
LESSON = Lesson(
    Record(ID, seats=SEATS, moves=("-1 6",)),
    (LessonStep(Message("dicey.table.largest"), ("0 12", "1 1", "2 2")),),
)


class DiceyTable(Table):
    coin = None

    def draw(self, scene):
        held = [] if scene.decider is None else scene.view.held(scene.decider)
        coins = [
            button(coin, f"coin {coin}", data_play="coin", aria_pressed=coin == self.coin)
            for coin in held
        ]
        spent = [h("p", " ".join(map(str, coins))) for coins in scene.view.spent]
        confirm = confirm_button(scene.t("dicey.table.spend"), enabled=self.coin is not None)
        return h(".dicey", spent, coins, confirm)

    def actions(self):
        return {"coin": lambda scene, coin: self.select(scene.view, Move(scene.decider, int(coin)))}

    def move(self, scene):
        return self.coin and Move(scene.decider, self.coin)

    def select(self, view, move):
        self.coin = move.number

    def clear(self):
        self.coin = None

    def heading(self, scene):
        return str(len(scene.view.prizes))

    def animation_steps(self, scene):
        if isinstance(scene.event, Thrown):
            return [AnimationStep(Message("dicey.table.thrown", number=scene.event.number), 500)]
        return [AnimationStep(Message("dicey.table.revealed", coins=list(scene.event.coins)), 500)]

    def describe(self, scene, move):
        return Message("kit.common.text", text=move.number)

    def explain(self, scene, topic):
        return Sheet(scene.t("dicey.cover.title"), h("p", scene.t("dicey.cover.blurb")))

    def ending(self, scene, record):
        return h("h2", " : ".join(map(str, scene.view.scores())))


class SetupScreen(Screen):
    """Starts a game, and saves a motto to show how a game stores items of its own."""

    def title(self):
        return self.t("dicey.cover.title")

    def draw(self):
        mottoes = self.shell.storage(ID).items("motto").values()
        start = button(self.t("dicey.table.start"), "start", data_play="start")
        return h("main", start, h("input", data_input="motto"), [h("p", text) for text in mottoes])

    def actions(self):
        start = Record(ID, {"faces": 20}, SEATS, notes={"mood": "bold"})
        return {
            "start": lambda: self.shell.start(start),
            "motto": lambda text: self.shell.storage(ID).keep("motto", "mine", text),
        }
