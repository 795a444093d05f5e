"""Run the random tests for longer than the ordinary test run does.

The readers of records, links, backups, settings and decks get more damaged files, from a new
seed. The tests that take their size through tests/sizes.py run at their full size.
"""

from __future__ import annotations

import argparse
import os
import secrets
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
READERS = ROOT / "tests/shell/storage/test_damage.py"


def sized_tests() -> list[Path]:
    """Find the test files that have a usual and a full size."""
    files = sorted(ROOT.glob("tests/**/test_*.py"))
    return [path for path in files if "size(usual=" in path.read_text("utf-8")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=2000, help="for each reader")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="repeat a run")
    parser.add_argument("--only", default="", help="a word in a test's name, such as backup")
    arguments = parser.parse_args()
    if arguments.examples < 1:
        parser.error("--examples must be at least 1")
    print(f"{arguments.examples} examples for each reader, seed {arguments.seed}", flush=True)
    settings = {
        "FUZZ_EXAMPLES": str(arguments.examples),
        "FUZZ_SEED": str(arguments.seed),
        "FUZZ_FULL_SIZE": "1",
    }
    tests = [str(path) for path in (READERS, *sized_tests())]
    command = [sys.executable, "-m", "pytest", "-q", *tests, "-k", arguments.only]
    return subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
