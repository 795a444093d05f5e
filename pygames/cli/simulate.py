"""The ``simulate`` command."""

from __future__ import annotations

import time
from argparse import Namespace
from pathlib import Path

from pygames.cli import console
from pygames.core import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import PygamesError, quote
from pygames.core.luck import mix
from pygames.core.play import play_out
from pygames.core.record import MAX_NUMBER, Record


def simulate(flags: Namespace) -> int:
    game = registry.game(flags.game)
    bots = flags.bots.split(",") if flags.bots else ["normal"] * min(4, game.seat_counts[-1])
    for level in bots:
        if level not in BOT_LEVELS:
            raise PygamesError("core.errors.bot_level", level=quote(level), choices=BOT_LEVELS)
    named = [(game.options.named(r.partition("=")[0]), r.partition("=")[2]) for r in flags.rule]
    rules = {option.name: option.parse(text) for option, text in named}
    deck = game.read_deck(console.read_file(flags.deck)) if flags.deck else None
    wins, moves, best = [0.0] * len(bots), 0, 0
    start = time.perf_counter()
    for number in range(flags.games):
        deal, seed = (mix(flags.seed, number, use) % MAX_NUMBER for use in (0, 1))
        blank = Record(game.id, rules, game.seats(len(bots), number), deck, (), deal, seed)
        record, state = play_out(blank, bots)
        outcome = game.outcome(state)
        wins = [won + share for won, share in zip(wins, outcome.shares, strict=True)]
        moves, best = moves + len(record.moves), best + max(outcome.scores)
        if flags.records:
            Path(flags.records).mkdir(parents=True, exist_ok=True)
            Path(flags.records, f"{game.id}-{number}.json").write_text(record.to_json(), "utf-8")
    console.print_json(
        {
            "games": flags.games,
            "moves": moves,
            "seconds": time.perf_counter() - start,
            "win_rate": [won / flags.games for won in wins],
            "mean_winning_score": best / flags.games,
        }
    )
    return 0
