"""An incident: reveal, challenges, prizes and damage."""

import pytest

from pygames.core.errors import IllegalMoveError
from pygames.terror.rules.position import Phase
from tests.terror.tables import Table


def wolf_trails(table=None, **bid):
    return (table or Table()).bid(scotch="6 5", wolf="0 1", lloyd="3 3", **bid)


def test_power_is_the_sum_of_two_cards_and_hero_time_counts_0():
    table = Table().bid(scotch="6 5", wolf="H 2", lloyd="0 0")
    assert [table[role].powers for role in table.roles] == [(11,), (2,), (0,)]


@pytest.mark.parametrize(
    ("season", "incident", "power"), [(2, 2, 6), (2, 3, 8), (2, 5, 8), (1, 3, 6)]
)
def test_lloyds_insight_counts_from_its_incident_on_while_skills_apply(season, incident, power):
    table = Table(season=season, lloyd_insight=2, lloyd_insight_from=3)
    table.bid(on=incident, scotch="6 1", wolf="0 1", lloyd="3 3")
    assert table["lloyd"].powers[incident - 1] == power
    assert ("lloyd" in table.challengers) == (power < 7)


def test_all_who_share_the_highest_power_are_barred():
    assert Table().bid(scotch="6 1", wolf="3 4", lloyd="0 2").challengers == ["lloyd"]


def test_challenges_go_by_rising_power_then_registration_number():
    table = Table("dokaben lloyd wolf scotch")
    table.bid(dokaben="0 0", lloyd="1 2", wolf="3 0", scotch="6 5")
    assert table.challengers == ["dokaben", "wolf", "lloyd"]


def test_the_order_and_the_barred_are_fixed_at_the_reveal():
    table = Table().bid(scotch="3 2", wolf="3 0", lloyd="4 0")
    table.play("wolf challenge both", "roll 8 8")
    assert table["wolf"].powers == (8,)
    assert table.challengers == ["lloyd"]


@pytest.mark.parametrize(
    ("hero_leads", "challengers"), [(False, ["wolf", "lloyd"]), (True, ["lloyd", "scotch"])]
)
def test_hero_leads_bars_the_lone_hero_alone(hero_leads, challengers):
    table = Table(hero_leads=hero_leads).bid(scotch="6 5", wolf="H 1", lloyd="3 3")
    assert table.challengers == challengers


def test_hero_leads_changes_nothing_in_a_clash():
    table = Table(hero_leads=True).bid(scotch="6 5", wolf="H 1", lloyd="H 3")
    assert table.challengers == ["wolf", "lloyd"]


@pytest.mark.parametrize(
    ("dice", "faces", "gain", "damage"),
    [
        ("green", "4", 1, 0),
        ("green", "8", 2, 0),
        ("green", "3", 0, 1),
        ("red", "4", 2, 0),
        ("red", "8", 3, 0),
        ("red", "3", 0, 2),
        ("both", "3 8", 3, 1),
        ("both", "8 1", 2, 2),
    ],
)
def test_each_die_succeeds_above_the_incidents_number(dice, faces, gain, damage):
    table = wolf_trails(on=3).play(f"wolf challenge {dice}", f"roll {faces}")
    assert (table["wolf"].powers[-1], table["wolf"].damage) == (1 + gain, damage)


def test_both_dice_are_rolled_together():
    with pytest.raises(IllegalMoveError, match="2 dice"):
        wolf_trails().play("wolf challenge both", "roll 5")


@pytest.mark.parametrize(
    ("stand", "stand_cover", "damage"),
    [
        (("G3",), "either_suit", 3),
        (("R3",), "either_suit", 2),
        (("B3",), "either_suit", 2),
        (("R3", "B3"), "either_suit", 0),
        (("R3", "B3"), "best_suit", 2),
        (("B3", "B3"), "best_suit", 0),
    ],
)
def test_cover_1_cancels_green_damage_and_cover_2_all(stand, stand_cover, damage):
    table = Table(stand_cover=stand_cover)
    table["wolf"].stand = stand
    assert wolf_trails(table).play("wolf challenge both", "roll 1 1")["wolf"].damage == damage


def test_a_stand_card_counts_once_on_an_incident_of_one_suit():
    table = Table()
    table["wolf"].stand = ("G3",)
    assert wolf_trails(table, on=3).play("wolf challenge red", "roll 1")["wolf"].damage == 2


def prizes(table):
    return [(table[role].unset, table[role].unset_assists) for role in table.roles]


@pytest.mark.parametrize(
    ("scotch", "wolf", "lloyd", "won"),
    [
        pytest.param("6 5", "H 0", "3 3", ["B2", "R4", ""], id="a lone hero is first"),
        pytest.param("6 5", "H 0", "H 3", ["R4", "", "B2"], id="heroes clash"),
        pytest.param("3 5", "5 3", "0 1", ["B2", "R4", ""], id="the first card breaks a tie"),
    ],
)
def test_first_takes_the_top_card_and_second_the_bottom(scotch, wolf, lloyd, won):
    table = Table().bid(scotch=scotch, wolf=wolf, lloyd=lloyd).pass_incident()
    assert [" ".join(table[role].unset) for role in table.roles] == won


def test_a_sole_second_takes_the_card_even_with_power_0():
    table = Table()
    table["lloyd"].martyr = True
    assert table.bid(scotch="6 5", wolf="0 0").pass_incident()["wolf"].unset == ("B2",)


