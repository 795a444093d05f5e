"""A deck's story and winnable deals as rows of a file, such as ``#title,Edo Ghosts``.

A winnable deal is a row ``#winnable``, with its number and its solution in one cell, which no
spreadsheet takes for a number to round.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.core.reading import clean_name, normalise
from pygames.kit.decks import WonDeal
from pygames.noir.decks.story import LONGEST, TINTS, Story
from pygames.noir.decks.table import Row, Table, column_name, text_at

#: The name of the sheet that holds these rows in a workbook. They need no # there.
STORY_SHEET = "story"
_WINNABLE = "winnable"
_PARTS = (*LONGEST, _WINNABLE)
_MARKED_PART = re.compile(r"#[a-z][a-z_]*")
#: A part and its text in one cell, as when a comma is typed in a file that has semicolons.
_RUN_TOGETHER = re.compile(rf"#({'|'.join(_PARTS)})\s*[,;:\t]\s*\S")
_WON_DEAL = re.compile(r"([0-9]{1,20}) (\S+)")


def story_rows(story: Story, winnable: Sequence[WonDeal]) -> list[list[str]]:
    """Return a row for every part, empty ones too, and one for each deal."""
    parts = [[f"#{part}", story.get(part, "")] for part in LONGEST]
    return parts + [[f"#{_WINNABLE}", f"{deal.number} {deal.solution}"] for deal in winnable]


def first_filled(cells: Sequence[str]) -> int:
    return next(at for at, cell in enumerate(cells) if cell.strip())


def is_story_row(cells: Sequence[str]) -> bool:
    """Whether a row begins with # and a word. A remark such as "# My deck" does not."""
    first = cells[first_filled(cells)].strip()
    return bool(_MARKED_PART.fullmatch(column_name(first)) or _RUN_TOGETHER.match(first))


class StoryReader:
    """Collects the story and the deals from the rows of one or more tables."""

    def __init__(self) -> None:
        self.parts: dict[str, str] = {}
        #: One for each row of a deal. It is None if the row cannot be read as one.
        self.deals: list[WonDeal | None] = []
        self.has_known_rows = False
        self._warnings: dict[object, Message] = {}

    @property
    def warnings(self) -> list[Message]:
        """The first warning of each kind."""
        return list(self._warnings.values())

    def read(self, table: Table, rows: Iterable[Row]) -> None:
        """Read these rows of the table. Raises RecordError."""
        for number, cells in rows:
            at = first_filled(cells)
            part = column_name(cells[at]).removeprefix("#")
            if part in _PARTS:
                self._read_part(table, number, part, cells, at + 1)
            elif found := _RUN_TOGETHER.match(cells[at].strip()):
                self._warn(table, Message("noir.deck_file.run_together", row=number, part=found[1]))
            elif "".join(cells[at + 1 :]).strip():
                word = quote(cells[at].strip())
                self._warn(table, Message("noir.deck_file.unknown_part", row=number, word=word))

    def _read_part(self, table: Table, number: int, part: str, cells: list[str], at: int) -> None:
        self.has_known_rows = True
        text = clean_name(text_at(cells, at))
        if doubt := table.warning_of(number, at, part, text):
            self._warnings.setdefault("doubt", doubt)
        if rest := next(filter(None, map(str.strip, cells[at + 1 :])), ""):
            values = {"row": number, "part": part, "cell": quote(rest)}
            self._warn(table, Message("noir.deck_file.beside_part", **values))
        if text and part == _WINNABLE:
            found = _WON_DEAL.fullmatch(normalise(text))
            self.deals.append(WonDeal(int(found[1]), found[2]) if found else None)
        elif text:
            self._check(table, number, part, text)
            self.parts[part] = text

    def _check(self, table: Table, number: int, part: str, text: str) -> None:
        if len(text) > LONGEST[part]:
            values = {"row": number, "part": part, "count": len(text), "most": LONGEST[part]}
            raise table.error(Message("noir.deck_file.long_part", **values))
        if self.parts.get(part, text) != text:
            raise table.error(Message("noir.deck_file.repeated_part", row=number, part=part))
        if part == "tint" and normalise(text) not in TINTS:
            values = {"row": number, "word": quote(text), "choices": TINTS}
            self._warn(table, Message("noir.deck_file.unknown_tint", **values))

    def _warn(self, table: Table, message: Message) -> None:
        self._warnings.setdefault(message.key, table.about(message))
