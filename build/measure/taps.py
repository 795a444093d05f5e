"""Count the fewest taps that four people need for a game of 24, at one phone or with cards."""

from __future__ import annotations

import argparse
from dataclasses import replace
from statistics import mean

from build.measure._arguments import at_least
from build.measure._figures import Figures, Row, check_target
from harness.fingers import next_move, taps_for
from harness.positions import squad
from harness.scribe import companion_taps, sheet_taps
from pygames.core.bots import LEVELS
from pygames.core.game import DEALER, TABLE
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.match.match import Match
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Decision, Placement, Stand
from pygames.terror.view import View

GAMES = 100
TARGET_RATIO = 0.8
TAPS = Figures(
    name="taps",
    title="Taps in a game of 24",
    command="measure taps",
    method=f"""Four bots of each level play {GAMES} games. The tool counts the fewest taps with
        which four people at one phone would make the same moves, without drags or flicks, and gives
        their mean. It compares this with a plain table, where every secret move has a curtain, and
        every card or choice is tapped and then confirmed.""",
    head=("Bots", "Plain table", "Our table", "Ratio"),
)
MOST_TO_FOLLOW = 240
MOST_TO_SCORE = 60
REAL_CARD_TAPS = Figures(
    name="real_card_taps",
    title="Taps in a game of 24 with real cards",
    command="measure taps",
    method=f"""The same {GAMES} games of each level are entered as a table would see them, without
        slips. The count runs from Start to the final count, with dice that are thrown for real.""",
    head=("Bots", "Follow the game: mean", "Most", "Only the score: mean", "Most"),
)


def plain_taps(view: View, move: Decision) -> int:
    """Count a move's taps on a table where every card or choice is tapped and then confirmed."""
    if isinstance(move, Placement):
        return len(move.cards) + 1
    return len(view.me.unset) + 1 if isinstance(move, Stand) else 2


def count(record: Record) -> tuple[int, int]:
    """Count a game's taps on the plain table and on ours, with those that pass the phone."""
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
            plain += plain_taps(view, move)
            ours += len(taps_for(view, move))
            if is_secret:
                plain += 1
            if has_curtain:
                ours += 1
        reveals = bool(match.play(move, [TABLE])[TABLE])
        if is_secret:
            on_table = reveals
            if reveals:
                ours += 1  # The phone is put on the table.
    return plain, ours


def count_with_real_cards(level: str, records: list[Record]) -> Row:
    """Count the taps of both tools for real cards, with the one on Start."""
    following = [1 + len(companion_taps(record)) for record in records]
    scoring = [1 + len(sheet_taps(record)) for record in records]
    check_target(
        f"following a game takes at most {MOST_TO_FOLLOW} taps on average ({level})",
        met=mean(following) <= MOST_TO_FOLLOW,
    )
    check_target(
        f"no score sheet takes more than {MOST_TO_SCORE} taps ({level})",
        met=max(scoring) <= MOST_TO_SCORE,
    )
    return level, f"{mean(following):.0f}", max(following), f"{mean(scoring):.0f}", max(scoring)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=at_least(1), default=GAMES, help="for each level")
    games = parser.parse_args().games
    rows = []
    real_card_rows = []
    for level in LEVELS:
        starts = (Record("terror", seats=squad(4, 4), deal=n, bot_seed=n) for n in range(games))
        records = [play_out(start, [level] * 4)[0] for start in starts]
        real_card_rows.append(count_with_real_cards(level, records))
        plain, ours = map(mean, zip(*map(count, records), strict=True))
        rows.append((level, f"{plain:.0f}", f"{ours:.0f}", f"{ours / plain:.3f}"))
        check_target(
            f"our table takes at most {TARGET_RATIO} of the plain one's taps ({level})",
            met=ours / plain <= TARGET_RATIO,
        )
    TAPS.publish(rows, write=games == GAMES)
    REAL_CARD_TAPS.publish(real_card_rows, write=games == GAMES)


if __name__ == "__main__":
    main()
