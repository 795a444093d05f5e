"""Feed damaged records, links, backups, settings and decks to their readers, for longer.

These are the property tests of the ordinary test run, with more examples and a new seed.
"""

from __future__ import annotations

import argparse
import os
import secrets
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TESTS = "tests/shell/storage/test_damage.py"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=2000, help="for each reader")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="repeat a run")
    parser.add_argument("--only", default="", help="a reader, such as backup or deck")
    arguments = parser.parse_args()
    if arguments.examples < 1:
        parser.error("--examples must be at least 1")
    print(f"{arguments.examples} examples for each reader, seed {arguments.seed}", flush=True)
    settings = {"FUZZ_EXAMPLES": str(arguments.examples), "FUZZ_SEED": str(arguments.seed)}
    command = [sys.executable, "-m", "pytest", "-q", TESTS, "-k", arguments.only]
    return subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
