"""Play the studies of docs/balance.md, and write its charts and tables in both languages.

    python3 build/run.py measure balance [CHART...] [--games N]

Each study is exactly what its ``pygames simulate`` command plays. The only saving is that a game
which several studies share is played once.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import Literal, NamedTuple

from build.measure._docs import DOCS, Figures, Row
from build.measure._picture import svg_file
from pygames.cli.parser import make_parser
from pygames.cli.simulate import as_text
from pygames.cli.study_flags import study_from
from pygames.core.messages import LANGUAGES, Translator
from pygames.kit.measures import ONLY
from pygames.lab import panels
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.findings import Cell, Findings
from pygames.lab.study import Study
from pygames.lab.tally import Played
from pygames.lab.wording import Wording, study_name
from pygames.records import record_json

CHARTS = DOCS / "balance"

#: A study, and the table, variant and number of one of its games.
Game = tuple[Study, int, int, int]


class Answer(NamedTuple):
    study: str
    games: int
    #: What is drawn: each a measure, or ``measure/row/row``.
    drawn: tuple[str, ...]
    flags: str = ""


#: By the name of the chart.
ANSWERS = {
    "assist": Answer("assist", 200, ("swap_free", "swap_gain")),
    "martyr": Answer("martyr", 200, ("bonus_decides",)),
    "timing": Answer("timing", 200, ("last_deaths",)),
    "score": Answer("score", 450, ("winning_score",)),
    "markers": Answer("markers", 450, ("crowded_games", "marker_shortage")),
    "box": Answer("box", 450, ("assists",)),
    "last_minute": Answer("last_minute", 200, ("seat_wins/1",)),
    "detectives": Answer("detectives", 450, ("detective_wins/wolf",)),
    "skills": Answer("detectives", 200, ("detective_wins",), "--seats 4 --compare skills=false"),
    "presets": Answer("presets", 400, ("bonus_decides", "swap_free", "leader_wins")),
}


class Column(NamedTuple):
    #: ``English|Japanese``, or one text for both.
    label: str
    measure: str
    row: str = ONLY
    variant: int = 0


class Table(NamedTuple):
    """A row for each of a study's tables of bots."""

    answer: str
    columns: list[Column]
    #: Which claim is bold when it is clear.
    bold: Literal["changed", "uneven"] = "changed"
    #: Whether to show changes from the first variant, in place of figures.
    changes: bool = False
    #: With a text for its corner, the table is turned: the columns become rows.
    corner: str = ""


BONUSES = ("2v", "2v − n", "v + i", "v + 6 − i", "none|なし")
RIVALS = ("Scotch|スコッチ", "Hibachi|ヒバチ", "Lloyd|ロイド", "Dokaben|ドカベン")
TABLES = {
    "bonus_share": Table(
        "martyr", [Column(b, "bonus_share", ONLY, v) for v, b in enumerate(BONUSES[:4])]
    ),
    "martyr_wins": Table(
        "martyr", [Column(b, "wins_by_fate", "martyr", v) for v, b in enumerate(BONUSES)], "uneven"
    ),
    "timing": Table(
        "timing",
        [
            Column("v + i, against 2v|v + i（2v との差）", "last_deaths", variant=1),
            Column("v + 6 − i, against 2v|v + 6 − i（2v との差）", "last_deaths", variant=2),
        ],
        changes=True,
    ),
    "score": Table(
        "score",
        [
            Column("Mean lead over second|2位との点差", "margin"),
            Column("Detectives who die|殉職する刑事", "fates", "martyr"),
            Column("Games won by a martyr|殉職者が勝つゲーム", "martyr_wins"),
        ],
    ),
    "box": Table(
        "box", [Column(f"{n} cards|{n}枚", "assist_shortage", str(n)) for n in (9, 10, 14, 24, 28)]
    ),
    "detectives": Table(
        "detectives",
        [Column(d, "detective_wins", d.split("|")[0].lower()) for d in RIVALS],
        "uneven",
    ),
    "presets": Table(
        "presets",
        [
            Column("Swaps that cost nothing|損をしない交換", "swap_free", variant=1),
            Column(
                "Games that the bonus decides|ボーナスで勝者が変わるゲーム",
                "bonus_decides",
                variant=1,
            ),
            Column("Detectives who die|殉職する刑事", "fates", "martyr", variant=1),
            Column("Winning score|決勝点", "winning_score", variant=1),
            Column("Assist cards needed|必要なアシスト", "assists", variant=1),
            Column(
                "The leader after season 2 wins|シーズン2の首位が勝つ割合", "leader_wins", variant=1
            ),
        ],
        changes=True,
        corner="Change from draft 14|草案14との差",
    ),
}
PAGES = {"en": "balance.md", "ja": "balance.ja.md"}
BLOCKS = {(name, language): Figures(PAGES[language], name) for name in TABLES for language in PAGES}


