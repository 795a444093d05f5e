"""One incident: reveal, challenges, prizes, damage.

Each step runs until somebody must decide. The incident is finished when nobody is waiting.
"""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.terror.rules import contest, events
from pygames.terror.rules.cards import (
    BOTTOM,
    CHALLENGES,
    FACES,
    HERO,
    NUMBERS,
    SCOTCH_IN_A_CLASH,
    TOP,
    VALUE,
)
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.moves import Challenge, Discard, Roll, Take
from pygames.terror.rules.position import (
    CHALLENGE,
    DISCARD,
    ROLL,
    TAKE,
    Position,
)

_FACES = frozenset(range(1, FACES + 1))


def reveal(position: Position, tell: Listener | None) -> None:
    column = position.incident
    position.incident += 1
    heroes: tuple[int, ...] = ()
    for seat, detective in enumerate(position.detectives):
        if detective.present and HERO in (detective.first[column], detective.second[column]):
            heroes += (seat,)
    order = []
    for seat, detective in enumerate(position.detectives):
        detective.throws = ()
        if detective.present:
            in_clash = detective.skill == "scotch" and len(heroes) > 1
            numbers = SCOTCH_IN_A_CLASH if in_clash else NUMBERS
            detective.opening = numbers[detective.first[column]]
            power = detective.opening + numbers[detective.second[column]]
            detective.powers += (power,)
            order.append((power, detective.registration, seat))
    order.sort()

    hero_leads = position.rules.hero_leads and len(heroes) == 1
    barred: tuple[int, ...] = ()
    position.phase, position.heroes = CHALLENGE, heroes
    for power, _, seat in order:
        leads = seat in heroes if hero_leads else power == order[-1][0]
        if leads and position.detectives[seat].skill != "wolf":
            barred += (seat,)
        else:
            position.waiting += (seat,)
    if tell:
        tell(events.IncidentOpened(position.incident, barred))
    if not position.waiting:
        _rank(position, tell)


def challenge(position: Position, move: Challenge, tell: Listener | None) -> None:
    if CHALLENGES[move.dice]:
        position.phase, position.declared = ROLL, move.dice
    if tell:
        tell(events.Declared(move.seat, move.dice))
    if position.phase is not ROLL:
        _next_challenger(position, tell)


def roll(position: Position, move: Roll, tell: Listener | None) -> None:
    count = len(CHALLENGES[position.declared])
    if len(move.faces) != count:
        raise IllegalMoveError("terror.errors.dice_count", count=count)
    if not _FACES.issuperset(move.faces):
        raise IllegalMoveError("terror.errors.die_face")
    seat = position.waiting[0]
    detective = position.detectives[seat]
    column = position.incident - 1
    cover = contest.cover(
        position.rules, detective.stand, position.top[column], position.bottom[column]
    )
    throws, power, damage = contest.judge(position.declared, move.faces, position.incident, cover)
    detective.throws = throws
    detective.damage += damage
    if power:
        detective.powers = (*detective.powers[:-1], detective.powers[-1] + power)
    position.phase, position.declared = CHALLENGE, "pass"
    if tell:
        tell(events.Rolled(seat, throws))
    _next_challenger(position, tell)


def _next_challenger(position: Position, tell: Listener | None) -> None:
    position.waiting = position.waiting[1:]
    if not position.waiting:
        _rank(position, tell)


def _places(position: Position) -> list[tuple[int, ...]]:
    standings = {
        seat: (position.heroes == (seat,), detective.powers[-1], detective.opening)
        for seat, detective in enumerate(position.detectives)
        if detective.present
    }
    return contest.places(position.rules, standings)


def _rank(position: Position, tell: Listener | None) -> None:
    places = _places(position)
    if places and len(places[0]) == 1 and position.detectives[places[0][0]].skill == "hibachi":
        position.phase, position.waiting = TAKE, places[0]
    else:
        _give_prizes(position, places, TOP, tell)


def take(position: Position, move: Take, tell: Listener | None) -> None:
    position.waiting = ()
    _give_prizes(position, _places(position), move.row, tell)


def _give_prizes(
    position: Position, places: list[tuple[int, ...]], first_row: int, tell: Listener | None
) -> None:
    column = position.incident - 1
    cards = (position.top[column], position.bottom[column])
    earlier = position.takers
    takers: list[int | None] = [None, None]
    for place, seats in enumerate(places, 1):
        row = first_row if place == 1 else BOTTOM - first_row
        if len(seats) == 1:
            takers[row] = seats[0]
            position.detectives[seats[0]].unset += (cards[row],)
            if tell:
                position.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
                tell(events.Won(seats[0], place, cards[row]))
        else:
            for seat in seats:
                position.detectives[seat].unset_assists += 1
            if tell:
                tell(events.DeadHeat(seats, place))
    position.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
    if None in takers:
        unclaimed = tuple(cards[row] for row in (TOP, BOTTOM) if takers[row] is None)
        position.discards += unclaimed
        if tell:
            tell(events.Unclaimed(unclaimed))
    _settle_damage(position, tell)


def _settle_damage(position: Position, tell: Listener | None) -> None:
    fallen = [
        (detective.registration, seat)
        for seat, detective in enumerate(position.detectives)
        if detective.damage and detective.damage >= contest.damage_limit(detective.skill)
    ]
    for _, seat in sorted(fallen):
        if position.detectives[seat].unset:
            position.phase, position.waiting = DISCARD, (seat,)
            return
        _fall(position, seat, tell)


def discard(position: Position, move: Discard, tell: Listener | None) -> None:
    seat, card = move.seat, move.card
    detective = position.detectives[seat]
    if card not in detective.unset:
        raise IllegalMoveError("terror.errors.not_unset", cards=sorted(detective.unset))
    detective.trade_for_assist(card)
    position.discards += (card,)
    position.waiting = ()
    if tell:
        tell(events.Discarded(seat, card))
    _fall(position, seat, tell)
    _settle_damage(position, tell)


def _fall(position: Position, seat: int, tell: Listener | None) -> None:
    detective = position.detectives[seat]
    detective.damage = 0
    detective.present = False
    if not detective.flipped:
        detective.flipped = True
        if tell:
            tell(events.Casualty(seat))
        return
    detective.martyr = True
    detective.martyr_bonus = contest.martyr_bonus(
        position.rules,
        VALUE[position.top[position.incident - 1]],
        position.incident,
        len(position.detectives),
    )
    if tell:
        tell(events.Martyred(seat, detective.martyr_bonus))
    check_masterminds(position, seat, tell)
    detective.set_cards(stand=())
