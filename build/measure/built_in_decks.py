"""Measure how often the bot wins the built-in decks of Noir, for the studio to compare with.

This writes pygames/noir/studio/built_in_wins.json. Run it again when the rules or the bots change.
"""

from __future__ import annotations

import argparse
import json

from build.measure._arguments import at_least
from build.measure._cores import on_all_cores
from pygames.kit.trials import Trial
from pygames.lab.play_games import DealBatch, play_batch
from pygames.lab.ui.trials import study_of
from pygames.noir.decks.built_in import DECKS
from pygames.noir.options import ID
from pygames.noir.studio.bot_games import BOT, FIRST_DEALS, SHIPPED
from pygames.registry import manifest

DEALS = 5000
#: A test plays so many of the deals again, and must get the same number of moves.
SAMPLE_DEALS = 10


def wins_and_moves(deck_id: str, deals: int) -> tuple[int, int]:
    study = study_of(ID, Trial([DECKS[deck_id].choice], BOT, FIRST_DEALS[:deals]))
    totals = play_batch(study, DealBatch(0, 0, deals))
    won = totals.sums((0, "results", "won"))
    assert won
    return won.x, totals.moves


def sample() -> dict[str, list[int]]:
    return {deck_id: list(wins_and_moves(deck_id, SAMPLE_DEALS)) for deck_id in DECKS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--deals", type=at_least(1), default=DEALS, help="only the default is written"
    )
    deals = parser.parse_args().deals
    played = on_all_cores(wins_and_moves, DECKS, [deals] * len(DECKS))
    wins = {deck_id: [won, deals] for deck_id, (won, _) in zip(DECKS, played, strict=True)}
    text = json.dumps({"bots": manifest(ID).bots_version, "wins": wins, "sample": sample()})
    print(text)
    if deals == DEALS:
        SHIPPED.write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
