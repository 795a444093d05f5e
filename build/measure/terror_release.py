"""Our bots of 24 against format 1's, two against two under draft 14."""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from build.measure._docs import Figures
from build.measure._release import ReleasedBots, format_1
from build.measure._wins import win_rate
from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.play import bot
from pygames.terror.game import GAME

FIRST_DEAL = 7_000_000
DEALS = {"normal": 2000, "hard": 600}
MATCH = Figures("terror-bots.md", "release")
_STRETCH = 50


def our_share(level: str, deal: int, ours: tuple[int, int], theirs: ReleasedBots) -> float:
    seats = GAME.seats(4, deal)
    state, rng = GAME.start(Record(GAME.id, seats=seats)), Rng(deal)
    moves: list[str] = []
    theirs.sit_down([seat.role for seat in seats], deal + 1)
    while not state.over:
        if not state.deciders():
            move = GAME.chance(state, deal)
        elif (seat := state.deciders()[0]) in ours:
            move = finish(bot(GAME, seat, level)(GAME.view(state, seat), rng)).move
        else:
            move = GAME.parse(state, theirs.move(moves, seat, level))
        moves.append(GAME.notation(state, move))
        state.apply(move)
    return sum(GAME.outcome(state).shares[seat] for seat in ours)


def play(folder: Path, level: str, deals: range) -> list[float]:
    """Each deal is played twice, with the sides changed."""
    theirs = ReleasedBots(folder)
    shares = [
        sum(our_share(level, deal, ours, theirs) for ours in ((0, 2), (1, 3))) / 2 for deal in deals
    ]
    theirs.close()
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=DEALS, default=list(DEALS))
    parser.add_argument("--deals", type=int, help="for a trial that only prints")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    flags = parser.parse_args()
    rows = []
    with format_1() as folder, ProcessPoolExecutor() as pool:
        for level in flags.levels:
            deals = range(flags.first_deal, flags.first_deal + (flags.deals or DEALS[level]))
            stretches = [deals[at : at + _STRETCH] for at in range(0, len(deals), _STRETCH)]
            played = pool.map(partial(play, folder, level), stretches)
            rate, low, high = win_rate(share for shares in played for share in shares)
            rows.append((level, 2 * len(deals), f"{rate:.1%}", f"{low:.1%} to {high:.1%}"))
    is_whole = vars(flags) == vars(parser.parse_args([]))
    head = ("Level", "Games", "Ours win", "95% interval")
    MATCH.publish(head, rows, write=is_whole, align="lrr")


if __name__ == "__main__":
    main()
