"""How storage checks and merges the saved items of playtests."""

from __future__ import annotations

from typing import Any

from pygames.core.errors import RecordError
from pygames.core.reading import required
from pygames.playtests import FEEDBACK, PLAYTEST
from pygames.playtests.feedback import Feedback
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.request import JoinedPlaytest


def checked(game: str, kind: str, data: dict[str, Any]) -> object:
    """Check and return a stored item, which ``data`` holds under its kind."""
    if kind == PLAYTEST:
        return JoinedPlaytest.from_data(game, data.get(kind)).to_data()
    if kind == FEEDBACK:
        return Feedback.from_data(data.get(kind)).to_data()
    packed = required(data, kind, str)
    if ReceivedGame.unpacked(packed).record.game != game:
        raise RecordError("playtests.errors.damaged")
    return packed


def merged(game: str, kind: str, ours: Any, theirs: Any) -> object:
    """Join two items of one name. Neither their order nor a repetition changes the result."""
    if kind == PLAYTEST:
        other = JoinedPlaytest.from_data(game, theirs)
        return JoinedPlaytest.from_data(game, ours).merged(other).to_data()
    if kind == FEEDBACK:
        return Feedback.from_data(ours).merged(Feedback.from_data(theirs)).to_data()
    here = ReceivedGame.unpacked(ours)
    joined = here.merged(ReceivedGame.unpacked(theirs))
    return ours if joined == here else joined.packed()
