"""A designer's request for a playtest, as a link holds it and as a friend's device keeps it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import (
    check_format,
    check_range,
    clean_name,
    json_object,
    optional,
    read_json,
    required,
)
from pygames.core.record import LONGEST_RULES_NAME, MAX_BYTES, Record
from pygames.kit.playtesting import TAG
from pygames.kit.rule_sets import check_length, clean_note

FORMAT = 1
MOST_QUESTIONS = 3
#: These keep the link short enough for a QR code, in any script.
LONGEST_MESSAGE = 300
LONGEST_QUESTION = 80


class Request(NamedTuple):
    game: str
    #: The draft's name, and its options that differ from their defaults.
    name: str
    rules: Mapping[str, Value]
    message: str = ""
    questions: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"{crc32(self._json().encode()):08x}"

    @property
    def rules_name(self) -> str:
        """The name under which its games are recorded. The tag tells them from the player's own."""
        tag = f" #{self.id[:4]}"
        return f"{self.name[: LONGEST_RULES_NAME - len(tag)].rstrip()}{tag}".strip()

    def includes(self, record: Record) -> bool:
        """Whether a game was played for this playtest."""
        return (record.game, record.rules_name) == (self.game, self.rules_name)

    @property
    def route(self) -> str:
        return f"/{self.game}/playtest/{pack_text(self._json())}"

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "name": self.name,
            "rules": dict(sorted(self.rules.items())),
            "message": self.message,
            "questions": list(self.questions),
        }

    def _json(self) -> str:
        return json.dumps(self.to_data(), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def unpacked(cls, game: str, packed: str) -> Request:
        text = unpack_text(packed, MAX_BYTES, if_broken="playtests.errors.broken_link")
        return cls.from_data(game, read_json(text, MAX_BYTES))

    @classmethod
    def from_data(cls, game: str, source: object) -> Request:
        data = json_object(source, "playtest")
        check_format(data, FORMAT)
        options = registry.playtesting(game).game().options
        rules = options.changed(options.check(required(data, "rules", dict)))
        listed = optional(data, "questions", list) or []
        check_range("questions", len(listed), 0, MOST_QUESTIONS)
        questions = [clean_name(required({"questions": q}, "questions", str)) for q in listed]
        name = clean_name(optional(data, "name", str) or "")
        message = clean_note(optional(data, "message", str) or "")
        check_length(name, 2 * LONGEST_RULES_NAME, Message("kit.common.a_name"))
        check_length(message, LONGEST_MESSAGE, Message("playtests.errors.a_message"))
        for question in questions:
            check_length(question, LONGEST_QUESTION, Message("playtests.errors.a_question"))
        return cls(game, name, rules, message, tuple(dict.fromkeys(filter(None, questions))))


def draft_name_in(rules_name: str) -> str:
    """Return a game's ``rules_name`` without the tag of its playtest."""
    return TAG.sub("", rules_name)


def read_sender(data: dict[str, Any]) -> str:
    sender = optional(data, "sender", str) or ""
    if not re.fullmatch("[0-9a-z]{0,32}", sender):
        raise RecordError("playtests.errors.bad_sender")
    return sender


class JoinedPlaytest(NamedTuple):
    """A playtest whose link has been opened on this device."""

    request: Request
    #: A random word that tells this device's replies from others. It says nothing of the person.
    sender: str
    #: When the link was last opened, and when the playtest was last dismissed, in seconds.
    opened: int
    dismissed: int = 0

    @property
    def is_on_home_page(self) -> bool:
        return self.opened > self.dismissed

    def merged(self, other: JoinedPlaytest) -> JoinedPlaytest:
        return JoinedPlaytest(
            self.request,
            min(self.sender, other.sender),
            max(self.opened, other.opened),
            max(self.dismissed, other.dismissed),
        )

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"request": self.request.to_data()}

    @classmethod
    def from_data(cls, game: str, source: object) -> JoinedPlaytest:
        data = json_object(source, "playtest")
        return cls(
            Request.from_data(game, data.get("request")),
            read_sender(data),
            required(data, "opened", int),
            optional(data, "dismissed", int) or 0,
        )
