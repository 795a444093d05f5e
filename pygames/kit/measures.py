"""How a game tells the lab what to measure: its manifest's ``metrics``.

Every figure is a ratio of two whole numbers, each summed over games: wins over games played, or
points over players. Whole numbers add up to the same in any order and on any machine.

The words are in the catalogue ``<game>.metrics``: ``<measure>`` and ``<measure>_note``,
``topic_<topic>``, ``outlier_<name>``, ``ask_<question>``, ``ask_<question>_note`` and
``style_<style>``.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.record import DeckChoice

if TYPE_CHECKING:
    from pygames.kit.answers import Results, StudyAnswer
    from pygames.kit.rule_sets import RuleSet
    from pygames.kit.screen import Tile
    from pygames.kit.skills import Skills

#: What one game adds to a figure: to its numerator, and to its denominator.
Count = tuple[int, int]
#: A measure's counts by row. A row that is left out adds nothing.
Counts = Mapping[str, Count]

#: The row of a measure that has only one.
ONLY_ROW = ""
#: A win counts this much, so that up to six players split it into whole numbers.
_WIN = 60


class Measure(NamedTuple):
    name: str
    topic: str
    #: A share lies between 0 and 1, and is shown as a percentage.
    unit: Literal["share", "mean"]
    rows: tuple[str, ...] = (ONLY_ROW,)
    #: A histogram's rows are not tested one by one. A ranking is sorted by value.
    shape: Literal["bars", "histogram", "ranking"] = "bars"
    #: Whether the rows are chances of winning, to be tested against an even share.
    is_win_rate: bool = False


class Outlier(NamedTuple):
    """A number for which the lab keeps the game with the highest value, or the lowest."""

    name: str
    lowest: bool = False


class Question(NamedTuple):
    """A ready-made study."""

    name: str
    #: The measures that answer it, beginning with the one that the answer rests on.
    focus: tuple[str, ...]
    seats: tuple[int, ...]
    #: The sets of rule options. The others are compared with the first.
    variants: tuple[Mapping[str, Value], ...] = ({},)
    #: The style of the bot in the first seat, if it has one.
    first_bot: str = ""
    #: Puts the results into words. Without it, the lab says what the rules do or change.
    answer: Callable[[Results], StudyAnswer] | None = None
    #: Whether the page's menu offers it. The command line and links open it either way.
    is_listed: bool = True


class Measurements(NamedTuple):
    """All that was measured in one game."""

    counts: Mapping[str, Counts]
    outliers: Mapping[str, int]
    #: How many of each component the game needed. ``Shell.count_needs`` reads it, and no report.
    needs: Mapping[str, int] = {}


class Watcher(Protocol):
    """Follows one game, and measures it."""

    def on_event(self, event: Any) -> None:
        """Take note of an event. The watched state is as it was just after it."""

    def measurements(self) -> Measurements:
        """Return what was measured, once the game is over."""


class Metrics(ABC):
    """What the lab measures in one game.

    To add a measure, list it in the game's ``study/metrics.py`` and return its counts there. Give
    it a title and a note in the game's ``text/metrics.py`` and a subject in ``text/answers.py``,
    and it appears in every output.
    """

    measures: tuple[Measure, ...]
    outliers: tuple[Outlier, ...]
    questions: tuple[Question, ...]
    #: For an option, the measure and row that it is meant to move. That finding comes first.
    option_targets: Mapping[str, tuple[str, str]] = {}
    #: Further fields of ``pygames simulate --json``, and the measure that each holds.
    json_fields: Mapping[str, str] = {}
    #: The measure that says who wins, followed by its rows if not all do. By default the first.
    headline: tuple[str, ...] = ()
    #: The measures and rows that a comparison names next, if they clearly change.
    key_figures: tuple[tuple[str, str], ...] = ()
    #: What the search for a level draft may change, if the roles have skills.
    skills: Skills | None = None

    @abstractmethod
    def watch(self, state: Any) -> Watcher:
        """Start to follow a game, whose state changes in place."""

    @abstractmethod
    def rows(self, measure: Measure, deck: DeckChoice, t: Translator) -> dict[str, str]:
        """Return the measure's rows in order, each with its label."""

    def subject(self, measure: Measure, row: str, label: str) -> Message | None:
        """Name a figure as a sentence would. Without this, a sentence quotes its title."""
        return None

    def describe(self, results: Results) -> StudyAnswer | None:
        """Say what a single rule set does, when no question was asked of it."""
        return None

    def next_step(
        self, t: Translator, rule_set: RuleSet, deck: DeckChoice, answer: StudyAnswer
    ) -> Tile | None:
        """Return a link to where a player can change what bears on an answer."""
        return None

    def effective_rules(self, rules: Mapping[str, Value], deck: DeckChoice) -> object:
        """Return a value that is equal for two rule sets only if they come to the same rules."""
        return dict(rules), deck

    def length(self, rules: Mapping[str, Value]) -> float:
        """Return how long a game takes under these rules, where the default rules take 1."""
        return 1


class Bins:
    """The rows of a histogram, from the lowest value of each. The last is open-ended.

    A row is named as ``3..5``, since a spreadsheet would take ``3-5`` for a date.
    """

    def __init__(self, *starts: int) -> None:
        self._starts = starts
        closed = (
            str(start) if start + 1 == end else f"{start}..{end - 1}"
            for start, end in pairwise(starts)
        )
        self.rows = (*closed, f"{starts[-1]}+")

    def count(self, *values: int) -> Counts:
        return row_shares(self.rows, [self.rows[bisect_right(self._starts, v) - 1] for v in values])


def one_row(amount: int, out_of: int = 1) -> Counts:
    """Count an amount for a measure that has only one row."""
    return {ONLY_ROW: (int(amount), out_of)}


def row_shares(rows: Iterable[str], seen: list[str]) -> Counts:
    """Count each row's share of all that was seen."""
    return {row: (seen.count(row), len(seen)) for row in rows}


def win_count(*parts: float) -> Count:
    """Count some players' wins, from their shares of one game's win."""
    return sum(round(part * _WIN) for part in parts), len(parts) * _WIN
