"""A deck packed for a link, with its story and its winnable deals (docs/decks.md#sharing).

The cards are written a column at a time and their keywords as letters, which packs far smaller.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters
from typing import Any

from pygames.core.errors import RecordError
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import (
    MEGABYTE,
    check_format,
    json_object,
    optional,
    read_json,
    required,
)
from pygames.noir.decks.emblems import emblems
from pygames.noir.decks.own_deck import OwnDeck, read_won_deals
from pygames.noir.decks.rows import MOST_CARDS, RULE_COLUMNS, clean_rows
from pygames.noir.decks.story import LONGEST, clean_story
from pygames.noir.rules.cards import VICTIM

_FORMAT = 1
_MAX_BYTES = 2 * MEGABYTE
_BROKEN = "noir.shared_deck.broken_link"
_TEXT_COLUMNS = ("name", "name_ja", "flavour", "flavour_ja")
#: The places where the text goes on in other letters than it had before.
_OTHER_LETTERS = re.compile('(?=,"(?:type|name|name_ja|winnable)":)')
#: Links that people have sent depend on this order, so a new keyword goes at the end.
_KEYWORDS = (
    *("victim", "person", "threat", "artifact", "evidence", "location", "monster"),
    *("interview", "research", "surveillance", "collection", "any"),
    *("key", "lock", "puzzle", "min3", "clock", "madness", "haunted"),
    *("check", "discard_hand", "discard_lead", "reverse_leads", "take_lead", "take_discard"),
    *("take_time", "take_madness", "take_closed", "search", "reshuffle", "advance_lead"),
)
_LETTER_OF = dict(zip(_KEYWORDS, ascii_letters, strict=False))
_KEYWORD_OF = dict(zip(ascii_letters, _KEYWORDS, strict=False))


def pack_deck(deck: OwnDeck) -> str:
    rows = deck.rows
    data: dict[str, Any] = {"format": _FORMAT}
    data["story"] = "\t".join(deck.story.get(part, "") for part in LONGEST).rstrip("\t")
    for column in RULE_COLUMNS:
        cells = ("".join(_LETTER_OF[word] for word in row[column].split()) for row in rows)
        data[column] = " ".join(cells)
    # No cell holds a tab. A column that is empty throughout is left out.
    usual_ids = _usual_ids(row["type"] for row in rows)
    ids = (
        "" if row["id"] == usual else row["id"] for row, usual in zip(rows, usual_ids, strict=True)
    )
    texts = {"id": list(ids), "emblem": [_emblem_code(row.get("emblem", "")) for row in rows]}
    texts |= {column: [row.get(column, "") for row in rows] for column in _TEXT_COLUMNS}
    data |= {column: "\t".join(cells) for column, cells in texts.items() if any(cells)}
    if deck.winnable:
        data["winnable"] = deck.winnable
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return pack_text(*_OTHER_LETTERS.split(text))


def unpack_deck(packed: str) -> OwnDeck:
    """Read a deck that can be played, and replay its winnable deals. Raises RecordError."""
    text = unpack_text(packed, _MAX_BYTES, if_broken=_BROKEN)
    data = json_object(read_json(text, _MAX_BYTES), "deck")
    check_format(data, _FORMAT)
    columns = {name: list(map(_keywords, _cells(data, name, " "))) for name in RULE_COLUMNS}
    for name in ("id", "emblem", *_TEXT_COLUMNS):
        columns[name] = _cells(data, name, "\t") if name in data else [""] * len(columns["type"])
    if len({len(cells) for cells in columns.values()}) > 1:
        raise RecordError(_BROKEN)
    ids = zip(columns["id"], _usual_ids(columns["type"]), strict=True)
    columns["id"] = [given or usual for given, usual in ids]
    columns["emblem"] = list(map(_emblem, columns["emblem"]))
    rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    story = dict(zip(LONGEST, _cells(data, "story", "\t"), strict=False))
    deck = OwnDeck(clean_rows(rows), clean_story(story))
    return deck.with_winnable(read_won_deals(optional(data, "winnable", list) or []))


def _cells(data: dict[str, Any], column: str, separator: str) -> list[str]:
    cells = required(data, column, str).split(separator, MOST_CARDS)
    if len(cells) > MOST_CARDS:
        raise RecordError(_BROKEN)
    return cells


def _keywords(letters: str) -> str:
    return " ".join(_KEYWORD_OF.get(letter, letter) for letter in letters)


def _usual_ids(types: Iterable[str]) -> Iterator[str]:
    """Yield v1, v2 and so on for the victims, and c01, c02 and so on for the clues."""
    counts: Counter[bool] = Counter()
    for kind in types:
        counts[kind == VICTIM] += 1
        yield f"v{counts[True]}" if kind == VICTIM else f"c{counts[False]:02}"


def _emblem_code(emblem: str) -> str:
    """Write a known emblem as its line's number, and any other text after an apostrophe."""
    if emblem in emblems():
        return str(list(emblems()).index(emblem))
    return emblem and f"'{emblem}"


def _emblem(code: str) -> str:
    """Read ``_emblem_code``. A later release's emblem gives the picture of the card's type."""
    if code.startswith("'"):
        return code[1:]
    return _emblems_by_code().get(code, "")


@cache
def _emblems_by_code() -> dict[str, str]:
    return {str(line): name for line, name in enumerate(emblems())}
