"""The fewest taps that a game of 24 needs among four people at one phone."""

from __future__ import annotations

import argparse
from dataclasses import replace
from statistics import mean

from build.measure._docs import Figures
from harness.fingers import next_move, taps_for
from harness.positions import squad
from pygames.core.bots import LEVELS
from pygames.core.game import DEALER, TABLE
from pygames.core.record import Record
from pygames.match.match import Match
from pygames.match.play import play_out
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Decision, Placement, Stand
from pygames.terror.view import View

TAPS = Figures("terror-table.md", "taps")
TARGET = 0.8


def plain_taps(view: View, move: Decision) -> int:
    """On a table where every card and choice is tapped and then confirmed, as in format 1."""
    if isinstance(move, Placement):
        return len(move.cards) + 1
    return len(view.me.unset) + 1 if isinstance(move, Stand) else 2


def count(record: Record) -> tuple[int, int]:
    """The taps on the plain table and on ours, with curtains and the table's button."""
    whole, match = Match(record), Match(replace(record, moves=()))
    plain = ours = 0
    on_table = False
    while not match.over:
        move = next_move(whole, match)
        is_asked = move.seat != DEALER and GAME.forced(match.view(move.seat)) is None
        is_secret = is_asked and GAME.is_secret(match.state)
        if is_asked:
            view = match.view(move.seat)
            has_curtain = is_secret and (not on_table or GAME.is_private(match.state, move.seat))
            plain += is_secret + plain_taps(view, move)
            ours += has_curtain + len(taps_for(view, move))
        reveals = bool(match.play(move, [TABLE])[TABLE])
        if is_secret:
            on_table = reveals
            ours += reveals
    return plain, ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each level")
    games = parser.parse_args().games
    rows = []
    for level in LEVELS:
        starts = (Record("terror", seats=squad(4, 4), deal=n, bot_seed=n) for n in range(games))
        counts = [count(play_out(start, [level] * 4)[0]) for start in starts]
        plain, ours = map(mean, zip(*counts, strict=True))
        ratio = f"{ours / plain:.3f}{', a miss' if ours / plain > TARGET else ''}"
        rows.append((level, f"{plain:.0f}", f"{ours:.0f}", ratio))
    head = (f"Mean of {games} games, played as by", "Plain table", "Ours", "Ratio")
    TAPS.publish(head, rows, write=games == parser.get_default("games"))


if __name__ == "__main__":
    main()
