"""Our own errors. Each holds a message, so it can be told in either language."""

from __future__ import annotations

from pygames.core.messages import Message

_QUOTE_LENGTH = 40


class PygamesError(Exception):
    """Input that cannot be used. ``str(error)`` names the cause in English."""

    #: The number of the record's move at fault, counted from 1, if one is.
    move: int | None = None

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return str(self.message)


class IllegalMoveError(PygamesError):
    """The rules refuse a move, or its notation cannot be read. Nothing has changed."""


class RecordError(PygamesError):
    """A record, or its rule options, seats or deck, cannot be used."""


class NewerFormatError(RecordError):
    """The data was written by a later release."""


def quote(value: object) -> str:
    """Users' input as it may appear in an error: short, printable and on one line."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[: _QUOTE_LENGTH + 1])
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"
