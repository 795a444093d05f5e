"""The games, and their parts. Nothing is imported until it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pygames.core.errors import RecordError, quote

if TYPE_CHECKING:
    from pygames.core.bots import Bots, Coach
    from pygames.core.game import AnyGame

GAMES = ("terror", "noir")


def part(game_id: str, module: str, name: str) -> Any:
    """The object ``name`` of ``pygames.<game_id>.<module>``."""
    if game_id not in GAMES:
        raise RecordError("core.errors.unknown_game", game=quote(game_id), choices=GAMES)
    return getattr(import_module(f"pygames.{game_id}.{module}"), name)


def game(game_id: str) -> AnyGame:
    found: AnyGame = part(game_id, "game", "GAME")
    return found


def bots(game_id: str) -> Bots:
    found: Bots = part(game_id, "bots", "BOTS")
    return found


def coach(game_id: str) -> Coach:
    found: Coach = part(game_id, "bots.coach", "COACH")
    return found
