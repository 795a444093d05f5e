"""Photograph every step of a game of 24 among four people, and lay the pictures out on sheets."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image

from build.release.screenshots import SIZES
from harness.driver import visiting
from harness.film import STOP_TIME, photograph, shots
from harness.positions import eventful_game, on_table
from pygames.core.messages import LANGUAGES

SHEET = (2000, 1500)
GAP = 4
#: Frames are shrunk to this height.
TALLEST = 480


def sheets(frames: list[bytes]) -> Iterator[Image.Image]:
    """Shrink the frames, and yield sheets that hold them in rows."""
    pictures = [Image.open(BytesIO(frame)) for frame in frames]
    for picture in pictures:
        picture.thumbnail((SHEET[0] // 4 - GAP, TALLEST))
    width, height = (side + GAP for side in pictures[0].size)
    columns, rows = SHEET[0] // width, SHEET[1] // height
    for first in range(0, len(pictures), columns * rows):
        sheet = Image.new("RGB", (columns * width, rows * height), "grey")
        for nth, picture in enumerate(pictures[first : first + columns * rows]):
            sheet.paste(picture, (nth % columns * width, nth // columns * height))
        yield sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("out/filmstrips"))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    whole = eventful_game()
    storage = on_table(replace(whole, moves=()))
    with visiting() as visit:
        for language, size in product(arguments.languages, arguments.sizes):
            tab = visit(
                "/terror",
                storage=storage,
                language=language,
                size=SIZES[size],
                motion=True,
                script=STOP_TIME,
                wait=False,
            )
            tab.wait("busy")
            frames = [
                photograph(tab, shot.milliseconds or 1000)
                for shot in shots(tab, whole)
                if not shot.tap.startswith(("card", "style"))
            ]
            tab.page.close()
            for number, sheet in enumerate(sheets(frames), 1):
                sheet.save(arguments.out / f"{size}-{language}-{number:02}.png")
    print(f"The filmstrips are in {arguments.out}.")


if __name__ == "__main__":
    main()
