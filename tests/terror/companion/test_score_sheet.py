"""The score sheet: its working, its refusals and its martyrs."""

from dataclasses import replace

import pytest

from harness.positions import squad
from harness.scribe import blank
from pygames.core.errors import RecordError
from pygames.core.record import Record
from pygames.match.headless import replay
from tests.shell.games import open_table, saved
from tests.terror.companion.real_table import says, tap_all


def sheet(**rules):
    return blank(Record("terror", rules, squad(4, 4), bot_seed=1), "score")


def cards(text):
    return [f"confirm card {card}" for card in text.split()]


def test_assists_are_placed_for_the_best_sets_and_the_working_is_shown():
    player = open_table(sheet())
    tap_all(player, [*cards("B2"), "pile coop", *cards("R3 R4 G3 G3 Y2 A A")])
    assert player.html.count('class="t-set"') == 2
    assert says(player, "Cards 17 + Assists 4 + Sets 6 = 27")


def test_an_assist_goes_to_coop_even_while_stand_is_chosen():
    player = open_table(sheet())
    player.tap("confirm card A")
    assert replay(saved(player)).detectives[0].coop_assists == 1


def test_a_detective_has_at_most_one_assist_for_each_incident_of_the_game():
    player = open_table(sheet())
    tap_all(player, cards("A " * 15))
    assert "confirm card A" not in player.actions()


def test_more_copies_than_the_draft_has_are_refused_with_their_holders():
    player = open_table(sheet(suit_values="3 3 3 4 9"))
    tap_all(player, [*cards("R3 R3"), "detective 1", *cards("R3")])
    assert "confirm card R3" not in player.actions()
    player.tap("explain ruled_out R3")
    assert says(player, "The deck has only 3 copies of Bombing 3.")
    assert says(player, "You have entered it for Aiko, Ben.")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("wolf stand: R4; lloyd coop: R4", "only 1 copy of Bombing 4"),
        ("wolf stand: R5", "R5"),
        ("wolf stand: A", "no incident card A"),
        ("wolf unset: R4", "no card ends the game in “Unset”"),
        ("wolf martyr: 6 R4", "nobody can become a martyr"),
        ("wolf martyr: 2 R4 1", "nobody can become a martyr"),
        ("dokaben stand: R4", "Entry 2"),
    ],
)
def test_the_engine_refuses_a_sheet_that_no_game_can_have(entry, cause):
    with pytest.raises(RecordError, match=cause):
        replay(replace(sheet(), entries=("sheet", entry, "end")))


def test_a_martyr_is_remembered_until_the_end_and_can_be_taken_back():
    player = open_table(sheet())
    tap_all(player, ["detective 1", "martyr", *cards("3 P6")])
    player = player.reloaded("/terror/score")
    assert says(player, "Died on incident 3. Top card: Siege 6.")
    tap_all(player, cards("R2"))
    assert says(player, "Cards 2 + Martyr 12 + Skill 1 = 15")
    tap_all(player, ["martyr", "confirm alive"])
    assert says(player, "Cards 2 = 2")


@pytest.mark.parametrize(("incident", "is_asked"), [(4, False), (5, True)])
def test_a_martyrs_season_is_asked_for_only_where_it_changes_his_score(incident, is_asked):
    player = open_table(sheet(last_death_bonus=False))
    tap_all(player, ["martyr", *cards(f"{incident} P6")])
    assert says(player, "In which season") == is_asked


@pytest.mark.parametrize(("season", "total"), [(2, 14), (3, 15)])
def test_wolfs_stand_counts_only_if_he_died_with_his_skill(season, total):
    player = open_table(sheet(skills_from=3))
    tap_all(player, ["detective 1", *cards("R2"), "martyr", *cards(f"3 P6 {season}")])
    assert says(player, f"= {total}")


def test_a_martyrs_unset_cards_join_his_sets():
    player = open_table(sheet(finale="as_written", martyr_bonus="none"))
    tap_all(player, ["pile unset", *cards("R2 R3 R4"), "martyr", *cards("3 P6")])
    assert says(player, "Cards 9 + Sets 3 = 12")


def test_a_mastermind_who_should_have_escaped_is_pointed_out():
    player = open_table(sheet())
    tap_all(player, ["pile coop", *cards("R6")])
    assert says(player, "The mastermind Bombing 6 escapes")
    tap_all(player, ["pile stand", *cards("R2")])
    assert not says(player, "escapes")


@pytest.mark.parametrize(
    ("answer", "score"), [(["confirm swap", "confirm end"], 21), (["confirm end"], 28)]
)
def test_masterminds_who_should_have_escaped_are_counted_only_if_the_table_says_so(answer, score):
    player = open_table(sheet())
    tap_all(player, [*cards("G3 W6"), "confirm pile coop", *cards("R3 R4 R6 A")])
    tap_all(player, ["detective 3", "pile coop"])
    assert "confirm end" not in player.actions()
    tap_all(player, ["explain escapes", *answer])
    assert f'data-score="scotch">{score}<' in player.html


def test_hidden_scores_show_no_points_on_the_sheet():
    player = open_table(sheet())
    tap_all(player, [*cards("R4 B3 G6 A A A"), "explain scores", "hide True", "close_sheet"])
    assert "22" not in player.text
    assert "+3" not in player.text


def test_an_empty_sheet_cannot_be_counted_or_undone():
    player = open_table(sheet())
    tap_all(player, ["detective 3", "pile coop"])
    assert says(player, "Count the scores")
    assert not {"confirm end", "confirm undo"} & set(player.actions())


def test_a_counted_sheet_is_in_the_standings_and_its_rematch_is_an_empty_sheet():
    player = open_table(sheet())
    tap_all(player, [*cards("R4"), "detective 3", "pile coop", *cards("R3"), "confirm end"])
    (result,) = player.app.library.history.results().values()
    assert [(each.name, each.score) for each in result.placings if each.won] == [("Aiko", 4)]
    player.tap("rematch")
    assert saved(player).entries == ("sheet",)
    assert saved(player).seats == squad(4, 4)
