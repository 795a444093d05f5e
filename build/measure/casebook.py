"""Measure how hard the rules of each case of the casebook are, on deals other than its own."""

from __future__ import annotations

from dataclasses import replace
from statistics import mean

from build.measure._docs import Figures
from build.measure._noir_games import HardGames, new_parser, play_all
from pygames.core.options import spell
from pygames.noir.casebook.book import CaseFile
from pygames.noir.casebook.progress import CASES

CURVE = Figures("casebook.md", "curve")
DEALS = 200


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="for each case and bot")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be at least 1")
    hard, rows = HardGames(arguments.cache), []
    for number in CASES:
        start = CaseFile(number, 0).record
        records = [
            replace(start, deal=deal, bot_seed=deal) for deal in range(1, arguments.deals + 1)
        ]
        rates = [
            mean(game.won for game in games)
            for games in (play_all(records, "normal"), hard.of(records))
        ]
        rules = " ".join(f"{name}={spell(value)}" for name, value in start.rules.items())
        bar = "█" * round(20 * (1 - mean(rates)))
        rows.append(
            (number, f"`{rules}`" if rules else "", *(f"{rate:.0%}" for rate in rates), bar)
        )
    head = ("Case", "Rules", "Normal bot", "Hard bot", "Games lost by the two")
    CURVE.publish(head, rows, write=arguments.deals == DEALS, align="rlrr")


if __name__ == "__main__":
    main()
