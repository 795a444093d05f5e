"""One incident: reveal, challenges, prizes, damage.

Each step runs until somebody must decide. The incident is finished when nobody is waiting.
"""

from __future__ import annotations

from pygames.core.game import Listener
from pygames.terror.rules import contest, dice, events
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, Card
from pygames.terror.rules.detective import Detective, falls
from pygames.terror.rules.masterminds import check_masterminds
from pygames.terror.rules.moves import Challenge, Discard, Roll, Take
from pygames.terror.rules.position import Phase, Position
from pygames.terror.rules.scoring import martyr_bonus


def reveal(position: Position, tell: Listener) -> None:
    detectives = position.detectives
    column = position.incident
    position.incident += 1
    cards = {
        seat: (d.first[column], d.second[column]) for seat, d in enumerate(detectives) if d.present
    }
    position.heroes = contest.heroes(cards)
    for detective in detectives:
        detective.throws = ()
    for seat, (first, second) in cards.items():
        _count_power(detectives[seat], first, second, position)
    _open_challenges(position, {seat: detectives[seat].powers[-1] for seat in cards}, tell)


def _count_power(detective: Detective, first: int, second: int, position: Position) -> None:
    skill = detective.skill
    clash = contest.is_clash(position.heroes)
    detective.opening = contest.number(first, skill, clash)
    cards = detective.opening + contest.number(second, skill, clash)
    detective.powers += (cards + contest.insight(skill, position.incident),)


def _open_challenges(position: Position, powers: dict[int, int], tell: Listener) -> None:
    """Fix who may challenge, and in which order, from the powers at the reveal."""
    detectives = position.detectives
    position.leaders = leaders = contest.leaders(position.rules, powers, position.heroes)
    order = contest.challenge_order(detectives, powers)
    barred = tuple([s for s in order if contest.is_barred(s, detectives[s], leaders)])
    position.wait_for(Phase.CHALLENGE, tuple([seat for seat in order if seat not in barred]))
    tell(events.IncidentOpened(position.incident, barred))
    if not position.waiting:
        _rank(position, tell)


def challenge(position: Position, move: Challenge, tell: Listener) -> None:
    if dice.CHALLENGES[move.dice]:
        position.phase = Phase.ROLL
        position.declared = move.dice
    tell(events.Declared(move.seat, move.dice))
    if position.phase is not Phase.ROLL:
        _next_challenger(position, tell)


def roll(position: Position, move: Roll, tell: Listener) -> None:
    seat = position.waiting[0]
    detective = position.detectives[seat]
    cover = dice.cover(position.rules, detective.stand, position.prizes())
    thrown = dice.dice_of(position.rules, position.declared)
    detective.throws = throws = dice.throws(thrown, move.faces, position.incident, cover)
    if seat in position.leaders:
        detective.leads_left -= 1
    *earlier, power = detective.powers
    detective.powers = (*earlier, power + dice.power_gained(throws))
    detective.damage += sum([throw.damage for throw in throws])
    position.phase = Phase.CHALLENGE
    position.declared = "pass"
    tell(events.Rolled(seat, throws))
    _next_challenger(position, tell)


def _next_challenger(position: Position, tell: Listener) -> None:
    position.waiting = position.waiting[1:]
    if not position.waiting:
        _rank(position, tell)


def _places(position: Position) -> list[tuple[int, ...]]:
    standings = contest.standings(position.detectives, position.incident, position.heroes)
    return contest.places(position.rules, standings)


def _rank(position: Position, tell: Listener) -> None:
    places = _places(position)
    if (chooser := contest.chooser(position.detectives, places)) is not None:
        position.wait_for(Phase.TAKE, (chooser,))
    else:
        _give_prizes(position, places, TOP, tell)


def take(position: Position, move: Take, tell: Listener) -> None:
    position.waiting = ()
    _give_prizes(position, _places(position), move.row, tell)


def _give_prizes(
    position: Position, places: list[tuple[int, ...]], first_row: int, tell: Listener
) -> None:
    cards = position.prizes()
    earlier = position.takers
    takers: list[int | None] = [None, None]
    for place, seats in enumerate(places, 1):
        if contest.is_dead_heat(seats):
            for seat in seats:
                if not position.detectives[seat].dummy:
                    position.detectives[seat].unset_assists += 1
            tell(events.DeadHeat(seats, place))
        else:
            row = first_row if place == 1 else BOTTOM - first_row
            takers[row] = seats[0]
            _hand_over(position, position.detectives[seats[0]], cards[row])
            position.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
            tell(events.Won(seats[0], place, cards[row]))
    position.takers = (*earlier, (takers[TOP], takers[BOTTOM]))
    _discard_unclaimed(position, tell)
    _settle_damage(position, tell)


def _hand_over(position: Position, winner: Detective, card: Card) -> None:
    if winner.dummy:
        position.discards += (card,)
    else:
        winner.unset += (card,)


def _discard_unclaimed(position: Position, tell: Listener) -> None:
    taken = zip(position.prizes(), position.takers[-1], strict=True)
    if unclaimed := tuple([card for card, taker in taken if taker is None]):
        position.discards += unclaimed
        tell(events.Unclaimed(unclaimed))


def _settle_damage(position: Position, tell: Listener) -> None:
    """Make all at their damage limit fall, by registration. One with unset cards discards first."""
    fallen = [(d.registration, seat) for seat, d in enumerate(position.detectives) if falls(d)]
    for _, seat in sorted(fallen):
        if position.detectives[seat].unset:
            position.wait_for(Phase.DISCARD, (seat,))
            return
        _fall(position, seat, tell)


def discard(position: Position, move: Discard, tell: Listener) -> None:
    position.trade_for_assist(move.seat, move.card)
    position.waiting = ()
    tell(events.Discarded(move.seat, move.card))
    _fall(position, move.seat, tell)
    _settle_damage(position, tell)


def _fall(position: Position, seat: int, tell: Listener) -> None:
    """Make a detective a casualty, or a martyr if he has fallen before."""
    detective = position.detectives[seat]
    detective.damage = 0
    detective.present = False
    if detective.flipped:
        _die(position, seat, tell)
    else:
        detective.flipped = True
        tell(events.Casualty(seat))


def _die(position: Position, seat: int, tell: Listener) -> None:
    detective = position.detectives[seat]
    top = position.prizes()[TOP]
    detective.martyr = True
    detective.martyr_bonus = martyr_bonus(
        position.rules, VALUE[top], position.season, position.incident, len(position.detectives)
    )
    tell(events.Martyred(seat, detective.martyr_bonus))
    check_masterminds(position, seat, tell)
    detective.set_cards(stand=())
