"""Collects the licence notices of the site's third-party parts."""

from __future__ import annotations

import json
import re

from pygames.site.archives import unpack
from pygames.site.assets import FONTS, font_package
from pygames.site.tools import WEB, node_modules, pinned_wheel

_RULE = "=" * 78


def notices() -> bytes:
    sections = {"This site": (WEB / "notices.md").read_text("utf-8")}
    for package in _shipped_packages():
        folder = node_modules() / package
        about = json.loads((folder / "package.json").read_bytes())
        texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
        sections[f"{package} {about['version']} ({about['license']})"] = "\n".join(texts)
    for package in ("charset_normalizer", "et_xmlfile", "micropip", "openpyxl", "segno"):
        for name, text in sorted(unpack(pinned_wheel(package)).items()):
            if re.search("/LICEN[CS]E", name):
                sections[name] = text.decode()
    parts = [f"{_RULE}\n{title}\n{_RULE}\n{text.strip()}\n\n" for title, text in sections.items()]
    # The byte order mark makes a browser read UTF-8 from a server that names no charset.
    return "".join(parts).encode("utf-8-sig")


def _shipped_packages() -> list[str]:
    """The npm packages that the site includes, with the dependencies that their bundles hold."""
    lock = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    bundled = ["@pyscript/core", "mqtt-packet", "@noble/ciphers", "@noble/curves"]
    for package in bundled:
        needs = lock[f"node_modules/{package}"].get("dependencies", {})
        bundled += [name for name in needs if name not in bundled]
    return ["pyodide", "idiomorph", "fflate", *map(font_package, FONTS), *bundled]
