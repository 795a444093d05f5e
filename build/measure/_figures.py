"""How a tool prints what it has measured, and writes it into the docs."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
FIGURES_PAGE = "docs/figures.md"
_LINE_WIDTH = 100

Row = Sequence[object]


class Block(NamedTuple):
    """The part of a page between the comments ``figures: NAME`` and ``end``.

    Declare it at a tool's top level, where the tests look for it.
    """

    #: The page's path from the project's root.
    page: str
    name: str

    def publish(self, text: str, *, write: bool) -> None:
        """Print the text, and if ``write`` is true put it in the page as well."""
        print(f"\n{text}\n", flush=True)  # This comes first, so that a lost mark loses no figures.
        if write:
            self.replace(text)
            print(f"Written to {self.page}.", flush=True)

    def replace(self, text: str) -> None:
        path = ROOT / self.page
        start, end = f"<!-- figures: {self.name} -->", "<!-- end -->"
        # A block that has lost its end must not swallow the next one.
        block = f"{re.escape(start)}(?:(?!<!-- figures:).)*?{end}"
        parts = re.split(block, path.read_text("utf-8"), flags=re.DOTALL)
        if len(parts) != 2:
            raise SystemExit(f"{self.page} needs exactly one {start}, and {end} after it.")
        path.write_text(f"{start}\n{text}\n{end}".join(parts), "utf-8", newline="\n")


class Figures(NamedTuple):
    """A table of docs/figures.md, with its title and its method.

    To add one, put the comments ``figures: NAME`` and ``end`` where it belongs in that page.
    Declare it at a tool's top level, where the tests look for it. Then call ``publish`` with the
    rows, and run the tool.
    """

    name: str
    title: str
    #: What follows ``python3 build/run.py``.
    command: str
    #: Whole sentences that say how the tool measures the table at its default size.
    method: str
    head: tuple[str, ...]

    @property
    def block(self) -> Block:
        return Block(FIGURES_PAGE, self.name)

    def introduction(self) -> str:
        """Return all that stands above the table's first row of figures."""
        command = f"    python3 build/run.py {self.command}"
        parts = [
            f"### {self.title}",
            command,
            paragraph(self.method),
            markdown_table(self.head, []),
        ]
        return "\n\n".join(parts)

    def publish(self, rows: Sequence[Row], *, write: bool, note: str = "") -> None:
        """Print the table with a note under it, and if ``write`` is true put both in the page.

        A run that is not written leaves out the method, which describes the default size.
        """
        top = self.introduction() if write else f"{self.title}\n\n{markdown_table(self.head, [])}"
        text = "\n".join([top, *map(_line, rows)])
        if note:
            text += f"\n\n{paragraph(note)}"
        self.block.publish(text, write=write)


def paragraph(text: str) -> str:
    words = " ".join(text.split())
    return textwrap.fill(words, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)


def markdown_table(head: Row, rows: Sequence[Row]) -> str:
    return "\n".join([_line(head), "|" + "---|" * len(head), *map(_line, rows)])


def _line(row: Row) -> str:
    return f"| {' | '.join(map(str, row))} |"


def check_target(target: str, *, met: bool) -> bool:
    """Print whether a target is met, and return that. No page of the docs holds a target."""
    print(f"Target {'met' if met else 'MISSED'}: {target}", flush=True)
    return met
