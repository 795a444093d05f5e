"""Builds the site's scripts, styles, fonts and icons."""

from __future__ import annotations

import json
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.site.cache import Files, cached, read_tree, write_tree
from pygames.site.tools import PACKAGE, node_modules, run_tool, tool_inputs, web_files

FONTS = {"Oswald": (500, 700), "Special Elite": (400,), "Playfair Display": (700, 900)}


def font_package(family: str) -> str:
    return "@fontsource/" + family.lower().replace(" ", "-")


def bundle() -> Files:
    """Bundle page.js, worker.js, relay.js, zip-writer.js, and style.css with its fonts."""
    fonts, faces = _fonts()
    styles = web_files("styles/**/*.css")
    # Later sheets win ties: base, the other shared sheets, then each game's folder, all by name.
    order = sorted(styles, key=lambda name: (name != "styles/base.css", name.count("/"), name))
    imports = "".join(f'@import "./{name}";\n' for name in order)
    sources = web_files("scripts/*.js") | styles | {"style.css": (imports + faces).encode()}

    def make(folder: Path) -> None:
        write_tree(folder, sources)
        run_tool("bundle", folder)

    return read_tree(cached("bundle", sources | tool_inputs("bundle"), make) / "out") | fonts


def app_icons() -> Files:
    drawing = web_files("icon.svg")

    def make(folder: Path) -> None:
        write_tree(folder, drawing)
        run_tool("rasterise", folder)

    return read_tree(cached("icons", drawing | tool_inputs("rasterise"), make))


def sprite(lists: Files) -> str:
    """Make an SVG symbol ``i-<name>`` for each icon in the lists, which have one name a line."""
    icons = json.loads((node_modules() / "@iconify-json/game-icons/icons.json").read_bytes())
    symbols = {}
    for file, text in lists.items():
        for name in text.decode().split():
            if name not in icons["icons"]:
                raise PygamesError("site.errors.unknown_icon", file=file, name=name)
            icon = icons | icons["icons"][name]
            box = f"0 0 {icon['width']} {icon['height']}"
            symbols[name] = f'<symbol id="i-{name}" viewBox="{box}">{icon["body"]}</symbol>'
    return "".join(symbols[name] for name in sorted(symbols))


def emblems_file() -> Files:
    """Make emblems.svg, which the page fetches once it is ready.

    It has the icon that begins each line of a game's ``emblems.txt``, unless index.html has it.
    """
    inline = {name for text in web_files("icons/*.txt").values() for name in text.split()}
    lists = {}
    for file, text in read_tree(PACKAGE, "**/emblems.txt").items():
        names = {line.split()[0] for line in text.splitlines()}
        lists[file] = b"\n".join(names - inline)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg">{sprite(lists)}</svg>'
    return {"emblems.svg": svg.encode()}


def _fonts() -> tuple[Files, str]:
    files, faces = {}, []
    for family, weights in FONTS.items():
        package = node_modules() / font_package(family)
        for weight in weights:
            name = f"{package.name}-latin-{weight}-normal.woff2"
            files[name] = (package / "files" / name).read_bytes()
            faces.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight};'
                f' font-display: swap; src: url("{name}") format("woff2"); }}\n'
            )
    return files, "".join(faces)
