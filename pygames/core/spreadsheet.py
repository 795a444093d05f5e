"""Escaping for CSV cells that a spreadsheet would run as formulas. Every CSV of ours uses it."""

from __future__ import annotations

import re

#: The start of a formula, after any apostrophes that already escape it.
_FORMULA = re.compile("'*[-=+@＝＋－＠]")


def escape_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
