"""The build cache: fetched and compiled parts, stored under the hash of their inputs.

An entry is made under a temporary name and then renamed, so builds may run at the same time.
"""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pygames.core.errors import PygamesError

#: File contents by relative path, with forward slashes.
Files = dict[str, bytes]


def cache_root() -> Path:
    if chosen := os.environ.get("PYGAMES_CACHE"):
        return Path(chosen).absolute()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(base) if base else Path.home() / ".cache") / "pygames"


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(f"{name}\0{len(files[name])}\0".encode())
        total.update(files[name])
    return total.hexdigest()[:16]


@contextmanager
def scratch() -> Iterator[Path]:
    """Provide an empty temporary folder, from which files can be renamed into the cache."""
    root = cache_root()
    try:
        root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root, prefix="making-") as folder:
            yield Path(folder)
    except OSError as error:
        raise PygamesError("site.errors.cache", path=root, reason=error.strerror) from error


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """Return the cache's folder for these inputs. If it is missing, ``make`` first fills it."""
    entry = cache_root() / f"{kind}-{digest(inputs)}"
    if not os.path.isdir(entry):
        with scratch() as folder:
            draft = folder / kind
            draft.mkdir()
            make(draft)
            try:
                draft.rename(entry)
            except OSError:
                if not entry.is_dir():  # Otherwise another build was faster, with the same result.
                    raise
    return entry


def read_tree(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
