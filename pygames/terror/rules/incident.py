"""One incident: reveal, challenges, prizes, damage.

Each step runs until somebody must decide. The incident is finished when nobody is waiting.
"""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.terror import contest, events
from pygames.terror.cards import BOTTOM, CHALLENGES, FACES, HERO, TOP, VALUE, Card
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.position import Phase, Position


def reveal(table: Position, tell: Listener) -> None:
    column = table.incident
    table.incident += 1
    for detective in table.detectives:
        detective.throws = ()
    present = [(seat, d) for seat, d in enumerate(table.detectives) if d.present]
    table.heroes = tuple(seat for seat, d in present if HERO in (d.first[column], d.second[column]))
    clash = len(table.heroes) > 1
    for _, detective in present:
        counts_three = clash and detective.skill == "scotch"
        detective.opening = contest.number(detective.first[column], counts_three)
        second = contest.number(detective.second[column], counts_three)
        detective.powers += (detective.opening + second,)

    order = sorted([(d.powers[-1], d.registration, seat) for seat, d in present])
    leaders = tuple(seat for power, _, seat in order if power == order[-1][0])
    if table.rules.hero_leads and len(table.heroes) == 1:
        leaders = table.heroes
    barred = tuple(seat for seat in leaders if table.detectives[seat].skill != "wolf")
    table.phase = Phase.CHALLENGE
    table.waiting = tuple(seat for _, _, seat in order if seat not in barred)
    tell(events.IncidentOpened(table.incident, barred))
    if not table.waiting:
        _rank(table, tell)


def challenge(table: Position, seat: int, dice: str, tell: Listener) -> None:
    table.declared = dice
    if CHALLENGES[dice]:
        table.phase = Phase.ROLL
    tell(events.Declared(seat, dice))
    if not CHALLENGES[dice]:
        _next_challenger(table, tell)


def roll(table: Position, faces: tuple[int, ...], tell: Listener) -> None:
    dice = CHALLENGES[table.declared]
    if len(faces) != len(dice):
        raise IllegalMoveError("terror.errors.dice_count", count=len(dice))
    if min(faces) < 1 or max(faces) > FACES:
        raise IllegalMoveError("terror.errors.die_face")
    seat = table.waiting[0]
    detective = table.detectives[seat]
    column = table.incident - 1
    cover = contest.cover(table.rules, detective.stand, table.top[column], table.bottom[column])
    power = detective.powers[-1]
    for die, face in zip(dice, faces, strict=True):
        throw = contest.throw(die, face, table.incident, cover)
        detective.throws += (throw,)
        detective.damage += throw.damage
        power += throw.power
    detective.powers = (*detective.powers[:-1], power)
    table.phase, table.declared = Phase.CHALLENGE, "pass"
    tell(events.Rolled(seat, detective.throws))
    _next_challenger(table, tell)


def _next_challenger(table: Position, tell: Listener) -> None:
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


def _rank(table: Position, tell: Listener) -> None:
    places = _places(table)
    if places and len(places[0]) == 1 and table.detectives[places[0][0]].skill == "hibachi":
        table.phase, table.waiting = Phase.TAKE, places[0]
    else:
        _give_prizes(table, places, TOP, tell)


def take(table: Position, row: int, tell: Listener) -> None:
    table.waiting = ()
    _give_prizes(table, _places(table), row, tell)


def _give_prizes(
    table: Position, places: list[tuple[int, ...]], first_row: int, tell: Listener
) -> None:
    column = table.incident - 1
    cards = (table.top[column], table.bottom[column])
    earlier = table.takers
    takers: list[int | None] = [None, None]
    for place, seats in enumerate(places, 1):
        row = first_row if place == 1 else BOTTOM - first_row
        if len(seats) == 1:
            takers[row] = seats[0]
            table.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
            table.detectives[seats[0]].unset += (cards[row],)
            tell(events.Won(seats[0], place, cards[row]))
        else:
            for seat in seats:
                table.detectives[seat].unset_assists += 1
            tell(events.DeadHeat(seats, place))
    table.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
    if None in takers:
        unclaimed = tuple(cards[row] for row in (TOP, BOTTOM) if takers[row] is None)
        table.discards += unclaimed
        tell(events.Unclaimed(unclaimed))
    _settle_damage(table, tell)


def _settle_damage(table: Position, tell: Listener) -> None:
    fallen = [
        (detective.registration, seat)
        for seat, detective in enumerate(table.detectives)
        if detective.damage and detective.damage >= contest.damage_limit(detective.skill)
    ]
    for _, seat in sorted(fallen):
        if table.detectives[seat].unset:
            table.phase, table.waiting = Phase.DISCARD, (seat,)
            return
        _fall(table, seat, tell)


def discard(table: Position, seat: int, card: Card, tell: Listener) -> None:
    detective = table.detectives[seat]
    if card not in detective.unset:
        raise IllegalMoveError("terror.errors.not_unset", cards=sorted(detective.unset))
    detective.trade_for_assist(card)
    table.discards += (card,)
    table.waiting = ()
    tell(events.Discarded(seat, card))
    _fall(table, seat, tell)
    _settle_damage(table, tell)


def _fall(table: Position, seat: int, tell: Listener) -> None:
    detective = table.detectives[seat]
    detective.damage = 0
    detective.present = False
    if not detective.flipped:
        detective.flipped = True
        tell(events.Casualty(seat))
        return
    detective.martyr = True
    detective.martyr_bonus = contest.martyr_bonus(
        table.rules, VALUE[table.top[table.incident - 1]], table.incident, len(table.detectives)
    )
    tell(events.Martyred(seat, detective.martyr_bonus))
    check_masterminds(table, seat, tell)
    detective.set_cards(stand=())
