"""Writes a site into a folder that may hold an earlier build, and other people's files."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.site.cache import Files, write_tree

#: Lists what a build wrote, one path a line. Nothing else is ever replaced or removed.
FILE_LIST = ".pygames-files"


def write_site(directory: Path, files: Files) -> None:
    try:
        directory.mkdir(parents=True, exist_ok=True)
        earlier = _written_earlier(directory)
        for name in sorted(files.keys() - earlier):
            path = directory / name
            if os.path.lexists(path) and not (path.is_file() and path.read_bytes() == files[name]):
                raise PygamesError("site.errors.foreign_file", path=path)
        # The files are listed first, so that a build that is interrupted can be run again.
        _write_file_list(directory, earlier | files.keys())
        write_tree(directory, files)
        for name in earlier - files.keys():
            _remove(directory, name)
        _write_file_list(directory, set(files))
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise PygamesError("site.errors.directory", path=directory, reason=reason) from error


def _written_earlier(directory: Path) -> set[str]:
    file_list = directory / FILE_LIST
    names = file_list.read_text("utf-8", "replace").splitlines() if file_list.exists() else []
    root = directory.resolve()
    return {
        name for name in filter(str.isprintable, names) if root in (root / name).resolve().parents
    }


def _write_file_list(directory: Path, names: set[str]) -> None:
    (directory / FILE_LIST).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(directory: Path, name: str) -> None:
    (directory / name).unlink(missing_ok=True)
    with suppress(OSError):  # A folder that holds anything stays.
        for folder in Path(name).parents[:-1]:
            (directory / folder).rmdir()
