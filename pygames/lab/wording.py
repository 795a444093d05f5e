"""Findings in words, in one language: the labels, numbers and verdicts of every output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.house_rules import changes_in_words
from pygames.kit.measures import Measure
from pygames.lab.batch import SEAT_WINS
from pygames.lab.findings import Cell, Figure, Findings
from pygames.lab.stats import ENOUGH_GAMES, Estimate
from pygames.lab.study import LETTERS, Lineup, Study, Variant, level_of, style_of


def number(measure: Measure, value: float, *, signed: bool = False) -> str:
    """Without its unit. A share is in percent."""
    if measure.unit == "share":
        value, digits = value * 100, 2 if 0 < abs(value) < 0.01 else 1
    else:
        digits = 2 if abs(value) < 10 else 1
    return format(value, f"{'+' if signed else ''}z.{digits}f")


def bot_name(game: str, bot: str, t: Translator) -> str:
    level = t(f"kit.common.level_{level_of(bot)}").lower()
    if not style_of(bot):
        return level
    return t("lab.words.styled", style=t(f"{game}.metrics.style_{style_of(bot)}"), level=level)


def table_name(game: str, lineup: Lineup, t: Translator) -> str:
    first, *rest = (bot_name(game, bot, t) for bot in lineup)
    if not rest:
        return t("lab.words.solo", bot=first)
    if len(set(lineup)) == 1:
        return t("lab.words.table", seats=len(lineup), bots=first)
    if len(set(rest)) == 1:
        return t("lab.words.table_with_guest", guest=first, count=len(rest), bots=rest[0])
    return t("lab.words.table", seats=len(lineup), bots=[first, *rest])


def variant_name(game: str, variant: Variant, t: Translator) -> str:
    rules = registry.game(game)
    if preset := rules.options.preset_of(variant.rules):
        parts = [t(f"{game}.options.preset_{preset}")]
    else:
        parts = changes_in_words(t, rules, variant.rules)
    if variant.deck is not None:
        parts.append(t("lab.words.deck", name=variant.deck_name))
    return " · ".join(parts)


def game_name(game: str, t: Translator) -> str:
    return t(f"{game}.cover.title")


def study_name(study: Study, t: Translator) -> str:
    if study.asks:
        return t(f"{study.game}.metrics.ask_{study.asks}")
    return t("lab.words.own_study")


class Wording:
    def __init__(self, findings: Findings, t: Translator) -> None:
        self.findings, self.study, self.t = findings, findings.study, t
        self.compares = len(self.study.variants) > 1
        self._rows: dict[str, dict[str, str]] = {}

    def ordered(self) -> list[Measure]:
        """Every measure, with those that answer the study's question first."""
        measures, focus = self.findings.measures, self.study.focus
        return [measures[name] for name in dict.fromkeys([*focus, *measures])]

    def title(self, measure: Measure, suffix: str = "") -> str:
        catalogue = "lab.words" if measure == SEAT_WINS else f"{self.study.game}.metrics"
        return self.t(f"{catalogue}.{measure.name}{suffix}")

    def note(self, measure: Measure) -> str:
        return self.title(measure, "_note")

    def table(self, table: int) -> str:
        return table_name(self.study.game, self.study.tables[table], self.t)

    def variants(self) -> list[str]:
        return [variant_name(self.study.game, variant, self.t) for variant in self.study.variants]

    def legend(self) -> list[str]:
        return [f"{letter}: {name}" for letter, name in zip(LETTERS, self.variants(), strict=False)]

    def rows(self, measure: Measure, table: int) -> dict[str, str]:
        if measure == SEAT_WINS:
            return {
                str(seat): self.t(
                    "lab.words.seat", seat=seat, bot=bot_name(self.study.game, bot, self.t)
                )
                for seat, bot in enumerate(self.study.tables[table], 1)
            }
        if measure.name not in self._rows:
            labels = self._rows[measure.name] = {}
            for variant in self.study.variants:
                for row, label in self.study.metrics.rows(measure, variant.deck, self.t).items():
                    labels.setdefault(row, label)
        return self._rows[measure.name]

    def figures(
        self, measure: Measure, tables: Sequence[int], only: Sequence[str] = ()
    ) -> Iterator[tuple[Cell, Figure]]:
        """In the order in which they are shown: of all rows, or only of these."""
        figures = self.findings.figures
        for table in tables:
            cells = [
                [Cell(measure.name, table, row, v) for v in range(len(self.study.variants))]
                for row in only or self.rows(measure, table)
            ]
            rows = [[(at, figures[at]) for at in row if at in figures] for row in cells]
            if measure.shape == "ranking":
                rows.sort(key=lambda row: -row[0][1].estimate.value if row else 0)
            for row in rows:
                yield from row

    def label(self, cell: Cell, *, with_table: bool, with_variant: bool = True) -> str:
        parts = (
            with_table and self.table(cell.table),
            self.rows(self.findings.measures[cell.measure], cell.table)[cell.row],
            with_variant and self.compares and LETTERS[cell.variant],
        )
        return " · ".join(part for part in parts if part)

    def value(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        text = number(measure, estimate.value, signed=change)
        if measure.unit == "mean":
            return text
        return self.t("lab.words.percent_points", number=text) if change else f"{text}%"

    def interval(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        if estimate.interval is None:
            return ""
        low, high = (number(measure, end, signed=change) for end in estimate.interval)
        return self.t("lab.words.interval", low=low, high=high)

    def in_full(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        parts = (tell(measure, estimate, change=change) for tell in (self.value, self.interval))
        return " ".join(parts).strip()

    def verdicts(self, measure: Measure, tables: Sequence[int]) -> list[str]:
        """Each clear difference in a measure, or else that there is none."""
        figures = list(self.figures(measure, tables))
        changes, uneven = [], []
        for cell, figure in figures:
            label = self.label(cell, with_table=len(tables) > 1)
            if figure.change and figure.changed and figure.changed.clear:
                key = "higher" if figure.change.value > 0 else "lower"
                change = self.in_full(measure, figure.change, change=True)
                changes.append(self.t(f"lab.words.{key}", label=label, change=change))
            even = self.findings.even_share(measure, cell.table)
            if even and figure.uneven and figure.uneven.clear:
                side = "above_even" if figure.estimate.value > even else "below_even"
                uneven.append(self.t(f"lab.words.{side}", label=label))
        if all(figure.estimate.games < ENOUGH_GAMES for _, figure in figures):
            tested = any(figure.changed or figure.uneven for _, figure in figures)
            return [self.t("lab.words.too_few", games=ENOUGH_GAMES)] if tested else []
        if not changes and any(figure.changed for _, figure in figures):
            changes = [self.t("lab.words.no_change")]
        if not uneven and any(figure.uneven for _, figure in figures):
            uneven = [self.t("lab.words.even")]
        return changes + uneven

    def disagreements(self, measure: Measure) -> list[str]:
        """Where bots of different levels give clearly different answers."""
        lines = []
        for cell, other, _ in self.findings.disagreements:
            if cell.measure != measure.name:
                continue
            sides = [
                f"{self.value(measure, estimate, change=cell.variant > 0)} [{self.table(table)}]"
                for table in (cell.table, other)
                if (estimate := self.findings.compared(cell._replace(table=table)))
            ]
            label = self.label(cell, with_table=False)
            if not cell.row:
                label = " · ".join(filter(None, (self.title(measure), label)))
            lines.append(self.t("lab.words.levels_disagree", label=label, sides=sides))
        return lines
