"""Correcting an entry, and going on in the score sheet."""

from dataclasses import replace

import pytest

from harness.positions import eventful_game
from harness.scribe import entered_until
from pygames.match.headless import replay
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.rules import scoring
from tests.shell.games import saved
from tests.terror.companion.real_table import asked, follower_of, page_at, says, tap_all

GAME = eventful_game()


def correct(player, spot, *taps):
    player.tap("explain entries")
    if f"correct {spot}" not in player.actions():
        player.tap(f"explain entries {spot[0]}")
    tap_all(player, [f"correct {spot}", *taps])


def corrections_offered(player):
    sheet = player.html[player.html.index('role="dialog"') :]
    return [part.split('"')[0] for part in sheet.split('data-act="correct ')[1:]]


@pytest.mark.parametrize(
    ("spot", "card", "earlier"),
    [
        ("2.3 bottom", "G2", ["1.1 top"]),
        ("2.3 bottom", "G3", ["1.1 bottom", "1.3 bottom"]),
        ("3.2 top", "P6", ["3.1 top"]),
        ("3.2 top", "G6", ["2.3 top"]),
        ("2.3 scotch second", "4", ["2.1 scotch second"]),
        ("2.3 scotch second", "0", ["2.3 scotch first", "2.4 scotch first"]),
    ],
)
def test_an_impossible_card_names_the_entries_that_rule_it_out(spot, card, earlier):
    player = page_at(GAME, spot)
    before = saved(player)
    player.tap(f"explain ruled_out {card}")
    assert corrections_offered(player) == earlier
    assert saved(player) == before


def test_two_swapped_cards_are_put_right_and_all_else_is_kept():
    player = page_at(GAME, "2.4 scotch second")
    correct(player, "2.1 top", "confirm card Y6")
    assert asked(player) == "2.2 top"
    assert says(player, "Gunfight 6 was entered here, but it is now entered as the top card")
    assert player.html.count("t-waiting") == 8
    player.tap("confirm card P4")
    assert asked(player) == "2.4 scotch second"
    assert follower_of(player).state.top[:2] == ("Y6", "P4")


def test_a_correction_that_bars_a_thrower_says_that_his_throw_no_longer_counts():
    player = page_at(GAME, "1.2 scotch second")
    correct(player, "1.1 wolf second", "confirm card 2")
    assert says(player, "no longer count: Ben’s challenge on incident 1 of season 1")
    player.tap("confirm undo")
    assert follower_of(player).state.detectives[1].throws


def test_nobody_else_throws_cannot_overwrite_a_later_throw():
    player = page_at(GAME, "1.2 scotch second")
    correct(player, "1.1 scotch second", "confirm card 0")
    assert asked(player) == "1.1 scotch throw"
    assert says(player, "the phone must ask something new")
    assert not says(player, "no longer count")
    assert "confirm nobody" not in player.actions()
    player.tap("confirm dice pass")
    assert asked(player) == "1.2 scotch second"


def test_a_correction_is_not_announced_again_when_a_later_entry_is_undone():
    player = page_at(GAME, "1.3 top")
    correct(player, "1.1 top", "confirm card R4")
    assert says(player, "You have corrected")
    tap_all(player, ["confirm card R2", "confirm undo"])
    assert not says(player, "You have corrected")


@pytest.mark.parametrize(
    ("spot", "card", "sentence"),
    [
        ("1.2 top", "R4", "This changes the cards or the damage of Daisuke."),
        ("1.5 scotch first", "4", "Nobody’s cards or damage change."),
    ],
)
def test_a_correction_says_whose_cards_it_changes(spot, card, sentence):
    player = page_at(GAME, "1.3 scotch second")
    correct(player, spot, f"confirm card {card}")
    assert says(player, sentence)


def test_a_throw_is_corrected_for_one_detective_only():
    player = page_at(GAME, "2.3 scotch second")
    correct(player, "2.2 hibachi throw")
    assert "confirm nobody" not in player.actions()


def test_stand_is_asked_again_when_a_correction_changes_the_cards_to_set():
    player = page_at(GAME, "2.1 top")
    correct(player, "1.5 top", "confirm card R4")
    assert asked(player) == "1.5 hibachi stand"
    assert says(player, "A correction has changed this detective’s cards")


@pytest.mark.parametrize("way_out", ["cancel", "confirm undo"])
def test_a_correction_outlasts_a_reload_and_can_be_given_up(way_out):
    player = page_at(GAME, "2.4 scotch second")
    before = saved(player)
    correct(player, "1.2 top")
    player = player.reloaded()
    assert says(player, "You are correcting the top card of incident 2 in season 1")
    player.tap(way_out)
    assert says(player, "Aiko: the second card on incident 4?")
    assert saved(player) == before


def test_an_entry_can_be_corrected_after_the_final_count():
    player = page_at(GAME, None)
    tap_all(player, ["confirm end", "reopen"])
    assert player.device.awake
    tap_all(player, ["correct 3.5 hibachi throw", "confirm dice green", "confirm face 8"])
    player.tap("confirm end")
    assert saved(player).moves[-2:] == ("hibachi challenge green", "roll 8")


@pytest.mark.parametrize("spot", ["1.1 top", "1.5 lloyd stand", "3.4 scotch second", None])
def test_the_score_sheet_takes_over_every_card_and_each_martyrs_bonus(spot):
    player = page_at(GAME, spot)
    followed = follower_of(player).state
    tap_all(player, ["menu", "explain to_sheet", "confirm to_sheet"])
    assert says(player, "Score sheet")
    for on_sheet, before in zip(replay(saved(player)).detectives, followed.detectives, strict=True):
        before.set_cards(before.chosen or ())
        assert sorted(on_sheet.stand) == sorted(before.stand)
        assert scoring.score(followed.rules, on_sheet) == scoring.score(followed.rules, before)


def test_cards_that_may_join_no_set_stay_unset_on_the_score_sheet():
    player = page_at(replace(GAME, rules={"finale": "as_written"}), None)
    before = follower_of(player).state.detectives[3].unset
    tap_all(player, ["menu", "explain to_sheet", "confirm to_sheet"])
    assert before
    assert replay(saved(player)).detectives[3].unset == before


def test_undo_leads_from_the_score_sheet_back_to_the_followed_game():
    player = page_at(GAME, "3.4 scotch second")
    tap_all(player, ["menu", "explain to_sheet", "confirm to_sheet", "confirm undo"])
    assert not EnteredGame(saved(player)).is_sheet
    assert saved(player).moves == entered_until(GAME, "3.4 scotch second").moves
