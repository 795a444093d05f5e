"""What one device's player has said of one game, and how long that game took there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pygames.core.messages import Message
from pygames.core.reading import check_range, clean_name, json_object, optional, required
from pygames.core.record import MAX_NUMBER
from pygames.kit.rule_sets import check_length, clean_note
from pygames.playtests.request import LONGEST_QUESTION, MOST_QUESTIONS, read_sender

#: What every playtest asks, and the answers from "not at all" to "very".
RATINGS = ("fun", "clear", "fair")
SCALE = range(1, 6)
LONGEST_COMMENT = 500
MOST_FLAGS = 50
_TOO_LONG = "playtests.errors.too_long"


class Flag(NamedTuple):
    """A moment that a player has marked."""

    #: How many of the game's moves had been made.
    move: int
    note: str


class Feedback(NamedTuple):
    sender: str
    #: The time spent playing. It is 0 if that is not known.
    seconds: int = 0
    #: When the questions were last answered or skipped, in seconds since 1970, or else 0.
    answered: int = 0
    ratings: Mapping[str, int] = {}
    #: Each of the designer's own questions that was answered, with its answer.
    answers: tuple[tuple[str, str], ...] = ()
    flags: tuple[Flag, ...] = ()

    def merged(self, other: Feedback) -> Feedback:
        """Join two copies, in either order: the later answers, every flag, and the longer time."""

        def lateness(each: Feedback) -> tuple[object, ...]:
            return each.answered, sorted(each.ratings.items()), each.answers

        return max(self, other, key=lateness)._replace(
            sender=min(self.sender, other.sender),
            seconds=max(self.seconds, other.seconds),
            flags=tuple(sorted({*self.flags, *other.flags})[:MOST_FLAGS]),
        )

    def to_data(self) -> dict[str, Any]:
        data = {
            "sender": self.sender,
            "seconds": self.seconds,
            "answered": self.answered,
            "ratings": dict(sorted(self.ratings.items())),
            "answers": [{"question": asked, "answer": said} for asked, said in self.answers],
            "flags": [flag._asdict() for flag in self.flags],
        }
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_data(cls, source: object) -> Feedback:
        data = json_object(source, "feedback")
        rated = json_object(optional(data, "ratings", dict) or {}, "ratings")
        ratings = {
            name: check_range(name, rating, SCALE[0], SCALE[-1])
            for name in RATINGS
            if (rating := optional(rated, name, int)) is not None
        }
        answers = map(_read_answer, _rows(data, "answers", MOST_QUESTIONS))
        return cls(
            read_sender(data),
            _number(data, "seconds"),
            _number(data, "answered"),
            ratings,
            tuple((asked, said) for asked, said in answers if said),
            tuple(sorted(set(map(_read_flag, _rows(data, "flags", MOST_FLAGS))))),
        )


def by_sender(feedback: Iterable[Feedback]) -> tuple[Feedback, ...]:
    """Join the copies that come from one device, and put the devices in a fixed order."""
    joined: dict[str, Feedback] = {}
    for each in feedback:
        joined[each.sender] = joined.get(each.sender, each).merged(each)
    return tuple(joined[sender] for sender in sorted(joined))


def _number(data: dict[str, Any], name: str) -> int:
    return check_range(name, optional(data, name, int) or 0, 0, MAX_NUMBER)


def _rows(data: dict[str, Any], name: str, most: int) -> list[dict[str, Any]]:
    rows = optional(data, name, list) or []
    check_range(name, len(rows), 0, most)
    return [json_object(row, name) for row in rows]


def _comment(row: dict[str, Any], name: str) -> str:
    comment = clean_note(optional(row, name, str) or "")
    check_length(comment, LONGEST_COMMENT, Message("playtests.errors.a_comment"), _TOO_LONG)
    return comment


def _read_answer(row: dict[str, Any]) -> tuple[str, str]:
    question = clean_name(required(row, "question", str))
    check_length(question, LONGEST_QUESTION, Message("playtests.errors.a_question"), _TOO_LONG)
    return question, _comment(row, "answer")


def _read_flag(row: dict[str, Any]) -> Flag:
    return Flag(_number(row, "move"), _comment(row, "note"))
