"""Plays the studies of docs/balance.md, draws their charts in both languages and prints figures.

    python3 build/run.py measure balance [CHART...]

Each study is exactly what its ``pygames simulate`` command plays. The only saving is that a game
which several studies share is played once.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pygames.cli.parser import make_parser
from pygames.cli.simulate import as_text
from pygames.cli.study_flags import study_from
from pygames.core.messages import LANGUAGES, Translator
from pygames.kit import charts
from pygames.lab import panels
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.findings import Findings
from pygames.lab.study import Study
from pygames.lab.tally import Played
from pygames.lab.wording import Wording, study_name

CHARTS = Path(__file__).parents[2] / "docs/balance"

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


def command(name: str) -> str:
    study, games, _, flags = ANSWERS[name]
    return f"pygames simulate terror --study {study} --levels normal,hard --games {games} {flags}"


def study_of(name: str) -> Study:
    return study_from(make_parser().parse_args(command(name).split()[1:]))


def games_of(study: Study) -> Iterable[Game]:
    sizes = (study.games, len(study.tables), len(study.variants))
    return (
        (study, table, variant, number) for number, table, variant in product(*map(range, sizes))
    )


def key(study: Study, table: int, variant: int, number: int) -> str:
    """All that decides how a game goes."""
    return f"{study.tables[table]} {study.record(table, variant, number).to_json()}"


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
    return charts.picture(study_name(words.study, words.t), words.legend(), parts)


def publish(name: str, findings: Findings) -> None:
    print(f"$ {command(name)}\n{as_text(Wording(findings, Translator('en')))}\n")
    CHARTS.mkdir(exist_ok=True)
    for language in LANGUAGES:
        svg = picture(Wording(findings, Translator(language)), ANSWERS[name].drawn)
        (CHARTS / f"{name}.{language}.svg").write_text(svg + "\n", "utf-8")


def main(names: list[str]) -> None:
    if not set(names) <= set(ANSWERS):
        raise SystemExit(f"{__doc__}\nCharts: {', '.join(ANSWERS)}")
    studies = {name: study_of(name) for name in names or ANSWERS}
    played = play_all(studies.values())
    for name, study in studies.items():
        publish(name, findings_of(study, played))


if __name__ == "__main__":
    main(sys.argv[1:])
