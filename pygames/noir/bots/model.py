"""The hard bot's model of a position some turns ahead.

It follows the rules, except where they need a card that nobody has seen: such cards are only
counted, and a sanity check becomes odds of more madness.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygames.noir.bots.card_sets import ALL_TYPES, PLANNED_EFFECTS, CardSets, each, first
from pygames.noir.rules.case import Case
from pygames.noir.rules.conditions import (
    can_close,
    is_overfull,
    is_solved,
    keys_after,
    madness_room,
    steps_after,
    steps_after_closing,
    steps_after_discarding,
    takes_min3,
    time_is_up,
)
from pygames.noir.rules.steps import Area, Step, Steps
from pygames.noir.view import View

CERTAIN = 1 << 20
#: An action or a question's step, then its card or cards, then a case's index or a second card.
Decision = tuple[Literal["take", "pass", "play", "close", "swap"] | Step, int, int]


class ModelCase(NamedTuple):
    """An open case, as sets of cards and of types."""

    edge: int
    cards: int = 0
    keys: int = 0
    #: The types that it would still show after giving up one puzzle of each type.
    safe_types: int = 0
    #: The types of its puzzles.
    puzzle_types: int = 0

    @classmethod
    def of(cls, case: Case, sets: CardSets) -> ModelCase:
        cards = sets.set_of(case.clues)
        puzzle_types = sets.types_in(cards & sets.puzzles)
        safe_types = sets.types_in(cards & ~_one_puzzle_each(cards, puzzle_types, sets))
        return cls(case.last.right_bits, cards, case.keys, safe_types, puzzle_types)

    @property
    def closable(self) -> bool:
        return can_close((self.safe_types | self.puzzle_types).bit_count())

    def takes(self, sets: CardSets, unlocked: bool = False) -> int:
        """The cards that can be played here."""
        cards = sets.following[self.edge]
        if not takes_min3(self.cards.bit_count()):
            cards &= ~sets.min3
        return cards if self.keys or unlocked else cards & ~sets.locked

    def best_puzzles(self, sets: CardSets, picture: int) -> int:
        new = self.puzzle_types & ~picture
        kept = new & self.safe_types
        if self.safe_types | self.puzzle_types == ALL_TYPES:
            kept |= first(new & ~self.safe_types)
        return _one_puzzle_each(self.cards, kept, sets)


@dataclass(slots=True)
class Model:
    sets: CardSets
    #: The leads that are known. Those drawn on the way are not.
    leads: tuple[int, ...]
    hand: int
    #: The cards of the deck and of the leads.
    coming: int
    discard: int
    time: int
    madness: int
    closed: int
    #: The types in the big picture.
    picture: int
    cases: tuple[ModelCase, ...]
    expert: bool
    victims_left: int
    #: The edge that a new victim is taken to have.
    next_victim: int
    deck_size: int
    #: The gaps in the leads, to be filled at the end of the turn.
    gaps: int
    #: How many unseen cards the sanity checks have drawn.
    checked: int = 0
    #: The chances, out of CERTAIN, that the checks added 0, 1, 2... madness. The rest is a loss.
    odds: tuple[int, ...] = (CERTAIN,)
    won: bool = False
    #: For each turn so far, the card that was played, or 0.
    plays: tuple[int, ...] = ()
    #: The decisions that led here, after the first.
    decisions: tuple[Decision, ...] = ()
    #: Each case that was closed on the way, with the pieces that it gave up.
    closings: tuple[tuple[ModelCase, int], ...] = ()

    @classmethod
    def of(cls, view: View, sets: CardSets) -> Model:
        return cls(
            sets,
            leads=tuple(map(sets.bit, view.leads)),
            hand=sets.set_of(view.hand),
            coming=sets.set_of(view.deck + view.leads),
            discard=sets.set_of(view.discard),
            time=sets.set_of(view.time),
            madness=sets.set_of(view.madness),
            closed=sets.set_of(view.closed),
            picture=sets.types_in(sets.set_of(view.big_picture)),
            cases=tuple(ModelCase.of(case, sets) for case in view.cases),
            expert=view.expert,
            victims_left=view.victims_left,
            next_victim=first(view.unseen_victims[0].right_bits) if view.victims_left else 0,
            deck_size=len(view.deck),
            gaps=view.rules.leads - len(view.leads),
        )

    def copy(self) -> Model:
        # Spelt out, because dataclasses.replace is five times slower.
        return Model(
            self.sets, self.leads, self.hand, self.coming, self.discard, self.time, self.madness,
            self.closed, self.picture, self.cases, self.expert, self.victims_left,
            self.next_victim, self.deck_size, self.gaps, self.checked, self.odds, self.won,
            self.plays, self.decisions, self.closings,
        )  # fmt: skip

    @property
    def over(self) -> bool:
        return self.won or not self.odds

    @property
    def madness_room(self) -> int:
        return madness_room(self.sets.rules, self.madness.bit_count())

    @property
    def deck(self) -> int:
        return self.coming & ~sum(self.leads)

    @property
    def wanted(self) -> int:
        """The puzzles of the types that neither the big picture nor an open case has."""
        found = self.picture
        for case in self.cases:
            found |= case.puzzle_types
        return self.sets.puzzles & ~self.sets.of_types[found]

    def pile(self, area: Area) -> int:
        if area == "deck":
            return self.deck if self.deck_size else 0
        cards: int = sum(self.leads) if area == "leads" else getattr(self, area)
        return cards

    # These methods change the model. Those that can bring further steps return them.

    def discard_card(self, card: int) -> Steps:
        self._remove(card)
        if card & self.sets.clocks:
            self.time |= card
        else:
            self.discard |= card
        return steps_after_discarding(self.sets.card[card])

    def take(self, card: int) -> Steps:
        self._remove(card)
        self.hand |= card
        return (Step.HAND_LIMIT,) if is_overfull(self.sets.rules, self.hand.bit_count()) else ()

    def play(self, card: int, at: int) -> Steps:
        """Play the lead, or discard it and play a hand card; with the expert's key if need be."""
        sets, rules, case = self.sets, self.sets.rules, self.cases[at]
        discard_steps = () if card == self.leads[0] else self.discard_card(self.leads[0])
        self._remove(card)
        if card & sets.locked and not case.keys:
            self.expert = False
        clue, kind = sets.card[card], sets.type[card]
        puzzle_type = kind if card & sets.puzzles else 0
        case = ModelCase(
            clue.right_bits,
            case.cards | card,
            keys_after(rules, case.keys, clue),
            case.safe_types | (kind & (case.puzzle_types | ~puzzle_type)),
            case.puzzle_types | puzzle_type,
        )
        self.cases = (*self.cases[:at], case, *self.cases[at + 1 :])
        self.plays = (*self.plays[:-1], card)
        steps = steps_after(rules, case.cards.bit_count(), clue)
        return discard_steps + steps[: len(steps) - len(clue.effects) + PLANNED_EFFECTS]

    def close(self, at: int, puzzles: int) -> Steps:
        discard_steps = self.discard_card(self.leads[0])
        case = self.cases[at]
        self.cases = self.cases[:at] + self.cases[at + 1 :]
        self.picture |= self.sets.types_in(puzzles)
        self.closed |= case.cards & ~puzzles
        self.closings += ((case, puzzles),)
        types = case.safe_types | case.puzzle_types
        return discard_steps + steps_after_closing(types.bit_count(), len(self.cases))

    def swap(self, card: int, other: int) -> None:
        both = card | other
        self.expert = False
        self.hand ^= both
        if other in self.leads:
            self.leads = tuple(card if lead == other else lead for lead in self.leads)
        for area in ("coming", "discard", "time", "madness", "closed"):
            if getattr(self, area) & other:
                setattr(self, area, getattr(self, area) ^ both)

    def advance(self, card: int) -> None:
        self.leads = (card, *[lead for lead in self.leads if lead != card])

    def reverse(self) -> None:
        """Turn the leads round. If an unseen lead then comes first, no lead is known any more."""
        all_known = len(self.leads) + self.gaps == self.sets.rules.leads
        self.leads = self.leads[::-1] if all_known else ()

    def shuffle_in(self, area: str) -> None:
        cards = getattr(self, area)
        setattr(self, area, 0)
        self.coming |= cards
        self.deck_size += cards.bit_count()
        if area == "discard":
            self.deck_size += self.checked
            self.checked = 0

    def check(self) -> None:
        if not self._draw():
            return
        deck = self.deck
        size, mad = max(deck.bit_count() - self.checked, 1), (deck & self.sets.mad).bit_count()
        odds = [*self.odds, 0]
        for drawn, chance in enumerate(self.odds):
            worse = chance * min(max(mad - drawn, 0), size) // size
            odds[drawn] -= worse
            odds[drawn + 1] += worse
        self.odds = tuple(odds)
        self.checked += 1

    def end_turn(self) -> None:
        rules = self.sets.rules
        if is_solved(rules, self.picture.bit_count()):
            self.won = True
            return
        self.odds = self.odds[: max(madness_room(rules, self.madness.bit_count()), 0)]
        if time_is_up(rules, self.time.bit_count()):
            self._new_victim()
            self.discard = self.discard | self.time
            self.time = 0
        if not self.cases:
            self._new_victim()
        while self.gaps and self._draw():
            self.gaps -= 1

    def _draw(self) -> bool:
        if not self.deck_size:
            self._new_victim()
            self.shuffle_in("discard")
        if not (self.deck_size and self.odds):
            return False
        self.deck_size -= 1
        return True

    def _new_victim(self) -> None:
        if self.victims_left:
            self.victims_left -= 1
            self.cases += (ModelCase(self.next_victim),)
        else:
            self.odds = ()

    def _remove(self, card: int) -> None:
        """Remove a card from wherever it lies."""
        if card & self.hand:
            self.hand ^= card
        elif card in self.leads:
            self.coming ^= card
            at = self.leads.index(card)
            self.leads = self.leads[:at] + self.leads[at + 1 :]
            self.gaps += 1
        elif card & self.coming:
            self.coming ^= card
            self.deck_size -= 1
        else:
            self.discard &= ~card
            self.time &= ~card
            self.madness &= ~card
            self.closed &= ~card


def _one_puzzle_each(cards: int, types: int, sets: CardSets) -> int:
    return sum(first(cards & sets.puzzles & sets.of_types[kind]) for kind in each(types))
