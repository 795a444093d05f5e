"""The bots who play a sample's draft, and which of them play most like its people."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import asin, sqrt

from pygames import registry
from pygames.core.bots import LEVELS
from pygames.lab.lineups import styled, usual_bot
from pygames.lab.play_games import HABITS
from pygames.lab.run import Run
from pygames.lab.study import Study
from pygames.lab.totals import Totals
from pygames.playtests.samples import Sample

DEALS = 100


def bots_study(sample: Sample) -> Study:
    """Seat the usual bots at the first table, and then each level and each style at one."""
    styles = registry.manifest(sample.game).styles.characters
    bots = [usual_bot(sample.game), *LEVELS, *(styled(style, "normal") for style in styles)]
    return replace(sample.study, deals=DEALS).with_tables([sample.seats], list(dict.fromkeys(bots)))


def habits_in(totals: Totals) -> dict[str, float]:
    """Return the share of its chances at which each habit was shown."""
    rows = (row for _, measure, row in totals.cells if measure == HABITS.name)
    return {row: sums.x / sums.n for row in rows if (sums := totals.sums((0, HABITS.name, row)))}


def nearest_bot(people: Mapping[str, float], run: Run) -> str:
    """Return the level or style whose habits differ least from these. Mixed bots are neither."""

    def distance(table: int) -> float:
        bots = habits_in(run.table_totals[table])
        # On the arcsine scale a gap is equally telling near 0, 1/2 and 1.
        gaps = (asin(sqrt(people[row])) - asin(sqrt(bots[row])) for row in people if row in bots)
        return sum(gap * gap for gap in gaps)

    return run.study.tables[min(range(1, len(run.study.tables)), key=distance)][0]
