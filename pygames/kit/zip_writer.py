"""How the app has a browser make a zip of pictures, whose bytes never come into Python."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from pygames.kit.html import Html


class Area(NamedTuple):
    """A rectangle of a picture, in pixels."""

    left: int
    top: int
    width: int
    height: int


class ZipWriter(Protocol):
    """A zip that is being made, one step at a time.

    Each method but the last two starts a step, which ends with a call of ``on_ready`` or
    ``on_failure``. Only then may the next one start.
    """

    def add_file(self, name: str, data: bytes) -> None: ...

    def start_picture(self, width: int, height: int) -> None:
        """Begin a white picture, in place of the last one."""

    def draw(self, svg: Html, area: Area) -> None:
        """Fill a part of the picture with a drawing."""

    def add_picture(self, name: str, dpi: float) -> None:
        """Put the picture into the zip, as a PNG file."""

    def finish(self) -> None:
        """End the zip, and check that the browser had room for it."""

    def download(self, name: str) -> None:
        """Download the finished zip."""

    def close(self) -> None:
        """Drop all that was made. Nothing calls back after this."""
