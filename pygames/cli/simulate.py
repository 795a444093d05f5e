"""The ``simulate`` command: plays a study, with a progress bar, and prints what it found."""

from __future__ import annotations

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from pygames.cli import console, pool
from pygames.cli.study_flags import study_from
from pygames.core.messages import Message, Translator
from pygames.lab import duration, export, report
from pygames.lab.answer import answer_of, findings
from pygames.lab.figures import StudyFigures
from pygames.lab.labels import Labels, study_name
from pygames.lab.run import Run
from pygames.lab.sentences import chart_sentences, level_disagreements

_BAR_WIDTH = 24


def simulate(flags: Namespace) -> int:
    run = Run(study_from(flags))
    deals = run.study.deals * len(run.study.tables)
    jobs = pool.usable_jobs(min(flags.jobs or pool.cores(), deals))
    records = None if flags.records is None else pool.RecordFolder(Path(flags.records))
    if records:
        records.path.mkdir(parents=True, exist_ok=True)

    began = perf_counter()
    try:
        with suppress(KeyboardInterrupt):
            show_progress(progress_line(run, jobs))
            pool.play(run, jobs, records, lambda: show_progress(progress_line(run, jobs)))
    finally:
        show_progress("")
    seconds = perf_counter() - began

    if records and records.overwritten:
        told = Message(
            "cli.errors.records_replaced", count=records.overwritten, folder=records.path
        )
        console.warn(str(told), subject="pygames simulate")
    if not run.finished:
        print(f"Stopped after {run.games_done:,} of {run.games_wanted:,} games.", file=sys.stderr)
    figures = StudyFigures(run.study, run.table_totals)
    labels = Labels(figures, Translator(flags.language))
    if flags.json:
        console.print_json(export.to_data(figures, seconds))
    elif flags.csv or flags.html:
        text = export.to_csv(figures) if flags.csv else report.to_html(labels)
        sys.stdout.buffer.write(text.encode())  # a file's encoding must not follow the console's
    else:
        print(as_text(labels))
    return 0 if run.finished else console.INTERRUPTED


def progress_bar(done: int, wanted: int) -> str:
    return f"[{'#' * (_BAR_WIDTH * done // wanted):.<{_BAR_WIDTH}}]"


def progress_line(run: Run, jobs: int) -> str:
    bar = progress_bar(run.games_done, run.games_wanted)
    line = f"{bar} {run.games_done:,} of {run.games_wanted:,} games"
    left = run.seconds_left(jobs)
    if left is None:
        deals = (run.study.deals - totals.deals for totals in run.table_totals)
        left = duration.work(run.study, deals) / jobs
    return f"{line}, {int(left) // 60}:{int(left) % 60:02} left"


def show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<76}\r", end="", file=sys.stderr, flush=True)


def as_text(labels: Labels) -> str:
    """Format the results as text. A ready-made study shows only the measures that it asks about."""
    study = labels.study
    t = labels.t
    tables = range(len(study.tables))
    answer = answer_of(labels)
    first, *further = map(console.printable, findings(labels, answer))
    lines = [study_name(study, t), ""] if study.question or study.sweep else []
    lines.append(first)
    if answer.more_deals:
        lines.append(t("lab.answers.more_deals", deals=f"{answer.more_deals:,}"))
    lines += ["", *map(console.printable, labels.legend())]
    if further:
        lines += ["", t("lab.answers.also"), *(f"  {line}" for line in further)]
    lines += ["", t("lab.words.details"), labels.setting(), *labels.deals_played()]
    for measure in labels.ordered_measures()[: len(study.focus) or None]:
        rows = [
            (
                "  " + labels.label(cell, with_table=len(tables) > 1),
                labels.value(measure, figure.estimate),
                labels.interval(measure, figure.estimate),
                f"n={figure.estimate.games}",
                labels.change(measure, figure),
            )
            for cell, figure in labels.ordered_figures(measure, tables)
        ]
        if rows:
            lines += ["", f"{labels.title(measure)}: {labels.note(measure)}", console.columns(rows)]
            said = [line.text for line in chart_sentences(labels, measure, tables)]
            said += level_disagreements(labels, measure)
            lines += (f"  > {console.printable(line)}" for line in said)
    return "\n".join([*lines, "", t("lab.words.method")])
