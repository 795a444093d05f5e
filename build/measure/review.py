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
from pygames.match import luck
from pygames.match.analysis import Analysis
from pygames.match.play import play_out

FIRST_DEAL = 10_000
TABLES = {game: Figures("review.md", game) for game in registry.GAMES}
#: One level's luck over many more games, which tells a bias from a run of odd deals.
LONG_RUN, LONG_RUN_GAMES = Figures("review.md", "long_run"), 10_000
HEAD = ("Played by", "Accuracy", "Luck (95% interval)", "Luck when won", "When lost")


def played(game: str, level: str, number: int) -> Record:
    seats = registry.game(game).seats(4, number)
    start = Record(game, seats=seats, deal=FIRST_DEAL + number, bot_seed=number)
    return play_out(start, [level, *["normal"] * (len(seats) - 1)])[0]


def luck_alone(game: str, level: str, number: int) -> float:
    """Without judging the decisions, which takes most of a review's time."""
    draws = luck.draws(played(game, level, number))
    return luck.score([finish(luck.outcomes(registry.game(game), draw, 0)) for draw in draws])


def reviewed(game: str, level: str, number: int) -> tuple[float, float, bool]:
    """The accuracy, the luck, and whether the game was won."""
    analysis = Analysis(played(game, level, number), 0)
    while not analysis.complete:
        finish(analysis.work_on())
    return analysis.accuracy(), analysis.luck(), bool(analysis.result)


def mean(scores: Sequence[float]) -> str:
    return f"{100 * fmean(scores):.0f}" if scores else "–"


def with_interval(scores: Sequence[float]) -> str:
    middle, margin = 100 * fmean(scores), 196 * stdev(scores) / sqrt(len(scores))
    return f"{middle:.1f} ({middle - margin:.1f} to {middle + margin:.1f})"


def row(game: str, level: str, games: int) -> Row:
    reviews = list(on_all_cores(partial(reviewed, game, level), range(games)))
    return (
        level,
        f"{mean([accuracy for accuracy, _, _ in reviews])}%",
        with_interval([score for _, score, _ in reviews]),
        mean([score for _, score, won in reviews if won]),
        mean([score for _, score, won in reviews if not won]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=registry.GAMES, help="both by default")
    parser.add_argument("--games", type=int, default=400, help="for each level (default: 400)")
    parser.add_argument("--long", action="store_true", help="only the long run of 24's hard bot")
    flags = parser.parse_args()
    if flags.long:
        work = partial(luck_alone, "terror", "hard")
        scores = list(on_all_cores(work, range(LONG_RUN_GAMES), chunk=50))
        long_run = ("hard", f"{LONG_RUN_GAMES:,}", with_interval(scores))
        LONG_RUN.publish(("Played by", "Games", HEAD[2]), [long_run], write=True)
        return
    for game in [flags.game] if flags.game else registry.GAMES:
        print(game, flush=True)
        rows = [row(game, level, flags.games) for level in BOT_LEVELS]
        TABLES[game].publish(HEAD, rows, write=flags.games == parser.get_default("games"))


if __name__ == "__main__":
    main()
