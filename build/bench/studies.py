"""The time that a study of 24 takes for a game, side by side with format 1. Run it when idle."""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from build.measure._docs import Figures
from build.measure._release import ROOT, environment, format_1

GAMES = {"normal": 200, "hard": 40}
TARGET = 2
SPEED = Figures("terror-bots.md", "studies")


def seconds_a_game(folder: Path, level: str, seed: int) -> float:
    flags = f"--json --jobs 1 --levels {level} --games {GAMES[level]} --seed {seed}".split()
    command = [sys.executable, "-m", "pygames.cli", "simulate", "terror", *flags]
    answer = json.loads(subprocess.check_output(command, cwd=folder, env=environment(folder)))
    return float(answer["seconds"] / answer["games"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each, in turn")
    runs = parser.parse_args().runs
    rows, is_met = [], True
    with format_1() as released:
        for level in GAMES:
            pairs = [
                [seconds_a_game(f, level, run) for f in (ROOT, released)] for run in range(runs)
            ]
            ours, theirs = map(median, zip(*pairs, strict=True))
            ratios = [old / new for new, old in pairs]
            spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
            rows.append((level, f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.2f}", spread))
            is_met &= theirs / ours >= TARGET
    head = (f"A game of four bots, median of {runs}", "Ours", "Format 1", "Times as fast", "Range")
    SPEED.publish(head, rows, write=runs == parser.get_default("runs"))
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
