"""Finds the received positions that are one game, and the games that the same people played."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from pygames.core.record import Record
from pygames.kit.names import same_person
from pygames.playtests.feedback import by_sender
from pygames.playtests.measured_game import MeasuredGame
from pygames.playtests.received_game import set_up_of

#: The app's own id of a game, followed by the checksum that a copy of the game gets.
_DERIVED_ID = re.compile("([0-9a-f]{13})[0-9a-f]{8}")


def linked(
    games: Sequence[MeasuredGame], marks_of: Callable[[MeasuredGame], Iterable[Hashable]]
) -> list[list[MeasuredGame]]:
    """Put together the games that share a mark, directly or through other games."""
    marks = [list(marks_of(game)) for game in games]
    holders: dict[Hashable, list[int]] = {}
    for index, own in enumerate(marks):
        for mark in own:
            holders.setdefault(mark, []).append(index)
    seen: set[int] = set()
    groups = []
    for first in range(len(games)):
        group = []
        waiting = [first]
        while waiting:
            if (index := waiting.pop()) not in seen:
                seen.add(index)
                group.append(games[index])
                waiting += (other for mark in marks[index] for other in holders.pop(mark, ()))
        if group:
            groups.append(group)
    return groups


def distinct_games(positions: Iterable[MeasuredGame]) -> list[MeasuredGame]:
    """Return each game once, at its best position and with the feedback of all its positions."""
    ordered = sorted(positions, key=lambda game: game.keys)
    games = [_joined(group) for group in linked(ordered, _marks_of_game)]
    # A record without an id is known only by its moves.
    kept: list[MeasuredGame] = []
    for game in sorted(games, key=_completeness, reverse=True):
        later = (index for index, other in enumerate(kept) if _is_start_of(game, other))
        if game.measurements or (index := next(later, None)) is None:
            kept.append(game)
        else:
            kept[index] = _joined([kept[index], game])
    return kept


def _marks_of_game(game: MeasuredGame) -> Iterator[Hashable]:
    record = game.record
    set_up = set_up_of(record)
    if game.measurements and record.moves:
        yield set_up, record.moves
    if record.id:
        derived = _DERIVED_ID.fullmatch(record.id)
        # Typed-up games may share an id by accident. With entries even the first move can change.
        beginning = () if record.entries else record.moves[:1]
        yield set_up, derived[1] if derived else record.id, beginning


def _completeness(game: MeasuredGame) -> tuple[object, ...]:
    """Rank the positions of a game. Of two endings, the one that no undo led to comes first."""
    record = game.record
    is_finished = game.measurements is not None
    is_first_ending = is_finished and not record.assisted
    progress = len(record.entries), is_first_ending, len(record.moves), record.resigned
    return is_finished, progress, game.keys[0]


def _joined(positions: list[MeasuredGame]) -> MeasuredGame:
    best, *others = sorted(positions, key=_completeness, reverse=True)
    return best._replace(
        feedback=by_sender(each for game in positions for each in game.feedback),
        keys=best.keys + tuple(key for game in others for key in game.keys),
    )


def _is_start_of(game: MeasuredGame, other: MeasuredGame) -> bool:
    ours, theirs = game.record, other.record
    if (ours.id and theirs.id) or not ours.moves:
        return False
    return theirs.moves[: len(ours.moves)] == ours.moves and set_up_of(ours) == set_up_of(theirs)


def groups_of_people(games: Sequence[MeasuredGame]) -> list[list[MeasuredGame]]:
    """Put together the games that share a phone or a player's name.

    Games with neither may all be by the same people, so they make one group.
    """
    return linked(games, _marks_of_people)


def _marks_of_people(game: MeasuredGame) -> list[Hashable]:
    phones = [("phone", each.sender) for each in game.feedback if each.sender]
    return [*phones, *(("name", name) for name in _names(game.record))] or ["unknown"]


def _names(record: Record) -> set[str]:
    return {same_person(seat.name) for seat in record.seats} - {""}
