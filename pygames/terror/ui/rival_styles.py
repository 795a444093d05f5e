"""The rivals' playing styles: how they are dealt, and when a player may learn them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pygames.core.bots import LEVELS
from pygames.core.luck import mix
from pygames.core.messages import Message
from pygames.core.record import MAX_NUMBER, Record, Seat
from pygames.kit.names import shown_seats
from pygames.kit.screen import Shell
from pygames.kit.table import Scene
from pygames.terror.game import GAME
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

#: The rivals of each day's deal depend on these styles and on their order: they must never change.
STYLES = ("bluffer", "show_off", "gambler", "worrier", "glory_seeker")
#: Keeps these draws apart from the cards and dice of a deal with the same seed.
_KEY = 0x57F1E5


def with_styles(record: Record, seed: int) -> Record:
    """Give each bot a different playing style. People, their stand-ins and dummies get none.

    A seed gives each seat the same style on every machine and in every release.
    """
    dealt = sorted(STYLES, key=lambda style: mix(seed, _KEY, STYLES.index(style)))
    contenders = GAME.contenders(record.rules, len(record.seats))
    seats = []
    for number, (seat, shown) in enumerate(zip(record.seats, shown_seats(record), strict=True)):
        is_rival = number < contenders and seat.bot in LEVELS and not shown.stands_in
        seats.append(seat._replace(style=dealt[number] if is_rival else ""))
    return replace(record, seats=tuple(seats))


def with_new_styles(record: Record, shell: Shell) -> Record:
    """Deal styles by chance. They do not follow from the deal number, which a player may know."""
    return with_styles(record, shell.device.random_number(MAX_NUMBER))


def has_styles(seats: Iterable[Seat]) -> bool:
    return any(seat.style in STYLES for seat in seats)


def revealed_style(scene: Scene[View], seat: int) -> str | None:
    """Return a rival's style once the game is over. Until then no page may name it."""
    style = scene.seats[seat].style
    is_over = scene.is_over or scene.view.phase is Phase.OVER
    return style if is_over and style in STYLES else None


def style_name(style: str) -> Message:
    return Message(f"terror.styles.{style}")
