from itertools import product

import pytest

from pygames.terror.bots.odds import Rank, odds, ranks_with
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.skills import DETECTIVES
from tests.terror.tables import Table


def behind(stand=(), damage=0):
    table = Table()
    table["wolf"].stand = stand
    table.bid(on=4, scotch="3 4", wolf="4 0", lloyd="5 0")
    table["wolf"].damage = damage
    return table


@pytest.mark.parametrize("dice", ["green", "red", "both"])
@pytest.mark.parametrize(("stand", "damage"), [((), 0), ((), 1), (("Y3",), 1), (("Y3", "Y3"), 1)])
def test_the_odds_are_what_the_rules_do_over_every_roll(dice, stand, damage):
    outcomes = []
    for faces in product("12345678", repeat=len(CHALLENGES[dice])):
        table = behind(stand, damage).play(f"wolf challenge {dice}", f"roll {' '.join(faces)}")
        wolf, rank = table["wolf"], ranks_with(table.view(), 1, [0])[0]
        outcomes.append((wolf.powers[-1] > 4, wolf.damage > damage, wolf.damage >= 2, rank))
    success, hurt, fall, ranks = zip(*outcomes, strict=True)
    shares = [sum(column) / len(outcomes) for column in (success, hurt, fall)]
    expected = (*shares, {rank: ranks.count(rank) / len(ranks) for rank in ranks})
    assert odds(behind(stand, damage).view(), 1, dice) == expected


def test_a_rank_knows_first_cards_and_dead_heats():
    view = Table().bid(scotch="4 3", wolf="4 0", lloyd="5 0").view()
    ranks = ranks_with(view, 1, range(5))
    assert ranks == [Rank(3, False), Rank(3, False), Rank(2, False), Rank(1, True), Rank(1, False)]


OTHER_DICE = {
    "die_faces": 10,
    "green_power": 3,
    "critical_bonus": 2,
    "red_damage": 3,
    "damage_limit": 3,
    "hibachi_wins_ties": True,
}


@pytest.mark.parametrize("rules", [{}, OTHER_DICE, {"die_faces": 6, "critical_bonus": 0}])
@pytest.mark.parametrize("role", DETECTIVES)
def test_the_odds_know_what_each_skill_and_each_draft_does_to_a_roll(role, rules):
    second, first = [other for other in DETECTIVES if other != role][:2]

    def table():
        return Table(f"{role} {second} {first}", season=2, **rules).bid(
            **{role: "0 2", second: "3 3", first: "5 2"}
        )

    ranks, falls = [], []
    for green, red in product(range(1, rules.get("die_faces", 8) + 1), repeat=2):
        rolled = table().play(f"{role} challenge both", f"roll {green} {red}")
        ranks += ranks_with(rolled.view(), 0, [0])
        falls.append(rolled[role].damage >= rolled[role].damage_limit)
    shown = odds(table().view(), 0, "both")
    assert shown.fall == sum(falls) / len(ranks)
    assert shown.ranks == {rank: ranks.count(rank) / len(ranks) for rank in ranks}
