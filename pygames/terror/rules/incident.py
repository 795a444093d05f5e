"""One incident: reveal, challenges, prizes, damage.

Each step runs until somebody must decide. The incident is finished when nobody is waiting.
"""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.terror import contest, events
from pygames.terror.cards import (
    BOTTOM,
    CHALLENGES,
    FACES,
    HERO,
    NUMBERS,
    SCOTCH_IN_A_CLASH,
    TOP,
    VALUE,
)
from pygames.terror.moves import Challenge, Discard, Roll, Take
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.position import (
    CHALLENGE,
    DISCARD,
    ROLL,
    TAKE,
    Position,
)

_FACES = frozenset(range(1, FACES + 1))


def reveal(table: Position, tell: Listener | None) -> None:
    column = table.incident
    table.incident += 1
    heroes: tuple[int, ...] = ()
    for seat, detective in enumerate(table.detectives):
        if detective.present and HERO in (detective.first[column], detective.second[column]):
            heroes += (seat,)
    order = []
    for seat, detective in enumerate(table.detectives):
        detective.throws = ()
        if detective.present:
            in_clash = detective.skill == "scotch" and len(heroes) > 1
            numbers = SCOTCH_IN_A_CLASH if in_clash else NUMBERS
            detective.opening = numbers[detective.first[column]]
            power = detective.opening + numbers[detective.second[column]]
            detective.powers += (power,)
            order.append((power, detective.registration, seat))
    order.sort()

    hero_leads = table.rules.hero_leads and len(heroes) == 1
    barred: tuple[int, ...] = ()
    table.phase, table.heroes = CHALLENGE, heroes
    for power, _, seat in order:
        leads = seat in heroes if hero_leads else power == order[-1][0]
        if leads and table.detectives[seat].skill != "wolf":
            barred += (seat,)
        else:
            table.waiting += (seat,)
    if tell:
        tell(events.IncidentOpened(table.incident, barred))
    if not table.waiting:
        _rank(table, tell)


def challenge(table: Position, move: Challenge, tell: Listener | None) -> None:
    if CHALLENGES[move.dice]:
        table.phase, table.declared = ROLL, move.dice
    if tell:
        tell(events.Declared(move.seat, move.dice))
    if table.phase is not ROLL:
        _next_challenger(table, tell)


def roll(table: Position, move: Roll, tell: Listener | None) -> None:
    count = len(CHALLENGES[table.declared])
    if len(move.faces) != count:
        raise IllegalMoveError("terror.errors.dice_count", count=count)
    if not _FACES.issuperset(move.faces):
        raise IllegalMoveError("terror.errors.die_face")
    seat = table.waiting[0]
    detective = table.detectives[seat]
    column = table.incident - 1
    cover = contest.cover(table.rules, detective.stand, table.top[column], table.bottom[column])
    throws, power, damage = contest.judge(table.declared, move.faces, table.incident, cover)
    detective.throws = throws
    detective.damage += damage
    if power:
        detective.powers = (*detective.powers[:-1], detective.powers[-1] + power)
    table.phase, table.declared = CHALLENGE, "pass"
    if tell:
        tell(events.Rolled(seat, throws))
    _next_challenger(table, tell)


def _next_challenger(table: Position, tell: Listener | None) -> None:
    table.waiting = table.waiting[1:]
    if not table.waiting:
        _rank(table, tell)


def _places(table: Position) -> list[tuple[int, ...]]:
    standings = {
        seat: (table.heroes == (seat,), detective.powers[-1], detective.opening)
        for seat, detective in enumerate(table.detectives)
        if detective.present
    }
    return contest.places(table.rules, standings)


def _rank(table: Position, tell: Listener | None) -> None:
    places = _places(table)
    if places and len(places[0]) == 1 and table.detectives[places[0][0]].skill == "hibachi":
        table.phase, table.waiting = TAKE, places[0]
    else:
        _give_prizes(table, places, TOP, tell)


def take(table: Position, move: Take, tell: Listener | None) -> None:
    table.waiting = ()
    _give_prizes(table, _places(table), move.row, tell)


def _give_prizes(
    table: Position, places: list[tuple[int, ...]], first_row: int, tell: Listener | None
) -> None:
    column = table.incident - 1
    cards = (table.top[column], table.bottom[column])
    earlier = table.takers
    takers: list[int | None] = [None, None]
    for place, seats in enumerate(places, 1):
        row = first_row if place == 1 else BOTTOM - first_row
        if len(seats) == 1:
            takers[row] = seats[0]
            table.detectives[seats[0]].unset += (cards[row],)
            if tell:
                table.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
                tell(events.Won(seats[0], place, cards[row]))
        else:
            for seat in seats:
                table.detectives[seat].unset_assists += 1
            if tell:
                tell(events.DeadHeat(seats, place))
    table.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
    if None in takers:
        unclaimed = tuple(cards[row] for row in (TOP, BOTTOM) if takers[row] is None)
        table.discards += unclaimed
        if tell:
            tell(events.Unclaimed(unclaimed))
    _settle_damage(table, tell)


def _settle_damage(table: Position, tell: Listener | None) -> None:
    fallen = [
        (detective.registration, seat)
        for seat, detective in enumerate(table.detectives)
        if detective.damage and detective.damage >= contest.damage_limit(detective.skill)
    ]
    for _, seat in sorted(fallen):
        if table.detectives[seat].unset:
            table.phase, table.waiting = DISCARD, (seat,)
            return
        _fall(table, seat, tell)


def discard(table: Position, move: Discard, tell: Listener | None) -> None:
    seat, card = move.seat, move.card
    detective = table.detectives[seat]
    if card not in detective.unset:
        raise IllegalMoveError("terror.errors.not_unset", cards=sorted(detective.unset))
    detective.trade_for_assist(card)
    table.discards += (card,)
    table.waiting = ()
    if tell:
        tell(events.Discarded(seat, card))
    _fall(table, seat, tell)
    _settle_damage(table, tell)


def _fall(table: Position, seat: int, tell: Listener | None) -> None:
    detective = table.detectives[seat]
    detective.damage = 0
    detective.present = False
    if not detective.flipped:
        detective.flipped = True
        if tell:
            tell(events.Casualty(seat))
        return
    detective.martyr = True
    detective.martyr_bonus = contest.martyr_bonus(
        table.rules, VALUE[table.top[table.incident - 1]], table.incident, len(table.detectives)
    )
    if tell:
        tell(events.Martyred(seat, detective.martyr_bonus))
    check_masterminds(table, seat, tell)
    detective.set_cards(stand=())
