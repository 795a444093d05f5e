"""The games, by id. This is the only shared code that names one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygames.core import messages
from pygames.core.errors import RecordError, quote
from pygames.kit.manifest import Manifest
from pygames.noir.manifest import MANIFEST as NOIR
from pygames.terror.manifest import MANIFEST as TERROR

if TYPE_CHECKING:
    from pygames.core.game import AnyGame

#: In the order in which they are shown.
GAMES: dict[str, Manifest] = {}


def register(manifest: Manifest) -> None:
    GAMES[manifest.id] = manifest
    messages.HOMES[manifest.id] = type(manifest).__module__.rpartition(".")[0]


def manifest(game_id: str) -> Manifest:
    if game_id not in GAMES:
        raise RecordError("core.errors.unknown_game", game=quote(game_id), choices=list(GAMES))
    return GAMES[game_id]


def newest_format(game_id: object = None) -> int:
    """Of this game's data. Without a known game, of any."""
    games = [manifest for manifest in GAMES.values() if manifest.id == game_id] or GAMES.values()
    return max(manifest.newest_format for manifest in games)


def game(game_id: str) -> AnyGame:
    return manifest(game_id).game()


register(TERROR)
register(NOIR)
