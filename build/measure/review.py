"""Measure the accuracy and the luck that the review gives to bots of each level.

Luck should average 50 whoever plays, and be higher in the games that are won.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from build.measure._arguments import at_least
from build.measure._cores import on_all_cores
from build.measure._figures import Figures, Row
from pygames import registry
from pygames.core.bots import BOT_LEVELS, finish
from pygames.core.record import Record
from pygames.match import luck_score
from pygames.match.analysis import Analysis
from pygames.match.headless import play_out

FIRST_DEAL = 10_000
GAMES = 400
LONG_RUN_GAMES = 10_000
_LONG_HELP = "only print the luck of 24's hard bot in many games, which tells a bias from bad deals"
HEAD = ("Bot", "Accuracy", "Luck (95% interval)", "Luck in games won", "Luck in games lost")
TABLES = {
    "terror": Figures(
        name="review_terror",
        title="Accuracy and luck in 24",
        command="measure review terror",
        method=f"""Each bot plays {GAMES} games against three normal bots under the standard rules,
            and the review judges its seat. Accuracy is agreement with the coach. Fair luck averages
            50 whoever plays.""",
        head=HEAD,
    ),
    "noir": Figures(
        name="review_noir",
        title="Accuracy and luck in Noir",
        command="measure review noir",
        method=f"Each bot plays {GAMES} games at Normal, and the review judges them.",
        head=HEAD,
    ),
}


def played(game: str, level: str, number: int) -> Record:
    """Play a game with a bot of this level in the first seat, and normal bots in any others."""
    seats = registry.game(game).seats(4, number)
    start = Record(game, seats=seats, deal=FIRST_DEAL + number, bot_seed=number)
    return play_out(start, [level, *["normal"] * (len(seats) - 1)])[0]


def luck_alone(game: str, level: str, number: int) -> float:
    """Return a game's luck without judging its decisions, which takes most of a review's time."""
    draws = luck_score.draws(played(game, level, number))
    return luck_score.score(
        [finish(luck_score.outcomes(registry.game(game), draw, 0)) for draw in draws]
    )


def reviewed(game: str, level: str, number: int) -> tuple[float, float, bool]:
    """Play and review a game. Return its accuracy, its luck, and whether it was won."""
    analysis = Analysis(played(game, level, number), 0)
    while not analysis.complete:
        finish(analysis.analyse_next())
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
    parser.add_argument("--games", type=at_least(2), default=GAMES, help="for each level")
    parser.add_argument("--long", action="store_true", help=_LONG_HELP)
    flags = parser.parse_args()
    if flags.long:
        work = partial(luck_alone, "terror", "hard")
        scores = list(on_all_cores(work, range(LONG_RUN_GAMES), chunk=50))
        print(f"Luck in {LONG_RUN_GAMES:,} games: {with_interval(scores)}")
        return
    for game in [flags.game] if flags.game else registry.GAMES:
        rows = [row(game, level, flags.games) for level in BOT_LEVELS]
        TABLES[game].publish(rows, write=flags.games == GAMES)


if __name__ == "__main__":
    main()
