"""Games of Arkham Noir played by bots, for the tools that measure them."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Sequence
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from build.measure._cores import on_all_cores
from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.record import DeckChoice, Record
from pygames.match.headless import play_out
from pygames.noir.bots.coach import calibration_inputs
from pygames.noir.bots.search import best_plan
from pygames.noir.game import GAME
from pygames.noir.rules.steps import Step
from pygames.noir.view import View


class Played(NamedTuple):
    """How a bot's game went."""

    result: str
    moves: list[str]
    #: For the hard bot, the inputs of the coach's calibration at each undecided turn.
    signs: list[tuple[float, ...]]

    @property
    def won(self) -> bool:
        return self.result == "won"


def new_record(level: str, deal: int, deck: DeckChoice = None) -> Record:
    return Record(GAME.id, dict(GAME.options.presets[level]), deck=deck, deal=deal, bot_seed=deal)


def play(record: Record, bot: str) -> Played:
    seen = []

    def hard(view: View, rng: Rng) -> Thinking[Advice]:
        plan = yield from best_plan(view)
        if view.step is Step.ACTION and plan.score and not plan.end.won:
            seen.append(calibration_inputs(view, plan))
        return Advice(plan.move, Message("noir.reasons.best_plan"))

    record, state = play_out(record, [hard if bot == "hard" else bot])
    return Played(state.result, list(record.moves), seen)


def play_all(records: Sequence[Record], bot: str) -> list[Played]:
    return list(on_all_cores(play, records, repeat(bot), chunk=1 if bot == "hard" else 20))


class HardGames:
    """Plays the hard bot's games, each only once. A cache file lets several tools share them."""

    def __init__(self, cache: Path | None) -> None:
        self._cache = cache
        lines = cache.read_text().splitlines() if cache and cache.exists() else []
        self._games = {key: Played(*game) for key, game in map(json.loads, lines)}

    def play(self, records: Sequence[Record]) -> list[Played]:
        keys = [json.dumps([r.deck, sorted(r.rules.items()), r.deal]) for r in records]
        new = {key: r for key, r in zip(keys, records, strict=True) if key not in self._games}
        for key, game in zip(new, on_all_cores(play, new.values(), repeat("hard")), strict=True):
            self._games[key] = game
            if self._cache:
                with self._cache.open("a") as file:
                    print(json.dumps([key, game]), file=file)
        return [self._games[key] for key in keys]

    def play_deals(self, level: str, deals: Iterable[int], deck: DeckChoice = None) -> list[Played]:
        return self.play([new_record(level, deal, deck) for deal in deals])


def new_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser that has the ``--cache`` flag of ``HardGames``."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--cache", type=Path, help="a file of the hard bot's games; delete it if the bot changes"
    )
    return parser
