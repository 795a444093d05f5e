"""Compiles Python source ahead of time, which would otherwise take most of the page's start.

Bytecode belongs to one version of Python, so the page's own Pyodide compiles it, under Node.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from pygames.site.cache import Files, cache_root, digest, scratch, write_tree
from pygames.site.tools import run_tool, tool_inputs

WHEEL_TAG = "cp314-none-any"


def compiled(files: Mapping[str, bytes], stdlib: Path) -> Files:
    """Replace each ``.py`` among the files by its ``.pyc``. Pyodide runs with this ``stdlib``."""
    store = cache_root() / f"bytecode-{digest(tool_inputs('compile'))}"
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    kept = {name: store / digest({name: data}) for name, data in sources.items()}
    if missing := {name: data for name, data in sources.items() if not kept[name].exists()}:
        with scratch() as folder:
            write_tree(folder, missing)
            run_tool("compile", folder, stdlib)
            store.mkdir(exist_ok=True)
            for name in missing:
                (folder / f"{name}c").replace(kept[name])
    others = {name: data for name, data in files.items() if name not in sources}
    return others | {f"{name}c": path.read_bytes() for name, path in kept.items()}
