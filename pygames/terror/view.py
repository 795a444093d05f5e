"""What a seat may know of a game, and how to guess a whole state from that."""

from __future__ import annotations

from collections.abc import Container
from operator import attrgetter
from typing import NamedTuple

from pygames.core.game import FACE_UP
from pygames.core.luck import Rng
from pygames.terror.options import SEASONS, Rules
from pygames.terror.rules import contest, dice, scoring
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, Card, mastermind_of, still_held, without
from pygames.terror.rules.contest import Standing
from pygames.terror.rules.detective import Detective, DetectiveView
from pygames.terror.rules.masterminds import escapes
from pygames.terror.rules.position import Phase, dealt_face_down
from pygames.terror.rules.state import State


class View(NamedTuple):
    """A ``Position`` as one seat sees it. A face-down incident card is None."""

    seat: int
    detectives: tuple[DetectiveView, ...]
    top: tuple[Card | None, ...]
    bottom: tuple[Card | None, ...]
    #: The undealt and the face-down incident cards together, sorted.
    unseen: tuple[Card, ...]
    # The rest is open to all.
    rules: Rules
    phase: Phase
    season: int
    incident: int
    takers: tuple[tuple[int | None, int | None], ...]
    discards: tuple[Card, ...]
    heroes: tuple[int, ...]
    leaders: tuple[int, ...]
    waiting: tuple[int, ...]
    declared: str

    def prizes(self, incident: int) -> tuple[Card, Card]:
        """The top and the bottom card of an incident, once they are face up."""
        top, bottom = self.top[incident - 1], self.bottom[incident - 1]
        assert top
        assert bottom
        return top, bottom

    @property
    def me(self) -> DetectiveView:
        """The detective whose view this is. The table's view has none."""
        return self.detectives[self.seat]

    @property
    def is_score_sheet(self) -> bool:
        """Whether this is the end of a game of which only the cards held at the end are known."""
        return self.phase is Phase.OVER and not self.top

    def standings(self) -> dict[int, Standing]:
        return contest.standings(self.detectives, self.incident, self.heroes)

    def scores(self) -> list[int]:
        """The score of each seat, without the dummies, who sit last."""
        return scoring.totals(self.rules, self.detectives)

    def unseen_actions(self, seat: int) -> list[int]:
        """The action cards that a seat has in hand or face down, in rising order."""
        detective = self.detectives[seat]
        return still_held(self.rules, detective.first + detective.second)

    def cover(self, seat: int, incident: int) -> int:
        cards = self.top[incident - 1], self.bottom[incident - 1]
        return dice.cover(self.rules, self.detectives[seat].stand, cards)

    def martyr_gain(self, seat: int, incident: int) -> int:
        """What a seat would gain by dying on an incident whose top card is face up."""
        return self.martyr_bonus(incident) + scoring.stand_bonus(self.detectives[seat])

    def martyr_bonus(self, incident: int) -> int:
        top = self.top[incident - 1]
        assert top
        seats = len(self.detectives)
        return scoring.martyr_bonus(self.rules, VALUE[top], self.season, incident, seats)

    def would_escape(self, seat: int, card: Card) -> bool:
        """Whether this card, won now, would be lost at the mastermind check."""
        stand = self.detectives[seat].stand
        return escapes(self.rules, card, stand) and self.rules.checks_masterminds(self.season)

    def points(self, seat: int, card: Card) -> int:
        """What this card would score in the end if the seat won it now, not counting sets."""
        value = VALUE[card]
        # The bots ask often, and the first test is much quicker than the second.
        is_lost = value == self.rules.mastermind and self.would_escape(seat, card)
        return self.rules.assist_value if is_lost else value

    def may_yet_arrest(self, suit: str) -> bool:
        """Whether this suit's mastermind can still appear in a later season that checks him."""
        mastermind = mastermind_of(self.rules, suit)
        if mastermind in self.unseen:
            return self.rules.checks_masterminds(self.season + 1)
        return mastermind in self.discards and self.rules.checks_masterminds(SEASONS)


_OPEN = View._fields[View._fields.index("rules") :]
_open_fields = attrgetter(*_OPEN)
_detective_fields = attrgetter(*DetectiveView._fields)
_FIRST, _SECOND, _CHOSEN = map(DetectiveView._fields.index, ("first", "second", "chosen"))


def view_of(state: State, seat: int) -> View:
    sees_incidents = (
        state.phase is not Phase.FIRST
        or seat == FACE_UP
        or (seat >= 0 and state.detectives[seat].skill.sees_hidden_incidents)
    )
    top: tuple[Card | None, ...] = state.top
    bottom: tuple[Card | None, ...] = state.bottom
    unseen = state.undealt
    if not sees_incidents:
        top, bottom = _covered(state, TOP), _covered(state, BOTTOM)
        seen = tuple(card for card in top + bottom if card)
        unseen = tuple(sorted(unseen + without(state.top + state.bottom, seen)))
    detectives = tuple(
        _detective_view(state, detective, own=seat in (other, FACE_UP))
        for other, detective in enumerate(state.detectives)
    )
    return View(seat, detectives, top, bottom, unseen, *_open_fields(state))


def _covered(state: State, row: int) -> tuple[Card | None, ...]:
    return tuple(
        None if dealt_face_down(state.season, row, column) else card
        for column, card in enumerate((state.top, state.bottom)[row])
    )


def _detective_view(state: State, detective: Detective, *, own: bool) -> DetectiveView:
    """A detective as a seat sees him. This edits a list, which is quicker than ``_replace``."""
    fields = list(_detective_fields(detective))
    if not own:
        first, second = detective.first, detective.second
        shown = len(detective.powers)
        if state.phase is Phase.FIRST:
            fields[_FIRST] = (None,) * len(first)
        fields[_SECOND] = second[:shown] + (None,) * (len(second) - shown)
        fields[_CHOSEN] = None
    return DetectiveView._make(fields)


def with_second_cards_down(view: View, seat: int, incidents: Container[int]) -> View:
    """Hide a seat's second cards on these incidents, unless they have been turned over."""
    detectives = list(view.detectives)
    detective = detectives[seat]
    second = tuple(
        None if number in incidents and number > len(detective.powers) else card
        for number, card in enumerate(detective.second, 1)
    )
    detectives[seat] = detective._replace(second=second)
    return view._replace(detectives=tuple(detectives))


def sample(view: View, rng: Rng) -> State:
    """Make a state that fits the view, with every secret filled in at random."""
    unseen = rng.shuffled(view.unseen)
    top = tuple(card or unseen.pop() for card in view.top)
    bottom = tuple(card or unseen.pop() for card in view.bottom)
    detectives = [_sample_detective(view, seat, rng) for seat in range(len(view.detectives))]
    undealt = tuple(sorted(unseen)) if view.season else view.unseen
    known = dict(zip(_OPEN, _open_fields(view), strict=True))
    return State(detectives=detectives, top=top, bottom=bottom, undealt=undealt, **known)


def _sample_detective(view: View, seat: int, rng: Rng) -> Detective:
    seen = view.detectives[seat]
    spare = rng.shuffled(view.unseen_actions(seat))
    detective = Detective(**seen._asdict())
    detective.first = tuple(spare.pop() if card is None else card for card in seen.first)
    detective.second = tuple(spare.pop() if card is None else card for card in seen.second)
    has_chosen = view.phase is Phase.STYLE and seen.unset and seat not in view.waiting
    if has_chosen and seen.chosen is None:
        detective.chosen = tuple(card for card in sorted(seen.unset) if rng.below(2))
    return detective
