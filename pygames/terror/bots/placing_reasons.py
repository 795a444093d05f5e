"""Says why one placement beats another: what a card was spent on, and where it does more.

Each reason states a fact that the view shows. The coach's values only choose among the facts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.terror.bots.incident_value import IncidentValue
from pygames.terror.bots.prize_worth import worth
from pygames.terror.bots.reach import Reach, reach, rivals_of
from pygames.terror.bots.reasons import say, to_nearest_five
from pygames.terror.options import HAND_SIZE, HERO, INCIDENTS
from pygames.terror.rules import contest
from pygames.terror.rules.cards import Card, still_held
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.view import View


class _Change(NamedTuple):
    """An incident on which the two placements have different cards."""

    view: View
    incident: int
    played: int
    better: int

    @property
    def is_raise(self) -> bool:
        """Whether the better card is the stronger. Hero Time counts as the strongest."""
        return self.better > self.played

    @property
    def prizes(self) -> tuple[Card | None, Card | None]:
        return self.view.top[self.incident - 1], self.view.bottom[self.incident - 1]

    def own_reach(self, card: int) -> Reach:
        return reach(self.view, self.view.seat, self.incident, second=card)

    def rivals(self) -> dict[int, Reach]:
        view = self.view
        return {seat: reach(view, seat, self.incident) for seat in rivals_of(view, view.seat)}

    def say(self, name: str, **values: object) -> Message:
        cards = {"played": _named(self.played), "better": _named(self.better)}
        return say(name, incident=self.incident, **cards, **values)


def against_placing(
    view: View,
    better: tuple[int, ...],
    played: tuple[int, ...],
    value: Callable[[int, int], int],
    sampled: Mapping[int, Mapping[int, IncidentValue]],
) -> Message:
    """Explain the better placement. ``value`` and ``sampled`` go by column, and then by card."""
    changes = [
        _Change(view, column + 1, played[column], better[column])
        for column in range(INCIDENTS)
        if played[column] != better[column]
    ]
    changes.sort(
        key=lambda c: value(c.incident - 1, c.played) - value(c.incident - 1, c.better),
    )
    raised = [change for change in changes if change.is_raise]
    lowered = [change for change in changes if not change.is_raise]
    fault = next(_faults(lowered), None)
    gain = next(_gains(raised, lowered, sampled), None)
    if fault and gain:
        return say("fault_and_gain", fault=fault, gain=gain)
    return fault or gain or _plain_reason(view, better, played, changes)


def _named(card: int) -> Message | int:
    return Message("terror.names.hero") if card == HERO else card


def _faults(lowered: list[_Change]) -> Iterator[Message]:
    """Find what was wrong with the stronger cards that were played, the plainest fault first."""
    for find in (_clash, _escape, _waste):
        yield from filter(None, map(find, lowered))


def _clash(change: _Change) -> Message | None:
    if change.view.phase is Phase.FIRST or change.played != HERO:
        return None
    is_sure = any(rival.is_hero for rival in change.rivals().values())
    return change.say("hero_clashes") if is_sure else None


def _escape(change: _Change) -> Message | None:
    view = change.view
    top = change.prizes[0]
    if top is None or not view.would_escape(view.seat, top) or view.me.skill.chooses_prize:
        return None
    # A card from the weaker half of the hand goes after nothing.
    is_strong = change.played > sorted(view.rules.action_cards)[HAND_SIZE // 2 - 1]
    is_a_loss = view.rules.assist_value < view.rules.mastermind
    return change.say("chased_escaper") if is_strong and is_a_loss else None


def _waste(change: _Change) -> Message | None:
    if change.view.phase is Phase.FIRST or change.played == HERO:
        return None
    rivals = change.rivals().values()
    lower = change.own_reach(change.better)
    if lower.is_hero:
        is_alone = not any(rival.may_be_hero for rival in rivals)
        return change.say("wasted_on_hero") if is_alone else None
    if all(lower.powers[0] > rival.powers[-1] for rival in rivals):
        return change.say("wasted_ahead")
    most = change.own_reach(change.played).powers[-1]
    ahead = [rival for rival in rivals if rival.powers[0] > most]
    return change.say("wasted_behind") if len(ahead) >= 2 else None


def _gains(
    raised: list[_Change],
    lowered: list[_Change],
    sampled: Mapping[int, Mapping[int, IncidentValue]],
) -> Iterator[Message]:
    """Find what the stronger cards of the better placement are for, the biggest gain first."""
    for change in raised:
        found = (
            _set(change),
            _arrest(change),
            _lone_hero(change),
            _tie(change),
            _likelier(change, sampled),
            _richer(change, lowered),
        )
        yield from filter(None, found)


def _set(change: _Change) -> Message | None:
    for card in filter(None, change.prizes):
        found = worth(change.view, change.view.seat, card)
        if found.completes_set and found.set_points and not found.escapes:
            return change.say("goes_for_set", card=card_name(card), points=found.set_points)
    return None


def _arrest(change: _Change) -> Message | None:
    for card in filter(None, change.prizes):
        if worth(change.view, change.view.seat, card).is_arrested:
            return change.say("goes_for_arrest", card=card_name(card))
    return None


def _lone_hero(change: _Change) -> Message | None:
    if change.view.phase is Phase.FIRST or change.better != HERO:
        return None
    is_alone = not any(rival.may_be_hero for rival in change.rivals().values())
    return change.say("hero_is_alone") if is_alone else None


def _tie(change: _Change) -> Message | None:
    """Find a rival who would win a tie with the played card, where that is the whole difference."""
    view, incident = change.view, change.incident
    if view.phase is Phase.FIRST or change.own_reach(change.better).is_hero:
        return None
    (power,) = change.own_reach(change.played).powers
    own = _tiebreak(view, view.seat, incident)
    for seat, rival in change.rivals().items():
        if rival.is_hero or view.detectives[seat].skill.wins_ties:
            continue
        numbers = (card for card in view.unseen_actions(seat) if card != HERO)
        powers = [reach(view, seat, incident, second=card).powers[0] for card in numbers]
        is_narrow = change.better == change.played + 1 or power == max(powers)
        if power in powers and is_narrow and _tiebreak(view, seat, incident) > own:
            return change.say("loses_tie", power=power)
    return None


def _tiebreak(view: View, seat: int, incident: int) -> int:
    detective = view.detectives[seat]
    first = detective.first[incident - 1]
    assert first is not None
    return contest.tiebreak(first, detective.skill)


def _likelier(
    change: _Change, sampled: Mapping[int, Mapping[int, IncidentValue]]
) -> Message | None:
    if not sampled:
        return None
    by_card = sampled[change.incident - 1]
    ours, theirs = by_card[change.better], by_card[change.played]
    then, now = to_nearest_five(ours.percent_placed()), to_nearest_five(theirs.percent_placed())
    first_then, first_now = (
        to_nearest_five(ours.percent_first()),
        to_nearest_five(theirs.percent_first()),
    )
    if first_then - first_now > max(then - now, 0):
        return change.say("wins_more", then=first_then, now=first_now)
    return change.say("places_more", then=then, now=now) if then > now else None


def _richer(change: _Change, lowered: list[_Change]) -> Message | None:
    """Find an incident with poorer prizes, which got a stronger card than this one did."""
    points = _prize_points(change)
    for other in lowered:
        fewer = _prize_points(other)
        got_more = other.played > change.played
        if points is not None and fewer is not None and fewer < points and got_more:
            return change.say("richer", points=points, other=other.incident, fewer=fewer)
    return None


def _prize_points(change: _Change) -> int | None:
    """Return what the prize for first place is worth to the player, if it is face up."""
    view = change.view
    choices = change.prizes if view.me.skill.chooses_prize else change.prizes[:1]
    totals = [worth(view, view.seat, card).total for card in choices if card]
    return max(totals) if len(totals) == len(choices) else None


def _plain_reason(
    view: View, better: tuple[int, ...], played: tuple[int, ...], changes: list[_Change]
) -> Message:
    """Explain a difference that has no reason on any one incident."""
    if view.phase is Phase.FIRST:
        if HERO in played and HERO not in better:
            return say("hero_shown_early")
        shown, had_shown = (
            sum(card for card in cards if card != HERO) for cards in (better, played)
        )
        if shown > had_shown and not view.me.skill.wins_ties:
            return say("show_more", shown=shown, played=had_shown)
        if shown < had_shown:
            kept = [_named(card) for card in still_held(view.rules, better)]
            return say("keep_more", kept=kept)
    lowered = [change for change in changes if not change.is_raise]
    covered = [c for c in lowered if view.rules.has_damage and view.cover(view.seat, c.incident)]
    if covered:
        return covered[0].say("dice_have_cover")
    last = [c for c in lowered if view.rules.has_damage and c.incident == INCIDENTS]
    if last:
        return last[0].say("low_on_last")
    raised = next((change for change in changes if change.is_raise), None)
    if raised and lowered and lowered[0].incident < raised.incident:
        return raised.say("dice_fail_later", other=lowered[0].incident)
    return changes[0].say("on_balance")
