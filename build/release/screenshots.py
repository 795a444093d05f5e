"""Take a screenshot of every screen, at four sizes and in both languages."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from harness.driver import DESKTOP, LANDSCAPE, PHONE, TABLET, visiting
from harness.tour import STOPS, faults, show
from pygames.core.messages import LANGUAGES

SIZES = {"phone": PHONE, "landscape": LANDSCAPE, "tablet": TABLET, "desktop": DESKTOP}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("out/screenshots"))
    parser.add_argument("--only", nargs="+", default=[""], help="beginnings of screens' names")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--check", action="store_true", help="also list accessibility faults")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    stops = [stop for stop in STOPS if stop.name.startswith(tuple(arguments.only))]
    found = 0
    with visiting() as visit:
        for language in arguments.languages:
            tab = visit("/", language=language)
            for stop in stops:
                show(tab, stop)
                for size in arguments.sizes:
                    tab.resize(SIZES[size])
                    name = f"{stop.name}-{size}-{language}"
                    tab.screenshot(arguments.out / f"{name}.png")
                    for fault in faults(tab) if arguments.check else ():
                        found += 1
                        print(f"{name}: {fault}")
    print(f"The screenshots are in {arguments.out}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
