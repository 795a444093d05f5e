"""A season: the deal, two placements, five incidents and the season's end."""

from __future__ import annotations

from operator import attrgetter

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.terror.rules import events, incident
from pygames.terror.rules.cards import INCIDENTS, SEASONS, Card, action_name, still_held
from pygames.terror.rules.detective import without
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.moves import Deal, Placement, Stand
from pygames.terror.rules.position import (
    DEAL,
    FIRST,
    OVER,
    SECOND,
    STYLE,
    Position,
)

_is_martyr = attrgetter("martyr")


def dealable(position: Position) -> tuple[Card, ...]:
    """The cards from which the next season is dealt."""
    return (
        position.undealt + position.discards if position.season + 1 == SEASONS else position.undealt
    )


def deal(position: Position, move: Deal, tell: Listener | None) -> None:
    top, bottom = move.top, move.bottom
    if len(top) != INCIDENTS or len(bottom) != INCIDENTS:
        raise IllegalMoveError("terror.errors.deal_shape")
    rest = list(dealable(position))
    for card in top + bottom:
        if card not in rest:
            raise IllegalMoveError("terror.errors.not_dealable", card=card)
        rest.remove(card)
    position.season += 1
    position.undealt = tuple(sorted(rest))
    if position.season == SEASONS:
        position.discards = ()
    position.top, position.bottom = top, bottom
    position.incident, position.takers, position.heroes = 0, (), ()
    skills_apply = position.rules.skills_apply(position.season)
    for detective in position.detectives:
        detective.skill = detective.role if skills_apply else ""
        detective.present = not detective.martyr
        detective.first = detective.second = detective.powers = detective.throws = ()
    position.phase, position.waiting = FIRST, _living(position)
    if tell:
        tell(events.Dealt(position.season))


def place(position: Position, move: Placement, tell: Listener | None) -> None:
    seat, cards = move.seat, move.cards
    detective = position.detectives[seat]
    if len(cards) != INCIDENTS:
        raise IllegalMoveError("terror.errors.place_shape")
    try:
        still_held(detective.first + cards)
    except ValueError:
        held = [action_name(card) for card in still_held(detective.first)]
        raise IllegalMoveError("terror.errors.not_held", cards=held) from None
    _strike_off(position, seat)
    if position.phase is SECOND:
        detective.second = cards
        return
    detective.first = cards
    if not position.waiting:
        position.phase, position.waiting = SECOND, _living(position)
        if tell:
            tell(events.FirstCardsShown(position.season))


def go_on(position: Position, tell: Listener | None) -> None:
    """Run through incidents, and the season's end, until somebody must move."""
    while not position.waiting:
        if all(map(_is_martyr, position.detectives)):
            _end_game(position, tell, all_martyrs=True)
            return
        if position.incident == INCIDENTS:
            _end_season(position, tell)
            return
        incident.reveal(position, tell)


def _end_season(position: Position, tell: Listener | None) -> None:
    for seat in _living(position):
        check_masterminds(position, seat, tell)
    if position.season == SEASONS:
        if position.rules.finale != "as_written":
            for detective in position.detectives:
                detective.set_cards(stand=())
        _end_game(position, tell, all_martyrs=False)
        return
    position.phase = STYLE
    position.waiting = tuple(seat for seat, d in enumerate(position.detectives) if d.unset)
    if not position.waiting:
        _show_styles(position, tell)


def choose_style(position: Position, move: Stand, tell: Listener | None) -> None:
    seat, stand = move.seat, move.cards
    detective = position.detectives[seat]
    try:
        without(detective.unset, stand)
    except ValueError:
        raise IllegalMoveError("terror.errors.not_unset", cards=sorted(detective.unset)) from None
    detective.chosen = stand
    _strike_off(position, seat)
    if not position.waiting:
        _show_styles(position, tell)


def _show_styles(position: Position, tell: Listener | None) -> None:
    for seat, detective in enumerate(position.detectives):
        stand, unset = detective.chosen or (), detective.unset
        detective.set_cards(stand)
        if unset and tell:
            tell(events.StyleShown(seat, stand, without(unset, stand)))
    for detective in position.detectives:
        detective.damage = 0
    position.phase = DEAL
    if tell:
        tell(events.SeasonEnded(position.season))


def _end_game(position: Position, tell: Listener | None, *, all_martyrs: bool) -> None:
    position.phase = OVER
    if tell:
        tell(events.GameEnded(all_martyrs))


def _living(position: Position) -> tuple[int, ...]:
    return tuple([seat for seat, d in enumerate(position.detectives) if not d.martyr])


def _strike_off(position: Position, seat: int) -> None:
    place = position.waiting.index(seat)
    position.waiting = position.waiting[:place] + position.waiting[place + 1 :]
