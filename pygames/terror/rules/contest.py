"""Who leads on an incident, who may challenge, and who comes first and second."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from pygames.terror.options import HERO, HIGHEST, Rules
from pygames.terror.rules.detective import AnyDetective, Detective
from pygames.terror.rules.skills import NO_SKILL, Skill

#: What ranks a detective: being the lone hero, then power, then the ``tiebreak``.
Standing = tuple[bool, int, int]
#: A tiebreak that no first card reaches.
WINS_TIES = HIGHEST + 1


def heroes(cards: Mapping[int, Collection[int | None]]) -> tuple[int, ...]:
    """The seats that played Hero Time, given the two cards of each seat that is present."""
    return tuple([seat for seat, pair in cards.items() if HERO in pair])


def is_lone_hero(seat: int, heroes: tuple[int, ...]) -> bool:
    return heroes == (seat,)


def is_clash(heroes: tuple[int, ...]) -> bool:
    return len(heroes) > 1


def number(card: int, skill: Skill = NO_SKILL, clash: bool = False) -> int:
    """What an action card adds to power."""
    if card != HERO:
        return card
    return skill.hero_in_a_clash if clash else 0


def insight(skill: Skill, incident: int) -> int:
    """The power that a skill adds on an incident."""
    return skill.insight if incident >= skill.insight_from else 0


def tiebreak(opening: int, skill: Skill) -> int:
    return WINS_TIES if skill.wins_ties else opening


def leaders(rules: Rules, powers: Mapping[int, int], heroes: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest power, or with ``hero_leads`` only a lone hero."""
    if rules.hero_leads and len(heroes) == 1:
        return heroes
    highest = max(powers.values(), default=0)
    return tuple([seat for seat, power in powers.items() if power == highest])


def is_barred(seat: int, detective: AnyDetective, leaders: tuple[int, ...]) -> bool:
    return seat in leaders and not detective.leads_left


def challenge_order(detectives: Sequence[Detective], powers: Mapping[int, int]) -> list[int]:
    """The seats in challenge order: by rising power, then registration. Dummies are left out."""
    seats = [seat for seat in powers if not detectives[seat].dummy]
    return sorted(seats, key=lambda seat: (powers[seat], detectives[seat].registration))


def standings(
    detectives: Sequence[AnyDetective], incident: int, heroes: tuple[int, ...]
) -> dict[int, Standing]:
    """The standing of each seat that takes part in the open incident."""
    return {
        seat: (is_lone_hero(seat, heroes), d.powers[-1], tiebreak(d.opening, d.skill))
        for seat, d in enumerate(detectives)
        if 0 < incident == len(d.powers)
    }


def ranking(standings: Mapping[int, Standing]) -> list[tuple[int, ...]]:
    """The seats from best to worst. Those who share a tuple are in a dead heat."""
    groups: list[tuple[int, ...]] = []
    last = None
    for seat in sorted(standings, key=standings.__getitem__, reverse=True):
        if standings[seat] == last:
            groups[-1] += (seat,)
        else:
            groups.append((seat,))
            last = standings[seat]
    return groups


def places(rules: Rules, standings: Mapping[int, Standing]) -> list[tuple[int, ...]]:
    """Who is first and who is second, as far as there is anyone."""
    ranked = ranking(standings)
    return ranked[:1] if ranked and leaves_no_second(rules, ranked[0]) else ranked[:2]


def leaves_no_second(rules: Rules, first: tuple[int, ...]) -> bool:
    """Whether these seats in first place leave the second place empty."""
    return rules.dead_heat == "both_lost" and is_dead_heat(first)


def is_dead_heat(seats: tuple[int, ...]) -> bool:
    return len(seats) > 1


def chooser(detectives: Sequence[AnyDetective], places: Sequence[tuple[int, ...]]) -> int | None:
    """The seat that is first alone and may choose between the two cards, if there is one."""
    if places and not is_dead_heat(places[0]) and detectives[places[0][0]].skill.chooses_prize:
        return places[0][0]
    return None
