"""The docs' tables of figures, each written by the tool that measures it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parents[2] / "docs"

Row = Sequence[object]


class Figures(NamedTuple):
    """A marked block of a doc. Declare it at a tool's top level, where the tests look for it."""

    doc: str
    name: str

    def publish(self, head: Row, rows: Sequence[Row], *, write: bool, align: str = "") -> None:
        """Print a table, and if ``write`` put it in the doc. An "r" aligns its column right."""
        rule = "".join("--:|" if side == "r" else "---|" for side in align.ljust(len(head)))
        top, *body = (f"| {' | '.join(map(str, row))} |" for row in (head, *rows))
        table = "\n".join([top, f"|{rule}", *body])
        print(f"\n{table}\n", flush=True)  # First, so that a lost marker loses no figures.
        if write:
            self.replace(table)
            print(f"Written to docs/{self.doc}.", flush=True)

    def replace(self, text: str) -> None:
        path, start, end = DOCS / self.doc, f"<!-- figures: {self.name} -->", "<!-- end -->"
        # A block that has lost its end must not swallow the next one.
        block = f"{re.escape(start)}(?:(?!<!-- figures:).)*?{end}"
        parts = re.split(block, path.read_text("utf-8"), flags=re.DOTALL)
        if len(parts) != 2:
            raise SystemExit(f"docs/{self.doc} needs exactly one {start}, and {end} after it.")
        path.write_text(f"{start}\n{text}\n{end}".join(parts), "utf-8", newline="\n")
