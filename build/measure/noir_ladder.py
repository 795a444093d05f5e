"""Measure how often each bot wins Noir, with each deck and at each level."""

from __future__ import annotations

from build.measure._arguments import at_least
from build.measure._figures import Block, Figures, Row, paragraph
from build.measure._noir_games import HardGames, Played, new_parser, new_record, play_all
from build.measure._wins import win_rate
from build.train._noir_decks import invent_deck
from pygames.core.bots import BOT_LEVELS
from pygames.core.luck import mix
from pygames.core.record import Record
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.game import GAME

GAMES = 1000
MADE_UP_DECKS = 200
WINS = Figures(
    name="noir_wins",
    title="Win rates by deck and level",
    command="measure noir_ladder",
    method=f"""Each bot plays deals 1 to {GAMES:,} with each built-in deck at each level. The decks
        were tuned, and the hard bot was trained, on other deals. In the last row each bot plays one
        deal with each made-up deck. The brackets hold 95% intervals.""",
    head=("Deck", "Level", *(f"{bot.title()} bot" for bot in BOT_LEVELS)),
)
HEADLINE = Block("README.md", "noir_wins")


def with_interval(games: list[Played]) -> str:
    rate, low, high = win_rate(game.won for game in games)
    return f"{rate:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def row(deck_name: str, level: str, records: list[Record], hard: HardGames) -> Row:
    played = (hard.play(records) if bot == "hard" else play_all(records, bot) for bot in BOT_LEVELS)
    return deck_name, level.title(), *map(with_interval, played)


def headline(normal: float, veteran: float) -> str:
    return paragraph(
        f"""The hard bot of Noir wins {normal:.0%} of its games at Normal and {veteran:.0%} at
        Veteran, with the first deck."""
    )


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=at_least(1), default=GAMES, help="for each level and bot")
    parser.add_argument(
        "--decks", type=at_least(0), default=MADE_UP_DECKS, help="made-up decks, one deal each"
    )
    flags = parser.parse_args()
    hard = HardGames(flags.cache)
    deals = range(1, flags.games + 1)
    rows = [
        row(f"`{name}`", level, [new_record(level, deal, deck.choice) for deal in deals], hard)
        for name, deck in DECKS.items()
        for level in GAME.options.presets
    ]
    # Training draws its decks from mix(1, ...).
    decks = [invent_deck(mix(2, number)) for number in range(flags.decks)]
    if decks:
        records = [new_record("normal", deal, deck) for deal, deck in enumerate(decks, 1)]
        rows.append(
            row(f"{len(decks)} made-up ones, not used in training", "normal", records, hard)
        )
    write = (flags.games, flags.decks) == (GAMES, MADE_UP_DECKS)
    WINS.publish(rows, write=write)
    normal, veteran = (
        win_rate(game.won for game in hard.play_deals(level, deals, FIRST_DECK.choice))[0]
        for level in ("normal", "veteran")
    )
    HEADLINE.publish(headline(normal, veteran), write=write)


if __name__ == "__main__":
    main()
