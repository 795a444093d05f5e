"""The bots of 24 as they were at ``bots_version`` 2, read from git as a yardstick."""

from __future__ import annotations

import subprocess
import sys
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

from build.measure._figures import ROOT
from pygames.core.bots import Advice, Bot, Thinking
from pygames.core.luck import Rng
from pygames.terror.view import View

COMMIT = "e0cbf8546a7124cbf9dd78a9dc7f6ba78855204c"
_FOLDER = "pygames/terror/bots"
#: The package is copied under another name, so that it can play beside the present one.
_PACKAGE = "earlier_bots"
_COPY = ROOT / "out" / _PACKAGE


def earlier_bot(level: str) -> Bot:
    """Return one of those bots, in a form that can be sent to other processes."""
    _write_copy()
    return partial(_think, level)


def _think(level: str, view: View, rng: Rng) -> Thinking[Advice]:
    return _load(level)(view, rng)


@cache
def _write_copy() -> None:
    _COPY.mkdir(parents=True, exist_ok=True)
    for name in _git("ls-tree", "--name-only", f"{COMMIT}:{_FOLDER}").split():
        source = _git("show", f"{COMMIT}:{_FOLDER}/{name}")
        (_COPY / name).write_text(source.replace(_FOLDER.replace("/", "."), _PACKAGE), "utf-8")


@cache
def _load(level: str) -> Bot:
    spec = ModuleSpec(_PACKAGE, None)
    spec.submodule_search_locations = [str(_COPY)]
    sys.modules.setdefault(_PACKAGE, module_from_spec(spec))
    bot: Bot = import_module(f"{_PACKAGE}.levels").bot(level)
    return bot


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")
