"""One game of a playtest with its feedback, as a reply holds it and as the lab keeps it."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any, NamedTuple
from zlib import adler32, crc32

from pygames import registry
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import MEGABYTE, check_range, json_object, optional, read_json
from pygames.core.record import Record
from pygames.playtests.feedback import Feedback, by_sender
from pygames.records import record_data, record_from_data, record_json

_MAX_BYTES = 2 * MEGABYTE
_MOST_SENDERS = 20


class ReceivedGame(NamedTuple):
    record: Record
    #: One for each device that has sent the game.
    feedback: tuple[Feedback, ...] = ()

    @property
    def key(self) -> str:
        """A word that all copies of this position share, whoever sent them and with what names."""
        record = self.record
        # Two tables may hold the same cards on a score sheet, or stop after the same first card.
        play = record.entries or record.moves
        text = json.dumps([set_up_of(record), record.id, record.resigned, play]).encode()
        return f"{crc32(text):08x}{adler32(text):08x}"

    def merged(self, other: ReceivedGame) -> ReceivedGame:
        """Join two copies, in either order. The game is assisted if either says so."""

        def detail(record: Record) -> tuple[object, ...]:
            text = record_json(replace(record, assisted=False))
            return len(text), text

        record = max(self.record, other.record, key=detail)
        record = replace(record, assisted=self.record.assisted or other.record.assisted)
        return ReceivedGame(record, by_sender(self.feedback + other.feedback)[:_MOST_SENDERS])

    def to_data(self) -> dict[str, Any]:
        feedback = [each.to_data() for each in self.feedback]
        return {"record": record_data(self.record), "feedback": feedback}

    @classmethod
    def from_data(cls, source: object) -> ReceivedGame:
        data = json_object(source, "games")
        feedback = optional(data, "feedback", list) or []
        check_range("feedback", len(feedback), 0, _MOST_SENDERS)
        record = record_from_data(data.get("record"))
        registry.playtesting(record.game)
        return cls(record, by_sender(map(Feedback.from_data, feedback)))

    def packed(self) -> str:
        """Write the stored form, which is compressed so that a thousand games fit."""
        return pack_text(json.dumps(self.to_data(), ensure_ascii=False, separators=(",", ":")))

    @classmethod
    def unpacked(cls, packed: str) -> ReceivedGame:
        text = unpack_text(packed, _MAX_BYTES, if_broken="playtests.errors.damaged")
        return cls.from_data(read_json(text, _MAX_BYTES))


def set_up_of(record: Record) -> str:
    """Return a game's rules and roles as text, which two copies of it always share."""
    rules = sorted(registry.game(record.game).options.changed(record.rules).items())
    return json.dumps([record.game, rules, [seat.role for seat in record.seats]])
