"""What the lab measures in Arkham Noir."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Message, Translator
from pygames.core.options import Value, format_value
from pygames.core.record import DeckChoice
from pygames.kit.answers import Results, StudyAnswer
from pygames.kit.measures import (
    ONLY_ROW,
    Bins,
    Measure,
    Measurements,
    Metrics,
    Outlier,
    one_row,
    row_shares,
)
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Tile
from pygames.noir.decks.built_in import built_in, deck_of
from pygames.noir.options import ID, OPTIONS
from pygames.noir.rules import events
from pygames.noir.rules.state import State
from pygames.noir.study import answers
from pygames.noir.study.questions import QUESTIONS

_RESULTS = ("won", "madness", "victims", "leads")
_EXPERT_USES = ("key", "swap", "unused")
_TURNS = Bins(0, 20, 30, 40, 50, 60, 80, 100)


class _Watcher:
    def __init__(self, state: State) -> None:
        self._state = state
        self._played: set[str] = set()
        self._expert = "unused"

    def on_event(self, event: object) -> None:
        if isinstance(event, events.Played):
            self._played.add(event.card.id)
            if event.expert:
                self._expert = "key"
        elif isinstance(event, events.Swapped):
            self._expert = "swap"

    def measurements(self) -> Measurements:
        state = self._state
        won = int(state.result == "won")
        played = {clue.id: int(clue.id in self._played) for clue in state.cards.clues}
        counts = {
            "results": row_shares(_RESULTS, [str(state.result)]),
            "puzzles": one_row(state.pieces),
            "cases": one_row(len(state.closed_cases)),
            "turns": one_row(state.turn),
            "lengths": _TURNS.count(state.turn),
            "expert": row_shares(_EXPERT_USES, [self._expert]),
            "wins_by_expert": {self._expert: (won, 1)},
            "card_played": {card: (times, 1) for card, times in played.items()},
            "card_wins": {card: (won, 1) for card, times in played.items() if times},
        }
        outliers = {"longest": state.turn, "fastest_win" if won else "fastest_loss": state.turn}
        return Measurements(counts, outliers)


class _NoirMetrics(Metrics):
    measures = (
        Measure("results", "wins", "share", _RESULTS),
        Measure("puzzles", "wins", "mean"),
        Measure("cases", "wins", "mean"),
        Measure("turns", "length", "mean"),
        Measure("lengths", "length", "share", _TURNS.rows, "histogram"),
        Measure("expert", "expert", "share", _EXPERT_USES),
        Measure("wins_by_expert", "expert", "share", _EXPERT_USES),
        Measure("card_played", "cards", "share", shape="ranking"),
        Measure("card_wins", "cards", "share", shape="ranking"),
    )
    outliers = (
        Outlier("fastest_win", lowest=True),
        Outlier("fastest_loss", lowest=True),
        Outlier("longest"),
    )
    questions = QUESTIONS
    headline = ("results", "won")
    key_figures = (("results", "madness"), ("results", "victims"), ("turns", ONLY_ROW))

    def watch(self, state: State) -> _Watcher:
        return _Watcher(state)

    def rows(self, measure: Measure, deck: DeckChoice, t: Translator) -> dict[str, str]:
        if measure.shape == "ranking":
            clues = deck_of(deck).clues
            japanese = t.language == "ja"
            return {c.id: f"{(japanese and c.name_ja) or c.name} ({c.id})" for c in clues}
        if measure.shape == "histogram" or measure.rows == (ONLY_ROW,):
            return {row: row.replace("..", "–") for row in measure.rows}
        return {row: t(f"noir.metrics.row_{row}") for row in measure.rows}

    def subject(self, measure: Measure, row: str, label: str) -> Message:
        is_worded = measure.rows in (_RESULTS, _EXPERT_USES)
        words = Message(f"noir.answers.row_{row}") if is_worded else label
        return Message(f"noir.answers.subject_{measure.name}", row=words)

    def describe(self, results: Results) -> StudyAnswer:
        return answers.outcomes(results)

    def next_step(
        self, t: Translator, rule_set: RuleSet, deck: DeckChoice, answer: StudyAnswer
    ) -> Tile:
        shipped = built_in(deck)
        rules = (f"{name}={format_value(value)}" for name, value in rule_set.rules.items())
        parts = "/".join([*([shipped.id] if shipped else []), "normal", *rules])
        if answer.is_about_deck or not shipped:
            return Tile(f"/{ID}/decks/{parts}", t("noir.answers.next_deck"))
        return Tile(f"/{ID}/new/{parts}", t("noir.answers.next_rules"))

    def effective_rules(self, rules: Mapping[str, Value], deck: DeckChoice) -> object:
        shipped = built_in(deck)
        return OPTIONS.changed(rules), shipped.rows if shipped else deck


METRICS = _NoirMetrics()