def test_after_a_dead_heat_for_first_the_next_best_is_second():
    table = Table().bid(scotch="6 5", wolf="6 5", lloyd="0 1").pass_incident()
    assert prizes(table) == [((), 1), ((), 1), (("B2",), 0)]
    assert table.state.discards == ("R4",)


def test_with_both_lost_there_is_no_second_after_a_dead_heat():
    table = Table(dead_heat="both_lost").bid(scotch="6 5", wolf="6 5", lloyd="0 1").pass_incident()
    assert prizes(table) == [((), 1), ((), 1), ((), 0)]
    assert table.state.discards == ("R4", "B2")


def test_a_dead_heat_for_second_gives_assists():
    table = Table().bid(scotch="6 5", wolf="1 2", lloyd="1 2").pass_incident()
    assert prizes(table) == [(("R4",), 0), ((), 1), ((), 1)]


def test_damage_adds_up_within_a_season_and_the_excess_is_cleared():
    table = Table()
    table["wolf"].damage = 1
    wolf_trails(table).play("wolf challenge both", "roll 1 1", "lloyd pass")
    wolf = table["wolf"]
    assert (wolf.damage, wolf.flipped, wolf.present, wolf.martyr) == (0, True, False, False)


def test_a_casualty_without_unset_cards_discards_nothing_and_takes_no_assist():
    table = wolf_trails().play("wolf challenge red", "roll 1", "lloyd pass")
    assert (table["wolf"].unset_assists, table.state.incident) == (0, 2)


def test_a_casualty_still_wins_the_prize_and_then_chooses_a_discard():
    table = Table()
    table["lloyd"].unset = ("W3",)
    wolf_trails(table).play("wolf pass", "lloyd challenge red", "roll 1")
    assert (table.state.phase, table["lloyd"].unset) == (Phase.DISCARD, ("W3", "B2"))
    table.play("lloyd discard W3")
    assert (table["lloyd"].unset, table["lloyd"].unset_assists) == (("B2",), 1)


def test_damage_is_settled_by_rising_registration_number():
    table = Table("lloyd wolf scotch")
    table["wolf"].unset = ("W3",)
    table.bid(scotch="6 5", wolf="3 3", lloyd="0 1")
    table["lloyd"].unset = ("W2",)
    table.play("lloyd challenge red", "roll 1", "wolf challenge red", "roll 1")
    assert table.deciders == ["wolf"]
    assert table.play("wolf discard W3").deciders == ["lloyd"]


def test_an_absent_detectives_hero_time_makes_no_clash():
    table = Table().play("deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 P2")
    table.play("scotch place 6 H 0 0 1", "wolf place 0 H 0 2 3", "lloyd place 3 6 0 0 1")
    table.play("scotch place 5 2 3 3 4", "wolf place 1 3 4 5 6", "lloyd place 3 5 2 4 H")
    table.play("wolf challenge red", "roll 1", "lloyd pass", "scotch pass")
    assert table["scotch"].unset == ("R4", "B4")


def test_with_nobody_present_both_cards_are_discarded_and_the_season_goes_on():
    table = wolf_trails()
    table["scotch"].damage = 2
    table.play("wolf challenge red", "roll 1", "lloyd challenge red", "roll 1")
    table.play("scotch discard R4", "lloyd discard B2")
    assert (len(table.state.discards), table.state.phase) == (10, Phase.DEAL)


def wolf_dies(table, **bid):
    table["wolf"].flipped = True
    return wolf_trails(table, **bid).play("wolf challenge red", "roll 1", "lloyd pass")


@pytest.mark.parametrize(
    ("formula", "bonus"),
    [
        ("double", 8),
        ("double_minus_players", 5),
        ("plus_incident", 6),
        ("plus_early", 8),
        ("none", 0),
    ],
)
def test_a_martyr_gains_by_the_top_card_whoever_took_it(formula, bonus):
    table = wolf_dies(Table(season=2, martyr_bonus=formula), on=2)
    assert table["wolf"].martyr
    assert table.score("wolf").martyr == bonus


def test_the_martyrs_bonus_is_at_least_0_and_counts_martyrs_among_the_seats():
    table = Table("scotch wolf lloyd hibachi dokaben", 2, martyr_bonus="double_minus_players")
    table["hibachi"].martyr = table["dokaben"].martyr = True
    assert wolf_dies(table, deal="R2 B4 G4 Y4 P4 / B2 R4 G2 Y2 P2").score("wolf").martyr == 0


@pytest.mark.parametrize(
    ("season", "finale", "coop", "assists"),
    [(2, "as_written", ("G6",), 2), (3, "settle", ("G6",), 2), (3, "as_written", ("W6", "G6"), 1)],
)
def test_a_martyrs_6s_are_checked_at_once_if_the_season_has_a_check(season, finale, coop, assists):
    table = Table(season=season, finale=finale)
    table["wolf"].unset, table["wolf"].stand = ("W6", "G6", "W2"), ("G3",)
    wolf = wolf_dies(table).play("wolf discard W2")["wolf"]
    assert (wolf.unset, wolf.coop, wolf.coop_assists) == ((), coop, assists)


def test_the_game_ends_at_once_when_every_detective_is_a_martyr():
    table = Table(season=2)
    table["scotch"].martyr = table["lloyd"].martyr = table["wolf"].flipped = True
    table.bid(wolf="0 1").play("wolf challenge red", "roll 1", "wolf discard R4")
    assert table.state.over
    assert table.state.incident == 1
