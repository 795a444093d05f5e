"""Time a game in a study of 24, alone or side by side with another pygames command."""

from __future__ import annotations

import argparse
import json
import shlex
import subprocess
import sys
from statistics import median

from build.bench._timing import RATIO_COLUMNS, compared, machine, taking_turns
from build.measure._arguments import at_least
from build.measure._figures import Figures, check_target, markdown_table

OUR_COMMAND = [sys.executable, "-m", "pygames.cli"]
#: The games of one run, by the level of the bots.
GAMES = {"normal": 200, "hard": 40}
RUNS = 5
NORMAL_TARGET_SECONDS = 0.12
STUDIES = Figures(
    name="studies",
    title="A game in a study",
    command="bench studies",
    method=f"""`pygames simulate` plays {GAMES["normal"]} games of 24 among four normal bots, or
        {GAMES["hard"]} among four hard bots, on one core. Each time is the median of {RUNS} runs,
        and includes the study's own counting.""",
    head=("Bots", "Time for a game"),
)


def seconds_a_game(command: list[str], level: str, seed: int) -> float:
    flags = f"--json --jobs 1 --levels {level} --games {GAMES[level]} --seed {seed}".split()
    try:
        answer = json.loads(subprocess.check_output([*command, "simulate", "terror", *flags]))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"{shlex.join(command)} did not run a study: {error}") from None
    return float(answer["seconds"] / answer["games"])


def timed(commands: list[list[str]], level: str, runs: int) -> list[list[float]]:
    """Return the seconds for a game in each run of each command."""
    times: list[list[float]] = [[] for _ in commands]
    for run, side in taking_turns(range(len(commands)), runs):
        times[side].append(seconds_a_game(commands[side], level, seed=run))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=at_least(1), default=RUNS, help="for each level")
    parser.add_argument(
        "--against",
        type=shlex.split,
        metavar="COMMAND",
        help="another pygames command, such as /other/.venv/bin/pygames",
    )
    flags = parser.parse_args()
    commands = [OUR_COMMAND, flags.against] if flags.against else [OUR_COMMAND]
    times = {level: timed(commands, level, flags.runs) for level in GAMES}
    medians = {level: median(ours) for level, (ours, *_) in times.items()}
    rows = [(level, f"{seconds:.3f} s") for level, seconds in medians.items()]
    STUDIES.publish(rows, write=flags.runs == RUNS, note=machine())
    check_target(
        f"a game among normal bots takes at most {NORMAL_TARGET_SECONDS} s",
        met=medians["normal"] <= NORMAL_TARGET_SECONDS,
    )
    if flags.against:
        pairs = [(level, *compared(our, their, digits=3)) for level, (our, their) in times.items()]
        print("", markdown_table(("Bots", "Ours", "The other", *RATIO_COLUMNS), pairs), sep="\n")


if __name__ == "__main__":
    main()
