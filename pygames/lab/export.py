"""A study's figures as JSON and CSV, for other programs (docs/lab.md)."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from typing import Any

from pygames.core.messages import Translator
from pygames.core.options import format_value
from pygames.core.spreadsheet import escape_formula
from pygames.kit.measures import ONLY_ROW
from pygames.lab.answer import answer_of, findings
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import LETTERS

_COLUMNS = (
    *("bots", "variant", "rules", "deck", "measure", "row", "games", "value", "low", "high"),
    *("change", "change_low", "change_high", "change_p", "even_p"),
)


def to_data(figures: StudyFigures, seconds: float) -> dict[str, Any]:
    study, table_totals = figures.study, figures.table_totals

    def first_value(measure: str, row: str) -> float | None:
        figure = figures.by_cell.get(Cell(measure, 0, row, 0))
        return figure.estimate.value if figure else None

    labels = Labels(figures, Translator("en"))
    seats = range(1, len(study.tables[0]) + 1)
    return {
        "games": sum(totals.deals for totals in table_totals) * len(study.variants),
        "moves": sum(totals.moves for totals in table_totals),
        "seconds": round(seconds, 6),
        "win_rate": [first_value(SEAT_WINS.name, str(seat)) for seat in seats],
        **{field: first_value(name, ONLY_ROW) for field, name in study.metrics.json_fields.items()},
        "complete": all(totals.deals == study.deals for totals in table_totals),
        "study": study.to_data(),
        "findings": findings(labels, answer_of(labels)),
        "figures": figure_objects(figures),
        "disagreements": [
            _cell_columns(figures, cell)
            | {"other_bots": ",".join(study.tables[other]), "p": test.p}
            for cell, other, test in figures.disagreements
        ],
        "outliers": [
            {
                "bots": ",".join(study.tables[table]),
                "variant": LETTERS[variant],
                "outlier": name,
                "value": outlier.value,
                "game": outlier.number + 1,
            }
            for table, totals in enumerate(table_totals)
            for (variant, name), outlier in sorted(totals.outliers.items())
        ],
    }


def figure_objects(figures: StudyFigures) -> list[dict[str, Any]]:
    """Return an object for each figure, with only the columns that apply to it."""
    return [
        {name: cell for name, cell in row.items() if cell is not None} for row in _rows(figures)
    ]


def to_csv(figures: StudyFigures) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    variants = dict(zip(LETTERS, figures.study.variants, strict=False))
    for row in _rows(figures):
        variant = variants[row["variant"]]
        rules = " ".join(f"{name}={format_value(value)}" for name, value in variant.rules.items())
        cells = row | {"rules": rules, "deck": variant.deck_name}
        writer.writerow(
            {name: escape_formula(c) if isinstance(c, str) else c for name, c in cells.items()}
        )
    return text.getvalue()


def _rows(figures: StudyFigures) -> Iterator[dict[str, Any]]:
    labels = Labels(figures, Translator("en"))
    for table in range(len(figures.table_totals)):
        for measure in figures.measures.values():
            for cell, figure in labels.ordered_figures(measure, [table]):
                estimate, change, change_test, even_test = figure
                yield {
                    **_cell_columns(figures, cell),
                    "games": estimate.games,
                    **numbers(estimate, "value", "low", "high"),
                    **numbers(change, "change", "change_low", "change_high"),
                    "change_p": change_test and _six_digits(change_test.p),
                    "even_p": even_test and _six_digits(even_test.p),
                }


def _cell_columns(figures: StudyFigures, cell: Cell) -> dict[str, Any]:
    bots = ",".join(figures.study.tables[cell.table])
    variant = LETTERS[cell.variant]
    return {"bots": bots, "variant": variant, "measure": cell.measure, "row": cell.row}


def numbers(estimate: Estimate | None, *names: str) -> dict[str, float]:
    """Put a value and the ends of its interval, as far as there are any, under these names."""
    values = (estimate.value, *(estimate.interval or ())) if estimate else ()
    return dict(zip(names, map(_six_digits, values), strict=False))


def _six_digits(number: float) -> float:
    return float(f"{number:.6g}")
