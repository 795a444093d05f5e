"""Make the README's pictures: a film of one showdown of 24, and three screens of a phone."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from harness.driver import PHONE, visiting
from harness.film import STOP_TIME, photograph, shots
from harness.positions import on_table, squad
from harness.tour import STOPS, show
from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.match.match import frames_of
from pygames.match.protocol import Frame
from pygames.terror.rules import events

SIZE = (960, 600)
FRAME_MS = 60
#: How long a person is shown to think.
CHOICE_MS = 1300
STILLS = ("home", "terror-challenge", "noir-clue")
GAP = 24


def is_worth_watching(frames: Sequence[Frame]) -> bool:
    """Return whether the first incident has a lone hero, a winning throw and a failing one."""
    happened = [event for event, view in frames if (view.season, view.incident) == (1, 1)]
    heroes = next(view.heroes for _, view in frames if view.incident)
    rolls = [event for event in happened if isinstance(event, events.Rolled)]
    climbed = {roll.seat for roll in rolls if sum(throw.power for throw in roll.throws) >= 3}
    second = {
        event.seat for event in happened if isinstance(event, events.Won) and event.place == 2
    }
    fell = any(isinstance(event, events.Casualty) for event in happened)
    return len(heroes) == 1 and len(rolls) == 2 and bool(climbed & second) and fell


def game_to_film() -> Record:
    """Find the game to film."""
    # The players have no names, so that the detectives go by their own.
    seats = tuple(seat._replace(name="") for seat in squad(4, people=4))
    starts = (
        Record("terror", seats=seats, deal=deal, bot_seed=deal, id="film") for deal in range(5000)
    )
    games = (play_out(start, ["random"] * 4)[0] for start in starts)
    return next(game for game in games if is_worth_watching(frames_of(game, TABLE)))


def film() -> Iterator[tuple[bytes, int]]:
    """Yield each picture of the film, with the milliseconds for which it is shown."""
    whole = game_to_film()
    with visiting() as visit:
        storage = on_table(replace(whole, moves=()))
        tab = visit(
            "/terror", storage=storage, size=SIZE, motion=True, script=STOP_TIME, wait=False
        )
        for shot in shots(tab.wait("busy"), whole):
            titles = tab.page.locator(".t-showdown-head h2").all_text_contents()
            if titles and not titles[0].startswith("Incident 1"):
                return
            if titles and shot.tap:
                yield photograph(tab, CHOICE_MS), CHOICE_MS
            elif titles:
                for time in range(0, shot.milliseconds, FRAME_MS):
                    yield photograph(tab, time), FRAME_MS


def stills() -> Image.Image:
    """Return the three screens of a phone side by side."""
    width, height = (2 * side for side in PHONE)
    row = Image.new("RGBA", (len(STILLS) * (width + GAP) - GAP, height))
    with visiting() as visit:
        tab = visit(device_scale_factor=2)
        for nth, stop in enumerate(stop for stop in STOPS if stop.name in STILLS):
            show(tab, stop)
            row.paste(Image.open(BytesIO(photograph(tab, 0))), (nth * (width + GAP), 0))
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs"))
    out = parser.parse_args().out
    pictures, durations = zip(*film(), strict=True)
    first, *rest = (Image.open(BytesIO(picture)) for picture in pictures)
    first.save(
        out / "showdown.webp",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
        quality=70,
    )
    stills().save(out / "screenshot.png", optimize=True)
    print(f"The pictures are in {out}.")


if __name__ == "__main__":
    main()
