"""The names, labels and numbers of a study in one language, for every kind of output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygames import registry
from pygames.core.bots import level_of, style_of
from pygames.core.messages import Translator
from pygames.kit.house_rules import changes_in_words, rule_in_words
from pygames.kit.measures import Measure
from pygames.lab.figures import Cell, Figure, StudyFigures
from pygames.lab.lineups import MIXED, Lineup
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import LETTERS, Study, Variant


def _format_number(measure: Measure, value: float, *, signed: bool = False) -> str:
    """Format a value without its unit. A share is given in percent."""
    if measure.unit == "share":
        digits = 2 if 0 < abs(value) < 0.01 else 1
        value *= 100
    else:
        digits = 2 if abs(value) < 10 else 1
    return format(value, f"{'+' if signed else ''}z.{digits}f")


def level_name(bot: str, t: Translator) -> str:
    return t(f"kit.common.level_{level_of(bot)}").lower()


def style_name(game: str, style: str, t: Translator) -> str:
    return t("lab.words.mixed") if style == MIXED else t(f"{game}.styles.{style}")


def bot_name(game: str, bot: str, t: Translator) -> str:
    level = level_name(bot, t)
    if not style_of(bot):
        return level
    return t("lab.words.styled", style=style_name(game, style_of(bot), t), level=level)


def table_name(game: str, lineup: Lineup, t: Translator) -> str:
    first, *rest = (bot_name(game, bot, t) for bot in lineup)
    if not rest:
        return t("lab.words.solo", bot=first)
    if style_of(lineup[-1]) == MIXED and len(set(rest)) == 1:
        return _mixed_table_name(game, lineup, t)
    if len(set(lineup)) == 1:
        return t("lab.words.table", seats=len(lineup), bots=first)
    if len(set(rest)) == 1:
        return t("lab.words.table_with_guest", guest=first, count=len(rest), bots=rest[0])
    return t("lab.words.table", seats=len(lineup), bots=[first, *rest])


def _mixed_table_name(game: str, lineup: Lineup, t: Translator) -> str:
    """Name a table whose seats after the first all have the same mixed bot."""
    first, *rest = lineup
    level = level_name(rest[0], t)
    if first == rest[0]:
        return t("lab.words.mixed_table", seats=len(lineup), level=level)
    guest = bot_name(game, first, t)
    if style_of(first) and level_of(first) == level_of(rest[0]):
        # With the level said twice, the name would not fit a chart on a phone.
        guest = style_name(game, style_of(first), t)
    return t("lab.words.mixed_table_with_guest", guest=guest, count=len(rest), level=level)


def deck_name(game: str, variant: Variant, t: Translator) -> str:
    if isinstance(variant.deck, str):
        return t(registry.decks(game).built_in[variant.deck])
    return variant.deck_name


def _variant_name(game: str, variant: Variant, t: Translator) -> str:
    rules = registry.game(game)
    if variant.name:
        parts = [variant.name]
    elif preset := rules.options.preset_of(variant.rules):
        parts = [t(f"{game}.options.preset_{preset}")]
    else:
        parts = changes_in_words(t, rules, variant.rules)
    if variant.deck is not None:
        parts.append(t("lab.words.deck", name=deck_name(game, variant, t)))
    return " · ".join(parts)


def variant_names(study: Study, t: Translator) -> list[str]:
    """Name each variant. In a sweep each gives its value, and the first adds what all share."""
    if not study.sweep:
        return [_variant_name(study.game, variant, t) for variant in study.variants]
    game = registry.game(study.game)
    first = study.variants[0]
    names = [rule_in_words(t, game, study.sweep, value) for value in study.swept_values()]
    common = first._replace(rules={k: v for k, v in first.rules.items() if k != study.sweep})
    if common.rules or common.deck is not None:
        names[0] = t("lab.words.all_with", value=names[0], rest=_variant_name(game.id, common, t))
    return names


def game_name(game: str, t: Translator) -> str:
    return t(f"{game}.cover.title")


def study_name(study: Study, t: Translator) -> str:
    if study.answered_question:
        return t(f"{study.game}.metrics.ask_{study.answered_question}")
    if study.sweep:
        return t("lab.words.sweep", option=t(f"{study.game}.options.{study.sweep}"))
    if len(names := variant_names(study, t)) > 1 and all(v.name for v in study.variants[1:]):
        return t("lab.words.versus", first=names[0], others=names[1:])
    return t("lab.words.own_study")


class Labels:
    """Labels and formats a study's figures, and lists them in the order in which they are shown."""

    def __init__(self, figures: StudyFigures, t: Translator) -> None:
        self.figures = figures
        self.study = figures.study
        self.t = t
        self.compares = len(self.study.variants) > 1
        self._rows: dict[str, dict[str, str]] = {}

    def ordered_measures(self) -> list[Measure]:
        """Return every measure, with those that answer the study's question first."""
        measures = self.figures.measures
        return [measures[name] for name in dict.fromkeys([*self.study.focus, *measures])]

    def title(self, measure: Measure, suffix: str = "") -> str:
        catalogue = "lab.words" if measure == SEAT_WINS else f"{self.study.game}.metrics"
        return self.t(f"{catalogue}.{measure.name}{suffix}")

    def note(self, measure: Measure) -> str:
        return self.title(measure, "_note")

    def table(self, table: int) -> str:
        return table_name(self.study.game, self.study.tables[table], self.t)

    def variants(self) -> list[str]:
        return variant_names(self.study, self.t)

    def letter(self, variant: int) -> str:
        """Return a variant's letter. A sweep adds the value, which is what its charts show."""
        letter = LETTERS[variant]
        tick = self.sweep_ticks()[variant] if self.study.sweep else letter
        return letter if tick == letter else self.t("lab.words.swept", letter=letter, value=tick)

    def sweep_ticks(self) -> dict[int, str]:
        """Label each variant's point in a sweep: with rising numbers, or else with letters."""
        values = self.study.swept_values()
        numbers = sorted((v, n) for n, v in enumerate(values) if type(v) is int)
        return {n: str(v) for v, n in numbers} or dict(enumerate(LETTERS[: len(values)]))

    def changes(self, variant: int) -> list[str]:
        """Spell out what a variant changes in the standard rules, unless its name does that."""
        game = registry.game(self.study.game)
        lines = changes_in_words(self.t, game, self.study.variants[variant].rules)
        if not lines:
            return [self.t("lab.words.no_changes")]
        name = self.variants()[variant]
        return [] if all(line in name for line in lines) else lines

    def progress(self) -> str:
        """Say whether all the games were played, or where the run was stopped."""
        study = self.study
        variants = len(study.variants)
        done = variants * sum(totals.deals for totals in self.figures.table_totals)
        wanted = variants * study.deals * len(study.tables)
        if done == wanted:
            return self.t("lab.words.complete", all=f"{wanted:,}")
        return self.t("lab.words.stopped", done=f"{done:,}", all=f"{wanted:,}")

    def setting(self) -> str:
        """Name the game, the seed and the bots' version, which together fix the figures."""
        study = self.study
        game = game_name(study.game, self.t)
        return self.t("lab.words.setting", game=game, seed=study.seed, bots=study.bots_version)

    def deals_played(self) -> Iterator[str]:
        for table, totals in enumerate(self.figures.table_totals):
            yield self.t("lab.words.played", table=self.table(table), deals=totals.deals)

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

    def ordered_figures(
        self, measure: Measure, tables: Sequence[int], only: Sequence[str] = ()
    ) -> Iterator[tuple[Cell, Figure]]:
        """Yield a measure's figures in the order shown. ``only`` limits them to some rows."""
        by_cell = self.figures.by_cell
        for table in tables:
            cells = [
                [Cell(measure.name, table, row, v) for v in range(len(self.study.variants))]
                for row in only or self.rows(measure, table)
            ]
            rows = [[(at, by_cell[at]) for at in row if at in by_cell] for row in cells]
            if measure.shape == "ranking":
                rows.sort(key=lambda row: -row[0][1].estimate.value if row else 0)
            for row in rows:
                yield from row

    def label(self, cell: Cell, *, with_table: bool, with_variant: bool = True) -> str:
        row = self.rows(self.figures.measures[cell.measure], cell.table)[cell.row]
        if with_table and cell.measure == SEAT_WINS.name:
            # The table's name already says who sits there.
            row = self.t("lab.words.seat_number", seat=cell.row)
        parts = (
            with_table and self.table(cell.table),
            row,
            with_variant and self.compares and self.letter(cell.variant),
        )
        return " · ".join(part for part in parts if part)

    def value(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        text = self._number(measure, estimate.value, signed=change)
        if measure.unit == "mean":
            return text
        return self.t("lab.words.percent_points", number=text) if change else f"{text}%"

    def interval(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        if estimate.interval is None:
            return ""
        low, high = (self._number(measure, end, signed=change) for end in estimate.interval)
        # Beside a sign, the Japanese range mark reads as one more dash.
        key = "signed_interval" if change or estimate.interval[0] < 0 else "interval"
        return self.t(f"lab.words.{key}", low=low, high=high)

    def _number(self, measure: Measure, value: float, *, signed: bool) -> str:
        return _format_number(measure, value, signed=signed).replace("-", self.t("lab.words.minus"))

    def with_interval(self, measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
        value = self.value(measure, estimate, change=change)
        return f"{value} {self.interval(measure, estimate, change=change)}".strip()

    def change(self, measure: Measure, figure: Figure) -> str:
        """Format a figure's change from A, if it has one, and say whether it is clear."""
        if not (figure.change and figure.change_test):
            return ""
        key = "lab.words.clear" if figure.change_test.is_clear else "lab.words.unclear"
        return self.t(key, change=self.with_interval(measure, figure.change, change=True))
