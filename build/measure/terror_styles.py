"""Measure how well 24's playing styles can be told apart, and what each of them costs."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from functools import partial
from statistics import mean

from build.measure._arguments import add_parts, at_least
from build.measure._cores import on_all_cores
from build.measure._figures import Figures, Row, check_target
from build.measure._matches import FIRST_DEAL, share_of_win
from build.measure._wins import win_rate
from build.train._fitting import classify
from pygames.core.bots import LEVELS
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.bots.weights import ONE, Features, weigh
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.ui.habits import Habits, habits_of
from pygames.terror.ui.history import GameHistory

SEATS = 4
STYLES = MANIFEST.styles.characters
#: The games from which the guesser learns, and those in which it guesses.
GAMES_TO_LEARN, GAMES_TO_GUESS = 200, 500
GAMES_TO_WIN = {"easy": 4000, "normal": 4000, "hard": 1500}
LEAST_TOLD = 0.7
#: Eight points below the even share, which a plain bot wins among its like.
LEAST_WINS = 0.17
HEAD = ("Style", *(level.title() for level in LEVELS))
TABLES = {
    "told": Figures(
        name="terror_styles_told",
        title="Telling the playing styles apart",
        command="measure terror_styles told",
        method=f"""Four bots of one level and different styles play under draft 14. After one game,
            a guesser names each bot's style from its dossier alone. The guesser is a logistic
            regression on seven of the dossier's figures, fitted to {GAMES_TO_LEARN} games. The
            table shows how often it was right in {GAMES_TO_GUESS} others, where chance is 20%.""",
        head=HEAD,
    ),
    "wins": Figures(
        name="terror_styles_wins",
        title="What a playing style costs",
        command="measure terror_styles wins",
        method=f"""A bot with a style plays against three plain bots of its level, in
            {GAMES_TO_WIN["normal"]:,} games, or {GAMES_TO_WIN["hard"]:,} at the hard level. A plain
            bot would win 25%. The brackets hold 95% intervals.""",
        head=HEAD,
    ),
}


def figures_of(habits: Habits) -> Features:
    """Return what a reader of the dossier would go by, in hundredths."""
    early, late = ([*habits.bids[at], *habits.bids[at + 1]] for at in (0, 3))
    shown_first = [hero for hero in habits.hero_times if hero.was_shown_first]
    late_falls = [fall for fall in habits.falls if fall.incident > 3]
    return {
        "constant": ONE,
        "low_first_cards": 4 * ONE * habits.low_first_cards // habits.first_cards,
        "bluffs": 4 * ONE * habits.high_cards_behind // max(habits.low_cards_opened, 1),
        "hero_shown_first": 2 * ONE * len(shown_first) // max(len(habits.hero_times), 1),
        "throws": 4 * ONE * (2 * habits.throws + 1) // (2 * habits.chances_to_throw + 2),
        "early_bids": round(ONE * mean(early)) // 2,
        "late_bids": round(ONE * mean(late or [2])) // 2,
        "late_falls": ONE * len(late_falls),
    }


def dossiers(level: str, deal: int) -> list[tuple[str, Features]]:
    """Play a game, and return each seat's style with what the table saw of it."""
    styles = Rng(deal).shuffled(STYLES)[:SEATS]
    start = Record(GAME.id, {}, GAME.seats(SEATS, deal), deal=deal, bot_seed=mix(deal, 1))
    record, _ = play_out(start, [f"{style}:{level}" for style in styles])
    frames = GameHistory(record).frames
    return [(style, figures_of(habits_of(seat, frames))) for seat, style in enumerate(styles)]


def shares_told(level: str, trial: int | None) -> list[float]:
    """Return how often each style is named rightly."""
    to_learn = trial or GAMES_TO_LEARN
    deals = range(FIRST_DEAL, FIRST_DEAL + to_learn + (trial or GAMES_TO_GUESS))
    games = on_all_cores(partial(dossiers, level), deals, chunk=10)
    seen = [dossier for game in games for dossier in game]
    lessons, tests = seen[: to_learn * SEATS], seen[to_learn * SEATS :]
    weights = classify([(row, [1] * len(STYLES), STYLES.index(style)) for style, row in lessons])

    def guess(row: Features) -> str:
        return max(STYLES, key=lambda style: weigh(weights[STYLES.index(style)], row))

    guesses = [(style, guess(row)) for style, row in tests]
    return [mean([said == style for real, said in guesses if real == style]) for style in STYLES]


def wins(style: str, level: str, trial: int | None) -> tuple[float, float, float]:
    play = partial(share_of_win, f"{style}:{level}", level, SEATS, {})
    deals = range(FIRST_DEAL, FIRST_DEAL + (trial or GAMES_TO_WIN[level]))
    return win_rate(on_all_cores(play, deals, chunk=25))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, TABLES)
    parser.add_argument("--games", type=at_least(10), help="for each figure, in a trial")
    flags = parser.parse_args()
    write = flags.games is None
    if "told" in flags.parts:
        told = list(zip(*(shares_told(level, flags.games) for level in LEVELS), strict=True))
        cells = ([f"{share:.0%}" for share in row] for row in told)
        TABLES["told"].publish(_rows(cells), write=write)
        check_target(f"each is told {LEAST_TOLD:.0%}", met=min(map(min, told)) >= LEAST_TOLD)
    if "wins" in flags.parts:
        rates = [[wins(style, level, flags.games) for level in LEVELS] for style in STYLES]
        cells = (["{:.1%} ({:.1%} to {:.1%})".format(*rate) for rate in row] for row in rates)
        TABLES["wins"].publish(_rows(cells), write=write)
        least = min(rate for row in rates for rate, _, _ in row)
        check_target(f"each wins {LEAST_WINS:.0%}", met=least >= LEAST_WINS)


def _rows(cells: Iterable[list[str]]) -> list[Row]:
    return [(f"`{style}`", *row) for style, row in zip(STYLES, cells, strict=True)]


if __name__ == "__main__":
    main()
