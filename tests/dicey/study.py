"""What the lab measures."""

from pygames.kit.measures import Measure, Measurements, Metrics, Question, one_row
from tests.dicey.options import OPTIONS


class Watcher:
    def __init__(self, state):
        self.state = state

    def on_event(self, event):
        pass

    def measurements(self):
        return Measurements({"points": one_row(sum(self.state.prizes))}, {})


class DiceyMetrics(Metrics):
    measures = (Measure("points", "wins", "mean"),)
    outliers = ()
    questions = (Question("dice", ("points",), (3,), tuple(OPTIONS.presets.values())),)

    def watch(self, state):
        return Watcher(state)

    def rows(self, measure, deck, t):
        return {"": ""}
