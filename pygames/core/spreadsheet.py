"""Cells that a spreadsheet would run as formulas. Every CSV of ours goes through here."""

from __future__ import annotations

import re

#: What a spreadsheet would run, after any apostrophes that already guard it.
_FORMULA = re.compile("'*[-=+@＝＋－＠]")


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
