"""What players have written: their answers to the designer's questions, and their flags."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.match.links import pack
from pygames.playtests.samples import Sample


class WrittenAnswer(NamedTuple):
    #: The game's place in its sample, counted from 1.
    game: int
    text: str


class FlaggedMoment(NamedTuple):
    game: int
    record: Record
    move: int
    note: str

    @property
    def where(self) -> Message:
        record = self.record
        so_far = Record(record.game, record.rules, record.seats, moves=record.moves[: self.move])
        when = registry.game(record.game).caption(so_far)
        return Message("playtests.results.moment", number=self.game, when=when, move=self.move)


def written_answers(sample: Sample) -> dict[str, list[WrittenAnswer]]:
    """Return the answers to each of the designer's questions."""
    found: dict[str, list[WrittenAnswer]] = {}
    for number, game in enumerate(sample.games, 1):
        for feedback in game.feedback:
            for question, text in feedback.answers:
                found.setdefault(question, []).append(WrittenAnswer(number, text))
    return dict(sorted(found.items()))


def flagged_moments(sample: Sample) -> list[FlaggedMoment]:
    return [
        FlaggedMoment(number, game.record, min(move, len(game.record.moves)), note)
        for number, game in enumerate(sample.games, 1)
        for move, note in sorted(flag for each in game.feedback for flag in each.flags)
    ]


def review_route(sample: Sample, number: int, move: int | None = None) -> str:
    """Return the address of a game's review, or of one move in it."""
    game = sample.games[number - 1]
    # Only a game that has ended has a review. Without its id it cannot pass for one played here.
    record = replace(game.record, id="", resigned=game.measurements is None)
    if record.moves:
        record = replace(record, entries=())
    route = f"/review/{pack(record)}"
    return route if move is None else f"{route}/moves/{move}"
