"""The move that a player is building up, before it is confirmed."""

from __future__ import annotations

from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import Card, still_held
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase
from pygames.terror.view import View


def hand_of(view: View, seat: int) -> list[int]:
    return still_held(view.rules, view.detectives[seat].first)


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
        #: The unset cards that go to Stand, by their indices among them. The rest go to Coop.
        self.to_stand: set[int] = set()

    def tap_card(self, hand: list[int], index: int) -> None:
        if index in self.slots:
            return
        if self.target is None:
            self.lifted = None if self.lifted == index else index
        else:
            self._put(hand, index, self.target)

    def tap_slot(self, hand: list[int], slot: int) -> None:
        """Select an incident. If the selected one holds a card, move that card or take it back."""
        target = self.target
        if self.lifted is not None:
            self._put(hand, self.lifted, slot)
        elif target is None or (index := self.slots[target]) is None:
            self.target = slot
        else:
            self.drop(hand, index, None if slot == target else slot)

    def drop(self, hand: list[int], index: int, slot: int | None) -> None:
        """Move a card to an incident, or with None back to the hand."""
        source = self.slots.index(index) if index in self.slots else None
        if source is not None:
            self.slots[source] = None if slot is None else self.slots[slot]
        if slot is not None:
            self._put(hand, index, slot)
        elif source is not None:
            self.target = source
            self.lifted = None

    def tap_option(self, option: str) -> None:
        self.option = option

    def tap_style(self, index: int, stands: bool) -> None:
        self.to_stand = self.to_stand | {index} if stands else self.to_stand - {index}

    def _put(self, hand: list[int], index: int, slot: int) -> None:
        self.slots[slot] = index
        self.lifted = None
        self._place_what_is_forced(hand)
        gaps = [gap for gap in range(INCIDENTS) if self.slots[gap] is None]
        self.target = min(gaps, key=lambda gap: (gap - slot) % INCIDENTS, default=None)

    def _place_what_is_forced(self, hand: list[int]) -> None:
        """Place the remaining cards if they are all alike and just fill the gaps."""
        rest = [index for index in range(len(hand)) if index not in self.slots]
        if len(rest) == self.slots.count(None) and len({hand[index] for index in rest}) == 1:
            self.slots = [rest.pop() if index is None else index for index in self.slots]

    def move(self, view: View, seat: int) -> Decision | None:
        """The move, once it is complete."""
        if view.phase in (Phase.FIRST, Phase.SECOND):
            hand = hand_of(view, seat)
            cards = tuple(hand[index] for index in self.slots if index is not None)
            return Placement(seat, cards) if len(cards) == INCIDENTS else None
        unset = unset_of(view, seat)
        if view.phase is Phase.STYLE:
            return Stand(seat, tuple(unset[index] for index in self.to_stand))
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
                selection.to_stand = set(_indices_of(move.cards, unset))
        return selection


def _indices_of(cards: tuple[object, ...], among: list[int] | list[Card]) -> list[int]:
    """The index of each card in a list. Equal cards get different indices."""
    indices: list[int] = []
    for card in cards:
        indices.append(
            next(i for i, other in enumerate(among) if other == card and i not in indices)
        )
    return indices
