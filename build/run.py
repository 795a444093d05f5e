"""Install what is missing into .venv, then play, test or run a tool.

python3 build/run.py serve [--port N] [--host H]
python3 build/run.py test [arguments for pytest]
python3 build/run.py bench|train|measure|release NAME [arguments]

Without a NAME, the last lists that folder's tools. Needs Python 3.11+ and Node 20+.
"""

from __future__ import annotations

import ast
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "build" / "constraints.txt"
FOLDERS = ("bench", "train", "measure", "release")
OLDEST_PYTHON = (3, 11)
MOST_TEST_PROCESSES = 4
LINTERS = {
    "lint": ["ruff", "check"],
    "format": ["ruff", "format", "--check"],
    "types": ["mypy"],
    "imports": ["lint-imports"],
    "web": ["python", "-m", "build.release.lint_web"],
}

NO_VENV = "Python could not make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv"
NO_NODE = "Node.js 20 or later, with npm, is needed to build the site: https://nodejs.org"
NO_BROWSER = """The browser tests need Chromium or Chrome, and none could be found or installed.
Install one (Debian: sudo apt-get install chromium), or set PYGAMES_CHROMIUM to its path."""
NO_FONT = """The browser tests need a Japanese font, and none could be found or installed.
Install one (Debian or Ubuntu: sudo apt-get install fontconfig fonts-noto-cjk)."""


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def install(requirement: str) -> None:
    """Install the checkout, unless this was done with the same dependencies before."""
    inputs = [(ROOT / "pyproject.toml").read_bytes(), CONSTRAINTS.read_bytes(), bytes(ROOT)]
    stamp = VENV / f"installed-{hashlib.sha256(requirement.encode()).hexdigest()[:8]}"
    wanted = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print("Installing into .venv...", flush=True)
    has_pip = succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not has_pip and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(NO_VENV)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", str(CONSTRAINTS)]
    if not succeeds(PYTHON, "-m", "pip", "install", *options, "--editable", requirement):
        sys.exit("pip could not install the dependencies: its reason is above.")
    stamp.write_text(wanted)


def apt_install(*packages: str) -> bool:
    """Only as root, as in a container: nobody's password is asked for."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print(f"Installing {' '.join(packages)}...", flush=True)
    succeeds("apt-get", "update", quiet=True)
    return succeeds("apt-get", "install", "-y", "--no-install-recommends", *packages, quiet=True)


def browser_starts() -> bool:
    attempt = "from harness.driver import chromium\nwith chromium(): pass"
    return succeeds(PYTHON, "-c", attempt, quiet=True)


def ensure_browser() -> None:
    if browser_starts():
        return
    if not succeeds(PYTHON, "-c", "import harness.driver"):
        sys.exit("The browser tests cannot be loaded: the reason is above.")
    if os.environ.get("PYGAMES_CHROMIUM"):
        sys.exit(f"PYGAMES_CHROMIUM is {os.environ['PYGAMES_CHROMIUM']}, which does not start.")
    if apt_install("chromium") and browser_starts():
        return
    succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not browser_starts():
        sys.exit(NO_BROWSER)


def has_japanese_font() -> bool:
    if sys.platform != "linux":
        return True  # macOS and Windows come with one.
    lister = shutil.which("fc-list")
    return bool(lister and subprocess.run([lister, ":lang=ja"], capture_output=True).stdout)


def lint(command: list[str]) -> tuple[bool, str]:
    """Run a linter, and return whether it passed and what it printed."""
    tool, *options = command
    try:
        done = subprocess.run(
            [PYTHON.parent / tool, *options],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
    except OSError as error:
        return False, f"{error}\n"
    return done.returncode == 0, done.stdout


def test(arguments: list[str]) -> int:
    install(".[dev]")
    ensure_browser()
    if not has_japanese_font() and not apt_install("fontconfig", "fonts-noto-cjk"):
        sys.exit(NO_FONT)
    processes = min(os.cpu_count() or 1, MOST_TEST_PROCESSES)
    options = ["-q", f"--numprocesses={processes}", "--dist=worksteal", *arguments]
    with ThreadPoolExecutor(len(LINTERS)) as pool:
        linting = pool.map(lint, LINTERS.values())
        print("\n== tests", flush=True)
        failed = [] if succeeds(PYTHON.parent / "pytest", *options) else ["tests"]
        for name, (passed, output) in zip(LINTERS, linting, strict=True):
            print(f"\n== {name}\n{output}", end="")
            if not passed:
                failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def become(*command: str) -> int:
    if os.name == "posix":
        os.execv(command[0], command)  # So that stopping this process stops the command.
    return subprocess.call(command)


def serve(arguments: list[str]) -> int:
    install(".")
    return become(str(PYTHON.parent / "pygames"), "serve", *arguments)


def tools(folder: str) -> dict[str, str]:
    """Each with its docstring's first line. Parsed, since what it imports may not be installed."""
    return {
        path.stem: (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
        for path in sorted((ROOT / "build" / folder).glob("[!_.]*.py"))
    }


def run_tool(folder: str, arguments: list[str]) -> int:
    name, *arguments = arguments or [""]
    if name not in (known := tools(folder)):
        if name not in ("", "-h", "--help"):
            print(f"There is no tool {name!r} in {folder}.\n")
        print(f"python3 build/run.py {folder} NAME [arguments]\n")
        for tool, summary in known.items():
            print(f"  {tool:<15}{summary}")
        return 2
    install(".[dev]")
    os.chdir(ROOT)
    return become(str(PYTHON), "-m", f"build.{folder}.{name}", *arguments)


def main() -> int:
    commands = {"serve": serve, "test": test}
    name, *arguments = sys.argv[1:] or [""]
    if name not in (*commands, *FOLDERS):
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Python 3.11 or later is needed; this is {sys.version.split()[0]}.")
    if name in commands and not (shutil.which("node") and shutil.which("npm")):
        sys.exit(NO_NODE)
    try:
        return commands[name](arguments) if name in commands else run_tool(name, arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