def command(name: str, trial: int | None) -> str:
    study, games, _, flags = ANSWERS[name]
    games = trial or games
    return f"pygames simulate terror --study {study} --levels normal,hard --games {games} {flags}"


def study_of(name: str, trial: int | None) -> Study:
    return study_from(make_parser().parse_args(command(name, trial).split()[1:]))


def games_of(study: Study) -> Iterable[Game]:
    sizes = (study.games, len(study.tables), len(study.variants))
    return (
        (study, table, variant, number) for number, table, variant in product(*map(range, sizes))
    )


def key(study: Study, table: int, variant: int, number: int) -> str:
    """All that decides how a game goes."""
    return f"{study.tables[table]} {record_json(study.record(table, variant, number))}"


def play_all(studies: Iterable[Study]) -> dict[str, Played]:
    games = {key(*game): game for study in studies for game in games_of(study)}
    print(f"Playing {len(games):,} games", file=sys.stderr)
    with ProcessPoolExecutor() as pool:
        played = pool.map(play_game, *zip(*games.values(), strict=True), chunksize=10)
        return dict(zip(games, played, strict=True))


def findings_of(study: Study, played: dict[str, Played]) -> Findings:
    batches = (Batch(table, 0, study.games) for table in range(len(study.tables)))
    return Findings(
        study, [play_batch(study, b, lambda *game: played[key(*game)]) for b in batches]
    )


def picture(words: Wording, drawn: Iterable[str]) -> str:
    parts = []
    tables = range(len(words.study.tables))
    for name, *rows in (item.split("/") for item in drawn):
        measure = words.findings.measures[name]
        caption = panels.caption(words, measure, tables, rows)
        parts.append((words.title(measure), caption, panels.chart(words, measure, tables, rows)))
    return svg_file(study_name(words.study, words.t), words.legend(), parts)


def cell(words: Wording, table: Table, column: Column, lineup: int) -> str:
    figure = words.findings.figures.get(Cell(column.measure, lineup, column.row, column.variant))
    if not figure or not (estimate := figure.change if table.changes else figure.estimate):
        return "–"
    text = words.in_full(words.findings.measures[column.measure], estimate, change=table.changes)
    claim = getattr(figure, table.bold)
    return f"**{text}**" if claim and claim.clear else text


def grid(words: Wording, table: Table, language: str) -> list[Row]:
    labels = (table.corner, *(column.label for column in table.columns))
    rows: list[Row] = [[label.split("|")[0 if language == "en" else -1] for label in labels]]
    for lineup in range(len(words.study.tables)):
        rows.append([words.table(lineup), *(cell(words, table, c, lineup) for c in table.columns)])
    return list(zip(*rows, strict=True)) if table.corner else rows


def publish(answer: str, findings: Findings, *, write: bool) -> None:
    print(as_text(Wording(findings, Translator("en"))), end="\n\n")
    for language in LANGUAGES:
        words = Wording(findings, Translator(language))
        if write:
            svg = picture(words, ANSWERS[answer].drawn)
            CHARTS.mkdir(exist_ok=True)
            (CHARTS / f"{answer}.{language}.svg").write_text(svg + "\n", "utf-8")
        for name, table in TABLES.items():
            if table.answer == answer:
                head, *rows = grid(words, table, language)
                BLOCKS[name, language].publish(head, rows, write=write)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("charts", nargs="*", help=f"any of {', '.join(ANSWERS)}; all by default")
    parser.add_argument("--games", type=int, help="for each study, as a trial that only prints")
    flags = parser.parse_args()
    if not set(flags.charts) <= set(ANSWERS):
        parser.error(f"the charts are {', '.join(ANSWERS)}")
    if flags.games is not None and flags.games < 1:
        parser.error("--games must be at least 1")
    studies = {name: study_of(name, flags.games) for name in flags.charts or ANSWERS}
    played = play_all(studies.values())
    for name, study in studies.items():
        print(f"$ {command(name, flags.games)}")
        publish(name, findings_of(study, played), write=not flags.games)


if __name__ == "__main__":
    main()
