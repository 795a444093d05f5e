"""What people tap in at a table with real cards, as the text of a record's ``entries``.

The list only ever grows. A correction answers a spot again, and an undo is an entry too, so that
two copies of a game can always be told apart as earlier and later.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.reading import normalise
from pygames.terror.options import INCIDENTS, SEASONS

#: Takes back the last entry that is still in force.
UNDO = "undo"
#: From here on the game is a score sheet.
SHEET = "sheet"
#: The table has asked for the final count.
END = "end"

#: What a table turns over or decides: an incident's two cards, the start of an incident that needs
#: no entry, and what belongs to one detective.
KINDS_OF_TABLE = ("top", "bottom", "open")
KINDS_OF_DETECTIVE = ("first", "second", "throw", "take", "discard", "stand")
#: The piles of a score sheet.
PILES = ("stand", "coop", "unset")
#: The spot of a score sheet, after a detective's role, that says where he died.
MARTYR = "martyr"

#: No table has a pile of more cards, and a page could not draw a very long one.
_LONGEST_ANSWER = 200
#: Incident cards, the Hero and an assist are the only words that have a capital letter.
_CARD = re.compile(r"\b[a-z][0-9]*\b")

#: The answer that was last given for each spot, by the spot's text.
Answers = Mapping[str, str]


class Spot(NamedTuple):
    """Something that a table turns over or decides, such as Wolf's first card on an incident."""

    season: int
    incident: int
    kind: str
    #: The detective whom it concerns, if any.
    role: str = ""

    def __str__(self) -> str:
        return f"{self.season}.{self.incident} {self.role} {self.kind}".replace("  ", " ")

    @classmethod
    def of(cls, words: Sequence[str]) -> Spot:
        """Read a spot back from the words of its text."""
        when, *role, kind = words
        season, incident = when.split(".")
        return cls(int(season), int(incident), kind, *role)


def entry_text(answers: Mapping[Spot, str] | Answers) -> str:
    """Write what one tap has answered as an entry."""
    return "; ".join(f"{spot}: {answer}".strip() for spot, answer in answers.items())


@lru_cache(maxsize=4096)
def tidy(entry: str) -> str:
    """Return a typed entry in the letter case and the spacing that ``entry_text`` writes."""
    parts = []
    for part in normalise(entry).removesuffix(";").split(";"):
        spot, colon, answer = part.partition(":")
        answer = _CARD.sub(lambda card: card[0].upper(), answer).replace("/", " / ")
        parts.append(" ".join([spot.strip() + colon, *answer.split()]))
    return "; ".join(parts)


def check_entries(entries: Iterable[str], roles: Iterable[str]) -> None:
    """Raise RecordError unless each entry is about spots that a table of these detectives has."""
    who = _any_of(roles)
    kind = f"({_any_of(KINDS_OF_TABLE)}|{who} {_any_of(KINDS_OF_DETECTIVE)})"
    in_play = rf"[1-{SEASONS}]\.[1-{INCIDENTS}] {kind}"
    on_sheet = f"{who} {_any_of((*PILES, MARTYR))}"
    answer = f"({in_play}|{on_sheet}):( [0-9A-Za-z/]+){{0,{_LONGEST_ANSWER}}}"
    form = re.compile(f"{UNDO}|{END}|({SHEET}|{answer})(; {answer})*")
    for number, entry in enumerate(entries, 1):
        if not form.fullmatch(entry):
            raise RecordError("terror.refusals.bad_entry", number=number, text=quote(entry))


def _any_of(words: Iterable[str]) -> str:
    return f"({'|'.join(words)})"


def in_force(entries: Iterable[str]) -> list[str]:
    """Return the entries that no undo has taken back."""
    kept: list[str] = []
    for entry in entries:
        if entry != UNDO:
            kept.append(entry)
        elif kept:
            kept.pop()
    return kept


def answers_in(entries: Iterable[str]) -> Answers:
    """Return the latest answers. SHEET and END are among them, with no text, once entered."""
    parts = (part.partition(":") for entry in in_force(entries) for part in entry.split("; "))
    return {spot: answer.strip() for spot, _, answer in parts}
