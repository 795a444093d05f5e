"""What is told, and in which order, as the rules give it. Events name seats by number."""

import pytest

from pygames.terror.options import Rules
from pygames.terror.rules import events as e
from pygames.terror.rules.dice import Throw, dice_of
from tests.terror.tables import Table

SIXES_LAST = "R4 B4 G4 Y4 P6 / B2 R2 G2 Y2 W6"

GREEN, RED = dice_of(Rules.of({}), "both")


def assert_told(told, *expected):
    assert told == list(expected)


def after(table, *moves):
    """What the last of these moves tells, short of the next incident."""
    table.play(*moves[:-1]).events.clear()
    told = table.play(moves[-1]).events
    kinds = [*map(type, told), e.IncidentOpened]
    return told[: kinds.index(e.IncidentOpened)]


def test_a_whole_incident_with_challenges():
    table = Table().bid(scotch="0 5", wolf="0 6", lloyd="1 2")
    table.play("lloyd challenge both", "roll 1 2", "scotch challenge green", "roll 8")
    assert_told(
        table.events,
        e.Dealt(1),
        e.FirstCardsShown(1),
        e.IncidentOpened(1, (1,)),
        e.Declared(2, "both"),
        e.Rolled(2, (Throw(GREEN, 1, power=0, damage=1), Throw(RED, 2, power=2, damage=0))),
        e.Declared(0, "green"),
        e.Rolled(0, (Throw(GREEN, 8, power=2, damage=0),)),
        e.Won(0, 1, "R4"),
        e.Won(1, 2, "B2"),
        e.IncidentOpened(2, (2,)),  # Lloyd has 0 + 4 there, and the others 0 + 3.
    )


def test_prizes_come_before_damage_and_the_discard_before_the_casualty():
    table = Table().bid(scotch="6 5", wolf="1 2", lloyd="3 3")
    told = after(table, "wolf pass", "lloyd challenge red", "roll 1")
    failed = e.Rolled(2, (Throw(RED, 1, power=0, damage=2),))
    assert_told(told, failed, e.Won(0, 1, "R4"), e.Won(2, 2, "B2"))
    assert_told(after(table, "lloyd discard B2"), e.Discarded(2, "B2"), e.Casualty(2))


def test_damage_goes_by_registration_number_not_by_seat_or_power():
    table = Table("dokaben lloyd wolf scotch hibachi")
    table.bid(dokaben="0 0", lloyd="0 1", wolf="0 2", scotch="6 5", hibachi="3 3")
    for role in ("dokaben", "lloyd", "wolf"):
        table.play(f"{role} challenge red", "roll 1")
    prizes = e.Won(3, 1, "R4"), e.Won(4, 2, "B2")
    falls = e.Casualty(2), e.Casualty(1), e.Casualty(0)
    assert_told(after(table, "hibachi pass"), e.Declared(4, "pass"), *prizes, *falls)


def test_a_martyr_discards_then_dies_then_faces_the_mastermind_check():
    table = Table(season=2).bid(scotch="6 5", wolf="0 1", lloyd="3 3")
    lloyd = table["lloyd"]
    lloyd.flipped, lloyd.stand, lloyd.unset = True, ("P3",), ("P6", "W6")
    table.play("wolf pass", "lloyd challenge red", "roll 1")
    assert_told(
        after(table, "lloyd discard B2"),
        e.Discarded(2, "B2"),
        e.Martyred(2, 8),
        e.MastermindChecked(2, "P6", arrested=True),
        e.MastermindChecked(2, "W6", arrested=False),
    )


@pytest.mark.parametrize(
    ("rule", "lloyd", "expected"),
    [
        ("next_is_second", "0 1", [e.DeadHeat((0, 1), 1), e.Won(2, 2, "B2"), e.Unclaimed(("R4",))]),
        ("both_lost", "0 1", [e.DeadHeat((0, 1), 1), e.Unclaimed(("R4", "B2"))]),
        ("both_lost", "H 1", [e.Won(2, 1, "R4"), e.DeadHeat((0, 1), 2), e.Unclaimed(("B2",))]),
    ],
)
def test_a_dead_heat_is_told_in_its_place_and_the_unclaimed_cards_last(rule, lloyd, expected):
    table = Table(dead_heat=rule).bid(scotch="3 3", wolf="3 3", lloyd=lloyd)
    assert_told(after(table, "lloyd pass"), e.Declared(2, "pass"), *expected)


@pytest.mark.parametrize(("row", "his", "other"), [("top", "R4", "B2"), ("bottom", "B2", "R4")])
def test_no_prize_is_told_until_hibachi_has_chosen(row, his, other):
    table = Table("scotch hibachi lloyd", season=2).bid(scotch="3 3", hibachi="6 5", lloyd="0 1")
    assert_told(after(table, "lloyd pass", "scotch pass"), e.Declared(0, "pass"))
    assert_told(after(table, f"hibachi take {row}"), e.Won(1, 1, his), e.Won(0, 2, other))


def last_incident(season, **rules):
    """Scotch is about to win a 6 that he can keep, and Lloyd one that he cannot."""
    table = Table("scotch dokaben lloyd", season, **rules)
    table.bid(SIXES_LAST, on=5, scotch="6 5", dokaben="0 1", lloyd="3 3")
    table["scotch"].stand = ("P3",)
    return table.play("dokaben pass")


LAST_PRIZES = e.Declared(2, "pass"), e.Won(0, 1, "P6"), e.Won(2, 2, "W6")
CHECKS = e.MastermindChecked(0, "P6", arrested=True), e.MastermindChecked(2, "W6", arrested=False)


def test_a_season_ends_with_masterminds_then_all_styles_together():
    table = last_incident(2)
    table["dokaben"].unset = ("G3", "Y3")
    assert_told(after(table, "lloyd pass"), *LAST_PRIZES, *CHECKS)
    assert_told(after(table, "dokaben stand Y3"))
    styles = e.StyleShown(0, (), ("P6",)), e.StyleShown(1, ("Y3",), ("G3",))
    assert_told(after(table, "scotch stand"), *styles, e.SeasonEnded(2))


@pytest.mark.parametrize(
    ("finale", "checks", "coop"),
    [("settle", CHECKS, ("P6",)), ("coop_only", (), ("P6",)), ("as_written", (), ())],
)
def test_a_finale_has_no_styles_and_no_seasons_end(finale, checks, coop):
    table = last_incident(3, finale=finale)
    assert_told(after(table, "lloyd pass"), *LAST_PRIZES, *checks, e.GameEnded(all_martyrs=False))
    assert table["scotch"].coop == coop


def test_the_game_ends_at_once_when_all_are_martyrs():
    table = Table(season=2).bid(scotch="0 0", wolf="6 5", lloyd="0 1")
    for role in ("scotch", "lloyd", "wolf"):
        table[role].flipped = True
        table.play(f"{role} challenge red", "roll 1")
    table.events.clear()
    assert_told(
        table.play("wolf discard R4", "lloyd discard B2").events,
        e.Discarded(1, "R4"),
        e.Martyred(1, 8),
        e.Discarded(2, "B2"),
        e.Martyred(2, 8),
        e.GameEnded(all_martyrs=True),
    )
