"""Measure the lab: the gain from a second core, memory as a run grows, and false alarms.

    python3 build/run.py bench lab [cores] [memory] [alarms]

Run ``cores`` on an idle machine. ``memory`` needs Linux or macOS. A missed target exits with 1.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from statistics import median
from time import perf_counter

from build.measure._docs import Figures, Row
from pygames.lab import stats
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.findings import Findings
from pygames.lab.study import Study, Variant
from pygames.lab.tally import Played, Tally

SIMULATE = [sys.executable, "-m", "pygames.cli", "simulate", "terror", "--json"]
RANDOM = ("random",) * 4
SPEED_UP = 1.7
GROWTH = 1.1
LOOKS = (50, 100, 150, 200)
TRIALS = 400
MEASURED = Figures("lab.md", "measured")

#: A part's rows, and whether it met its targets.
Result = tuple[list[Row], bool]


def cores() -> Result:
    """The whole command, start-up included, with one job and with two in turn."""
    seconds: dict[int, list[float]] = {1: [], 2: []}
    figures = set()
    for jobs in (1, 2) * 3:
        began = perf_counter()
        output = subprocess.check_output([*SIMULATE, "--games", "200", "--jobs", str(jobs)])
        seconds[jobs].append(perf_counter() - began)
        figures.add(str(json.loads(output)["figures"]))
    one, two = median(seconds[1]), median(seconds[2])
    if len(figures) > 1:
        raise SystemExit("The figures depend on the number of jobs.")
    what = "`cores`: 200 games of normal bots with `--jobs 1` and `--jobs 2`, on an idle machine"
    result = f"{one:.1f} s and {two:.1f} s: {one / two:.2f} times as fast"
    return [(what, result, SPEED_UP)], one / two >= SPEED_UP


def memory() -> Result:
    """The peak of the largest process, whether that is the parent or a worker."""
    peaks = []
    for games in (10_000, 100_000):
        flags = ["--bots", ",".join(RANDOM), "--games", str(games), "--jobs", "2"]
        with subprocess.Popen([*SIMULATE, *flags], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("simulate failed")
        peaks.append(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    what = "`memory`: the largest process's peak at 10,000 and at 100,000 games"
    result = f"{peaks[0]:.1f} MB and {peaks[1]:.1f} MB"
    return [(what, result, "level")], peaks[1] <= GROWTH * peaks[0]


def _on_its_own_seed(study: Study, table: int, variant: int, number: int) -> Played:
    return play_game(replace(study, seed=2 * study.seed + variant), table, 0, number)


def _trial(seed: int) -> tuple[int, int, bool, bool, bool]:
    """The first look's intervals and those that leave out 0. Then whether a change was called clear
    at the first look, at any, and at any if each were judged as the first.
    """
    study = Study("terror", (Variant(), Variant()), (RANDOM,), games=LOOKS[0], seed=seed)
    tallies = [Tally()]
    for deals in LOOKS:
        more = play_batch(study, Batch(0, tallies[-1].deals, deals), _on_its_own_seed)
        tallies.append(tallies[-1] + more)

    def alarm(look: int, tally: Tally) -> bool:
        found = Findings(replace(study, look=look), [tally]).figures.values()
        return any(figure.changed and figure.changed.clear for figure in found)

    changes = (figure.change for figure in Findings(study, tallies[1:2]).figures.values())
    ends = [c.interval for c in changes if c and c.interval and c.games >= stats.ENOUGH_GAMES]
    looks = list(enumerate(tallies))[1:]
    return (
        len(ends),
        sum(not low <= 0 <= high for low, high in ends),
        alarm(*looks[0]),
        any(alarm(look, tally) for look, tally in looks),
        any(alarm(1, tally) for _, tally in looks),
    )


def alarms() -> Result:
    """Compare the default rules with themselves, each side on a seed of its own."""
    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(_trial, range(TRIALS), chunksize=10))
    figures, false_figures, false_studies, at_any_look, unguarded = map(
        sum, zip(*trials, strict=True)
    )
    intervals, studies = false_figures / figures, false_studies / TRIALS
    what = "`alarms`: a rule against itself on fresh seeds, intervals of a change that leave out 0"
    rows: list[Row] = [
        (what, f"{intervals:.1%} of {figures:,}", "about 5%"),
        (
            "`alarms`: studies that call any change clear",
            f"{studies:.1%} of {TRIALS}",
            "at most 5%",
        ),
        (
            f"`alarms`: the same, at any of the looks after {', '.join(map(str, LOOKS))} deals",
            f"{at_any_look / TRIALS:.1%}; {unguarded / TRIALS:.1%} if none were stricter",
            "at most 5%",
        ),
    ]
    return rows, abs(intervals - stats.ALPHA) < 0.01 and at_any_look <= stats.ALPHA * TRIALS


def main() -> int:
    parts = {part.__name__: part for part in (cores, memory, alarms)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="all by default")
    names = parser.parse_args().parts or parts
    if not set(names) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    results = [part() for name, part in parts.items() if name in names]
    MEASURED.publish(
        ("`python3 build/run.py bench lab`", "Result", "Target"),
        [row for rows, _ in results for row in rows],
        write=len(results) == len(parts),
    )
    return 0 if all(met for _, met in results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
