"""A season: the deal, two placements, five incidents and the season's end."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.game import Listener
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import events, incident
from pygames.terror.rules.cards import without
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.moves import Deal, Placement, Stand
from pygames.terror.rules.position import Phase, Position
from pygames.terror.rules.skills import skill_of


def deal(position: Position, move: Deal, tell: Listener) -> None:
    position.undealt = tuple(sorted(without(position.dealable(), move.top + move.bottom)))
    position.season = position.next_season
    if position.season == SEASONS:
        position.discards = ()
    position.top, position.bottom = move.top, move.bottom
    position.incident = 0
    position.takers = position.heroes = position.leaders = ()
    for detective in position.detectives:
        if not (detective.dummy or detective.martyr):
            _apply_skill(position, detective)
        detective.present = not detective.martyr
        detective.first = detective.second = detective.powers = detective.throws = ()
    position.wait_for(Phase.FIRST, _living(position))
    tell(events.Dealt(position.season))


def _apply_skill(position: Position, detective: Detective) -> None:
    detective.skill = skill = skill_of(position.rules, detective.role, position.season)
    detective.leads_left = skill.leads
    detective.damage_limit = position.rules.damage_limit + skill.toughness


def put_cards(position: Position, move: Placement, tell: Listener) -> None:
    detective = position.detectives[move.seat]
    _stop_waiting_for(position, move.seat)
    if position.phase is Phase.SECOND:
        detective.second = move.cards
        return
    detective.first = move.cards
    if not position.waiting:
        position.wait_for(Phase.SECOND, _living(position))
        tell(events.FirstCardsShown(position.season))


def advance(position: Position, tell: Listener, before_reveal: Callable[[], None] | None) -> None:
    """Run through incidents, and the season's end, until somebody must move."""
    while not position.waiting and position.phase not in (Phase.DEAL, Phase.OVER):
        if _all_martyrs(position):
            _end_game(position, tell)
        elif position.incident == INCIDENTS:
            _end_season(position, tell)
        else:
            if before_reveal:
                before_reveal()
            incident.reveal(position, tell)


def _end_season(position: Position, tell: Listener) -> None:
    for seat in _living(position):
        check_masterminds(position, seat, tell)
    if position.season == SEASONS:
        _finale(position, tell)
        return
    holders = tuple(seat for seat, d in enumerate(position.detectives) if d.unset)
    position.wait_for(Phase.STYLE, holders)
    if not position.waiting:
        _show_styles(position, tell)


def choose_style(position: Position, move: Stand, tell: Listener) -> None:
    position.detectives[move.seat].chosen = move.cards
    _stop_waiting_for(position, move.seat)
    if not position.waiting:
        _show_styles(position, tell)


def _show_styles(position: Position, tell: Listener) -> None:
    for seat, detective in enumerate(position.detectives):
        stand, unset = detective.chosen or (), detective.unset
        detective.set_cards(stand)
        if unset:
            tell(events.StyleShown(seat, stand, without(unset, stand)))
    _recover(position, tell)


def _recover(position: Position, tell: Listener) -> None:
    """End the season by clearing all damage. Flipped detectives stay flipped."""
    for detective in position.detectives:
        detective.damage = 0
    position.phase = Phase.DEAL
    tell(events.SeasonEnded(position.season))


def _finale(position: Position, tell: Listener) -> None:
    if position.rules.joins_coop(position.season):
        for detective in position.detectives:
            detective.set_cards(stand=())
    _end_game(position, tell)


def _end_game(position: Position, tell: Listener) -> None:
    position.phase = Phase.OVER
    tell(events.GameEnded(all_martyrs=_all_martyrs(position)))


def _all_martyrs(position: Position) -> bool:
    return all(detective.martyr or detective.dummy for detective in position.detectives)


def _living(position: Position) -> tuple[int, ...]:
    return tuple([seat for seat, d in enumerate(position.detectives) if not d.martyr])


def _stop_waiting_for(position: Position, seat: int) -> None:
    position.waiting = tuple([other for other in position.waiting if other != seat])
