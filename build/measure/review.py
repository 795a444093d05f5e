"""Check the review's accuracy and luck: bots of each level play, and the coach reviews seat 1.

Luck should be spread evenly over its ranks whoever plays, and be higher in the games that are won.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from statistics import fmean

from build.measure._docs import Figures, Row
from pygames import registry
from pygames.core.bots import BOT_LEVELS, finish
from pygames.core.record import Record
from pygames.match.analysis import Analysis
from pygames.match.play import play_out

FIRST_DEAL = 10_000
TABLES = {game: Figures("review.md", game) for game in registry.GAMES}
HEAD = (
    "Played by",
    "Accuracy",
    "Luck",
    "In the top or bottom quarter",
    "Luck when won",
    "When lost",
)


def reviewed(game: str, level: str, number: int) -> Analysis:
    seats = registry.game(game).seats(4, number)
    start = Record(game, seats=seats, deal=FIRST_DEAL + number, bot_seed=number)
    record, _ = play_out(start, [level, *["normal"] * (len(seats) - 1)])
    analysis = Analysis(record, 0)
    while not analysis.complete:
        finish(analysis.work_on())
    return analysis


def mean(shares: Sequence[float]) -> str:
    return f"{fmean(shares):.0%}" if shares else "–"


def row(game: str, level: str, games: int) -> Row:
    reviews = [reviewed(game, level, number) for number in range(games)]
    ranks = [(review.luck(), review.result) for review in reviews]
    cells: tuple[Sequence[float], ...] = (
        [review.accuracy() for review in reviews],
        [rank for rank, _ in ranks],
        [abs(rank - 0.5) > 0.25 for rank, _ in ranks],
        [rank for rank, won in ranks if won],
        [rank for rank, won in ranks if not won],
    )
    return (level, *map(mean, cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=registry.GAMES, help="both by default")
    parser.add_argument("--games", type=int, default=100, help="for each level (default: 100)")
    flags = parser.parse_args()
    for game in [flags.game] if flags.game else registry.GAMES:
        print(game, flush=True)
        rows = [row(game, level, flags.games) for level in BOT_LEVELS]
        TABLES[game].publish(HEAD, rows, write=flags.games == parser.get_default("games"))


if __name__ == "__main__":
    main()
