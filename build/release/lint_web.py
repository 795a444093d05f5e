"""Check the format and the lint of the styles and scripts in web/, with Biome.

python3 build/run.py release lint_web [--fix]
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
from pathlib import Path

from pygames.site.tools import node_modules

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--fix", action="store_true", help="reformat, and apply the safe fixes")
    arguments = parser.parse_args()
    programs = node_modules(dev=True) / ".bin"
    biome = shutil.which("biome", path=programs)
    if biome is None:
        raise SystemExit(f"Biome is not in {programs}.")
    command = [biome, "check", "--error-on-warnings", "--colors=off", "web"]
    if arguments.fix:
        command.append("--write")
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    print(done.stdout, end="")
    # Some recommended rules report only an "info", and no option makes Biome fail on those.
    return 1 if done.returncode or re.search(r"Found \d+ info", done.stdout) else 0


if __name__ == "__main__":
    raise SystemExit(main())
