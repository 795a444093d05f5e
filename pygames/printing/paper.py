"""The choices of paper and card size, and where they put the cards on a page, in millimetres."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.printed_cards import BLEED, CardFormat

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_SIZES = {"poker": (63, 88), "bridge": (58, 89), "business": (55, 91)}
BACKS = ("none", "duplex", "fold")
#: How far the backs can be moved, in tenths of a millimetre.
SHIFTS = range(-40, 41, 5)
#: Home printers leave about this much of each edge blank.
_LEAST_MARGIN = 6
#: Two opposite margins are at least this wide, for the ruler and the credit.
_MARGIN_FOR_WORDS = 10.5
_FOLD_TO_CUT = 3


class Paper(NamedTuple):
    """How a kit is printed. The defaults suit any printer."""

    sheet: str = "a4"
    card: str = "poker"
    backs: str = "none"
    has_bleed: bool = False
    saves_ink: bool = False
    #: How far the backs of two-sided pages are moved right and down, as they are read.
    shift_right: int = 0
    shift_down: int = 0

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.sheet]

    @property
    def bleed(self) -> int:
        return BLEED if self.has_bleed else 0

    @property
    def card_format(self) -> CardFormat:
        width, height = CARD_SIZES[self.card]
        return CardFormat(width, height, self.saves_ink)


class Place(NamedTuple):
    """The middle of a card on its page, and how many degrees it is turned clockwise."""

    x: float
    y: float
    angle: int


class Grid(NamedTuple):
    """Rows and columns of cards in the middle of a page. A fold runs between two columns."""

    paper: Paper
    is_turned: bool
    columns: int
    rows: int

    @property
    def cut_size(self) -> tuple[int, int]:
        """A card's extent across the page and down it."""
        width, height = CARD_SIZES[self.paper.card]
        return (height, width) if self.is_turned else (width, height)

    @property
    def middles(self) -> tuple[list[float], list[float]]:
        """The middle of each column, and of each row."""
        paper = self.paper
        across, down = self.cut_size
        gap = _FOLD_TO_CUT if paper.backs == "fold" else paper.bleed
        return (
            _spread(self.columns, across + 2 * gap, paper.size[0]),
            _spread(self.rows, down + 2 * paper.bleed, paper.size[1]),
        )

    @property
    def margins(self) -> tuple[float, float]:
        """The blank paper at the sides, and at the top and the foot."""
        columns, rows = self.middles
        across, down = self.cut_size
        return columns[0] - across / 2 - self.paper.bleed, rows[0] - down / 2 - self.paper.bleed

    def fronts(self) -> list[Place]:
        columns, rows = self.middles
        if self.paper.backs == "fold":
            columns = columns[:1]
        return [Place(x, y, 90 if self.is_turned else 0) for y in rows for x in columns]

    def behind(self, front: Place) -> Place:
        """Return the place that lies behind this one, once the page is turned over or folded."""
        return Place(self.paper.size[0] - front.x, front.y, -front.angle)


def grid_for(paper: Paper) -> Grid:
    """Return the grid that holds the most cards, and has them upright if that loses none.

    Business cards on A4 come out as on ready-perforated sheets: turned, in two columns of five.
    """
    grids = (
        Grid(paper, is_turned, columns, rows)
        for is_turned in (False, True)
        for columns in ([2] if paper.backs == "fold" else range(1, 5))
        for rows in range(1, 6)
    )
    return max(filter(_fits, grids), key=lambda grid: grid.columns * grid.rows)


def _fits(grid: Grid) -> bool:
    return min(grid.margins) >= _LEAST_MARGIN and max(grid.margins) >= _MARGIN_FOR_WORDS


def _spread(count: int, step: float, length: float) -> list[float]:
    return [length / 2 + (number - (count - 1) / 2) * step for number in range(count)]
