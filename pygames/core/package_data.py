"""Reads the data files that ship with the package."""

from pathlib import Path


def read_data(path: Path) -> str:
    """Read a file through the package's loader, since in the page it lies inside a zip."""
    data: bytes = __spec__.loader.get_data(str(path))  # type: ignore[union-attr]
    return data.decode()
