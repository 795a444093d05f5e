"""A third game, which the program knows only by this manifest.

Three times a die is thrown, and two players each spend one of the coins 1, 2 and 3 in secret.
The larger coin takes the die's points.
"""

from dataclasses import dataclass, replace

from pygames.core.bots import Advice, Verdict
from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, FACE_UP, Game, Outcome, unheard
from pygames.core.luck import mix
from pygames.core.messages import Message
from pygames.core.options import Option, Options
from pygames.core.record import Record, Seat
from pygames.kit.html import h
from pygames.kit.manifest import Manifest
from pygames.kit.measures import Measure, Measurements, Metrics, Question, one_row
from pygames.kit.screen import Screen, Sheet
from pygames.kit.table import AnimationStep, Lesson, LessonStep, Table
from pygames.kit.widgets import button, confirm_button

OPTIONS = Options(Option("faces", 6, range(2, 21)), presets={"plain": {}, "d20": {"faces": 20}})
SEATS = (Seat("fox"), Seat("owl", bot="easy"))


@dataclass(frozen=True)
class Move:
    seat: int
    number: int


@dataclass
class State:
    faces: int
    prizes: tuple[int, ...] = ()
    coins: tuple[tuple[int, ...], ...] = ((), ())
    viewer: int = FACE_UP

    @property
    def over(self):
        return sum(map(len, self.coins)) == 6

    def deciders(self):
        return tuple(seat for seat in (0, 1) if len(self.coins[seat]) < len(self.prizes))

    def held(self, seat):
        return [coin for coin in (1, 2, 3) if coin not in self.coins[seat]]

    def scores(self):
        rounds = list(zip(self.prizes, *self.coins, strict=False))
        return sum(p for p, a, b in rounds if a > b), sum(p for p, a, b in rounds if b > a)

    def copy(self):
        return replace(self)

    def apply(self, move, tell=unheard):
        if move.seat == DEALER and not (self.deciders() or self.over):
            self.prizes += (move.number,)
            tell(move)
        elif move.seat in self.deciders() and move.number in self.held(move.seat):
            self.coins = tuple(
                c + (move.number,) * (s == move.seat) for s, c in enumerate(self.coins)
            )
        else:
            raise IllegalMoveError("dicey.table.refused")


class Dicey(Game):
    id, options, seat_counts, roles = "dicey", OPTIONS, range(2, 3), ("fox", "owl")
    view_type, event_type, move_type = State, Move, Move

    def start(self, record):
        return State(OPTIONS.complete(record.rules)["faces"])

    def parse(self, state, text):
        return Move(*map(int, text.split()))

    def notation(self, state, move):
        return f"{move.seat} {move.number}"

    def seat_of(self, move):
        return move.seat

    def chance(self, state, deal):
        return Move(DEALER, 1 + mix(deal, len(state.prizes)) % state.faces)

    def random_move(self, state, seat, rng):
        return Move(seat, rng.choice(state.held(seat)))

    def view(self, state, seat):
        shown = min(map(len, state.coins))
        coins = tuple(c if seat in (s, FACE_UP) else c[:shown] for s, c in enumerate(state.coins))
        return replace(state, coins=coins, viewer=seat)

    def sample(self, view, rng):
        return view.copy()

    def outcome(self, state):
        scores = state.scores()
        return Outcome(
            tuple((s == max(scores)) / scores.count(max(scores)) for s in scores), scores
        )

    def summary(self, state):
        return {"over": state.over, "scores": list(state.scores())}

    def has_begun(self, record):
        return len(record.moves) > 1

    def caption(self, record):
        return []


class DiceyTable(Table):
    coin = None

    def draw(self, scene):
        held = [] if scene.decider is None else scene.view.held(scene.decider)
        coins = [
            button(c, f"coin {c}", data_play="coin", aria_pressed=c == self.coin) for c in held
        ]
        return h(".dicey", coins, confirm_button("OK", enabled=self.coin is not None))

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
        return [AnimationStep(Message("dicey.table.thrown", number=scene.event.number), 500)]

    def describe(self, scene, move):
        return Message("kit.common.text", text=move.number)

    def explain(self, scene, topic):
        return Sheet("Dicey", h("p"))

    def ending(self, scene, record):
        return h("h2", "{} to {}".format(*scene.view.scores()))


class Setup(Screen):
    def title(self):
        return "Dicey"

    def draw(self):
        mottoes = self.shell.storage("dicey").shelf("motto").values()
        start = button("Start", "start", data_play="start")
        return h("main", start, h("input", data_input="motto"), [h("p", text) for text in mottoes])

    def actions(self):
        start = Record("dicey", {"faces": 20}, SEATS, notes={"mood": "bold"})
        return {
            "start": lambda: self.shell.start(start),
            "motto": lambda text: self.shell.storage("dicey").keep("motto", "mine", text),
        }


class Watcher:
    def __init__(self, state):
        self.state = state

    def on_event(self, event):
        pass

    def measurements(self):
        return Measurements({"points": one_row(sum(self.state.prizes))}, {})


class DiceyMetrics(Metrics):
    measures, outliers = (Measure("points", "wins", "mean"),), ()
    questions = (Question("dice", ("points",), (2,), tuple(OPTIONS.presets.values())),)

    def watch(self, state):
        return Watcher(state)

    def rows(self, measure, deck, t):
        return {"": ""}


def think(view, rng):
    yield
    return Advice(Move(view.viewer, max(view.held(view.viewer))), Message("dicey.table.largest"))


class Coach:
    def judge(self, view, played, rng):
        return Verdict((yield from think(view, rng)), 0.5, 0.5)

    def glance(self, state, seat):
        yield
        return 0.5


class DiceyManifest(Manifest):
    id, role_field, notes = "dicey", "animal", {"mood": "[a-z]+"}
    shelves, lists = ("motto",), {"moods": "[a-z]+"}
    levels = {name: f"dicey.options.preset_{name}" for name in OPTIONS.presets}
    game, table, coach, metrics = Dicey, DiceyTable, Coach, DiceyMetrics

    def bot(self, level):
        return think

    def cover(self):
        return h("svg")

    def screen(self, shell, path):
        return Setup(shell)

    def rulebook(self, t, rules):
        return h("p", t("dicey.cover.blurb"))

    def lesson(self):
        step = LessonStep(Message("dicey.table.largest"), ("0 3",))
        return Lesson(Record("dicey", seats=SEATS, moves=("-1 6",)), (step,))

    def level_of(self, record):
        return OPTIONS.preset_of(record.rules)

    def count(self, lists, result):
        lists["moods"].add(result.notes["mood"])
