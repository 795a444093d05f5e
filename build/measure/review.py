"""Check the review's accuracy and luck: bots of each level play, and the coach reviews seat 1.

Luck should average 50 whoever plays, and be higher in the games that are won.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from build.measure._cores import on_all_cores
from build.measure._docs import Figures, Row
from pygames import registry
from pygames.core.bots import BOT_LEVELS, finish
from pygames.core.record import Record
from pygames.match.analysis import Analysis
from pygames.match.play import play_out

FIRST_DEAL = 10_000
TABLES = {game: Figures("review.md", game) for game in registry.GAMES}
HEAD = ("Played by", "Accuracy", "Luck (95% interval)", "Luck when won", "When lost")


def reviewed(game: str, level: str, number: int) -> tuple[float, float, bool]:
    """The accuracy, the luck, and whether the game was won."""
    seats = registry.game(game).seats(4, number)
    start = Record(game, seats=seats, deal=FIRST_DEAL + number, bot_seed=number)
    record, _ = play_out(start, [level, *["normal"] * (len(seats) - 1)])
    analysis = Analysis(record, 0)
    while not analysis.complete:
        finish(analysis.work_on())
    return analysis.accuracy(), analysis.luck(), bool(analysis.result)


def mean(scores: Sequence[float]) -> str:
    return f"{100 * fmean(scores):.0f}" if scores else "–"


def row(game: str, level: str, games: int) -> Row:
    reviews = list(on_all_cores(partial(reviewed, game, level), range(games)))
    luck = [score for _, score, _ in reviews]
    middle, margin = 100 * fmean(luck), 196 * stdev(luck) / sqrt(games)
    return (
        level,
        f"{mean([accuracy for accuracy, _, _ in reviews])}%",
        f"{middle:.1f} ({middle - margin:.1f} to {middle + margin:.1f})",
        mean([score for _, score, won in reviews if won]),
        mean([score for _, score, won in reviews if not won]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=registry.GAMES, help="both by default")
    parser.add_argument("--games", type=int, default=400, help="for each level (default: 400)")
    flags = parser.parse_args()
    for game in [flags.game] if flags.game else registry.GAMES:
        print(game, flush=True)
        rows = [row(game, level, flags.games) for level in BOT_LEVELS]
        TABLES[game].publish(HEAD, rows, write=flags.games == parser.get_default("games"))


if __name__ == "__main__":
    main()
