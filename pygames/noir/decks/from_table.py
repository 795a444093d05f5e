"""Makes a deck of a table's cells, in the same way for a CSV file and for a workbook."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import normalise
from pygames.core.record import DeckRows
from pygames.noir.decks.own_deck import MOST_WON_DEALS, OwnDeck
from pygames.noir.decks.rows import OPTIONAL_COLUMNS, CellError, clean_rows
from pygames.noir.decks.story import clean_story
from pygames.noir.decks.story_rows import StoryReader, first_filled, is_story_row
from pygames.noir.decks.table import ALL_COLUMNS, Header, Row, Table, column_name, text_at
from pygames.noir.rules.cards import EFFECTS, MARKS, TECHNIQUES, TYPES

_QUESTION_MARKS = re.compile(r"\?[?\s]*")
_KEYWORDS = frozenset((*TYPES, *TECHNIQUES, *MARKS, *EFFECTS))
_MOST_COLUMNS_NAMED = 12


class FileDeck(NamedTuple):
    deck: OwnDeck
    #: Warnings of what was passed over, or may have been misread.
    remarks: list[Message]


def deck_from_table(
    table: Table, header: Header, *, is_unicode: bool, story_sheet: Table | None = None
) -> FileDeck:
    """Read the cards under the header, and the story. Raises RecordError.

    ``is_unicode`` says that the file's form can hold any letter.
    """
    if fault := header.fault():
        raise table.error(fault)
    story = StoryReader()
    card_rows = []
    for row in table.rows:
        if _is_of_story(header, row):
            story.read(table, [row])
        elif row[0] > header.row:
            card_rows.append(row)
    if story_sheet:
        story.read(story_sheet, story_sheet.rows)
    cards, remarks = _cards(table, header, card_rows)
    # What was exported has rows for the story, so its question marks are the author's own.
    if not (is_unicode and story.has_known_rows):
        lost = [*_drop_lost_names(cards), *_drop_lost_parts(story.parts)]
        remarks = [*map(table.about, lost), *remarks]
    deck = OwnDeck(_checked(table, header, cards), clean_story(story.parts))
    deck = deck.with_winnable(filter(None, story.deals))
    dropped = _dropped_deals(len(set(story.deals)), len(deck.winnable))
    return FileDeck(deck, [*remarks, *story.warnings, *dropped])


def _is_of_story(header: Header, row: Row) -> bool:
    number, cells = row
    if number < header.row:
        return is_story_row(cells)
    # Below the header it must stand where an id would, and have no edge as every card has.
    is_at_id = first_filled(cells) == header.names.index("id")
    return is_at_id and is_story_row(cells) and not text_at(cells, header.names.index("right"))


def _cards(
    table: Table, header: Header, rows: Sequence[Row]
) -> tuple[dict[int, dict[str, str]], list[Message]]:
    """Return the cards by the numbers of their rows, and the first warning of each kind."""
    places = {name: header.names.index(name) for name in ALL_COLUMNS if name in header.names}
    cards = {}
    ignored: list[Message] = []
    doubts: dict[object, Message] = {}
    for number, cells in rows:
        card = {name: text_at(cells, at) for name, at in places.items()}
        # A row may hold only notes in other columns, or repeat the header.
        if all(column_name(card[name]) in ("", name) for name in card):
            continue
        for name, at in places.items():
            if warning := table.warning_of(number, at, name, card[name]):
                doubts.setdefault(table.doubts[number, at], warning)
        ignored += _stray_cells(table, header, number, cells)
        cards[number] = card
    return cards, [*ignored[:1], *map(table.about, _unread_columns(header)), *doubts.values()]


def _checked(table: Table, header: Header, cards: dict[int, dict[str, str]]) -> DeckRows:
    try:
        return clean_rows(list(cards.values()), list(cards))
    except CellError as error:
        # A date or a merged cell is the real cause of whatever is wrong with it.
        at = header.names.index(error.column)
        cause = table.warning_of(error.row, at, error.column, cards[error.row][error.column])
        message = cause or table.about(error.message)
        raise RecordError(message.key, **message.values) from None
    except RecordError as error:
        raise table.error(error.message) from None


def _unread_columns(header: Header) -> Iterator[Message]:
    if names := list(dict.fromkeys(header.unread())):
        shown = [Message("noir.deck_file.quoted", text=name) for name in names]
        more = ["…"] if len(names) > _MOST_COLUMNS_NAMED else []
        columns = [*shown[:_MOST_COLUMNS_NAMED], *more]
        yield Message("noir.deck_file.unread_columns", count=len(names), columns=columns)


def _stray_cells(table: Table, header: Header, number: int, cells: list[str]) -> Iterator[Message]:
    """Warn of cells under no heading, and refuse one that was cut off from its card."""
    for at, cell in enumerate(cells):
        beyond = at >= len(header.names)
        if not cell.strip() or not (beyond or header.names[at] == ""):
            continue
        values = {"row": number, "cell": quote(cell.strip())}
        # Only in a CSV file can a comma cut a text in two.
        cuts_text = beyond and not table.sheet and header.names[-1] in ("name", *OPTIONAL_COLUMNS)
        is_keyword = at > header.names.index("id") and _KEYWORDS.issuperset(normalise(cell).split())
        if cuts_text or is_keyword:
            raise table.error(Message("noir.deck_file.extra_cell", **values))
        yield table.about(Message("noir.deck_file.ignored_cell", **values))


def _drop_lost_names(cards: dict[int, dict[str, str]]) -> list[Message]:
    """Empty the cells in which a spreadsheet has left only question marks, and warn of the names.

    A card must have a name, so one that has lost its own goes by its other name or its id.
    """
    lost: list[tuple[int, str]] = []
    for number, card in cards.items():
        for column in ("name_ja", "name", "flavour", "flavour_ja"):
            if not _QUESTION_MARKS.fullmatch(card.get(column, "")):
                continue
            card[column] = (card.get("name_ja") or card["id"]) if column == "name" else ""
            if column.startswith("name"):
                lost.append((number, column))
    if not lost:
        return []
    first_row, first_column = lost[0]
    key = "noir.deck_file.question_marks"
    return [Message(key, count=len(lost), row=first_row, column=first_column)]


def _drop_lost_parts(parts: dict[str, str]) -> list[Message]:
    lost = [part for part, text in parts.items() if _QUESTION_MARKS.fullmatch(text)]
    for part in lost:
        del parts[part]
    return [Message("noir.deck_file.lost_parts", parts=lost)] if lost else []


def _dropped_deals(given: int, kept: int) -> Iterator[Message]:
    if kept < min(given, MOST_WON_DEALS):
        yield Message("noir.deck_file.lapsed_deals", count=min(given, MOST_WON_DEALS) - kept)
    if given > MOST_WON_DEALS:
        yield Message("noir.deck_file.many_deals", most=MOST_WON_DEALS)
