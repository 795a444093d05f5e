"""Builds the runtime folder that releases share: Pyodide and libraries, trimmed and compiled."""

from __future__ import annotations

import hashlib
import json
import re
import sys
from pathlib import Path
from zipfile import ZIP_STORED

from pygames.site.archives import pack, unpack, wheel
from pygames.site.bytecode import WHEEL_TAG, compiled
from pygames.site.cache import Files, cached, read_tree, write_tree
from pygames.site.stdlib import is_for_workbooks, is_shipped
from pygames.site.tools import PACKAGE, node_modules, pinned_wheel, tool_inputs, web_files

STDLIB = "python_stdlib.zip"
#: The folder of the libraries that the page fetches only when it needs them.
LIBRARIES = "libraries"
#: The files of PyScript that a page without its terminal and editor asks for.
_PYSCRIPT = re.compile(r"(core|core-[\w-]+|error-[\w-]+)\.js")
#: The modules of micropip, without those that installing a wheel in a browser never imports.
_MICROPIP = re.compile(r"micropip/(?!.*(packaging/(licenses/|metadata)|not_in_pyodide)).*\.py")


def runtime_folder() -> Path:
    recipe = {
        name: (PACKAGE / "site" / f"{name}.py").read_bytes()
        for name in ("archives", "runtime", "stdlib")
    }
    return cached("runtime", recipe | tool_inputs("compile") | web_files("*.txt"), _assemble)


def lock_file(micropip_name: str, micropip: bytes) -> bytes:
    """Build a pyodide-lock.json that lists only our micropip wheel, with that wheel's hash."""
    lock = json.loads((node_modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"]
    entry.update(file_name=micropip_name, sha256=hashlib.sha256(micropip).hexdigest())
    return json.dumps({"info": lock["info"], "packages": {"micropip": entry}}).encode()


def _assemble(folder: Path) -> None:
    pyodide = node_modules() / "pyodide"
    print("Compiling Python's library for the browser (once)...", file=sys.stderr)
    library = {name: data for name, data in unpack(pyodide / STDLIB).items() if is_shipped(name)}
    library |= {
        name: data
        for name, data in unpack(pinned_wheel("charset_normalizer")).items()
        if re.fullmatch(r"charset_normalizer/(?!__main__)\w+\.py", name)
    }
    # Its own __init__ imports writers of files, and with them much that is left out here.
    segno = unpack(pinned_wheel("segno"))
    library |= {name: segno[name] for name in ("segno/consts.py", "segno/encoder.py")}
    library["segno/__init__.py"] = b""
    # micropip imports this long table to read a package index's pages, and the site has no index.
    library["html/entities.py"] = b"html5 = {}"
    (folder / STDLIB).write_bytes(pack(compiled(library, pyodide / STDLIB)))
    name, micropip = _micropip(folder / STDLIB)
    files = {
        name: micropip,
        f"{LIBRARIES}/openpyxl.zip": _openpyxl(pyodide / STDLIB),
        "pyodide-lock.json": lock_file(name, micropip),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        # Some servers give .mjs a media type that browsers refuse to run.
        "pyodide.js": _without_map((pyodide / "pyodide.mjs").read_bytes()),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
    }
    write_tree(folder, files | _pyscript())


def _micropip(stdlib: Path) -> tuple[str, bytes]:
    source = pinned_wheel("micropip")
    files = {name: data for name, data in unpack(source).items() if _MICROPIP.fullmatch(name)}
    return wheel("micropip", source.name.split("-")[1], WHEEL_TAG, compiled(files, stdlib))


def _openpyxl(stdlib: Path) -> bytes:
    """Pack openpyxl with all that it needs and the start does without.

    Python imports from the inner zip. Compressed as a whole, it is a fifth smaller.
    """
    files = {name: data for name, data in unpack(stdlib).items() if is_for_workbooks(name)}
    for package in ("openpyxl", "et_xmlfile"):
        found = unpack(pinned_wheel(package))
        files |= {name: data for name, data in found.items() if name.startswith(f"{package}/")}
    return pack({"openpyxl.zip": pack(compiled(files, stdlib), ZIP_STORED)})


def _pyscript() -> Files:
    scripts = read_tree(node_modules() / "@pyscript" / "core" / "dist", "*.js")
    return {
        f"pyscript/{name}": _without_map(data)
        for name, data in scripts.items()
        if _PYSCRIPT.fullmatch(name)
    }


def _without_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)
