"""The bots of 24 as they were at ``bots_version`` 2, read from git as a yardstick."""

from __future__ import annotations

import atexit
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from build.measure._figures import ROOT
from pygames.core.bots import Bot

COMMIT = "e0cbf8546a7124cbf9dd78a9dc7f6ba78855204c"
_FOLDER = "pygames/terror/bots"
_PACKAGE = "earlier_bots"


def earlier_bot(level: str) -> Bot:
    """Return one of those bots. The first call must come before any work on several cores."""
    _unpack()
    bot: Bot = import_module(f"{_PACKAGE}.levels").bot(level)
    return bot


@cache
def _unpack() -> None:
    """Copy the package under another name, so that it can play beside the present one."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    (folder / _PACKAGE).mkdir()
    for name in _git("ls-tree", "--name-only", f"{COMMIT}:{_FOLDER}").split():
        source = _git("show", f"{COMMIT}:{_FOLDER}/{name}")
        renamed = source.replace(_FOLDER.replace("/", "."), _PACKAGE)
        (folder / _PACKAGE / name).write_text(renamed, "utf-8")
    sys.path.append(str(folder))


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")
