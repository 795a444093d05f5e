"""The yardstick for start-up time: a stock PyScript page that installs an empty wheel."""

from __future__ import annotations

import json

from pygames.site.archives import wheel
from pygames.site.cache import Files, read_tree
from pygames.site.runtime import lock_file
from pygames.site.tools import node_modules, pinned_wheel

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def stock_site() -> Files:
    """The same versions as ours, as published. The folder's name lets browsers keep it, as ours."""
    modules, micropip = node_modules(), pinned_wheel("micropip")
    empty_name, empty = wheel("empty", "1.0", "py3-none-any", {"empty.py": b""})
    runtime = {name: (modules / "pyodide" / name).read_bytes() for name in _PYODIDE}
    runtime |= read_tree(modules / "@pyscript/core/dist", "*.js")
    runtime[micropip.name] = micropip.read_bytes()
    runtime["pyodide-lock.json"] = lock_file(micropip.name, micropip.read_bytes())
    runtime[empty_name] = empty
    config = {
        "interpreter": "./runtime-stock/pyodide.mjs",
        "packages": [f"./runtime-stock/{empty_name}"],
        "packages_cache": "never",
    }
    page = f"""<!doctype html><link rel="icon" href="data:,">
        <script type="module" src="runtime-stock/core.js"></script>
        <body data-state="loading"><script type="py" config='{json.dumps(config)}'>
            import empty, js
            js.document.body.dataset.state = "ready"
        </script>"""
    files = {f"runtime-stock/{name}": data for name, data in runtime.items()}
    return files | {"index.html": page.encode()}
