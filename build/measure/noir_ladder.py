"""Measure the Noir deck and bots. Exits with 1 if the deck misses one of its targets."""

from __future__ import annotations

import sys
from collections import Counter
from statistics import mean, median

from build.measure._noir_games import HardGames, Played, new_parser, new_record, play
from build.measure._wins import win_rate
from build.train._noir_decks import invent_deck
from pygames.core.bots import BOT_LEVELS
from pygames.core.luck import mix
from pygames.noir.decks.rows import built_in_deck
from pygames.noir.game import GAME

Results = dict[tuple[str, str], list[Played]]

#: The least and the most that a bot may win at a level.
TARGETS = {
    ("normal", "random"): (0, 0.0099),
    ("veteran", "random"): (0, 0.0099),
    ("normal", "normal"): (0.10, 0.35),
    ("normal", "hard"): (0.65, 0.85),
    ("veteran", "hard"): (0.40, 0.65),
}


def with_interval(games: list[Played]) -> str:
    rate, low, high = win_rate(game.won for game in games)
    return f"{rate:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def print_table(title: str, results: Results) -> None:
    bots = list(dict.fromkeys(bot for _, bot in results))
    print(f"\n| {title} | {' | '.join(bots)} |\n|---|{'---|' * len(bots)}")
    for level in dict.fromkeys(level for level, _ in results):
        print(f"| {level} | {' | '.join(with_interval(results[level, bot]) for bot in bots)} |")


def checks(results: Results) -> list[tuple[str, bool]]:
    found = []
    for (level, bot), (low, high) in TARGETS.items():
        rate = mean(game.won for game in results[level, bot])
        found.append((f"the {bot} bot wins {rate:.1%} at {level}", low <= rate <= high))
    games = results["normal", "hard"]
    losses = Counter(game.result for game in games if not game.won)
    for cause in ("madness", "victims"):
        share = losses[cause] / max(losses.total(), 1)
        found.append((f"{cause} cause {share:.0%} of its losses at normal", share >= 1 / 5))
    turns = median([game.turns for game in games if game.won] or [0])
    found.append((f"its median win takes {turns:g} turns", turns >= 35))
    played = Counter(clue for game in games for clue in game.clues)
    times, rarest = min((played[clue.id], clue.id) for clue in built_in_deck().clues)
    share = times / len(games)
    found.append((f"its rarest clue, {rarest}, is played in {share:.1%} of games", share >= 1 / 10))
    return found


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each level and bot")
    parser.add_argument("--decks", type=int, default=200, help="made-up decks, one deal each")
    arguments = parser.parse_args()
    hard = HardGames(arguments.cache)
    results: Results = {}
    for level in GAME.presets:
        for bot in BOT_LEVELS:
            results[level, bot] = [
                hard.get(level, deal) if bot == "hard" else play(new_record(level, deal), bot)
                for deal in range(1, arguments.games + 1)
            ]
    print_table("Level", results)
    print()
    verdicts = checks(results)
    for text, met in verdicts:
        print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)

    # Training draws its decks from mix(1, ...).
    decks = [invent_deck(mix(2, number)) for number in range(arguments.decks)]
    if decks:
        records = [new_record("normal", deal, deck) for deal, deck in enumerate(decks, 1)]
        unseen = {("normal", bot): [play(record, bot) for record in records] for bot in BOT_LEVELS}
        print_table("Made-up decks", unseen)
        seconds = mean(game.seconds for game in unseen["normal", "hard"])
        print(f"\nOne of these games takes the hard bot {seconds:.2f} s of CPU.")
    return int(not all(met for _, met in verdicts))


if __name__ == "__main__":
    sys.exit(main())
