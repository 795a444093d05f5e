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
    from pygames.kit.optional_parts import Decks, StoredData
    from pygames.kit.playtesting import Playtesting

#: The manifests by id, in the order in which the games are shown.
GAMES: dict[str, Manifest] = {}


def register(manifest: Manifest) -> None:
    GAMES[manifest.id] = manifest
    messages.GAME_PACKAGES[manifest.id] = type(manifest).__module__.rpartition(".")[0]


def manifest(game_id: str) -> Manifest:
    if game_id not in GAMES:
        raise RecordError("core.errors.unknown_game", game=quote(game_id), choices=list(GAMES))
    return GAMES[game_id]


def decks(game_id: str) -> Decks:
    """Return a game's decks, or raise RecordError if it takes none."""
    if found := manifest(game_id).decks:
        return found
    raise RecordError("core.errors.no_decks", game=game_id)


def playtesting(game_id: str) -> Playtesting:
    """Return a game's part in playtests, or raise RecordError if it has none."""
    if found := manifest(game_id).playtesting:
        return found
    raise RecordError("core.errors.no_playtests", game=game_id)


def newest_format(game_id: object) -> int:
    """Return the newest format of this game's records, or of any game's if the id is unknown."""
    return max(data.newest_format for data in _stored_data(game_id))


def newest_stored_format(game_id: object = None) -> int:
    """Do as ``newest_format`` does, for saved items too. Without an id, that is a backup's."""
    return max(max(data.newest_format, data.newest_item_format) for data in _stored_data(game_id))


def _stored_data(game_id: object) -> list[StoredData]:
    games = [manifest for manifest in GAMES.values() if manifest.id == game_id] or GAMES.values()
    return [manifest.stored_data for manifest in games]


def game(game_id: str) -> AnyGame:
    return manifest(game_id).game()


register(TERROR)
register(NOIR)
