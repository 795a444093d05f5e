"""Measure the lab: the gain from a second core, memory as a study grows, and false alarms.

The part "memory" needs Linux or macOS. A missed target exits with 1.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from dataclasses import replace
from statistics import median
from time import perf_counter
from typing import NamedTuple

from build.bench._timing import machine, taking_turns
from build.measure._arguments import add_parts
from build.measure._cores import on_all_cores
from build.measure._figures import Figures, check_target
from pygames.lab import stats
from pygames.lab.figures import StudyFigures
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.study import Study, Variant
from pygames.lab.totals import PlayedGame, Totals

SIMULATE = [sys.executable, "-m", "pygames.cli", "simulate", "terror", "--json"]
RANDOM = ("random",) * 4
TIMED_GAMES = 200
TIMED_RUNS = 3
SPEED_UP_TARGET = 1.7
STUDY_SIZES = (10_000, 100_000)
GROWTH_TARGET = 1.1
#: The numbers of deals after which a study is analysed, as it is made longer and longer.
ANALYSED_AFTER = (50, 100, 150, 200)
STUDIES = 400
CORES = Figures(
    name="lab_cores",
    title="A study on two cores",
    command="bench lab cores",
    method=f"""`pygames simulate` plays {TIMED_GAMES} games of 24 among its default bots, with one
        job and with two in turn. Each time is the median of {TIMED_RUNS} runs, and includes the
        command's start.""",
    head=("One job", "Two jobs", "Times as fast"),
)
MEMORY = Figures(
    name="lab_memory",
    title="The memory of a study",
    command="bench lab memory",
    method="`pygames simulate` plays 24 among four random bots, with two jobs.",
    head=("Games", "Peak memory of the largest process"),
)
ALARMS = Figures(
    name="lab_alarms",
    title="False alarms in the lab",
    command="bench lab alarms",
    method=f"""Each of {STUDIES} studies compares the standard rules of 24 with themselves, among
        four random bots and with different deals on each side. Any change that it finds is
        therefore false. A study is analysed {len(ANALYSED_AFTER)} times, first after
        {ANALYSED_AFTER[0]} deals and last after {ANALYSED_AFTER[-1]}.""",
    head=("False alarm", "Rate"),
)


def cores() -> bool:
    """Time the whole command with one job and with two, and return whether the target is met."""
    seconds: dict[int, list[float]] = {1: [], 2: []}
    figures = set()
    for _, jobs in taking_turns(list(seconds), TIMED_RUNS):
        flags = ["--games", str(TIMED_GAMES), "--jobs", str(jobs)]
        began = perf_counter()
        output = subprocess.check_output([*SIMULATE, *flags])
        seconds[jobs].append(perf_counter() - began)
        figures.add(str(json.loads(output)["figures"]))
    if len(figures) > 1:
        raise SystemExit("The figures depend on the number of jobs.")
    one, two = map(median, seconds.values())
    row = (f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}")
    CORES.publish([row], write=True, note=machine())
    return check_target(
        f"two jobs are {SPEED_UP_TARGET} times as fast as one", met=one / two >= SPEED_UP_TARGET
    )


def peak_megabytes(games: int) -> float:
    """Run a study, and return the peak memory of its largest process, parent or worker."""
    flags = ["--bots", ",".join(RANDOM), "--games", str(games), "--jobs", "2"]
    with subprocess.Popen([*SIMULATE, *flags], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("simulate failed")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory() -> bool:
    """Measure the memory of a short study and a long one, and return whether it stays level."""
    peaks = {games: peak_megabytes(games) for games in STUDY_SIZES}
    rows = [(f"{games:,}", f"{peak:.1f} MB") for games, peak in peaks.items()]
    MEMORY.publish(rows, write=True, note=machine())
    short, long = peaks.values()
    return check_target(
        f"the long study takes at most {GROWTH_TARGET} times the memory of the short one",
        met=long <= GROWTH_TARGET * short,
    )


class FalseAlarms(NamedTuple):
    """What one study found when it compared the rules with themselves."""

    #: For each change in the first analysis, whether its interval leaves out 0.
    intervals: list[bool]
    #: For each analysis, whether it called some change clear.
    analyses: list[bool]
    #: The same, had the later analyses been no stricter than the first.
    lenient_analyses: list[bool]


def _play_on_own_seed(study: Study, table: int, variant: int, number: int) -> PlayedGame:
    """Play a game with a seed that the other variant does not share."""
    return play_game(replace(study, seed=2 * study.seed + variant), table, 0, number)


def _false_alarms(seed: int) -> FalseAlarms:
    study = Study("terror", (Variant(), Variant()), (RANDOM,), deals=ANALYSED_AFTER[0], seed=seed)
    round_totals = []
    total = Totals()
    for deals in ANALYSED_AFTER:
        total = total + play_batch(study, DealBatch(0, total.deals, deals), _play_on_own_seed)
        round_totals.append(total)

    def finds_a_change(analysis_round: int, totals: Totals) -> bool:
        found = StudyFigures(
            replace(study, analysis_round=analysis_round), [totals]
        ).by_cell.values()
        return any(figure.change_test and figure.change_test.is_clear for figure in found)

    changes = (figure.change for figure in StudyFigures(study, round_totals[:1]).by_cell.values())
    ends = [c.interval for c in changes if c and c.interval and c.games >= stats.ENOUGH_GAMES]
    return FalseAlarms(
        intervals=[not low <= 0 <= high for low, high in ends],
        analyses=[finds_a_change(number, totals) for number, totals in enumerate(round_totals, 1)],
        lenient_analyses=[finds_a_change(1, totals) for totals in round_totals],
    )


def _share(flags: list[bool]) -> float:
    return flags.count(True) / len(flags)


def alarms() -> bool:
    """Count the lab's false alarms, and return whether they are as rare as it promises."""
    studies = list(on_all_cores(_false_alarms, range(STUDIES), chunk=10))
    intervals = [is_false for study in studies for is_false in study.intervals]
    at_first = _share([study.analyses[0] for study in studies])
    at_any = _share([any(study.analyses) for study in studies])
    if_lenient = _share([any(study.lenient_analyses) for study in studies])
    rows = [
        ("A change's 95% interval leaves out 0", f"{_share(intervals):.1%} of {len(intervals):,}"),
        ("The first analysis calls some change clear", f"{at_first:.1%}"),
        ("Any analysis does", f"{at_any:.1%}"),
        ("Any would, if the later ones were no stricter", f"{if_lenient:.1%}"),
    ]
    ALARMS.publish(rows, write=True)
    met = [
        check_target(
            f"about {stats.ALPHA:.0%} of the intervals leave out 0",
            met=abs(_share(intervals) - stats.ALPHA) < 0.01,
        ),
        check_target(
            f"at most {stats.ALPHA:.0%} of the studies call a change clear",
            met=at_any <= stats.ALPHA,
        ),
    ]
    return all(met)


def main() -> int:
    parts = {part.__name__: part for part in (cores, memory, alarms)}
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, parts)
    met = [parts[name]() for name in parser.parse_args().parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
