"""The move that a player is building up, before it is confirmed."""

from __future__ import annotations

from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import Card, still_held
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase
from pygames.terror.view import View


def hand_of(view: View, seat: int) -> list[int]:
    return still_held(tuple(card for card in view.detectives[seat].first if card is not None))


def unset_of(view: View, seat: int) -> list[Card]:
    return sorted(view.detectives[seat].unset)


class Selection:
    def __init__(self) -> None:
        #: For each incident, the index in the hand of the card put there.
        self.slots: list[int | None] = [None] * INCIDENTS
        #: The incident that the next card goes to.
        self.target: int | None = 0
        #: A card picked up while every incident already has one.
        self.lifted: int | None = None
        #: The dice, the row or the index among the unset cards, whichever is asked for.
        self.option: str | None = None
        #: Whether each unset card goes to Stand, by its index among them.
        self.to_stand: dict[int, bool] = {}

    def tap_card(self, index: int) -> None:
        if self.target is None:
            self.lifted = None if self.lifted == index else index
        else:
            self._put(index, self.target)

    def tap_slot(self, slot: int) -> None:
        """Aim at an incident. From a filled one, a tap moves its card, or takes it back."""
        target = self.target
        if self.lifted is not None:
            self._put(self.lifted, slot)
        elif target is None or self.slots[target] is None:
            self.target = slot
        elif target == slot:
            self.slots[slot] = None
        else:
            self.slots[target], self.slots[slot] = self.slots[slot], self.slots[target]
            self._aim_at_next_gap(target)

    def tap_option(self, option: str) -> None:
        self.option = option

    def tap_style(self, index: int, stands: bool) -> None:
        self.to_stand[index] = stands

    def _put(self, index: int, slot: int) -> None:
        self.slots[slot], self.lifted = index, None
        self._aim_at_next_gap(slot)

    def _aim_at_next_gap(self, start: int) -> None:
        order = [(start + step) % INCIDENTS for step in range(INCIDENTS)]
        self.target = next((slot for slot in order if self.slots[slot] is None), None)

    def move(self, view: View, seat: int) -> Decision | None:
        """The move, once it is complete."""
        if view.phase in (Phase.FIRST, Phase.SECOND):
            hand = hand_of(view, seat)
            cards = tuple(hand[index] for index in self.slots if index is not None)
            return Placement(seat, cards) if len(cards) == INCIDENTS else None
        unset = unset_of(view, seat)
        if view.phase is Phase.STYLE:
            stand = tuple(card for index, card in enumerate(unset) if self.to_stand.get(index))
            return Stand(seat, stand) if len(self.to_stand) == len(unset) else None
        if self.option is None:
            return None
        if view.phase is Phase.CHALLENGE:
            return Challenge(seat, self.option)
        if view.phase is Phase.TAKE:
            return Take(seat, int(self.option))
        return Discard(seat, unset[int(self.option)])

    @classmethod
    def of(cls, view: View, move: Decision) -> Selection:
        selection = cls()
        unset = unset_of(view, move.seat)
        match move:
            case Placement():
                selection.slots = list(_indices_of(move.cards, hand_of(view, move.seat)))
                selection.target = None
            case Challenge():
                selection.option = move.dice
            case Take():
                selection.option = str(move.row)
            case Discard():
                selection.option = str(unset.index(move.card))
            case Stand():
                standing = _indices_of(move.cards, unset)
                selection.to_stand = {index: index in standing for index in range(len(unset))}
        return selection


def _indices_of(cards: tuple[object, ...], among: list[int] | list[Card]) -> list[int]:
    """Where each card is in a list, with twins kept apart."""
    indices: list[int] = []
    for card in cards:
        indices.append(
            next(i for i, other in enumerate(among) if other == card and i not in indices)
        )
    return indices
