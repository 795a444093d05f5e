"""Measure the Noir decks and bots. Exits with 1 if a deck misses one of its targets."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import Counter
from statistics import mean, median

from build.measure._docs import Figures
from build.measure._noir_games import HardGames, Played, new_parser, new_record, play_all
from build.measure._wins import win_rate
from build.train._noir_decks import invent_deck
from pygames.core.bots import BOT_LEVELS
from pygames.core.luck import mix
from pygames.noir.decks.built_in import DECKS, BuiltInDeck
from pygames.noir.game import GAME

Results = dict[tuple[str, str], list[Played]]

WINS, DECK = Figures("noir-bots.md", "wins"), Figures("noir-bots.md", "deck")
#: The least and the most that a bot may win at a level.
_SHARED_TARGETS = {
    ("normal", "random"): (0, 0.0099),
    ("veteran", "random"): (0, 0.0099),
    ("normal", "hard"): (0.65, 0.85),
    ("veteran", "hard"): (0.40, 0.65),
}
TARGETS = {
    "bell": _SHARED_TARGETS | {("normal", "normal"): (0.10, 0.35)},
    "reel": _SHARED_TARGETS | {("normal", "normal"): (0.35, 0.50)},
}
#: The targets of the hard bot's games at Normal, in the order of ``deck_checks``.
CHECKS = (
    ("Losses to madness", "at least 20%"),
    ("Losses for want of victims", "at least 20%"),
    ("Median win", "at least 35 turns"),
    ("Games in which the rarest clue is played", "at least 10%"),
)


def with_interval(games: list[Played]) -> str:
    rate, low, high = win_rate(game.won for game in games)
    return f"{rate:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def wins_missed(deck_id: str, results: Results) -> list[str]:
    return [
        f"The {bot} bot's wins at {level} with {deck_id}"
        for (level, bot), (low, high) in TARGETS[deck_id].items()
        if not low <= mean(game.won for game in results[level, bot]) <= high
    ]


def deck_checks(deck: BuiltInDeck, games: list[Played]) -> list[tuple[str, bool]]:
    """Each figure, and whether it meets its target."""
    losses = Counter(game.result for game in games if not game.won)
    madness, victims = (losses[cause] / max(losses.total(), 1) for cause in ("madness", "victims"))
    turns = median([game.turns for game in games if game.won] or [0])
    played = Counter(clue for game in games for clue in game.clues)
    times, rarest = min((played[clue.id], clue.id) for clue in deck.cards.clues)
    print(f"The rarest clue of {deck.id} is {rarest}.")
    rare = times / len(games)
    return [
        (f"{madness:.0%}", madness >= 0.2),
        (f"{victims:.0%}", victims >= 0.2),
        (f"{turns:g}", turns >= 35),
        (f"{rare:.1%}", rare >= 0.1),
    ]


def ladder(deck: BuiltInDeck, games: int, hard: HardGames) -> Results:
    results: Results = {}
    for level in GAME.options.presets:
        records = [new_record(level, deal, deck.choice) for deal in range(1, games + 1)]
        for bot in BOT_LEVELS:
            results[level, bot] = hard.of(records) if bot == "hard" else play_all(records, bot)
    return results


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each level and bot")
    parser.add_argument("--decks", type=int, default=200, help="made-up decks, one deal each")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    full = arguments == parser.parse_args([], Namespace(cache=arguments.cache))
    hard = HardGames(arguments.cache)
    results = {name: ladder(deck, arguments.games, hard) for name, deck in DECKS.items()}
    rows = [
        (f"`{name}`", level.title(), *(with_interval(games[level, bot]) for bot in BOT_LEVELS))
        for name, games in results.items()
        for level in GAME.options.presets
    ]
    # Training draws its decks from mix(1, ...).
    decks = [invent_deck(mix(2, number)) for number in range(arguments.decks)]
    if decks:
        records = [new_record("normal", deal, deck) for deal, deck in enumerate(decks, 1)]
        unseen = {bot: play_all(records, bot) for bot in BOT_LEVELS}
        label = f"{len(decks)} made-up ones, not used in training"
        rows.append((label, "Normal", *map(with_interval, unseen.values())))
        seconds = mean(game.seconds for game in unseen["hard"])
        print(f"A game with a made-up deck takes the hard bot {seconds:.2f} s of CPU.")
    WINS.publish(
        ("Deck", "Level", "random", "easy bot", "normal bot", "hard bot"), rows, write=full
    )
    checks = {name: deck_checks(DECKS[name], results[name]["normal", "hard"]) for name in DECKS}
    figures = [(*row, *(checks[name][at][0] for name in DECKS)) for at, row in enumerate(CHECKS)]
    DECK.publish(("", "Target", *(f"`{name}`" for name in DECKS)), figures, write=full)
    missed = [target for name in DECKS for target in wins_missed(name, results[name])]
    missed += [
        f"{what} with {name}"
        for name in DECKS
        for (what, _), (_, met) in zip(CHECKS, checks[name], strict=True)
        if not met
    ]
    for target in missed:
        print(f"MISSED: {target}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
