"""A sample's figures: the people's, how far their groups let them be trusted, and the bots'."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.measures import ONLY_ROW, Count, Counts, Measure, Measurements
from pygames.lab import stats
from pygames.lab.figures import StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.play_games import HABITS, SEAT_WINS
from pygames.lab.run import Run
from pygames.lab.stats import Estimate
from pygames.lab.totals import PlayedGame, Totals
from pygames.playtests.measured_game import MeasuredGame
from pygames.playtests.same_games import groups_of_people
from pygames.playtests.samples import Counting, Sample
from pygames.playtests.stopwatch import in_minutes

#: With fewer groups of people, their spread says too little for an interval to be given.
GROUPS_FOR_AN_INTERVAL = 3
#: With fewer, no difference from the bots is called clear.
GROUPS_FOR_A_VERDICT = 5


class Comparison(NamedTuple):
    """One figure of the people's, beside the usual bots' if they have played."""

    row: str
    #: Its interval takes a game as the unit of chance, as a study of bots does.
    people: Estimate
    groups: int
    #: The interval that allows for games by the same people, if there are groups enough.
    interval: tuple[float, float] | None
    bots: Estimate | None

    @property
    def is_clear(self) -> bool:
        """Whether people clearly differ from the bots: the two intervals do not meet."""
        if self.groups < GROUPS_FOR_A_VERDICT or not (self.interval and self.bots):
            return False
        low, high = self.bots.interval or self.interval
        return self.interval[1] < low or high < self.interval[0]


class Results:
    def __init__(self, sample: Sample, counting: Counting, bots: Run | None = None) -> None:
        """``bots`` is a finished run of ``bots_study``."""
        self.sample = sample
        self.counting = counting
        self.bots = bots
        self.playtesting = registry.playtesting(sample.game)
        self.counted = [game for game in sample.games if counting.counts(game)]
        #: The counted games that have a result. The others add only to the habits.
        self.finished = [game for game in self.counted if game.measurements]
        # A game that does not count can still show that two phones belong to one group.
        groups = (list(filter(counting.counts, each)) for each in groups_of_people(sample.games))
        self.groups = list(filter(None, groups))
        self.by_game = _totals([game] for game in self.counted)
        self._by_group = _totals(self.groups)

    @property
    def has_bots(self) -> bool:
        """Whether bots played in a game whose result counts, and so have a part in the figures."""
        return any("bots" in game.traits for game in self.finished)

    def figures(self) -> StudyFigures:
        """Return the figures that a study would give, had its bots played these games."""
        cells = {key: sums for key, sums in self.by_game.cells.items() if key[1] != HABITS.name}
        return StudyFigures(self.sample.study, [Totals(len(self.finished), cells=cells)])

    def labels(self, t: Translator) -> Labels:
        return Labels(self.figures(), t)

    def row_labels(self, labels: Labels, measure: Measure) -> dict[str, str]:
        t = labels.t
        if measure == HABITS:
            return {row: t(words) for row, words in self.playtesting.habits().items()}
        if measure == SEAT_WINS:
            return {row: t("lab.words.seat_number", seat=row) for row in labels.rows(measure, 0)}
        return labels.rows(measure, 0)

    def compare(self, measure: Measure, row: str = ONLY_ROW) -> Comparison | None:
        """Return a figure, or None if no counted game has anything to say about it."""
        people = _estimate(self.by_game, measure, row)
        groups = _estimate(self._by_group, measure, row)
        if not (people and groups):
            return None
        interval = None
        if groups.games >= GROUPS_FOR_AN_INTERVAL and people.interval and groups.interval:
            # A few groups may agree by chance, so the interval is never narrower than the games'.
            ends = (*people.interval, *groups.interval)
            interval = min(ends), max(ends)
        bots = self.bots and _estimate(self.bots.table_totals[0], measure, row)
        return Comparison(row, people, groups.games, interval, bots or None)

    def each_game(self, measure: Measure) -> list[float]:
        """Return the value in each finished game of a measure that has one row."""
        counts = (_counts(game).get(measure.name, {}).get(ONLY_ROW) for game in self.finished)
        return [amount / out_of for amount, out_of in filter(None, counts) if out_of]

    def minutes(self) -> list[int]:
        """Return how long each finished game took, where a phone has timed it."""
        return sorted(in_minutes(game.seconds) for game in self.finished if game.seconds)


def _counts(game: MeasuredGame) -> dict[str, Counts]:
    measured = game.measurements.counts if game.measurements else {}
    return {**measured, HABITS.name: game.habits}


def _totals(units: Iterable[Sequence[MeasuredGame]]) -> Totals:
    """Add games up. Those of one unit are added first, and count as one draw of chance."""
    totals = Totals()
    for number, games in enumerate(units):
        joined: dict[str, dict[str, Count]] = {}
        for game in games:
            for measure, counts in _counts(game).items():
                rows = joined.setdefault(measure, {})
                for row, (amount, out_of) in counts.items():
                    before = rows.get(row, (0, 0))
                    rows[row] = (before[0] + amount, before[1] + out_of)
        totals.add(number, [PlayedGame(Measurements(joined, {}), ())], ())
    return totals


def _estimate(totals: Totals, measure: Measure, row: str) -> Estimate | None:
    sums = totals.sums((0, measure.name, row))
    if sums is None:
        return None
    return stats.share(sums) if measure.unit == "share" else stats.mean(sums)
