"""Plans the zip for Tabletop Simulator: sheets of cards, and what to enter for each.

The pages "Custom Deck" and "Asset Creation" at https://kb.tabletopsimulator.com describe them.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message, Translator
from pygames.kit.printed_cards import CardFormat, CardSet, Face, PrintedCard
from pygames.kit.zip_writer import Area
from pygames.printing.zip_plan import (
    MM_PER_INCH,
    README,
    PictureFile,
    ZipPlan,
    picture_of,
    pixels,
    readme,
)

#: No grid is larger than the game's default of 10 by 7, or a single row or column.
_COLUMNS = range(2, 11)
_ROWS = range(2, 8)
#: The game takes a sheet's last slot for the face of a hidden card.
_MOST_CARDS = _COLUMNS[-1] * _ROWS[-1] - 1
#: The longest side that the game advises. Its square is also the largest canvas that iOS allows.
_MOST_PIXELS = 4096


class _Grid(NamedTuple):
    columns: int
    rows: int
    #: The size of one card in pixels.
    width: int
    height: int

    def area(self, slot: int) -> Area:
        row, column = divmod(slot, self.columns)
        return Area(column * self.width, row * self.height, self.width, self.height)


class _Deck(NamedTuple):
    """One object to make in the game: its two pictures, and what to enter for it."""

    face: PictureFile
    back: PictureFile
    settings: Message


def plan_deck_sheets(t: Translator, card_set: CardSet) -> ZipPlan:
    pictures: list[PictureFile] = []
    about = [t("printing.files.about_sheets")]
    for number, cards in enumerate(_piles(card_set.cards), 1):
        name = f"{number:02}-{safe_file_name(cards[0].kind)}"
        deck = (_deck if len(cards) > 1 else _single_card)(name, cards, card_set.format)
        pictures += [deck.face, deck.back]
        kinds = list(dict.fromkeys(card.kind for card in cards))
        heading = t("printing.files.deck_heading", number=number, kinds=kinds)
        about.append(f"{heading}\n{t(deck.settings)}")
    name = f"{safe_file_name(card_set.name)}-tabletop-simulator.zip"
    return ZipPlan(name, card_set, 0, pictures, {README: readme(card_set, about)})


def _piles(cards: Sequence[PrintedCard]) -> Iterator[list[PrintedCard]]:
    """Divide every copy among sheets. A sheet's cards share a back, or if two-sided a kind."""
    piles: dict[Face | str, list[PrintedCard]] = {}
    for card in cards:
        shared = card.kind if card.is_two_sided else card.back
        piles.setdefault(shared, []).extend([card] * card.copies)
    for pile in piles.values():
        # Sheets of equal size leave no card alone on the last one.
        sheets = ceil(len(pile) / _MOST_CARDS)
        for sheet in range(sheets):
            yield pile[len(pile) * sheet // sheets : len(pile) * (sheet + 1) // sheets]


def _single_card(name: str, cards: Sequence[PrintedCard], size: CardFormat) -> _Deck:
    (card,) = cards
    face = picture_of(card.front, f"{name}-face.png", size.width, size.height)
    back = picture_of(card.back, f"{name}-back.png", size.width, size.height)
    settings = Message("printing.files.card_settings", face=face.name, back=back.name)
    return _Deck(face, back, settings)


def _deck(name: str, cards: Sequence[PrintedCard], size: CardFormat) -> _Deck:
    grid = _best_grid(len(cards), size)
    fronts = dict(enumerate(card.front for card in cards))
    if cards[0].is_two_sided:
        backs = dict(enumerate(card.back for card in cards))
        back = _sheet(f"{name}-backs.png", backs, grid, size)
        unique_backs = Message("printing.files.ticked")
    else:
        fronts[grid.columns * grid.rows - 1] = cards[0].back
        back = picture_of(cards[0].back, f"{name}-back.png", size.width, size.height)
        unique_backs = Message("printing.files.not_ticked")
    face = _sheet(f"{name}-faces.png", fronts, grid, size)
    settings = Message(
        "printing.files.deck_settings",
        face=face.name,
        unique_backs=unique_backs,
        back=back.name,
        width=grid.columns,
        height=grid.rows,
        number=len(cards),
    )
    return _Deck(face, back, settings)


def _best_grid(cards: int, size: CardFormat) -> _Grid:
    """Choose the grid with the sharpest cards, and then with the fewest empty slots."""
    grids = [
        _grid(columns, rows, size)
        for columns, rows in product(_COLUMNS, _ROWS)
        if columns * rows > cards
    ]
    return min(grids, key=lambda grid: (-grid.width, grid.columns * grid.rows))


def _grid(columns: int, rows: int, size: CardFormat) -> _Grid:
    shape = size.height / size.width
    width = min(pixels(size.width), _MOST_PIXELS // columns, int(_MOST_PIXELS // rows / shape))
    return _Grid(columns, rows, width, round(width * shape))


def _sheet(name: str, faces: Mapping[int, Face], grid: _Grid, size: CardFormat) -> PictureFile:
    dpi = grid.width / size.width * MM_PER_INCH
    placed = [(face, grid.area(slot)) for slot, face in faces.items()]
    return PictureFile(name, grid.columns * grid.width, grid.rows * grid.height, dpi, placed)
