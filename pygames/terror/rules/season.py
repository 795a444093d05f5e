"""A season: the deal, two placements, five incidents and the season's end."""

from __future__ import annotations

from operator import attrgetter

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.terror import events
from pygames.terror.cards import INCIDENTS, SEASONS, Card, action_name, still_held
from pygames.terror.detective import without
from pygames.terror.moves import Deal, Place, Stand
from pygames.terror.rules import incident
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.position import (
    DEAL,
    FIRST,
    OVER,
    SECOND,
    STYLE,
    Position,
)

_is_martyr = attrgetter("martyr")


def dealable(table: Position) -> tuple[Card, ...]:
    """The cards from which the next season is dealt."""
    return table.undealt + table.discards if table.season + 1 == SEASONS else table.undealt


def deal(table: Position, move: Deal, tell: Listener | None) -> None:
    top, bottom = move.top, move.bottom
    if len(top) != INCIDENTS or len(bottom) != INCIDENTS:
        raise IllegalMoveError("terror.errors.deal_shape")
    rest = list(dealable(table))
    for card in top + bottom:
        if card not in rest:
            raise IllegalMoveError("terror.errors.not_dealable", card=card)
        rest.remove(card)
    table.season += 1
    table.undealt = tuple(sorted(rest))
    if table.season == SEASONS:
        table.discards = ()
    table.top, table.bottom = top, bottom
    table.incident, table.takers, table.heroes = 0, (), ()
    skills_apply = table.rules.skills_apply(table.season)
    for detective in table.detectives:
        detective.skill = detective.role if skills_apply else ""
        detective.present = not detective.martyr
        detective.first = detective.second = detective.powers = detective.throws = ()
    table.phase, table.waiting = FIRST, _living(table)
    if tell:
        tell(events.Dealt(table.season))


def place(table: Position, move: Place, tell: Listener | None) -> None:
    seat, cards = move.seat, move.cards
    detective = table.detectives[seat]
    if len(cards) != INCIDENTS:
        raise IllegalMoveError("terror.errors.place_shape")
    try:
        still_held(detective.first + cards)
    except ValueError:
        held = [action_name(card) for card in still_held(detective.first)]
        raise IllegalMoveError("terror.errors.not_held", cards=held) from None
    _strike_off(table, seat)
    if table.phase is SECOND:
        detective.second = cards
        return
    detective.first = cards
    if not table.waiting:
        table.phase, table.waiting = SECOND, _living(table)
        if tell:
            tell(events.FirstCardsShown(table.season))


def go_on(table: Position, tell: Listener | None) -> None:
    """Run through incidents, and the season's end, until somebody must move."""
    while not table.waiting:
        if all(map(_is_martyr, table.detectives)):
            _end_game(table, tell, all_martyrs=True)
            return
        if table.incident == INCIDENTS:
            _end_season(table, tell)
            return
        incident.reveal(table, tell)


def _end_season(table: Position, tell: Listener | None) -> None:
    for seat in _living(table):
        check_masterminds(table, seat, tell)
    if table.season == SEASONS:
        if table.rules.finale != "as_written":
            for detective in table.detectives:
                detective.set_cards(stand=())
        _end_game(table, tell, all_martyrs=False)
        return
    table.phase = STYLE
    table.waiting = tuple(seat for seat, d in enumerate(table.detectives) if d.unset)
    if not table.waiting:
        _show_styles(table, tell)


def choose_style(table: Position, move: Stand, tell: Listener | None) -> None:
    seat, stand = move.seat, move.cards
    detective = table.detectives[seat]
    try:
        without(detective.unset, stand)
    except ValueError:
        raise IllegalMoveError("terror.errors.not_unset", cards=sorted(detective.unset)) from None
    detective.chosen = stand
    _strike_off(table, seat)
    if not table.waiting:
        _show_styles(table, tell)


def _show_styles(table: Position, tell: Listener | None) -> None:
    for seat, detective in enumerate(table.detectives):
        stand, unset = detective.chosen or (), detective.unset
        detective.set_cards(stand)
        if unset and tell:
            tell(events.StyleShown(seat, stand, without(unset, stand)))
    for detective in table.detectives:
        detective.damage = 0
    table.phase = DEAL
    if tell:
        tell(events.SeasonEnded(table.season))


def _end_game(table: Position, tell: Listener | None, *, all_martyrs: bool) -> None:
    table.phase = OVER
    if tell:
        tell(events.GameEnded(all_martyrs))


def _living(table: Position) -> tuple[int, ...]:
    return tuple([seat for seat, d in enumerate(table.detectives) if not d.martyr])


def _strike_off(table: Position, seat: int) -> None:
    place = table.waiting.index(seat)
    table.waiting = table.waiting[:place] + table.waiting[place + 1 :]
