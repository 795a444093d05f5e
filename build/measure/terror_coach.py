"""Check the coach of 24: are its chances true, and does it leave good moves alone?

    python3 build/run.py measure terror_coach [--games N] [--level LEVEL]

The coach judges every decision at tables of 3 to 5 bots of one level. Every other game is played
under a drawn draft.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from build.measure._docs import Figures
from build.train._drafts import any_draft
from pygames.core.bots import BOT_LEVELS, finish
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match.play import play_out
from pygames.terror.bots.coach import COACH
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Deal, Move, Roll
from pygames.terror.rules.state import State

#: Far from the deals that were used for training and tuning.
FIRST_DEAL = 8_000_000
BLUNDER = 0.05
CALIBRATION = Figures("terror-bots.md", "coach")


class Call(NamedTuple):
    game: int
    chance: float
    loss: float
    won: float


def judged_game(number: int, deal: int, level: str) -> list[Call]:
    rng = Rng(deal)
    seats = GAME.seats(rng.choice(GAME.seat_counts), number)
    rules = any_draft(rng, len(seats), 3) if number % 2 else {}
    calls = []

    def judge(state: State, move: Move) -> None:
        if not (isinstance(move, Deal | Roll) or state.detectives[move.seat].dummy):
            verdict = finish(COACH.judge(GAME.view(state, move.seat), move, rng))
            calls.append((move.seat, verdict.played_chance, verdict.best_chance))

    record = Record(GAME.id, rules, seats, deal=deal, bot_seed=mix(deal, 1))
    _, state = play_out(record, [level] * len(seats), before_move=judge)
    shares = GAME.outcome(state).shares
    return [Call(number, own, best - own, shares[seat]) for seat, own, best in calls]


def margin(calls: list[Call], won: float) -> float:
    """Half a 95% interval. The positions of one game share its result, so a game is the unit."""
    by_game: defaultdict[int, float] = defaultdict(float)
    for call in calls:
        by_game[call.game] += call.won - won
    return 1.96 * sqrt(sum(error * error for error in by_game.values())) / len(calls)


def report(calls: list[Call], *, write: bool) -> None:
    rows, gap = [], 0.0
    for tenth in range(10):
        group = [call for call in calls if min(int(10 * call.chance), 9) == tenth]
        if group:
            called = statistics.fmean(call.chance for call in group)
            won = statistics.fmean(call.won for call in group)
            gap += abs(called - won) * len(group) / len(calls)
            band = f"{10 * tenth} to {10 * tenth + 10}%"
            rows.append(
                (band, len(group), f"{called:.0%}", f"{won:.0%} ± {100 * margin(group, won):.0f}")
            )
    CALIBRATION.publish(
        ("Called", "Positions", "Mean call", "Won"), rows, write=write, align="lrrr"
    )
    blunders = sum(call.loss >= BLUNDER for call in calls)
    print(f"Mean gap between called and won: {100 * gap:.1f} points")
    print(
        f"The moves lose {100 * statistics.fmean(call.loss for call in calls):.2f}"
        f" points on average; {blunders} of {len(calls)} lose {100 * BLUNDER:.0f} or more"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The calibration of the coach of 24.")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", choices=BOT_LEVELS, default="hard")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be at least 1")
    games = (judged_game(n, flags.first_deal + n, flags.level) for n in range(flags.games))
    report([call for calls in games for call in calls], write=flags == parser.parse_args([]))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
