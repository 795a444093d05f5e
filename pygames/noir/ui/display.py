"""The scene with the player's selection: what every part of the table is drawn from."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Translator
from pygames.noir.rules import events
from pygames.noir.rules.cards import Card
from pygames.noir.ui.pieces import fly_key
from pygames.noir.ui.selection import Selection
from pygames.noir.view import View


class Display(NamedTuple):
    view: View
    t: Translator
    selection: Selection
    event: object
    #: Whether taps make moves now.
    live: bool

    @property
    def step(self) -> str:
        """The decision on show. While an event plays there is none."""
        return "" if self.event else self.view.step

    @property
    def in_play(self) -> Card | None:
        return None if self.event else self.selection.in_play(self.view)

    @property
    def held_up(self) -> Card | None:
        """The card shown large in the middle of the table, before it goes to its area."""
        match self.event:
            case events.Checked(card):
                return card
            case events.VictimFound(victim, cause) if cause != "setup":
                return victim
        return None

    def intends(self, intent: str) -> bool:
        return bool(self.step) and self.selection.intent == intent

    def say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.table.{key}", **values)

    def offer(self, action: str, *, pressed: bool) -> dict[str, object]:
        """The attributes of a card or button that builds up a move."""
        if not self.live:
            return {"data_picked": pressed or None}
        return {
            "data_act": action,
            "data_play": action.split()[0],
            "aria_pressed": pressed,
            "data_picked": pressed or None,
        }

    def flight(self, card: Card) -> dict[str, object]:
        """The attributes that make a card fly to where it is drawn."""
        if card == self.held_up:
            return {}
        match self.event:
            case events.Drawn(moved) if moved == card:
                return {"data_fly": fly_key(card), "data_fly_from": pile_key("deck")}
            case events.Taken(moved, source) | events.Swapped(_, moved, source) if moved == card:
                return {"data_fly": fly_key(card), "data_fly_from": pile_key(source)}
        return {"data_fly": fly_key(card)}


def pile_key(area: str) -> str:
    return f"pile:{area}"
