"""What every command shares: reading files, checking flags, and printing results and errors."""

from __future__ import annotations

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NoReturn
from unicodedata import east_asian_width

from pygames.core.errors import PygamesError, quote
from pygames.core.messages import ISOLATES
from pygames.core.reading import check_size
from pygames.core.record import MAX_BYTES

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


class Parser(argparse.ArgumentParser):
    """An argument parser that reports a bad flag in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, printable(f"{self.prog}: {message} (see --help)") + "\n")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{quote(text)!r} is not a whole number from {low} to {high}"
        )

    return parse


def text_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{quote(name)!r} is not an encoding, such as utf-8, cp932 or cp1252"
        ) from None
    return name


def read_file(path: str, limit: int = MAX_BYTES) -> bytes:
    """Read a file, and refuse one that is too large without reading all of it."""
    try:
        if Path(path).is_dir():
            raise PygamesError("cli.errors.directory")
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise PygamesError("cli.errors.unreadable", reason=error.strerror) from None
    check_size(len(data), limit)
    return data


def escape_unencodable_output() -> None:
    """Print escapes for the characters that the console's encoding lacks, rather than fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def printable(text: str) -> str:
    """Put a user's text on one line, without the control characters that a terminal obeys."""
    characters = (character for character in text if character not in ISOLATES)
    return "".join(character if character.isprintable() else " " for character in characters)


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def print_error(
    error: PygamesError, *, subject: str, as_json: bool, names_file: bool = False
) -> None:
    """Print an error. ``names_file`` is for JSON whose lines are not one for each file."""
    if as_json:
        move = {} if error.move is None else {"move": error.move}
        print_json({"error": str(error)} | move | ({"file": subject} if names_file else {}))
    else:
        print(printable(f"{subject}: {error}"), file=sys.stderr)


def warn(text: str, *, subject: str) -> None:
    print(printable(f"{subject}: warning: {text}"), file=sys.stderr)


def columns(rows: Iterable[Sequence[str]]) -> str:
    """Format rows of equal length as a table with aligned columns."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = (
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        )
        for row in cells
    )
    return "\n".join(line.rstrip() for line in lines)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
