"""Check whether the coach of 24 gives true chances, and leaves good moves alone."""

from __future__ import annotations

import argparse
import statistics
from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from build.measure._arguments import at_least
from build.measure._figures import Figures
from build.train._drafts import any_draft
from pygames.core.bots import BOT_LEVELS, finish
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.bots.coach import COACH
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Deal, Move, Roll
from pygames.terror.rules.state import State

#: Far from the deals that were used for training and tuning.
FIRST_DEAL = 8_000_000
GAMES = 100
#: A move that gives away this much of the chance of winning counts as a mistake.
MISTAKE = 0.05
COACH_CHANCES = Figures(
    name="terror_coach",
    title="The chances that the coach of 24 gives",
    command="measure terror_coach",
    method=f"""The coach judges every decision of {GAMES} games among 3 to 5 hard bots, half of them
        under random drafts. The table groups the decisions by the chance of winning that the coach
        gave, and shows how often the game was then won. The margins are 95% intervals, with a game
        as the unit.""",
    head=("Chance given", "Positions", "Mean chance", "Won"),
)


class JudgedMove(NamedTuple):
    """What the coach made of one move, and how the game ended for its player."""

    game: int
    #: The chance of winning after the move.
    chance: float
    #: How much higher that chance is after the coach's own move.
    loss: float
    #: The player's share of the win.
    won: float


def judged_game(number: int, deal: int, level: str) -> list[JudgedMove]:
    rng = Rng(deal)
    seats = GAME.seats(rng.choice(GAME.seat_counts), number)
    rules = any_draft(rng, len(seats), 3) if number % 2 else {}
    judged = []

    def judge(state: State, move: Move) -> None:
        if not (isinstance(move, Deal | Roll) or state.detectives[move.seat].dummy):
            verdict = finish(COACH.judge(GAME.view(state, move.seat), move, rng))
            judged.append((move.seat, verdict.played_chance, verdict.best_chance))

    record = Record(GAME.id, rules, seats, deal=deal, bot_seed=mix(deal, 1))
    _, state = play_out(record, [level] * len(seats), before_move=judge)
    shares = GAME.outcome(state).shares
    return [JudgedMove(number, own, best - own, shares[seat]) for seat, own, best in judged]


def margin(judged: list[JudgedMove], won: float) -> float:
    """Return half the width of a 95% interval. A game is the unit, as its moves share a result."""
    by_game: defaultdict[int, float] = defaultdict(float)
    for move in judged:
        by_game[move.game] += move.won - won
    return 1.96 * sqrt(sum(error * error for error in by_game.values())) / len(judged)


def summary(gap: float, mistakes: int, moves: int) -> str:
    return f"""The chance given and the share won differ by {100 * gap:.1f} percentage points on
        average. The coach judged {mistakes:,} of the {moves:,} moves to lose {100 * MISTAKE:.0f}
        points or more."""


def report(judged: list[JudgedMove], *, write: bool) -> None:
    rows = []
    gap = 0.0
    for tenth in range(10):
        group = [move for move in judged if min(int(10 * move.chance), 9) == tenth]
        if group:
            given = statistics.fmean(move.chance for move in group)
            won = statistics.fmean(move.won for move in group)
            gap += abs(given - won) * len(group) / len(judged)
            band = f"{10 * tenth} to {10 * tenth + 10}%"
            with_margin = f"{won:.0%} ± {100 * margin(group, won):.0f}"
            rows.append((band, f"{len(group):,}", f"{given:.0%}", with_margin))
    mistakes = [move for move in judged if move.loss >= MISTAKE]
    COACH_CHANCES.publish(rows, write=write, note=summary(gap, len(mistakes), len(judged)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=at_least(1), default=GAMES)
    parser.add_argument("--level", choices=BOT_LEVELS, default="hard")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    flags = parser.parse_args()
    games = (judged_game(n, flags.first_deal + n, flags.level) for n in range(flags.games))
    report([move for game in games for move in game], write=flags == parser.parse_args([]))


if __name__ == "__main__":
    main()
