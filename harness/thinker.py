"""Bots and coaches put to work, by the same code in CPython and in the page.

In the page this file takes the place of pygames/shell/app.py.
"""

from __future__ import annotations

import json
import sys
import time
from typing import Any

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.game import DEALER
from pygames.core.luck import Rng
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.device import Device, Page
from pygames.kit.html import Html
from pygames.match.headless import apply_recorded, play_out


def start(game_id: str, deal: int) -> Record:
    seats = registry.game(game_id).seats(4, deal)
    return Record(game_id, seats=seats, deal=deal, bot_seed=deal)


def whole_game(game_id: str, level: str, deal: int) -> list[str]:
    record = start(game_id, deal)
    return list(play_out(record, [level] * (len(record.seats) or 1))[0].moves)


def think_through(game_id: str, level: str, deal: int, moves: list[str]) -> list[dict[str, Any]]:
    """What a level, or the "coach", makes of each decision of a game, and how long it takes."""
    game, t = registry.game(game_id), Translator("en")
    state, notes = game.start(start(game_id, deal)), []
    for number, text in enumerate(moves, 1):
        move = game.parse(state, text)
        if (seat := game.seat_of(move)) != DEALER:
            view, rng = game.view(state, seat), Rng(number)
            if level == "coach":
                (advice, *chances), slices = timed(
                    registry.manifest(game_id).coach().judge(view, move, rng)
                )
            else:
                (advice, slices), chances = (
                    timed(registry.manifest(game_id).bot(level)(view, rng)),
                    [],
                )
            thought = [game.notation(state, advice.move), t(advice.reason), *chances]
            notes.append({"thought": thought, "seconds": sum(slices), "slice": max(slices)})
        apply_recorded(game, state, number, text)
    return notes


def timed(thinking: Thinking[Any]) -> tuple[Any, list[float]]:
    slices: list[float] = []
    while True:
        began = time.perf_counter()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, [*slices, time.perf_counter() - began]
        slices.append(time.perf_counter() - began)


class App:
    """Lets the page call ``think_through``, with JSON in and out."""

    def __init__(self, device: Device) -> None:
        self.device = device
        page: Any = sys.modules["js"]
        page.thinkThrough = sys.modules["pyodide.ffi"].create_proxy(
            lambda request: json.dumps(think_through(*json.loads(request)))
        )

    def navigate(self, route: str) -> None:
        self.device.show(Page(Html("<h1>Thinker</h1>"), "ready", "en", "Thinker", 1))

    def signal(self, signal: str) -> None:
        """The host's news is of no concern here."""

    def idle(self) -> None:
        """Nothing has been put off."""
