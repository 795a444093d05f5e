"""Add to the lists of deals that the hard Noir bot wins, with their grades and solutions."""

from __future__ import annotations

from dataclasses import replace
from statistics import mean

from build.measure._figures import Figures
from build.measure._noir_games import HardGames, Played, new_parser, new_record, play
from build.train._lists import append_line, lines_of
from pygames.core.record import Record
from pygames.noir.bots.coach import calibrated
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS, BuiltInDeck
from pygames.noir.decks.letters import packed

WINNABLE = Figures(
    name="winnable",
    title="Winnable deals",
    command="train winnable",
    method="""The lists hold the first deals at each level that a hard bot won, at its only try and
        without seeing the deck. A deal has difficulty 1 if the normal bot wins it too, or if the
        hard bot's mean chance during the game was high. It has difficulty 3 if that chance was low.
        The table counts the deals that ship.""",
    head=("Deck", "Level", "Deals tried", *(f"Difficulty {n}" for n in winnable.DEAL_DIFFICULTIES)),
)
#: By deck, the deals for each level. The daily mystery takes a thousand of the first deck's.
COUNTS = {"bell": 1000, "reel": 400}
#: By level, the hard bot's mean chance below which a deal is hard, and above which it is easy.
BOUNDS = {"normal": (0.92, 0.96), "veteran": (0.58, 0.77)}
_BATCH = 20


def difficulty(level: str, record: Record, game: Played) -> int:
    """Rate a won deal from 1 for easy to 3 for hard. It is easy if the normal bot wins it too."""
    hard_below, easy_above = BOUNDS[level]
    chance = mean(map(calibrated, game.signs))
    if chance > easy_above or play(record, "normal").won:
        return 1
    return 3 if chance < hard_below else 2


def extend(deck: BuiltInDeck, level: str, count: int, games: HardGames) -> None:
    """Append won deals to a level's list until it has ``count`` of them."""
    path = deck.folder / f"{level}.txt"
    lines = lines_of(path)
    wanted = count - len(lines)
    first = int(lines[-1].split()[0]) + 1 if lines else 1
    while wanted > 0:
        records = [new_record(level, deal, deck.choice) for deal in range(first, first + _BATCH)]
        wins = [pair for pair in zip(records, games.play(records), strict=True) if pair[1].won]
        for record, game in wins[:wanted]:
            solution = packed(replace(record, moves=tuple(game.moves)))
            append_line(path, (record.deal, difficulty(level, record, game), solution))
        wanted -= len(wins)
        first += _BATCH


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--count", type=int, help="deals for each deck and level")
    arguments = parser.parse_args()
    games = HardGames(arguments.cache)
    rows = []
    for deck in DECKS.values():
        for level in winnable.LEVELS:
            extend(deck, level, arguments.count or COUNTS[deck.id], games)
            deals = winnable.deals(level, deck.choice)
            counts = [
                sum(deal.difficulty == grade for deal in deals)
                for grade in winnable.DEAL_DIFFICULTIES
            ]
            rows.append((f"`{deck.id}`", level.title(), f"1 to {deals[-1].number:,}", *counts))
    WINNABLE.publish(rows, write=True)


if __name__ == "__main__":
    main()
