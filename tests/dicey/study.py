"""What the lab measures."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.core.record import DeckChoice
from pygames.kit.measures import Measure, Measurements, Metrics, Question, one_row
from tests.dicey.options import OPTIONS
from tests.dicey.rules import State


class Watcher:
    def __init__(self, state: State) -> None:
        self.state = state

    def on_event(self, event: object) -> None:
        pass

    def measurements(self) -> Measurements:
        return Measurements({"points": one_row(sum(self.state.prizes))}, {})


class DiceyMetrics(Metrics):
    measures = (Measure("points", "wins", "mean"),)
    outliers = ()
    questions = (Question("dice", ("points",), (3,), tuple(OPTIONS.presets.values())),)

    def watch(self, state: State) -> Watcher:
        return Watcher(state)

    def rows(self, measure: Measure, deck: DeckChoice, t: Translator) -> dict[str, str]:
        return {"": ""}
