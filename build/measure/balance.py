"""Play the studies of docs/balance.md, and write its charts and tables in both languages.

Each study is exactly what its ``pygames simulate`` command plays. The only saving is that a game
which several studies share is played once.
"""

from __future__ import annotations

import argparse
import pickle
import sys
import zlib
from collections.abc import Iterable
from itertools import product

from build.measure._arguments import add_parts, at_least
from build.measure._balance_studies import STUDIES, TABLES, Column, Table
from build.measure._cores import on_all_cores
from build.measure._figures import ROOT, Block, Row, markdown_table
from build.measure._svg_charts import svg_file
from pygames.cli.parser import make_parser
from pygames.cli.simulate import as_text
from pygames.cli.study_flags import study_from
from pygames.core.messages import LANGUAGES, Translator
from pygames.lab import html_parts
from pygames.lab.differences import differences
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.labels import Labels, study_name
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.study import Study
from pygames.lab.totals import PlayedGame
from pygames.records import record_json

CHARTS = ROOT / "docs/balance"

#: A study, and the table, variant and number of one of its games.
Game = tuple[Study, int, int, int]


PAGES = {"en": "docs/balance.md", "ja": "docs/balance.ja.md"}
BLOCKS = {(name, language): Block(PAGES[language], name) for name in TABLES for language in PAGES}


def command(name: str, trial: int | None) -> str:
    """Return a study's command line. A trial plays its own number of games."""
    study, _, flags, games = STUDIES[name]
    return f"pygames simulate terror --study {study} --games {trial or games} {flags}"


def study_of(name: str, trial: int | None) -> Study:
    return study_from(make_parser().parse_args(command(name, trial).split()[1:]))


def games_of(study: Study) -> Iterable[Game]:
    sizes = (study.deals, len(study.tables), len(study.variants))
    return (
        (study, table, variant, number) for number, table, variant in product(*map(range, sizes))
    )


def game_key(study: Study, table: int, variant: int, number: int) -> str:
    """Return a text that is the same for any two games that go alike."""
    return f"{study.tables[table]} {record_json(study.record(table, variant, number))}"


def packed_reading(study: Study, table: int, variant: int, number: int) -> bytes:
    """Play a game and return its counts, compressed so that tens of thousands fit in memory."""
    return zlib.compress(pickle.dumps(play_game(study, table, variant, number).measurements))


def figures_of(study: Study, played: dict[str, bytes]) -> StudyFigures:
    """Return a study's figures. Its games that are not yet in ``played`` are played and added."""
    games = {name: game for game in games_of(study) if (name := game_key(*game)) not in played}
    print(f"Playing {len(games):,} games", file=sys.stderr)
    readings = on_all_cores(packed_reading, *zip(*games.values(), strict=True), chunk=10)
    played.update(zip(games, readings, strict=True))

    def already_played(study: Study, table: int, variant: int, number: int) -> PlayedGame:
        reading = zlib.decompress(played[game_key(study, table, variant, number)])
        return PlayedGame(pickle.loads(reading), ())

    batches = (DealBatch(table, 0, study.deals) for table in range(len(study.tables)))
    return StudyFigures(study, [play_batch(study, batch, already_played) for batch in batches])


def charts_svg(labels: Labels, charts: Iterable[str]) -> str:
    parts = []
    tables = range(len(labels.study.tables))
    for name, *rows in (item.split("/") for item in charts):
        measure = labels.figures.measures[name]
        caption = html_parts.caption(labels, measure, tables, rows)
        parts.append(
            (labels.title(measure), caption, html_parts.chart(labels, measure, tables, rows))
        )
    return svg_file(study_name(labels.study, labels.t), labels.legend(), parts)


def cell(labels: Labels, table: Table, column: Column, lineup: int) -> str:
    figure = labels.figures.by_cell.get(Cell(column.measure, lineup, column.row, column.variant))
    if not figure or not (estimate := figure.change if table.changes else figure.estimate):
        return "–"
    text = labels.with_interval(
        labels.figures.measures[column.measure], estimate, change=table.changes
    )
    test = getattr(figure, table.bold)
    return f"**{text}**" if test and test.is_clear else text


def furthest(labels: Labels, table: Table, lineup: int) -> str:
    """Return the widest gap between a figure of a row and an even share."""
    figures = labels.figures
    cells = (Cell(column.measure, lineup, column.row, column.variant) for column in table.columns)
    gaps = (found.gap for found in differences(figures, filter(figures.by_cell.get, cells)))
    widest = max(gaps, key=lambda gap: abs(gap.value))
    return labels.value(figures.measures[table.columns[0].measure], widest, change=True)


def table_rows(labels: Labels, table: Table, language: str) -> list[Row]:
    """Return the rows of a table, beginning with its head."""
    heads = [table.corner, *(column.label for column in table.columns)]
    if table.furthest:
        heads.append("Furthest from even|互角との最大の差")
    rows: list[Row] = [[label.split("|")[0 if language == "en" else -1] for label in heads]]
    for lineup in range(len(labels.study.tables)):
        cells = [cell(labels, table, column, lineup) for column in table.columns]
        if table.furthest:
            cells.append(furthest(labels, table, lineup))
        rows.append([labels.table(lineup), *cells])
    return list(zip(*rows, strict=True)) if table.corner else rows


def publish(study_key: str, figures: StudyFigures, *, write: bool) -> None:
    print(as_text(Labels(figures, Translator("en"))), end="\n\n")
    for language in LANGUAGES:
        labels = Labels(figures, Translator(language))
        if write and STUDIES[study_key].charts:
            svg = charts_svg(labels, STUDIES[study_key].charts)
            CHARTS.mkdir(exist_ok=True)
            (CHARTS / f"{study_key}.{language}.svg").write_text(svg + "\n", "utf-8")
        for name, table in TABLES.items():
            if table.study == study_key:
                head, *rows = table_rows(labels, table, language)
                BLOCKS[name, language].publish(markdown_table(head, rows), write=write)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, STUDIES)
    parser.add_argument("--games", type=at_least(1), help="for each study, in a trial")
    flags = parser.parse_args()
    played: dict[str, bytes] = {}
    for name in flags.parts:
        print(f"$ {command(name, flags.games)}")
        publish(name, figures_of(study_of(name, flags.games), played), write=not flags.games)


if __name__ == "__main__":
    main()
