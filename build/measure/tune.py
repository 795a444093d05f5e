"""Measure the search for a level draft from six starts, and check what it finds on new deals.

It takes about 50 minutes of processor time. A missed target exits with 1.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from time import process_time
from typing import NamedTuple

from build.bench._timing import machine
from build.measure._arguments import at_least
from build.measure._cores import on_all_cores
from build.measure._figures import Figures, check_target
from pygames.cli import pool
from pygames.core.options import Value, format_value
from pygames.lab.run import Run
from pygames.lab.study import Variant, new_study
from pygames.lab.tuning.goal import TOLERANCE, Goal
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial
from pygames.terror.options import OPTIONS
from pygames.terror.rules.skills import DETECTIVES

STARTS: tuple[dict[str, Value], ...] = (
    {},
    dict(OPTIONS.presets["balanced"]),
    {"first_season": 2},
    {"hibachi_wins_ties": True, "dokaben_toughness": 0},
    {"scotch_clash": 7, "lloyd_peeks": False},
    {"skills_from": 3},
)
CHECK_DEALS = 4000
CHECK_SEED = 1
#: Ten minutes on two cores.
SECONDS_TARGET = 2 * 10 * 60
SEARCHES = Figures(
    name="tune",
    title="The search for a level draft",
    command="measure tune",
    method=f"""Each row is the search of `pygames tune terror` with its defaults: four normal bots
        of mixed styles, seed 0, and every skill free to change. Its first draft then plays
        {CHECK_DEALS:,} more deals, with seed {CHECK_SEED}. A gap is how far from 25% the furthest
        detective's wins are, in points. The start's gap is rough, as it rests on the search's first
        trial. The games and the processor time are the search's, with its confirmations.""",
    head=(
        *("Start", "Its gap", "Games", "Processor time", "Drafts", "Changes in the first"),
        *("Gap when confirmed", "Gap on the new deals"),
    ),
)


class Result(NamedTuple):
    row: tuple[str, ...]
    seconds: float
    #: Whether its first draft is level on the new deals too, if it found one.
    is_level: bool | None


def _options(rules: dict[str, Value]) -> str:
    return ", ".join(f"`{name}={format_value(value)}`" for name, value in rules.items())


def _gap(trial: Trial) -> str:
    return f"{100 * trial.widest_gap:.1f}"


def _search_from(rules: dict[str, Value], games: int | None) -> Result:
    study = replace(new_study("terror", 1), variants=(Variant(rules),))
    began = process_time()
    search = Search(Goal.of(study, DETECTIVES, games))
    pool.play(search, 1, None, lambda: None)
    seconds = process_time() - began
    drafts = search.level_drafts()
    start = _options(rules) or "Draft 14"
    row = (start, _gap(search.trials[0]), f"{search.games_done:,}", f"{seconds:.0f} s")
    if not drafts:
        return Result((*row, "none found", "", "", ""), seconds, is_level=None)
    first = drafts[0]
    run = Run(replace(first.run.study, seed=CHECK_SEED, deals=CHECK_DEALS))
    pool.play(run, 1, None, lambda: None)
    check = Trial(search.goal, run, is_confirmation=True)
    found = (str(len(drafts)), _options(first.changes) or "none", _gap(first), _gap(check))
    print(*row, *found, sep=" | ", flush=True)
    return Result((*row, *found), seconds, is_level=check.widest_gap <= TOLERANCE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=at_least(20), help="a shorter search, whose figures are not written"
    )
    games = parser.parse_args().games
    results = list(on_all_cores(_search_from, STARTS, [games] * len(STARTS)))
    SEARCHES.publish([result.row for result in results], write=games is None, note=machine())
    levels = [result.is_level for result in results]
    met = [
        check_target(
            "draft 14 and at least three other starts lead to a level draft",
            met=bool(levels[0]) and levels[1:].count(True) >= 3,
        ),
        check_target(
            "every first draft is within 4 points of even on the new deals",
            met=False not in levels,
        ),
        check_target(
            f"every search takes at most {SECONDS_TARGET} s of processor time",
            met=all(result.seconds <= SECONDS_TARGET for result in results),
        ),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
