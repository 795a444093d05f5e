"""A season's deal, placements and end; skills; the score."""

import pytest

from pygames.core.errors import IllegalMoveError, RecordError
from pygames.terror.game import GAME
from pygames.terror.options import Rules
from pygames.terror.rules.position import Phase
from pygames.terror.rules.scoring import set_bonus, winners
from tests.terror.tables import DEAL, Table

FIRST_CARDS = ("scotch place 0 0 1 2 3", "wolf place 3 4 5 6 H", "lloyd place 0 1 2 3 4")


@pytest.mark.parametrize(
    ("roles", "cause"),
    [("wolf lloyd", "3 to 5"), ("wolf wolf lloyd", "two seats"), ("wolf lloyd rex", "rex")],
)
def test_three_to_five_different_detectives_play(roles, cause):
    with pytest.raises(RecordError, match=cause):
        Table(roles)


def test_a_card_is_dealt_only_as_often_as_it_exists():
    with pytest.raises(IllegalMoveError, match="No R3 is left"):
        Table().play("deal R3 R3 R3 Y4 P4 / B2 R2 G2 Y2 P2")


def test_only_season_3_deals_from_the_discards():
    tables = [Table(season=season) for season in (2, 3)]
    for table in tables:
        table.state.undealt = tuple(card for card in table.state.undealt if card != "R4")
        table.state.discards = ("R4",)
    with pytest.raises(IllegalMoveError, match="No R4"):
        tables[0].play(f"deal {DEAL}")
    assert tables[1].play(f"deal {DEAL}").state.top[0] == "R4"


@pytest.mark.parametrize("season", [1, 2])
def test_seasons_1_and_2_hide_column_5(season):
    view = Table(season=season).play(f"deal {DEAL}").view("wolf")
    assert (view.top, view.bottom) == (
        ("R4", "B4", "G4", "Y4", None),
        ("B2", "R2", "G2", "Y2", None),
    )


def test_season_3_hides_the_top_row():
    view = Table(season=3).play(f"deal {DEAL}").view("wolf")
    assert view.top == (None,) * 5
    assert None not in view.bottom


def test_first_cards_and_hidden_incidents_are_revealed_when_all_have_placed():
    table = Table().play(f"deal {DEAL}", *FIRST_CARDS[:2])
    assert table.view("lloyd").detectives[0].first == (None,) * 5
    view = table.play(FIRST_CARDS[2]).view()
    assert (view.detectives[0].first, view.top[4]) == ((0, 0, 1, 2, 3), "P4")


def test_the_second_placement_is_the_other_five_cards():
    table = Table().play(f"deal {DEAL}", *FIRST_CARDS)
    with pytest.raises(IllegalMoveError, match="3, 4, 5, 6, H"):
        table.play("scotch place 0 4 5 6 H")


def test_second_cards_are_revealed_one_incident_at_a_time():
    table = Table().bid(scotch="6 5", wolf="0 1", lloyd="3 3")
    assert table.view("wolf").detectives[0].second == (5, None, None, None, None)


def last_incident(table, deal="R4 B4 G4 Y4 P6 / B2 R2 G2 Y2 P2"):
    """Scotch is about to take the top card of incident 5, and Lloyd the bottom card."""
    return table.bid(deal, on=5, scotch="6 5", wolf="0 1", lloyd="3 3")


def test_a_mastermind_escapes_and_leaves_an_assist():
    table = last_incident(Table()).pass_season()
    assert (table["scotch"].unset, table["scotch"].unset_assists) == ((), 1)
    assert table.state.discards[-1] == "P6"
    assert table.deciders == ["lloyd"]


def test_a_mastermind_is_kept_if_the_stand_already_holds_its_suit():
    table = Table(season=2)
    table["scotch"].stand = ("P3",)
    assert last_incident(table).pass_season()["scotch"].unset == ("P6",)


def test_styles_are_revealed_together_and_assists_go_to_coop():
    table = last_incident(Table(), DEAL)
    table["scotch"].unset, table["wolf"].unset_assists = ("W3",), 1
    table.pass_season().play("scotch stand P4")
    seen = table.view("lloyd").detectives[0]
    assert (seen.stand, seen.chosen) == ((), None)
    table.play("lloyd stand")
    assert (table["scotch"].stand, table["scotch"].coop) == (("P4",), ("W3",))
    assert (table["lloyd"].coop, table["wolf"].coop_assists) == (("P2",), 1)


def test_recovery_clears_damage_and_a_casualty_stays_flipped_but_returns():
    table = last_incident(Table())
    table["lloyd"].unset = ("W3",)
    table.play("wolf challenge green", "roll 1", "lloyd challenge red", "roll 1")
    table.play("lloyd discard W3", "lloyd stand P2", "deal R3 B3 G3 Y3 P3 / R3 B3 G3 Y3 P3")
    assert (table["wolf"].damage, table["lloyd"].flipped, table["lloyd"].present) == (0, True, True)


