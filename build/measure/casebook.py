"""Measure how hard the rules of each episode of the casebook are, on deals other than its own."""

from __future__ import annotations

from dataclasses import replace
from statistics import mean

from build.measure._arguments import at_least
from build.measure._figures import Figures
from build.measure._noir_games import HardGames, new_parser, play_all
from pygames.core.options import format_value
from pygames.noir.casebook.book import Episode
from pygames.noir.casebook.progress import EPISODES

DEALS = 200
DIFFICULTY = Figures(
    name="casebook",
    title="The difficulty of each episode",
    command="measure casebook",
    method=f"""The normal bot and the hard bot each play deals 1 to {DEALS} under each episode's
        rules and with its deck. A win rate is good to about 7 percentage points. The bar grows with
        the share of games that the two bots lose.""",
    head=("Episode", "Rules", "Normal bot wins", "Hard bot wins", "Games lost"),
)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--deals", type=at_least(1), default=DEALS, help="for each episode and bot")
    arguments = parser.parse_args()
    hard = HardGames(arguments.cache)
    rows = []
    for number in EPISODES:
        start = Episode(number, 0).record
        records = [
            replace(start, deal=deal, bot_seed=deal) for deal in range(1, arguments.deals + 1)
        ]
        rates = [
            mean(game.won for game in games)
            for games in (play_all(records, "normal"), hard.play(records))
        ]
        rules = " ".join(f"{name}={format_value(value)}" for name, value in start.rules.items())
        bar = "█" * round(20 * (1 - mean(rates)))
        rows.append(
            (number, f"`{rules}`" if rules else "", *(f"{rate:.0%}" for rate in rates), bar)
        )
    DIFFICULTY.publish(rows, write=arguments.deals == DEALS)


if __name__ == "__main__":
    main()
