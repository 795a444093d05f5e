"""The browser's ``ZipWriter``, which wraps the functions of web/scripts/zips.js."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import to_js

from pygames.kit.html import Html
from pygames.kit.zip_writer import Area

_METRES_PER_INCH = 0.0254
_UNIT_IS_METRE = 1


class BrowserZipWriter:
    def __init__(
        self,
        page: Any,
        ticket: int,
        on_ready: Callable[[], None],
        on_failure: Callable[[], None],
        on_close: Callable[[], object],
    ) -> None:
        self.on_ready = on_ready
        self.on_failure = on_failure
        self._on_close = on_close
        self._page = page
        self._ticket = ticket
        self._step = partial(page.zipStep, ticket)
        page.startZip(ticket)

    def add_file(self, name: str, data: bytes) -> None:
        self._step("addFile", name, to_js(data))

    def start_picture(self, width: int, height: int) -> None:
        self._step("startPicture", width, height)

    def draw(self, svg: Html, area: Area) -> None:
        self._step("draw", str(svg), *area)

    def add_picture(self, name: str, dpi: float) -> None:
        self._step("addPicture", name, to_js(_resolution_chunk(dpi)))

    def finish(self) -> None:
        self._step("finish")

    def download(self, name: str) -> None:
        self._page.downloadZip(self._ticket, name)

    def close(self) -> None:
        self._page.closeZip(self._ticket)
        self._on_close()


def _resolution_chunk(dpi: float) -> bytes:
    """Make the pHYs chunk, from which a program learns a PNG's size on paper."""
    per_metre = round(dpi / _METRES_PER_INCH)
    data = struct.pack(">IIB", per_metre, per_metre, _UNIT_IS_METRE)
    checked = b"pHYs" + data
    return struct.pack(">I", len(data)) + checked + struct.pack(">I", zlib.crc32(checked))
