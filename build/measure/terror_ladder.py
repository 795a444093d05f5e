"""How often one bot of 24 wins against a table of another kind, with 95% intervals.

python3 build/run.py measure terror_ladder [levels] [strangers] [seats] [drafts]
"""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from build.measure._docs import Figures, Row
from build.measure._strangers import STRANGERS
from build.measure._wins import win_rate
from build.train._drafts import any_draft
from pygames.core.luck import Rng, mix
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
    rules: Mapping[str, Value] = {}


def unseen_draft(number: int) -> dict[str, Value]:
    """Half of all options are drawn afresh. A dummy takes a fifth seat, beside the four players."""
    rules = any_draft(Rng(FIRST_DEAL + number), 5, 2)
    return rules | {"dummies": 1} if "dummies" in rules else rules


DRAFTS = [unseen_draft(number) for number in range(20)]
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
    "drafts": [
        Rung(bot, rivals, games, seats=4 + ("dummies" in rules), rules=rules)
        for bot, rivals, games in (("hard", "normal", 300), ("normal", "random", 300))
        for rules in DRAFTS
    ],
}
LEVELS, OTHERS = Figures("terror-bots.md", "levels"), Figures("terror-bots.md", "others")
UNSEEN = Figures("terror-bots.md", "drafts")
TABLES = {LEVELS: ("levels",), OTHERS: ("strangers", "seats"), UNSEEN: ("drafts",)}
HEAD = ("Match", "Table", "Games", "Wins", "95% interval", "Target")


def win(rung: Rung, first_deal: int, game: int) -> float:
    """The bot's part of a win. It takes every detective, and every seat, in turn."""
    deal, seat = first_deal + game, game // 20 % GAME.contenders(rung.rules, rung.seats)
    players = [STRANGERS.get(rung.rivals, rung.rivals)] * rung.seats
    players[seat] = rung.bot
    seats = GAME.seats(rung.seats, game)
    record = Record(GAME.id, dict(rung.rules), seats, deal=deal, bot_seed=mix(deal, 1))
    return GAME.outcome(play_out(record, players)[1]).shares[seat]


def wins(rung: Rung, games: int, first_deal: int) -> list[float]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(win, rung, first_deal), range(games), chunksize=10))


def extremes(played: list[tuple[Rung, list[float]]]) -> list[Row]:
    """Of each bot's drafts: the worst, the middle one and the best. All are printed."""
    rows: list[Row] = []
    for bot in dict.fromkeys(rung.bot for rung, _ in played):
        own = sorted((each for each in played if each[0].bot == bot), key=lambda each: sum(each[1]))
        for rung, won in own:
            print(*row(rung, won), *(f"{n}={spell(v)}" for n, v in rung.rules.items()), sep=" | ")
        above = sum(win_rate(won)[1] > 1 / 4 for _, won in own)
        for name, at in (("worst", 0), ("median", len(own) // 2), ("best", -1)):
            match, _, *figures, _ = row(*own[at])
            target = f"above 25%: {above} of {len(own)}" if name == "worst" else ""
            rows.append((match, f"{name} draft", *figures, target))
    return rows


def row(rung: Rung, won: list[float]) -> Row:
    rate, low, high = win_rate(won)
    table = f"{rung.seats} seats"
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
            played = [(r, wins(r, flags.games or r.games, flags.first_deal)) for r in rungs]
            rows = extremes(played) if figures is UNSEEN else [row(*each) for each in played]
            figures.publish(HEAD, rows, write=standard and len(asked) == len(parts), align="llrr")


if __name__ == "__main__":
    main()
