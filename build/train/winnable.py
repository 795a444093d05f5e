"""List the first deals that the hard Noir bot wins, with grades and solutions.

The daily case is drawn from these lists, so lines that are already there are kept as they are.
"""

from __future__ import annotations

from dataclasses import replace
from statistics import mean
from string import ascii_lowercase

from build.measure._docs import Figures
from build.measure._noir_games import HardGames, Played, new_parser, new_record, play
from pygames.core.record import Record
from pygames.noir.bots.coach import calibrated
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.options import Rules
from pygames.noir.rules.notation import parse
from pygames.noir.rules.state import State

WINNABLE = Figures("noir-bots.md", "winnable")
#: By level, the hard bot's mean chance below which a win is a struggle, and above which a stroll.
BOUNDS = {"normal": (0.86, 0.95), "veteran": (0.58, 0.77)}


def grade(level: str, deal: int, game: Played) -> int:
    """1 for a stroll or a deal that even the normal bot wins, 3 for a struggle, else 2."""
    struggle, stroll = BOUNDS[level]
    chance = mean(map(calibrated, game.signs))
    if chance > stroll or play(new_record(level, deal), "normal").won:
        return 1
    return 3 if chance < struggle else 2


def packed(record: Record) -> str:
    """A game's decisions, a letter each. A number before the letter counts whole alphabets."""
    state, letters = State.new(Rules.of(record.rules), FIRST_DECK.cards), []
    for text in record.moves:
        if state.deciders():
            alphabets, letter = divmod(winnable.menu(state).index(text), len(ascii_lowercase))
            letters.append(f"{alphabets or ''}{ascii_lowercase[letter]}")
        state.apply(parse(state.cards, text))
    return "".join(letters)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--count", type=int, default=1000, help="deals for each level")
    arguments = parser.parse_args()
    games = HardGames(arguments.cache)
    rows = []
    for level in winnable.LEVELS:
        path = FIRST_DECK.folder / f"{level}.txt"
        lines = path.read_text().splitlines() if path.exists() else []
        deal = int(lines[-1].split()[0]) if lines else 0
        while len(lines) < arguments.count:
            deal += 1
            if (game := games.get(level, deal)).won:
                solution = packed(replace(new_record(level, deal), moves=tuple(game.moves)))
                lines.append(f"{deal} {grade(level, deal, game)} {solution}")
        path.write_text("".join(f"{line}\n" for line in lines))
        grades = [deal.grade for deal in winnable.deals(level)]
        counts = [grades.count(grade) for grade in winnable.GRADES]
        rows.append((level.title(), f"1 to {deal:,}", *counts))
    head = ("Level", "From deals", *(f"Grade {grade}" for grade in winnable.GRADES))
    WINNABLE.publish(head, rows, write=arguments.count >= parser.get_default("count"))


if __name__ == "__main__":
    main()
