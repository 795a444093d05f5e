"""What a seat may know, and the way back from there to a state that could be the true one."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, NamedTuple

from pygames.core.game import FACE_UP
from pygames.core.luck import Rng
from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.rules import contest, dice, scoring
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, Card, mastermind_of, without
from pygames.terror.rules.contest import Standing
from pygames.terror.rules.detective import Detective, DetectiveView
from pygames.terror.rules.masterminds import escapes
from pygames.terror.rules.position import Phase, dealt_face_down
from pygames.terror.rules.state import State


class View(NamedTuple):
    """The fields of ``Position``. A face-down incident card is None."""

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
    waiting: tuple[int, ...]
    declared: str

    def prizes(self, incident: int) -> tuple[Card, Card]:
        """The top and the bottom card of an incident, once they are face up."""
        top, bottom = self.top[incident - 1], self.bottom[incident - 1]
        assert top and bottom
        return top, bottom

    @property
    def me(self) -> DetectiveView:
        """Only for a seat's own view."""
        return self.detectives[self.seat]

    def standings(self) -> dict[int, Standing]:
        return contest.standings(self.detectives, self.incident, self.heroes)

    def places(self) -> list[tuple[int, ...]]:
        """Who is first and who is second on the open incident, as it stands."""
        return contest.places(self.rules, self.standings())

    def scores(self) -> list[int]:
        return [scoring.score(self.rules, detective).total for detective in self.detectives]

    def cover(self, seat: int, incident: int) -> int:
        cards = self.top[incident - 1], self.bottom[incident - 1]
        return dice.cover(self.rules, self.detectives[seat].stand, cards)

    def martyr_gain(self, seat: int, incident: int) -> int:
        """What a seat would gain by dying on an incident whose top card is face up."""
        top = self.top[incident - 1]
        assert top
        bonus = scoring.martyr_bonus(self.rules, VALUE[top], incident, len(self.detectives))
        return bonus + scoring.stand_bonus(self.detectives[seat])

    def would_escape(self, seat: int, card: Card) -> bool:
        """Whether this card, won now, would be lost at the mastermind check."""
        stand = self.detectives[seat].stand
        return escapes(card, stand) and self.rules.checks_masterminds(self.season)

    def points(self, seat: int, card: Card) -> int:
        """What this card, won now, scores in the end, sets aside."""
        return self.rules.assist_value if self.would_escape(seat, card) else VALUE[card]

    def may_yet_arrest(self, suit: str) -> bool:
        """At a season's end: whether this suit's mastermind can turn up in one that checks."""
        if mastermind_of(suit) in self.unseen:
            return self.rules.checks_masterminds(self.season + 1)
        return mastermind_of(suit) in self.discards and self.rules.checks_masterminds(SEASONS)


_OPEN = View._fields[View._fields.index("rules") :]
_detective_fields = attrgetter(*DetectiveView._fields)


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
    return View(seat, detectives, top, bottom, unseen, **_open_fields(state))


def _open_fields(source: State | View) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _OPEN}


def _covered(state: State, row: int) -> tuple[Card | None, ...]:
    return tuple(
        None if dealt_face_down(state.season, row, column) else card
        for column, card in enumerate((state.top, state.bottom)[row])
    )


def _detective_view(state: State, detective: Detective, *, own: bool) -> DetectiveView:
    def shown(cards: tuple[int, ...], count: int) -> tuple[int | None, ...]:
        return cards[:count] + (None,) * (len(cards) - count)

    whole = DetectiveView._make(_detective_fields(detective))
    if own:
        return whole
    first = shown(detective.first, 0 if state.phase is Phase.FIRST else INCIDENTS)
    return whole._replace(
        first=first, second=shown(detective.second, len(detective.powers)), chosen=None
    )


def sample(view: View, rng: Rng) -> State:
    """Fill in every secret at random."""
    unseen = rng.shuffled(view.unseen)
    top = tuple(card or unseen.pop() for card in view.top)
    bottom = tuple(card or unseen.pop() for card in view.bottom)
    detectives = [_sample_detective(view, seat, rng) for seat in range(len(view.detectives))]
    undealt = tuple(sorted(unseen)) if view.season else view.unseen
    return State(
        detectives=detectives, top=top, bottom=bottom, undealt=undealt, **_open_fields(view)
    )


def _sample_detective(view: View, seat: int, rng: Rng) -> Detective:
    seen = view.detectives[seat]
    spare = rng.shuffled(seen.unseen_actions())
    detective = Detective(**seen._asdict())
    detective.first = tuple(spare.pop() if card is None else card for card in seen.first)
    detective.second = tuple(spare.pop() if card is None else card for card in seen.second)
    has_chosen = view.phase is Phase.STYLE and seen.unset and seat not in view.waiting
    if has_chosen and seen.chosen is None:
        detective.chosen = tuple(card for card in sorted(seen.unset) if rng.below(2))
    return detective
