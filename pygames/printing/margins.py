"""What is drawn around a sheet's cards: crop marks, the fold, a ruler and the credit."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.lettering import CONDENSED, Pen
from pygames.kit.printed_cards import placed
from pygames.printing.paper import Grid

RULER = 100
_INK = "#000"
_PEN = Pen(CONDENSED, 2.4, _INK, "start")
#: How far from the cards a crop mark starts and ends. The words lie just beyond.
_MARK_START = 0.7
_MARK_END = 3.2
_WORDS_WIDTH = 186


def margins(t: Translator, grid: Grid, caption: str, credit: str) -> Html:
    width, height = grid.paper.size
    side, top = grid.margins
    # The words go into the wider pair of margins, where a printer still reaches them.
    angle, reach = (0, height / 2 - top) if top >= side else (-90, width / 2 - side)
    left = -_WORDS_WIDTH / 2
    above = -reach - _MARK_END - 0.9
    label = t("printing.screen.ruler", length=RULER, caption=caption)
    words = (
        placed(left, above, _ruler()),
        _PEN.line(label, left + RULER + 2, above, room=_WORDS_WIDTH - RULER - 2),
        _PEN.line(credit, left, reach + _MARK_END + 2.7, room=_WORDS_WIDTH),
    )
    fold = grid.paper.backs == "fold" and _line(
        f"M{width / 2:g} {top - _MARK_END:g}V{height - top + _MARK_END:g}", stroke_dasharray="2 1"
    )
    return h(
        "svg.print-margins",
        _crop_marks(grid),
        fold,
        placed(width / 2, height / 2, words, angle=angle),
        viewBox=f"0 0 {width:g} {height:g}",
    )


def _crop_marks(grid: Grid) -> Html:
    """Mark both ends of every cut, outside the cards and their bleed."""
    width, height = grid.paper.size
    side, top = grid.margins
    columns, rows = grid.middles
    across, down = grid.cut_size
    length = _MARK_END - _MARK_START
    marks = [
        f"M{x:g} {y:g}v{length:g}"
        for x in _cuts(columns, across)
        for y in (top - _MARK_END, height - top + _MARK_START)
    ]
    marks += [
        f"M{x:g} {y:g}h{length:g}"
        for y in _cuts(rows, down)
        for x in (side - _MARK_END, width - side + _MARK_START)
    ]
    return _line("".join(marks))


def _cuts(middles: list[float], extent: float) -> list[float]:
    return sorted(
        {round(middle + half, 2) for middle in middles for half in (-extent / 2, extent / 2)}
    )


def _ruler() -> Html:
    ticks = "".join(f"M{x} 0v{-1.2 if x % 50 else -2.2}" for x in range(0, RULER + 1, 10))
    return _line(f"M0 0h{RULER}{ticks}")


def _line(path: str, **paint: object) -> Html:
    return h("path", d=path, fill="none", stroke=_INK, stroke_width=0.15, **paint)
