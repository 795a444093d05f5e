"""Figures and differences in everyday words, with no intervals and no terms of statistics."""

from __future__ import annotations

from pygames import registry
from pygames.core.bots import style_of
from pygames.core.messages import Message, percent
from pygames.kit.house_rules import rule_in_words, value_label
from pygames.kit.measures import Measure
from pygames.lab.differences import Difference
from pygames.lab.figures import Cell
from pygames.lab.labels import Labels, bot_name, deck_name, level_name
from pygames.lab.lineups import MIXED
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.study import LETTERS

_MOST_DIGITS = 3


class PlainWords:
    """Words the parts of a plain sentence about one study, and whole findings."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._figures = labels.figures
        self._study = labels.study
        self._t = labels.t

    def short_name(self, variant: int) -> str:
        """Return a rule set's own name or its one change, or nothing if neither describes it."""
        study = self._study
        game = registry.game(study.game)
        chosen, base = study.variants[variant], study.variants[0]
        changed = [study.sweep] if study.sweep else study.changed_options(variant)
        preset = game.options.preset_of(chosen.rules)
        if chosen.deck != base.deck:
            return "" if changed else deck_name(study.game, chosen, self._t)
        if (chosen.name or preset) and not study.sweep:
            return chosen.name or self._t(f"{game.id}.options.preset_{preset}")
        if len(changed) != 1:
            return ""
        (name,) = changed
        return rule_in_words(self._t, game, name, game.options.complete(chosen.rules)[name])

    def bar_name(self, variant: int) -> str:
        """Name a rule set in a chart. In a sweep its value is enough."""
        study = self._study
        if not study.sweep:
            return self.short_name(variant)
        game = registry.game(study.game)
        return value_label(self._t, game, study.sweep, study.swept_values()[variant])

    def rule_set(self, variant: int) -> str:
        name = self.short_name(variant)
        names = map(self.short_name, range(len(self._study.variants)))
        if name and list(names).count(name) == 1:
            return self._t("lab.answers.quoted", name=name)
        return self._t("lab.answers.rule_set", letter=LETTERS[variant])

    def bot(self, table: int) -> str:
        name = bot_name(self._study.game, self._study.tables[table][0], self._t)
        return self._t("lab.answers.bot", level=name)

    def games(self, table: int) -> str:
        """Name a table's games, by no more than tells them from those of the other tables."""
        study, t = self._study, self._t
        lineup = study.tables[table]
        seats = len(lineup)
        if seats == 1:
            return t("lab.answers.solo_games", bot=self.bot(table))
        variants = range(len(study.variants))
        if any(study.contenders(table, variant) < seats for variant in variants):
            games = t("lab.answers.games_with_dummies", seats=seats)
        else:
            games = t(f"lab.answers.games_of_{seats}")
        if len({other for other in study.tables if len(other) == seats}) == 1:
            return games
        style = style_of(lineup[0])
        if len(set(lineup)) > 1 or style in study.styles:
            return t("lab.answers.games_at", table=self._labels.table(table))
        key = "lab.answers.games_among_mixed" if style == MIXED else "lab.answers.games_among"
        return t(key, games=games, level=level_name(lineup[0], t))

    def row(self, cell: Cell) -> str:
        return self._labels.rows(self._figures.measures[cell.measure], cell.table)[cell.row]

    def subject(self, cell: Cell) -> str:
        """Name a figure as the subject of a sentence, such as "the winning score"."""
        t = self._t
        measure = self._figures.measures[cell.measure]
        if measure == SEAT_WINS:
            what = self._seat_wins(cell)
        elif own := self._study.metrics.subject(measure, cell.row, self.row(cell)):
            what = t(own)
        else:
            parts = filter(None, (self._labels.title(measure), self.row(cell)))
            what = t("lab.answers.quoted", name=" · ".join(parts))
        if len(self._study.tables) == 1:
            return what
        return t("lab.answers.in_games", what=what, games=self.games(cell.table))

    def _seat_wins(self, cell: Cell) -> str:
        study, t = self._study, self._t
        bot = study.tables[cell.table][int(cell.row) - 1]
        if style_of(bot) == MIXED:
            return t("lab.answers.mixed_seat_wins", seat=cell.row, level=level_name(bot, t))
        return t("lab.answers.seat_wins", seat=cell.row, bot=bot_name(study.game, bot, t))

    def beside_fair(self, cell: Cell) -> tuple[str, str]:
        """Format a figure, and the share that would be fair if it is a chance of winning."""
        measure = self._figures.measures[cell.measure]
        figure = self._figures.by_cell[cell]
        value = figure.estimate.value
        fair = self._figures.even_share(measure, cell.table, cell.variant)
        if fair is None:
            return self._number(measure, value), ""
        if figure.even_test and figure.even_test.is_clear:
            return self._apart(measure, value, fair)
        return self._number(measure, value), self._number(measure, fair)

    def _number(self, measure: Measure, value: float, more_digits: int = 0) -> str:
        if measure.unit == "share":
            return f"{value:.{more_digits}%}" if more_digits else percent(value)
        digits = (2 if abs(value) < 1 else 1) + more_digits
        return f"{value:z.{digits}f}".replace("-", self._t("lab.words.minus"))

    def _apart(self, measure: Measure, one: float, other: float) -> tuple[str, str]:
        """Format two values that differ, with as many digits as it takes to show that."""
        for digits in range(_MOST_DIGITS):
            pair = self._number(measure, one, digits), self._number(measure, other, digits)
            if pair[0] != pair[1]:
                break
        return pair

    def finding(self, found: Difference) -> Message:
        """Put a difference into one sentence, which is as sure as its test allows."""
        cell = found.cell
        what = self.subject(cell)
        now, fair = self.beside_fair(cell)
        if found.kind == "untested":
            return Message("lab.answers.figure", what=what, now=now)
        if not found.against_even:
            return self._change(found, what)
        if self._labels.compares:
            what = self._t("lab.answers.under", what=what, rules=self.rule_set(cell.variant))
        if found.kind == "clear":
            return Message("lab.answers.unfair", what=what, now=now, fair=fair)
        if found.kind == "small":
            return Message("lab.answers.fair", what=what, now=now, fair=fair)
        return Message("lab.answers.fair_open", what=what, now=now, fair=fair)

    def _change(self, found: Difference, what: str) -> Message:
        cell, first = found.cell, found.cell._replace(variant=0)
        measure = self._figures.measures[cell.measure]
        rules = self.rule_set(cell.variant)
        was, was_fair = self.beside_fair(first)
        now, fair = self.beside_fair(cell)
        if was_fair != fair and self._figures.even_shares_differ(measure, cell.table):
            # With dummies everybody wins more often, so "rises" would mislead.
            values = {"was": was, "now": now, "was_fair": was_fair, "fair": fair}
            if found.kind == "clear":
                return Message("lab.answers.shifts", rules=rules, what=what, **values)
            if found.kind == "small":
                return Message("lab.answers.keeps_pace", rules=rules, what=what, **values)
            return Message("lab.answers.shift_open", rules=rules, what=what)
        if found.kind == "small":
            return Message("lab.answers.stays", rules=rules, what=what, was=was)
        if found.kind != "clear":
            return Message("lab.answers.change_open", rules=rules, what=what, was=was, now=now)
        was, now = self._apart(
            measure, *(self._figures.by_cell[at].estimate.value for at in (first, cell))
        )
        key = "lab.answers.rises" if found.gap.value > 0 else "lab.answers.falls"
        return Message(key, rules=rules, what=what, was=was, now=now)
