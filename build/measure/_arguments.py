"""Checks on the command-line arguments that several tools share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Collection


def at_least(least: int) -> Callable[[str], int]:
    """Return an argparse type that accepts whole numbers from ``least`` up."""

    def number(text: str) -> int:
        if int(text) < least:
            raise ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def add_parts(parser: ArgumentParser, parts: Collection[str]) -> None:
    """Add the argument ``parts``, which names the parts of a tool to run, or else holds all."""
    names = ", ".join(parts)

    # In Python 3.11, ``choices`` refuses a list that is left out.
    def part(text: str) -> str:
        if text not in parts:
            raise ArgumentTypeError(f"there is no part {text!r}; choose from {names}")
        return text

    parser.add_argument(
        "parts", nargs="*", type=part, default=list(parts), help=f"any of {names}; all by default"
    )
