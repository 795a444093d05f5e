"""Finds the games in a file or a pasted text: replies, records, backups, and links to any."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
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
    encoding_warning,
    json_object,
    normalise,
    optional,
    parse_in_encodings,
    read_json,
    required,
)
from pygames.core.record import Record
from pygames.kit.file_kinds import BACKUP, REPLY
from pygames.match import links
from pygames.match.entered_match import as_entered
from pygames.match.match import Match
from pygames.playtests import RECEIVED, reply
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
#: What mail and chat programs put into a link when they wrap, quote or escape it. Taking it out
#: may join the next words to a link. That does no harm, since packed text marks its own end.
_ADDED_TO_LINKS = re.compile(r"[\s>|=\\\xad\u200b-\u200f\u2060]+|<wbr ?/?>")
#: A JSON object with none of these fields is no file of ours.
_OUR_FIELDS = {"format", "game", "games", "moves", "rules"}
#: What a text holds: the fields of one of our files, or links.
_Content = dict[str, Any] | list[re.Match[str]]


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
    encoding, content = next(iter(parse_in_encodings(data, _parse).items()))
    warning = encoding_warning(encoding, content, "core.errors.save_json_as_utf8")
    return Found(_candidates(content), warning)


def find_in_text(text: str) -> Found:
    """Find the games in pasted text, such as a chat. It may also be the contents of a file."""
    check_size(len(text), MAX_BYTES)
    return Found(_candidates(_parse(text)))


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


def playtested_games() -> list[str]:
    return [game.id for game in registry.GAMES.values() if game.playtesting]


def _parse(text: str) -> _Content:
    if not text.removeprefix("\ufeff").strip():
        raise RecordError("core.errors.empty")
    # A chat's log may begin with "[12:30]", and may itself be JSON.
    if re.match(r'\ufeff?\s*\{\s*"', text):
        data = _read_object(text)
        if data.keys() & _OUR_FIELDS:
            return data
    joined = _ADDED_TO_LINKS.sub("", normalize("NFKC", text))
    # A mail service that checks links encodes them once more.
    if found := list(_LINK.finditer(unquote(unquote(joined)))):
        return found
    # A file that was pasted into a chat comes back in a code fence, or with words around it.
    if start := re.search(r'\{\s*"format"', text):
        return _read_object(text[start.start() : text.rfind("}") + 1])
    raise RecordError("playtests.errors.no_links")


def _read_object(text: str) -> dict[str, Any]:
    try:
        return json_object(read_json(text, MAX_BYTES), "file")
    except RecordError:
        # Nobody types a reply, so advice on its commas would be of no use.
        if f'"kind":"{REPLY}"' in text[:100]:
            raise RecordError("playtests.errors.cut_short") from None
        raise


def _candidates(content: _Content) -> list[Candidate]:
    games = _in_json(content) if isinstance(content, dict) else _in_links(content)
    found = list(islice(games, MOST_GAMES + 1))
    if len(found) > MOST_GAMES:
        raise RecordError("playtests.errors.too_many_games", most=MOST_GAMES)
    if not found:
        raise RecordError("playtests.errors.no_games")
    return found


def _in_json(data: dict[str, Any]) -> Iterator[Candidate]:
    kind = data.get("kind")
    kind = normalise(kind) if isinstance(kind, str) else ""
    if kind == BACKUP:
        yield from _in_backup(data)
    elif kind == REPLY or ("games" in data and "moves" not in data):
        yield from _in_reply(data)
    elif "rules" in data and not data.keys() & {"moves", "entries", "seats"}:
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
    """Find a backup's finished games that can be playtested, and those that its lab took in."""
    check_format(data, registry.newest_stored_format())
    wanted = playtested_games()
    numbers = count(1)
    for source in optional(data, "history", list) or ():
        entry = json_object(source, "history")
        if "moves" in entry and entry.get("game") in wanted:
            yield Candidate(_nth_game(next(numbers)), partial(_plain, entry, Feedback(OWN_SENDER)))
    for source in optional(data, f"{RECEIVED}s", list) or ():
        yield Candidate(_nth_game(next(numbers)), partial(_saved_item, source))


def _saved_item(source: object) -> ReceivedGame:
    return ReceivedGame.unpacked(required(json_object(source, RECEIVED), RECEIVED, str))


def _in_links(found: list[re.Match[str]]) -> Iterator[Candidate]:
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
