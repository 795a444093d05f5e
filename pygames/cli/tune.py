"""The ``tune`` command: searches for level drafts, shows its progress, and prints what it found."""

from __future__ import annotations

import os
import signal
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from pygames.cli import console, pool
from pygames.cli.simulate import progress_bar, show_progress
from pygames.cli.study_flags import with_rule_flags, with_table_flags
from pygames.core.errors import PygamesError
from pygames.core.messages import Translator
from pygames.core.options import format_value
from pygames.lab.study import Variant, new_study
from pygames.lab.tuning import export, words
from pygames.lab.tuning.goal import Goal, skills_of
from pygames.lab.tuning.saved import PackedSearch
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial

#: How often the file of ``--resume`` is written, and progress is told to a log.
_REPORT_SECONDS = 15
_GOAL_FLAGS = ("rule", "skills", "bots", "seats", "levels", "games", "seed")


def tune(flags: Namespace) -> int:
    file = None if flags.resume is None else Path(flags.resume)
    search = _search_from(flags, file)
    jobs = pool.usable_jobs(flags.jobs or pool.cores())
    began = perf_counter()
    if not search.finished:
        _play(search, jobs, file)
    seconds = perf_counter() - began

    if not search.finished:
        file = file or _save_to_new_file(search)
        again = f"pygames tune {flags.game} --resume {console.printable(str(file))}"
        print(f"Stopped after {search.games_done:,} games. To go on: {again}", file=sys.stderr)
    if flags.json:
        console.print_json(export.to_data(search, seconds))
    else:
        print(as_text(search, Translator(flags.language)))
    return 0 if search.finished else console.INTERRUPTED


def _search_from(flags: Namespace, file: Path | None) -> Search:
    """Begin the search that the flags ask for, or go on with the one in the file."""
    skills = skills_of(flags.game)
    study = replace(new_study(flags.game, 1), seed=flags.seed or 0)
    study = replace(study, variants=(with_rule_flags(flags, Variant()),))
    goal = Goal.of(with_table_flags(flags, study), flags.skills or list(skills.scales), flags.games)
    if not (file and file.exists()) or (file.is_file() and not file.stat().st_size):
        return Search(goal)
    try:
        search = PackedSearch(console.read_file(str(file)).decode(errors="replace")).open()
    except PygamesError as error:
        raise PygamesError("cli.errors.in_file", file=file, reason=error.message) from None
    names_a_goal = any(getattr(flags, name) not in (None, []) for name in _GOAL_FLAGS)
    if search.goal != goal and names_a_goal:
        raise PygamesError("cli.errors.other_search", file=file)
    return search


def _play(search: Search, jobs: int, file: Path | None) -> None:
    """Play until the search ends or Ctrl-C is pressed, and keep the file up to date."""
    reported = perf_counter()

    def report() -> None:
        if file:
            _save(search, file)
        if not sys.stderr.isatty():
            print(_progress_line(search, jobs), file=sys.stderr, flush=True)

    def on_progress() -> None:
        nonlocal reported
        if interruptions:
            raise KeyboardInterrupt
        show_progress(_progress_line(search, jobs))
        if perf_counter() - reported >= _REPORT_SECONDS:
            reported = perf_counter()
            report()

    with _noting_ctrl_c() as interruptions:
        report()
        try:
            with suppress(KeyboardInterrupt):
                pool.play(search, jobs, None, on_progress)
        finally:
            show_progress("")
            if file:
                _save(search, file)


@contextmanager
def _noting_ctrl_c() -> Iterator[list[int]]:
    """Only take note of Ctrl-C, so that the search stops between two batches and can be saved."""
    noted: list[int] = []
    usual = signal.getsignal(signal.SIGINT)
    if usual != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, _: noted.append(number))
    try:
        yield noted
    finally:
        signal.signal(signal.SIGINT, usual)


def _save(search: Search, file: Path) -> None:
    """Replace the file in one step, so that a kill cannot leave half of it."""
    new = file.with_name(f"{file.name}.{os.getpid()}.new")
    try:
        new.write_text(PackedSearch.of(search) + "\n", "ascii")
        new.replace(file)
    except OSError as error:
        raise PygamesError("cli.errors.in_file", file=file, reason=error.strerror) from None


def _save_to_new_file(search: Search) -> Path:
    descriptor, name = tempfile.mkstemp(prefix="pygames-tune-")
    with open(descriptor, "w", encoding="ascii") as file:
        print(PackedSearch.of(search), file=file)
    return Path(name)


def _progress_line(search: Search, jobs: int) -> str:
    left = int(search.seconds_left(jobs))
    return (
        f"{progress_bar(search.games_done, search.games_wanted)} {search.games_done:,} games,"
        f" {len(search.level_drafts())} found, up to {left // 60}:{left % 60:02} left"
    )


def as_text(search: Search, t: Translator) -> str:
    goal = search.goal
    lines = [
        t(words.headline(search)),
        t.sentences(words.explanation(search)),
        "",
        console.printable(t("lab.tuning.from_draft", name=words.start_name(goal, t))),
        words.setting(goal, t),
    ]
    for title, trial in words.titled_trials(search):
        wins = [
            (f"    {t(words.role_name(goal, role))}", f"{estimate.value:6.1%}")
            for role, estimate in trial.wins().items()
        ]
        lines += ["", t(title), *(f"  {t(change)}" for change in words.changes(trial))]
        lines += [console.columns(wins), f"  {t.sentences(words.evidence(trial))}"]
        if trial.changes:
            lines.append(f"  {_rule_flag(trial)}")
    return "\n".join(lines)


def _rule_flag(trial: Trial) -> str:
    rules = trial.rules_in_full.items()
    text = ",".join(f"{name}={format_value(value)}" for name, value in rules)
    return f'--rule "{text}"' if " " in text else f"--rule {text}"