def test_a_martyr_places_no_cards():
    table = Table(season=3)
    table["wolf"].martyr = True
    assert table.play(f"deal {DEAL}").deciders == ["scotch", "lloyd"]


@pytest.mark.parametrize(
    ("finale", "total"),
    [("settle", 3 + 3 + 2 + 3), ("coop_only", 3 + 3 + 6 + 3), ("as_written", 12)],
)
def test_the_finale_decides_on_the_last_masterminds_and_sets(finale, total):
    table = Table(season=3, finale=finale)
    table["scotch"].coop = ("P3", "P3")
    assert last_incident(table).pass_season().state.over
    assert table.score("scotch").total == total


@pytest.mark.parametrize(("season", "skills", "power"), [(1, True, 2), (2, True, 5), (2, False, 2)])
def test_scotchs_hero_time_counts_3_in_a_clash_while_skills_apply(season, skills, power):
    table = Table(season=season, skills=skills).bid(scotch="H 2", wolf="H 4", lloyd="0 0")
    assert table["scotch"].powers == (power,)
    assert ("scotch" in table.challengers) == (power < 4)


def test_scotchs_3_counts_as_a_first_card_but_not_when_he_is_the_lone_hero():
    table = Table(season=2).bid(scotch="H 2", wolf="2 3", lloyd="H 0").pass_incident()
    assert table["scotch"].unset == ("R4",)
    assert Table(season=2).bid(scotch="H 2", wolf="2 3", lloyd="0 0")["scotch"].powers == (2,)


def test_wolf_is_never_barred_and_his_power_still_counts_as_the_highest():
    table = Table(season=2).bid(scotch="6 4", wolf="6 5", lloyd="0 0")
    assert table.challengers == ["lloyd", "scotch", "wolf"]


def test_wolf_as_a_martyr_gains_a_point_per_stand_card_whatever_the_bonus():
    table = Table(season=2, martyr_bonus="none")
    table["wolf"].stand, table["wolf"].flipped = ("W3", "W2"), True
    table.bid(scotch="6 5", wolf="0 1", lloyd="3 3")
    assert table.score("wolf").wolf == 0
    assert table.play("wolf challenge red", "roll 1", "lloyd pass").score("wolf").wolf == 2


def test_hibachi_as_sole_first_chooses_and_second_gets_the_other_card():
    table = Table("hibachi scotch lloyd", 2).bid(hibachi="6 5", scotch="3 3", lloyd="0 0")
    assert table.pass_incident().state.phase is Phase.TAKE
    table.play("hibachi take bottom")
    assert (table["hibachi"].unset, table["scotch"].unset) == (("B2",), ("R4",))


def test_lloyd_sees_hidden_incident_cards_but_no_action_cards():
    view = Table(season=2).play(f"deal {DEAL}", FIRST_CARDS[0]).view("lloyd")
    assert (view.top[4], view.detectives[0].first) == ("P4", (None,) * 5)
    assert Table(season=1).play(f"deal {DEAL}").view("lloyd").top[4] is None


@pytest.mark.parametrize(("dice", "faces", "falls"), [("red", "1", False), ("both", "1 1", True)])
def test_dokaben_falls_at_3_damage(dice, faces, falls):
    table = Table("scotch dokaben lloyd", 2).bid(scotch="6 5", dokaben="0 1", lloyd="3 3")
    table.play(f"dokaben challenge {dice}", f"roll {faces}", "lloyd pass")
    assert table["dokaben"].flipped == falls


@pytest.mark.parametrize(
    ("coop", "assists", "bonus"),
    [
        ("R2 R3", 0, 0),
        ("R2 R3 R4 B2", 0, 3),
        ("R2 R3 R4", 1, 4),
        ("R2 R3 R4 B2 B3", 1, 6),
        ("R2 R3 B2 B3 G2", 2, 6),
        ("R2", 1, 0),
        ("", 3, 3),
    ],
)
def test_sets_of_three_score_a_point_a_card_with_assists_at_their_best(coop, assists, bonus):
    assert set_bonus(Rules.of({}), coop.split(), assists) == bonus


def test_stand_cards_score_their_value_but_no_set_and_assists_their_option():
    table = Table(assist_value=5)
    table["wolf"].stand, table["wolf"].coop_assists = ("R2", "R3", "R4"), 1
    assert table.score("wolf").total == 9 + 5


def test_equal_highest_scores_share_a_draw():
    table = Table()
    table["wolf"].coop = table["lloyd"].coop = ("R3",)
    assert winners([0, 3, 3]) == [1, 2]
    assert GAME.outcome(table.state).shares == (0, 0.5, 0.5)
