"""How the detectives play, counted from public events, for comparing people with bots."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.kit.measures import Counts
from pygames.terror.options import HERO
from pygames.terror.rules import events
from pygames.terror.rules.state import State

HABITS = ("throws", "both_dice", "dies", "hero_first", "best_first", "stand")


class HabitWatcher:
    def __init__(self, state: State, seats: Sequence[int]) -> None:
        self._state = state
        self._seats = seats
        self._seen: dict[str, list[bool]] = {habit: [] for habit in HABITS}

    def on_event(self, event: object) -> None:
        seen = self._seen
        match event:
            case events.Declared(seat, dice) if seat in self._seats:
                seen["throws"].append(dice != "pass")
                if dice != "pass":
                    seen["both_dice"].append(dice == "both")
            case events.FirstCardsShown():
                for seat in self._seats:
                    self._note_first_cards(self._state.detectives[seat].first)
            case events.StyleShown(seat, stand, coop) if seat in self._seats:
                seen["stand"] += [True] * len(stand) + [False] * len(coop)

    def _note_first_cards(self, cards: tuple[int, ...]) -> None:
        rules = self._state.rules
        if cards:  # A martyr has none.
            self._seen["best_first"].append(max(rules.numbers) in cards)
            if HERO in rules.action_cards:
                self._seen["hero_first"].append(HERO in cards)

    def counts(self) -> Counts:
        seen = dict(self._seen)
        if self._state.over and self._state.rules.has_martyrs:
            seen["dies"] = [self._state.detectives[seat].martyr for seat in self._seats]
        return {habit: (sum(times), len(times)) for habit, times in seen.items()}
