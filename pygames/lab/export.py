"""Findings for other programs: JSON and CSV (docs/lab.md)."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from typing import Any

from pygames.core.messages import Translator
from pygames.core.options import spell
from pygames.core.spreadsheet import guarded
from pygames.kit.measures import ONLY
from pygames.lab.batch import SEAT_WINS
from pygames.lab.findings import Cell, Findings
from pygames.lab.stats import Estimate
from pygames.lab.study import LETTERS
from pygames.lab.verdicts import opening
from pygames.lab.wording import Wording

COLUMNS = (
    *("bots", "variant", "rules", "deck", "measure", "row", "games", "value", "low", "high"),
    *("change", "change_low", "change_high", "change_p", "even_p"),
)


def to_data(findings: Findings, seconds: float) -> dict[str, Any]:
    study, tallies = findings.study, findings.tallies

    def headline(measure: str, row: str) -> float | None:
        figure = findings.figures.get(Cell(measure, 0, row, 0))
        return figure.estimate.value if figure else None

    seats = range(1, len(study.tables[0]) + 1)
    return {
        "games": sum(tally.deals for tally in tallies) * len(study.variants),
        "moves": sum(tally.moves for tally in tallies),
        "seconds": round(seconds, 6),
        "win_rate": [headline(SEAT_WINS.name, str(seat)) for seat in seats],
        **{field: headline(name, ONLY) for field, name in study.metrics.json_fields.items()},
        "complete": all(tally.deals == study.games for tally in tallies),
        "study": study.to_data(),
        "findings": [line.text for line in opening(Wording(findings, Translator("en")))],
        "figures": [
            {name: cell for name, cell in row.items() if cell is not None}
            for row in _figures(findings)
        ],
        "disagreements": [
            _where(findings, cell) | {"other_bots": ",".join(study.tables[other]), "p": claim.p}
            for cell, other, claim in findings.disagreements
        ],
        "outliers": [
            {
                "bots": ",".join(study.tables[table]),
                "variant": LETTERS[variant],
                "outlier": name,
                "value": holder.value,
                "game": holder.number + 1,
            }
            for table, tally in enumerate(tallies)
            for (variant, name), holder in sorted(tally.holders.items())
        ],
    }


def to_csv(findings: Findings) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    variants = dict(zip(LETTERS, findings.study.variants, strict=False))
    for row in _figures(findings):
        variant = variants[row["variant"]]
        rules = " ".join(f"{name}={spell(value)}" for name, value in variant.rules.items())
        cells = row | {"rules": rules, "deck": variant.deck_name}
        writer.writerow(
            {name: guarded(c) if isinstance(c, str) else c for name, c in cells.items()}
        )
    return text.getvalue()


def _figures(findings: Findings) -> Iterator[dict[str, Any]]:
    words = Wording(findings, Translator("en"))
    for table in range(len(findings.tallies)):
        for measure in findings.measures.values():
            for cell, (estimate, change, changed, uneven) in words.figures(measure, [table]):
                yield {
                    **_where(findings, cell),
                    "games": estimate.games,
                    **_numbers(estimate, "value", "low", "high"),
                    **_numbers(change, "change", "change_low", "change_high"),
                    "change_p": changed and _short(changed.p),
                    "even_p": uneven and _short(uneven.p),
                }


def _where(findings: Findings, cell: Cell) -> dict[str, Any]:
    bots = ",".join(findings.study.tables[cell.table])
    variant = LETTERS[cell.variant]
    return {"bots": bots, "variant": variant, "measure": cell.measure, "row": cell.row}


def _numbers(estimate: Estimate | None, *names: str) -> dict[str, float]:
    numbers = (estimate.value, *(estimate.interval or ())) if estimate else ()
    return dict(zip(names, map(_short, numbers), strict=False))


def _short(number: float) -> float:
    return float(f"{number:.6g}")
