"""Finds the games in a file or a pasted text: replies, records, backups, and links to any."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from pygames import registry
from pygames.core.errors import PygamesError, RecordError
from pygames.core.messages import Message
from pygames.core.packing import unpack_text
from pygames.core.reading import (
    check_format,
    check_size,
    json_object,
    normalise,
    optional,
    parse_in_encodings,
    read_json,
    read_json_file,
    required,
)
from pygames.core.record import Record
from pygames.kit.file_kinds import BACKUP
from pygames.match import links
from pygames.match.entered_match import as_entered
from pygames.match.match import Match
from pygames.playtests import reply
from pygames.playtests.feedback import Feedback
from pygames.playtests.received_game import ReceivedGame
from pygames.records import record_from_data

MAX_BYTES = reply.MAX_BYTES
#: The most games that one file or text may hold.
MOST_GAMES = 5000
#: Stands for the device of whoever takes in their own history.
OWN_SENDER = "own"

_LINK = re.compile(
    rf"#(?:{reply.ROUTE}(?P<reply>[\w-]*)|/(?:import|review)/(?P<record>[0-9]+\.[\w-]*))", re.ASCII
)


class Candidate(NamedTuple):
    """A game that has been found, and not yet checked."""

    #: Its place in a file of several games, for an error to name. None in a plain record.
    place: Message | None
    read: Callable[[], ReceivedGame]


class Found(NamedTuple):
    candidates: list[Candidate]
    #: Set if the file's encoding had to be guessed, so that names may have been misread.
    warning: Message | None = None


def find_in_file(data: bytes) -> Found:
    """Find a file's games, or raise RecordError if it is of no use at all."""
    check_size(len(data), MAX_BYTES)
    text = next(iter(parse_in_encodings(data, _not_blank).values()))
    if not _is_json(text):
        return find_in_text(text)
    parsed, warning = read_json_file(data, MAX_BYTES)
    return Found(_at_most(_in_json(parsed)), warning)


def find_in_text(text: str) -> Found:
    """Find the games in pasted text, such as a chat. It may also be the contents of a file."""
    check_size(len(text), MAX_BYTES)
    if _is_json(_not_blank(text)):
        return Found(_at_most(_in_json(read_json(text, MAX_BYTES))))
    return _in_links(text)


def check(candidate: Candidate) -> ReceivedGame:
    """Read a game and replay it. An error names the game's place in its file."""
    try:
        record, feedback = candidate.read()
        registry.playtesting(record.game)
        return ReceivedGame(Match(as_entered(record)).record, feedback)
    except PygamesError as error:
        if candidate.place is None:
            raise
        placed = RecordError("kit.common.label_value", label=candidate.place, value=error.message)
        placed.move = error.move
        raise placed from None


def own_game(record: Record) -> Candidate:
    """Make a candidate of a game in this device's history."""
    return Candidate(None, partial(ReceivedGame, record, (Feedback(OWN_SENDER),)))


def _not_blank(text: str) -> str:
    if not text.removeprefix("\ufeff").strip():
        raise RecordError("core.errors.empty")
    return text


def _is_json(text: str) -> bool:
    """Whether a text begins as a JSON object does. A chat's log may begin with "[12:30]"."""
    return re.match(r'\ufeff?\s*\{\s*["}]', text) is not None


def _at_most(candidates: Iterator[Candidate]) -> list[Candidate]:
    found = []
    for candidate in candidates:
        found.append(candidate)
        if len(found) > MOST_GAMES:
            raise RecordError("playtests.errors.too_many_games", most=MOST_GAMES)
    if not found:
        raise RecordError("playtests.errors.no_games")
    return found


def _in_json(parsed: object) -> Iterator[Candidate]:
    data = json_object(parsed, "file")
    kind = data.get("kind")
    kind = normalise(kind) if isinstance(kind, str) else ""
    if kind == BACKUP:
        yield from _in_backup(data)
    elif kind == reply.KIND or ("games" in data and "moves" not in data):
        yield from _in_reply(data)
    elif "moves" not in data and "rules" in data:
        raise RecordError("playtests.errors.is_a_draft")
    else:
        yield Candidate(None, partial(_plain, data))


def _plain(data: object, *feedback: Feedback) -> ReceivedGame:
    return ReceivedGame(record_from_data(data), feedback)


def _nth_game(number: int) -> Message:
    return Message("playtests.errors.nth_game", number=number)


def _in_reply(data: dict[str, Any]) -> Iterator[Candidate]:
    check_format(data, reply.FORMAT)
    for number, game in enumerate(required(data, "games", list), 1):
        yield Candidate(_nth_game(number), partial(ReceivedGame.from_data, game))


def _in_backup(data: dict[str, Any]) -> Iterator[Candidate]:
    """Find a backup's finished games. Those of a game without playtests are passed over."""
    check_format(data, registry.newest_format())
    wanted = [game.id for game in registry.GAMES.values() if game.playtesting]
    for number, source in enumerate(optional(data, "history", list) or (), 1):
        entry = json_object(source, "history")
        if "moves" in entry and entry.get("game") in wanted:
            yield Candidate(_nth_game(number), partial(_plain, entry, Feedback(OWN_SENDER)))


def _in_links(text: str) -> Found:
    found = list(_LINK.finditer(normalize("NFKC", unquote(text))))
    if not found:
        raise RecordError("playtests.errors.no_links")
    return Found(_at_most(_linked_games(found)))


def _linked_games(found: list[re.Match[str]]) -> Iterator[Candidate]:
    room = MAX_BYTES
    for number, link in enumerate(found, 1):
        place = Message("playtests.errors.nth_link", number=number)
        if link["record"]:
            yield Candidate(place, partial(_linked_record, link["record"]))
            continue
        try:
            text = unpack_text(link["reply"], MAX_BYTES, if_broken="playtests.errors.broken_link")
            room -= len(text)
            games = list(_in_reply(json_object(read_json(text, MAX_BYTES), "file")))
        except PygamesError as error:
            yield Candidate(place, partial(_refuse, error))
            continue
        check_size(MAX_BYTES - room, MAX_BYTES)
        for game in games:
            yield game._replace(place=Message("kit.common.text", text=[place, game.place]))


def _linked_record(packed: str) -> ReceivedGame:
    return ReceivedGame(links.unpack(packed))


def _refuse(error: PygamesError) -> ReceivedGame:
    raise error
