"""The public Python API: the functions behind the ``replay`` and ``hint`` commands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pygames import registry
from pygames.core.bots import LEVELS, finish
from pygames.core.errors import PygamesError, quote
from pygames.core.luck import Rng
from pygames.core.reading import normalise
from pygames.core.record import Record
from pygames.match import headless
from pygames.match.entered_match import as_entered
from pygames.records import record_from_data, record_from_json

__all__ = ["PygamesError", "hint", "replay"]

#: A record as JSON, or as the dictionary that JSON stands for.
Source = str | bytes | Mapping[str, Any]


def replay(record: Source) -> dict[str, Any]:
    """Replay a record, and describe the game after its last move. Raises PygamesError."""
    checked = _read(record)
    summary = registry.game(checked.game).summary(headless.replay(checked))
    return summary | {"resigned": True} if checked.resigned else summary


def hint(
    record: Source, *, seat: str | None = None, level: str = "normal", seed: int = 0
) -> dict[str, str]:
    """Return the ``move`` that a bot would play next for a seat, and its ``reason``.

    The bot sees only that seat's view. The default is the first seat to move. Raises PygamesError.
    """
    if level not in LEVELS:
        raise PygamesError("core.errors.bot_level", level=quote(level), choices=LEVELS)
    checked = _read(record)
    game = registry.game(checked.game)
    state = headless.replay(checked)
    if state.over:
        raise PygamesError("core.errors.after_end")
    if checked.resigned:
        raise PygamesError("cli.errors.resigned")
    if checked.entries:
        raise PygamesError("cli.errors.real_cards")
    decider = _decider(checked, state.deciders(), seat)
    advice = finish(headless.bot(game, decider, level)(game.view(state, decider), Rng(seed)))
    return {"move": game.notation(state, advice.move), "reason": str(advice.reason)}


def _read(source: Source) -> Record:
    if isinstance(source, str | bytes):
        return as_entered(record_from_json(source))
    return as_entered(record_from_data(dict(source) if isinstance(source, Mapping) else source))


def _decider(record: Record, deciders: tuple[int, ...], wanted: str | None) -> int:
    if not deciders:
        raise PygamesError("cli.errors.dealer_to_move")
    if wanted is None:
        return deciders[0]
    roles = [seat.role for seat in record.seats]
    if not roles:
        raise PygamesError("cli.errors.no_seats", game=record.game)
    if normalise(wanted) not in roles:
        raise PygamesError("cli.errors.not_seated", seat=quote(wanted), choices=roles)
    seat = roles.index(normalise(wanted))
    if seat not in deciders:
        choices = [roles[decider] for decider in deciders]
        raise PygamesError("cli.errors.not_to_move", seat=roles[seat], choices=choices)
    return seat
