"""Installs the Python libraries that are fetched on first use. ``pygames.site`` packs them."""

from __future__ import annotations

import io
import sys
from zipfile import BadZipFile, ZipFile

_FOLDER = "/libraries"


def is_installed(name: str) -> bool:
    return f"{_FOLDER}/{name}.zip" in sys.path


def install(name: str, download: bytes) -> bool:
    """Let Python import a library, and return False if the download is not that library."""
    if not is_installed(name):
        try:
            sys.path.append(ZipFile(io.BytesIO(download)).extract(f"{name}.zip", _FOLDER))
        except BadZipFile:
            return False
    return True
