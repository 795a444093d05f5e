"""Measures the lab: the gain from a second core, memory as a run grows, and false alarms.

    python3 build/run.py bench lab [cores] [memory] [alarms]

Run ``cores`` on an idle machine. ``memory`` needs Linux or macOS. A missed target exits with 1.
"""

from __future__ import annotations

import json
import os
import platform
import subprocess
import sys
from dataclasses import replace
from statistics import median
from time import perf_counter

from pygames.lab import stats
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.findings import Findings
from pygames.lab.study import Study, Variant
from pygames.lab.tally import Played

SIMULATE = [sys.executable, "-m", "pygames.cli", "simulate", "terror", "--json"]
RANDOM = ("random",) * 4
SPEED_UP = 1.7
GROWTH = 1.1
TRIALS = 400


def cores() -> bool:
    """The whole command, start-up included, with one job and with two in turn."""
    seconds: dict[int, list[float]] = {1: [], 2: []}
    figures = set()
    for jobs in (1, 2) * 3:
        began = perf_counter()
        output = subprocess.check_output([*SIMULATE, "--games", "200", "--jobs", str(jobs)])
        seconds[jobs].append(perf_counter() - began)
        figures.add(str(json.loads(output)["figures"]))
    one, two = median(seconds[1]), median(seconds[2])
    print(f"200 games of normal bots: {one:.1f} s on one core, {two:.1f} s on two")
    print(f"  {one / two:.2f} times as fast (target {SPEED_UP}); same figures: {len(figures) == 1}")
    return one / two >= SPEED_UP and len(figures) == 1


def memory() -> bool:
    """The peak of the largest process, whether that is the parent or a worker."""
    peaks = []
    for games in (10_000, 100_000):
        flags = ["--bots", ",".join(RANDOM), "--games", str(games), "--jobs", "2"]
        with subprocess.Popen([*SIMULATE, *flags], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("simulate failed")
        peaks.append(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        print(f"{games:,} games: a peak of {peaks[-1]:.1f} MB")
    return peaks[1] <= GROWTH * peaks[0]


def alarms() -> bool:
    """Compare the default rules with themselves, each side on a seed of its own."""

    def on_its_own_seed(study: Study, table: int, variant: int, number: int) -> Played:
        return play_game(replace(study, seed=2 * study.seed + variant), table, 0, number)

    figures = false_figures = false_studies = 0
    for seed in range(TRIALS):
        study = Study("terror", (Variant(), Variant()), (RANDOM,), games=100, seed=seed)
        tally = play_batch(study, Batch(0, 0, study.games), on_its_own_seed)
        found = Findings(study, [tally]).figures.values()
        false_studies += any(figure.changed and figure.changed.clear for figure in found)
        for change in (figure.change for figure in found):
            if change and change.interval and change.games >= stats.ENOUGH_GAMES:
                figures += 1
                false_figures += not change.interval[0] <= 0 <= change.interval[1]
    print(f"{TRIALS} studies of a rule against itself, 100 games a side")
    print(f"  {false_figures / figures:.1%} of {figures:,} intervals leave out 0 (target 5%)")
    print(f"  {false_studies / TRIALS:.1%} of studies call any change clear (target at most 5%)")
    return (
        abs(false_figures / figures - stats.ALPHA) < 0.01 and false_studies <= TRIALS * stats.ALPHA
    )


def main(names: list[str]) -> int:
    parts = {part.__name__: part for part in (cores, memory, alarms)}
    if not set(names) <= set(parts):
        raise SystemExit(__doc__)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    met = [parts[name]() for name in names or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
