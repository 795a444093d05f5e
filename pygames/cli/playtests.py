"""The ``playtests`` command: reads people's games from files and folders, and adds them up."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pygames.cli import console
from pygames.cli.simulate import progress_line, show_progress
from pygames.core.errors import PygamesError
from pygames.core.messages import Translator
from pygames.lab.play_games import HABITS, play_batch, play_with_habits
from pygames.lab.run import Run
from pygames.playtests import comments, export, findings, reading
from pygames.playtests.bots import bots_study
from pygames.playtests.measured_game import measured
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.results import Results
from pygames.playtests.samples import CHOICES, Counting, Sample, samples_of

#: What is read in a folder. A file that is named on the command line may be called anything.
_SUFFIXES = (".json", ".txt")

Complain = Callable[[str, PygamesError], None]


def playtests(flags: Namespace) -> int:
    bad_files = []

    def complain(path: str, error: PygamesError) -> None:
        bad_files.append(path)
        console.print_error(error, subject=path, as_json=flags.json, names_file=True)

    counting = _counting(flags.count)
    games: dict[str, ReceivedGame] = {}
    for path in _files(flags.files, complain):
        for game in _games_in(path, partial(complain, path)):
            games[game.key] = games.get(game.key, game).merged(game)
    all_results = [
        Results(sample, counting, _bots(sample) if flags.bots else None)
        for sample in samples_of(map(measured, games.values()))
    ]
    t = Translator(flags.language)
    if flags.csv or flags.html:
        text = export.to_csv(all_results, t) if flags.csv else export.to_html(all_results, t)
        sys.stdout.buffer.write(text.encode())  # a file's encoding must not follow the console's
    elif flags.json:
        for results in all_results:
            console.print_json(export.to_data(results))
    elif all_results:
        print("\n\n".join(_as_text(results, t) for results in all_results))
    return console.BAD_INPUT if bad_files else 0


def _counting(traits: Sequence[str] | None) -> Counting:
    if traits is None:
        return Counting()
    for trait in traits:
        if trait not in (*CHOICES, "none"):
            raise PygamesError("cli.errors.unknown_trait", word=trait, choices=[*CHOICES, "none"])
    return Counting(frozenset(traits))


def _files(paths: Sequence[str], complain: Complain) -> Iterator[str]:
    for path in paths:
        if not Path(path).is_dir():
            yield path
            continue
        inside = sorted(each for each in Path(path).rglob("*") if _is_wanted(each, Path(path)))
        if not inside:
            complain(path, PygamesError("cli.errors.no_playtest_files"))
        yield from map(str, inside)


def _is_wanted(file: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return file.suffix.lower() in _SUFFIXES and not is_hidden and file.is_file()


def _games_in(path: str, complain: Callable[[PygamesError], None]) -> Iterator[ReceivedGame]:
    """Yield a file's good games, and complain of each bad one."""
    try:
        found = reading.find_in_file(console.read_file(path, reading.MAX_BYTES))
    except PygamesError as error:
        complain(error)
        return
    if found.warning:
        console.warn(str(found.warning), subject=path)
    for candidate in found.candidates:
        try:
            yield reading.check(candidate)
        except PygamesError as error:
            complain(error)


def _bots(sample: Sample) -> Run:
    run = Run(bots_study(sample))
    while batch := run.next_batch(workers=1):
        show_progress(progress_line(run, jobs=1))
        run.add_result(batch, play_batch(run.study, batch, play_with_habits))
    show_progress("")
    return run


def _as_text(results: Results, t: Translator) -> str:
    lines = [results.sample.title(t), *findings.all_findings(results, t)]
    lines += (t(findings.rating(*each)) for each in findings.ratings(results).items())
    for question, given in comments.written_answers(results.sample).items():
        lines += [question, *(f"  - {answer.text}" for answer in given)]
    for moment in comments.flagged_moments(results.sample):
        lines.append(t("kit.common.label_value", label=moment.where, value=moment.note))
    labels = results.labels(t)
    rows = [
        ("", t(findings.say("people")), t(findings.say("bots_average")) if results.bots else "")
    ]
    for measure in (HABITS, *labels.ordered_measures()):
        if measure.shape == "histogram":
            continue
        title = "" if measure == HABITS else labels.title(measure)
        for row, label in results.row_labels(labels, measure).items():
            if figure := results.compare(measure, row):
                bots = labels.value(measure, figure.bots) if figure.bots else ""
                name = " · ".join(filter(None, (title, label)))
                rows.append((name, labels.value(measure, figure.people), bots))
    table = ["", console.columns(rows)] if len(rows) > 1 else []
    return "\n".join([*map(console.printable, lines), *table])
