"""Runs Node, npm and pip for a build, and fetches the pinned packages with them."""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.site.cache import Files, cached, read_tree, scratch, write_tree

NODE_VERSION = 20
PACKAGE = Path(__file__).resolve().parent.parent
#: A wheel holds web/ inside this package; a checkout has it at the top.
WEB = PACKAGE / "site" / "web" if (PACKAGE / "site" / "web").is_dir() else PACKAGE.parent / "web"


def web_files(pattern: str) -> Files:
    return read_tree(WEB, pattern)


def node_modules(*, dev: bool = False) -> Path:
    """The folder with the packages of web/package-lock.json, which are installed on first use."""
    manifests = web_files("package*.json")

    def install(folder: Path) -> None:
        _node()
        print("Fetching the browser runtime with npm (once)...", file=sys.stderr)
        write_tree(folder, manifests)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        scope = "--include=dev" if dev else "--omit=dev"
        _run("npm ci", [_find("npm"), "ci", scope, *options], folder)

    return cached("npm-dev" if dev else "npm", manifests, install) / "node_modules"


def pinned_wheel(package: str) -> Path:
    """The pure wheel of a package in web/requirements.txt. npm's Pyodide comes with none."""

    def download(folder: Path) -> None:
        with scratch() as spare:
            options = [
                "--no-deps",
                "--only-binary=:all:",
                "--python-version=3.14",
                "--platform=any",
            ]
            pinned = ["--require-hashes", "--requirement", str(WEB / "requirements.txt")]
            _run("pip download", [*_pip(spare), "download", *options, *pinned], folder)

    return next(cached("wheels", web_files("requirements.txt"), download).glob(f"{package}-*.whl"))


def run_tool(name: str, folder: Path, *arguments: Path) -> None:
    """Run web/tools/<name>.mjs in a folder. Its first argument is where the packages are."""
    script = WEB / "tools" / f"{name}.mjs"
    _run(script.name, [_node(), str(script), str(node_modules()), *map(str, arguments)], folder)


def tool_inputs(name: str) -> Files:
    """A tool's own source and the lock file, which belong in the cache key of its output."""
    return web_files(f"tools/{name}.*") | web_files("package-lock.json")


def _pip(spare: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Environments made by uv or pipx have no pip of their own.
    _run("venv", [sys.executable, "-m", "venv", str(spare)], spare)
    return [str(spare / ("Scripts" if sys.platform == "win32" else "bin") / "pip")]


def _find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise PygamesError("site.errors.no_node", version=NODE_VERSION, program=program)


def _node() -> str:
    node = _find("node")
    found = _run("node", [node, "--version"], WEB).strip()
    if int(found.lstrip("v").partition(".")[0]) < NODE_VERSION:
        raise PygamesError("site.errors.old_node", version=NODE_VERSION, found=found)
    return node


def _run(tool: str, command: list[str], folder: Path) -> str:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        reason = " ".join((done.stderr or done.stdout).split())[:400]
        raise PygamesError("site.errors.tool_failed", tool=tool, reason=reason)
    return done.stdout
