"""A received game, replayed and measured as the lab measures a game of bots."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames import registry
from pygames.core.record import Record
from pygames.kit.measures import Counts, Measurements
from pygames.lab.play_games import measurements_of
from pygames.match.headless import apply_recorded
from pygames.playtests.feedback import Feedback
from pygames.playtests.received_game import ReceivedGame

#: What may set a game apart from one that people alone played to its end.
Trait = Literal["unfinished", "resigned", "assisted", "bots", "no_people", "dummies"]


class MeasuredGame(NamedTuple):
    record: Record
    feedback: tuple[Feedback, ...]
    #: The key of each received position of this game. That of ``record`` comes first.
    keys: tuple[str, ...]
    traits: tuple[Trait, ...]
    #: None unless the game was played to its end.
    measurements: Measurements | None
    #: How the people among its players played.
    habits: Counts

    @property
    def seconds(self) -> int:
        """The longest time that any phone has measured, or 0 if none has timed the game."""
        return max((each.seconds for each in self.feedback), default=0)


def measured(received: ReceivedGame) -> MeasuredGame:
    record = received.record
    manifest = registry.manifest(record.game)
    game = manifest.game()
    state = game.start(record)
    watcher = manifest.metrics().watch(state)
    habits = registry.playtesting(record.game).watch_habits(state, _seats_of_people(record))

    def tell(event: object) -> None:
        watcher.on_event(event)
        habits.on_event(event)

    for number, text in enumerate(record.moves, 1):
        apply_recorded(game, state, number, text, tell)
    is_played_out = state.over and not record.resigned
    return MeasuredGame(
        record,
        received.feedback,
        (received.key,),
        _traits(record, is_played_out=is_played_out),
        measurements_of(record, state, watcher) if is_played_out else None,
        habits.counts(),
    )


def _seats_of_people(record: Record) -> list[int]:
    """Return the seats in which no bot has ever moved."""
    had_a_bot = {handover.seat for handover in record.handovers if handover.bot}
    return [seat for seat in record.people if seat not in had_a_bot]


def _traits(record: Record, *, is_played_out: bool) -> tuple[Trait, ...]:
    contenders = registry.game(record.game).contenders(record.rules, len(record.seats))
    has_people = bool(record.people or record.handovers)
    applies: dict[Trait, bool] = {
        "unfinished": not (is_played_out or record.resigned),
        "resigned": record.resigned,
        "assisted": record.assisted,
        "bots": has_people and len(_seats_of_people(record)) < contenders,
        "no_people": not has_people,
        "dummies": contenders < len(record.seats),
    }
    return tuple(trait for trait, does_apply in applies.items() if does_apply)
