"""How often one bot of 24 wins against a table of another kind, with 95% intervals.

python3 build/run.py measure terror_ladder [levels] [strangers] [seats] [options]
"""

from __future__ import annotations

import argparse
import time
from typing import NamedTuple

from build.measure._docs import Figures, Row
from build.measure._strangers import STRANGERS
from build.measure._wins import win_rate
from pygames.core.luck import mix
from pygames.core.options import Value, spell
from pygames.core.record import Record
from pygames.match.play import play_out
from pygames.terror.game import GAME

#: Far from the deals that were used for training and tuning.
FIRST_DEAL = 5_000_000


class Rung(NamedTuple):
    bot: str
    rivals: str
    games: int
    #: In percent, where there is one.
    target: int | None = None
    seats: int = 4
    rule: tuple[str, Value] | None = None


OTHER_RULES: list[tuple[str, Value]] = [
    ("assist_value", 0),
    ("assist_value", 6),
    *((option.name, value) for option in GAME.options.all[1:] for value in option.choices[1:]),
]
PARTS = {
    "levels": [
        Rung("easy", "random", 5000, 45),
        Rung("normal", "easy", 1000, 45),
        Rung("normal", "random", 1000, 75),
        Rung("hard", "normal", 1000, 35),
        Rung("hard", "random", 1000, 85),
    ],
    "strangers": [Rung("hard", name, 200, 35) for name in STRANGERS],
    "seats": [Rung("hard", "normal", 100, seats=seats) for seats in (3, 5)],
    "options": [Rung("hard", "normal", 40, rule=rule) for rule in OTHER_RULES],
}
LEVELS, OTHERS = Figures("terror-bots.md", "levels"), Figures("terror-bots.md", "others")
TABLES = {LEVELS: ("levels",), OTHERS: ("strangers", "seats", "options")}
HEAD = ("Match", "Table", "Games", "Wins", "95% interval", "Target")


def wins(rung: Rung, games: int, first_deal: int) -> list[float]:
    """The bot's part of each win. It takes every detective, and every seat, in turn."""
    won = []
    for game in range(games):
        deal, seat = first_deal + game, game // 20 % rung.seats
        players = [STRANGERS.get(rung.rivals, rung.rivals)] * rung.seats
        players[seat] = rung.bot
        rules = dict([rung.rule] if rung.rule else [])
        seats = GAME.seats(rung.seats, game)
        record = Record(GAME.id, rules, seats, deal=deal, bot_seed=mix(deal, 1))
        won.append(GAME.outcome(play_out(record, players)[1]).shares[seat])
    return won


def row(rung: Rung, won: list[float]) -> Row:
    rate, low, high = win_rate(won)
    table = f"{rung.rule[0]}={spell(rung.rule[1])}" if rung.rule else f"{rung.seats} seats"
    target = f"{rung.target}%" if rung.target else ""
    if rung.target and 100 * rate < rung.target:
        target += ", missed"
    match = f"{rung.bot} against {rung.rivals}"
    return match, table, len(won), f"{rate:.1%}", f"{low:.1%} to {high:.1%}", target


def main() -> None:
    parser = argparse.ArgumentParser(description="The ladder of the bots of 24.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, help="for each row, in place of its own number")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    flags = parser.parse_args()
    if unknown := [part for part in flags.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    if flags.games is not None and flags.games < 1:
        parser.error("--games must be at least 1")
    standard = flags.games is None and flags.first_deal == FIRST_DEAL
    for figures, parts in TABLES.items():
        if asked := [part for part in parts if part in (flags.parts or PARTS)]:
            rungs = [rung for part in asked for rung in PARTS[part]]
            rows = [row(r, wins(r, flags.games or r.games, flags.first_deal)) for r in rungs]
            figures.publish(HEAD, rows, write=standard and len(asked) == len(parts), align="llrr")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
