"""The package's exceptions. Each holds a message that can be shown in either language."""

from __future__ import annotations

from pygames.core.messages import Message

_QUOTE_LENGTH = 40


class PygamesError(Exception):
    """Input that cannot be used. ``str(error)`` names the cause in English."""

    #: If one of a record's moves caused the error, its number, counted from 1.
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
    """Make a user's input fit for an error message: short, printable and on one line."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[: _QUOTE_LENGTH + 1])
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"
