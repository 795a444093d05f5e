"""``#/review/<id>``: opens a finished game's verdict, its moves, or practice at its mistakes."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.errors import PygamesError
from pygames.core.record import Record
from pygames.kit.screen import Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.match.credit import as_credited
from pygames.match.links import unpack
from pygames.match.match import Match
from pygames.shell.screens.game_facts import has_review
from pygames.shell.screens.review_moves import MovesScreen
from pygames.shell.screens.review_result import ResultScreen
from pygames.shell.screens.review_verdict import VerdictScreen
from pygames.shell.screens.reviewed_game import LEARN, MOVES, ReviewedGame
from pygames.shell.storage.library import Library
from pygames.shell.storage.party_routes import return_route

_MOST_DIGITS = 9


def review_screen(shell: Shell, library: Library, path: Sequence[str]) -> Screen:
    """Open a review. The path starts with a stored game's id, or a game packed as in a link."""
    name = "".join(path[:1])
    record = unpack(name) if "." in name else library.find(name)
    if record is None:
        raise PygamesError("shell.review.not_found")
    if not (match := Match(record)).over:
        raise PygamesError("shell.review.unfinished")
    usual = return_route(library.json_store, record, library.now())
    back = WayBack(shell, usual, at=name, own="/review", origin="/lab/").route
    if not has_review(record):
        entry = library.history.get(record.id)
        return ResultScreen(shell, match, entry and entry.result.finished, back)
    credited = as_credited(match.record)
    game = ReviewedGame(shell, credited, _own_seat(library, credited), f"/review/{name}")
    if game.is_solution:
        return MovesScreen(shell, game, back)
    if MOVES in path[1:2]:
        if (move := "".join(path[2:3])).isdecimal():
            return MovesScreen(shell, game, back, at_move=int(move[:_MOST_DIGITS]))
        return MovesScreen(shell, game, game.route)
    if LEARN in path[1:2]:
        from pygames.shell.screens.practice import practice_screen

        return practice_screen(shell, library, game)
    return VerdictScreen(shell, game, back)


def _own_seat(library: Library, record: Record) -> int | None:
    """Find the seat of this device's owner. At a shared phone, and in others' games, none is."""
    if (entry := library.history.get(record.id)) is None:
        return None
    if entry.result.seat in range(len(record.seats)):
        return entry.result.seat
    return record.people[0] if entry.result.counted and len(record.people) == 1 else None
