"""A study's figures as plain sentences need them, with the tests that keep a sentence true."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import hypot, inf

from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.kit.answers import Check, Gap, Reading, StudyAnswer, most_telling
from pygames.lab import stats
from pygames.lab.differences import (
    Difference,
    deals_to_settle,
    differences,
    least_that_matters,
)
from pygames.lab.figures import Cell
from pygames.lab.labels import Labels
from pygames.lab.plain_words import PlainWords
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate


def cell_of(reading: Reading) -> Cell:
    return Cell(reading.measure, reading.table, reading.row, reading.variant)


class Readings:
    """The ``Results`` that a game is given to answer a question."""

    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.words = PlainWords(labels)
        self._figures = labels.figures
        self._study = labels.study
        self._threshold = stats.p_threshold(self._study.analysis_round)

    @property
    def rules(self) -> list[Mapping[str, Value]]:
        return [variant.rules for variant in self._study.variants]

    def rule_set(self, variant: int) -> str:
        return self.words.rule_set(variant)

    def reading(self, cell: Cell) -> Reading:
        words = self.words
        gaps = {each.against_even: _as_gap(each) for each in differences(self._figures, [cell])}
        shown, fair = words.beside_fair(cell)
        return Reading(
            *cell,
            value=self._figures.by_cell[cell].estimate.value,
            shown=shown,
            label=words.row(cell),
            games=words.games(cell.table),
            bot=words.bot(cell.table),
            fair=fair,
            from_fair=gaps.get(True),
            change=gaps.get(False),
        )

    def readings(self, measure: str, *rows: str, variant: int = 0) -> list[Reading]:
        tables = range(len(self._study.tables))
        shown = self.labels.ordered_figures(self._figures.measures[measure], tables, rows)
        return [self.reading(cell) for cell, _ in shown if cell.variant == variant]

    def under_each(self, reading: Reading) -> list[Reading]:
        cells = (cell_of(reading)._replace(variant=variant) for variant in range(len(self.rules)))
        return [self.reading(cell) for cell in cells if cell in self._figures.by_cell]

    def check(self, readings: Sequence[Reading], *, low: float = -inf, high: float) -> Check:
        def excess(reading: Reading) -> float:
            return max(reading.value - high, low - reading.value)

        def nearest_limit(reading: Reading) -> float:
            return min(low, high, key=lambda limit: abs(limit - reading.value))

        ranked = sorted(readings, key=excess, reverse=True)
        p_values = {each: self._p_against(each, nearest_limit(each)) for each in ranked}
        # Any one figure could raise a false alarm, so this limit is shared among them.
        for each in ranked:
            if excess(each) > 0 and p_values[each] < self._threshold / len(ranked):
                return Check("above" if each.value > high else "below", each)
        # To lie within, every figure must pass its own one-sided test, which needs no correction.
        one_sided = 2 * self._threshold
        unsure = [each for each in ranked if excess(each) > 0 or p_values[each] >= one_sided]
        if not unsure:
            return Check("within", ranked[0])
        worst = unsure[0]
        gap = self._estimate(worst).less(nearest_limit(worst))
        more_deals = deals_to_settle(self._figures, worst.table, gap, 0, len(ranked))
        return Check("open", worst, more_deals)

    def _estimate(self, reading: Reading) -> Estimate:
        return self._figures.by_cell[cell_of(reading)].estimate

    def _p_against(self, reading: Reading, limit: float) -> float:
        totals = self._figures.table_totals[reading.table]
        sums = totals.sums((reading.variant, reading.measure, reading.row))
        assert sums is not None
        if self._figures.measures[reading.measure].unit == "share":
            return stats.p_against_share(sums, limit)
        return stats.p_against_mean(sums, limit)

    def gap(self, one: Reading, other: Reading, *, among: int) -> Gap:
        # A change from the first rule set has a paired test, which is the sharper one.
        if one.change and cell_of(one)._replace(variant=0) == cell_of(other):
            return one.change
        if other.change and cell_of(other)._replace(variant=0) == cell_of(one):
            return other.change._replace(value=-other.change.value)
        ours, theirs = self._estimate(one), self._estimate(other)
        value = ours.value - theirs.value
        half = hypot(_half_width(ours), _half_width(theirs))
        interval = (value - half, value + half) if half < inf else None
        gap = Estimate(value, interval, min(ours.games, theirs.games))
        least = least_that_matters(self._figures, cell_of(other))
        is_clear = stats.p_between(ours, theirs) < self._threshold / among
        is_small = gap.games >= stats.ENOUGH_GAMES and abs(value) + half <= least
        more_deals = 0
        if not (is_clear or is_small):
            more_deals = deals_to_settle(self._figures, one.table, gap, least, among)
        return Gap(value, is_clear, is_small, abs(value) / least, more_deals)

    def change_in_words(self, reading: Reading) -> Message:
        found = differences(self._figures, [cell_of(reading)])
        return self.words.finding(next(each for each in found if not each.against_even))

    def fairness_in_words(self, reading: Reading) -> Message:
        found = differences(self._figures, [cell_of(reading)])
        return self.words.finding(next(each for each in found if each.against_even))

    def comparison(self, leading: Sequence[Reading]) -> StudyAnswer:
        first, gap = most_telling({reading: reading.change for reading in leading})
        second = self._next_clear_change(first)
        sentence = self.change_in_words(first)
        named = [first]
        if not gap.is_clear and self._is_everybody(leading):
            # No one player stands out, so the sentence names none.
            key = "lab.answers.winners_stay" if gap.is_small else "lab.answers.winners_open"
            sentence = Message(key, rules=self._rule_sets_of(leading))
        sentences = [sentence]
        if second and gap.is_clear:
            named.append(second)
            sentences.append(self._further_change(second, first))
        elif second:
            # What is known comes before what is not.
            named.insert(0, second)
            sentences.insert(0, self.change_in_words(second))
        elif gap.is_small and not self._has_clear_change():
            sentences.append(Message("lab.answers.nothing_else"))
        base, changed = self._study.variants[0], self._study.variants[named[0].variant]
        return StudyAnswer(
            sentences,
            self.under_each(named[0]),
            named,
            more_deals=gap.more_deals,
            options=self._study.changed_options(named[0].variant),
            variant=named[0].variant,
            is_about_deck=base.deck != changed.deck,
        )

    def _is_everybody(self, readings: Sequence[Reading]) -> bool:
        """Whether the figures are all the players' chances of winning."""
        measure = self._figures.measures[readings[0].measure]
        rows: dict[int, set[str]] = {}
        for reading in readings:
            rows.setdefault(reading.variant, set()).add(reading.row)
        return measure.is_win_rate and all(each == set(measure.rows) for each in rows.values())

    def _rule_sets_of(self, readings: Sequence[Reading]) -> str:
        variant, *others = {reading.variant for reading in readings}
        if not others:
            return self.rule_set(variant)
        if self._study.sweep:
            option = self.labels.t(f"{self._study.game}.options.{self._study.sweep}")
            return self.labels.t("lab.answers.quoted", name=option)
        return self.labels.t("lab.answers.choice_of_rules")

    def _next_clear_change(self, first: Reading) -> Reading | None:
        """Choose a clear change in something else: a key figure if there is one."""
        figures = self._figures
        told = (first.measure, first.row)
        cells = (cell for cell in figures.by_cell if (cell.measure, cell.row) != told)
        found = (each for each in differences(figures, cells) if not each.against_even)
        clear = [each for each in found if each.kind == "clear"]

        def rank(each: Difference) -> tuple[bool, bool, bool, float]:
            cell = each.cell
            is_key = (cell.measure, cell.row) in self._study.metrics.key_figures
            is_seat = cell.measure == SEAT_WINS.name
            return cell.measure in self._study.focus, is_key, not is_seat, each.size

        return self.reading(max(clear, key=rank).cell) if clear else None

    def _further_change(self, reading: Reading, before: Reading) -> Message:
        """Word a clear change that follows another, without naming the same rule set twice."""
        sentence = self.change_in_words(reading)
        shorter = {
            "lab.answers.rises": "lab.answers.also_rises",
            "lab.answers.falls": "lab.answers.also_falls",
        }
        if reading.variant != before.variant or sentence.key not in shorter:
            return sentence
        return Message(shorter[sentence.key], **sentence.values)

    def _has_clear_change(self) -> bool:
        tests = (figure.change_test for figure in self._figures.by_cell.values())
        return any(test and test.is_clear for test in tests)


def _as_gap(found: Difference) -> Gap:
    return Gap(found.gap.value, found.kind == "clear", found.is_small, found.size, found.more_deals)


def _half_width(estimate: Estimate) -> float:
    low, high = estimate.interval or (-inf, inf)
    return (high - low) / 2
