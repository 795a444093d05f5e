"""The print screen, with 24's kit on it."""

import re

import pytest

from pygames.kit.rule_sets import RuleSet
from tests.fakes import FakeStorage, Player
from tests.printing.pages import face_words, faces, kit_of, kit_route, page_count, page_words

DRAFT_14 = kit_route()


def arrow(player):
    return re.search(r'<header class="top-bar"><a [^>]*href="#([^"]*)"', player.html)[1]


def since_draft_14(**rules):
    player = kit_of("New", **rules)
    player.tap(f"since {DRAFT_14}")
    return player


def test_print_gives_the_browser_the_pages_that_the_screen_counts():
    player = Player("/terror/print")
    player.tap("print")
    assert player.device.printed == [player.html]
    assert page_count(player) == 21
    assert "21 pages" in player.text


def test_the_default_kit_is_draft_14_whatever_was_last_edited():
    player = Player("/terror/draft")
    player.tap("set assist_value 1")
    player.go("/terror/print")
    assert "2 points" in face_words(player, "assist")


@pytest.mark.parametrize("backs", ["none", "duplex", "fold"])
def test_a_side_that_play_needs_is_printed_with_any_backs(backs):
    player = Player("/terror/print")
    player.tap(f"paper backs {backs}")
    printed = faces(player)
    assert (printed["casualty wolf"], printed["damage 2"], printed["marker red 3"]) == (1, 5, 3)
    assert printed["back incident"] == (0 if backs == "none" else 30)


def test_the_offset_moves_only_the_pages_of_backs_and_only_when_printing_two_sided():
    player = Player("/terror/print")
    player.tap("paper backs duplex")
    player.tap("paper right -5")
    shifts = re.findall(r'class="print-cards"(?: style="([^"]*)")?', player.html)
    assert shifts == ["", "--right:-0.5;--down:0"] * 13
    player.tap("paper backs fold")
    assert "--right" not in player.html


def test_choices_outlast_a_reload_and_are_kept_for_each_game():
    player = Player("/terror/print")
    for tap in ("paper sheet letter", "paper ink on", "part rulebook", "box assists 15"):
        player.tap(tap)
    again = player.reloaded()
    assert faces(again)["assist"] == 15
    assert page_count(again) == page_count(player) == 18
    assert "size: 215.9mm 279.4mm" in again.html
    assert "size: 210mm 297mm" in player.reloaded("/noir/print").html


def test_choices_work_while_storage_is_blocked():
    player = Player("/terror/print", storage=FakeStorage(blocked=True))
    player.tap("box assists 15")
    assert faces(player)["assist"] == 15


def test_with_no_part_chosen_there_is_nothing_to_print():
    player = Player("/terror/print")
    for part in ("cards", "rulebook", "track", "box", "aid"):
        player.tap(f"part {part}")
    assert "print" not in player.actions()
    assert "Nothing is chosen" in player.text


def test_a_changed_value_costs_one_sheet_which_says_what_to_take_out():
    player = since_draft_14(suit_values="2 3 4 4 6")
    assert page_count(player) == 1
    assert faces(player) == {**{f"incident {suit}4": 1 for suit in "RBGYPW"}, "changes 1": 1}
    told = face_words(player, "changes 1")
    assert "2 3 4 4 6 (before: 2 3 3 4 6)" in told
    assert "these old ones: Bombing 3 ×1, Hijacking 3 ×1" in told


def test_a_changed_skill_reprints_both_sides_of_that_detective_alone():
    player = since_draft_14(scotch_clash=5)
    assert faces(player) == {"detective scotch": 1, "casualty scotch": 1, "changes 1": 1}
    assert face_words(player, "changes 1").endswith("these old ones: Scotch ×1 New")


def test_a_card_that_becomes_the_mastermind_is_reprinted():
    assert faces(since_draft_14(suit_values="1 2 3 3 4"))["incident R4"] == 1


def test_a_rule_that_is_on_no_card_is_still_told():
    assert faces(since_draft_14(dead_heat="both_lost")) == {"changes 1": 1}


def test_a_new_name_alone_changes_no_card():
    player = since_draft_14()
    assert "print" not in player.actions()
    assert "Nothing has changed" in player.text


def test_a_long_list_of_changes_goes_on_over_more_cards():
    player = since_draft_14(
        suit_values="1 5 7 8 9", action_cards="7 7 7 7 8 8 8 9 9 9", lloyd_insight=1
    )
    cards = [name for name in faces(player) if name.startswith("changes")]
    assert len(cards) > 1
    assert "Dokaben’s Hero Time ×1" in " ".join(face_words(player, name) for name in cards)


def test_only_what_changed_outlasts_a_reload_but_does_not_follow_to_another_draft():
    player = since_draft_14(scotch_clash=5)
    assert page_count(player.reloaded()) == 1
    assert page_count(player.reloaded(kit_route(scotch_clash=4))) == 21
    player.tap("since none")
    assert page_count(player) == 21


def test_a_saved_draft_can_be_chosen_and_everything_is_printed_once_it_is_deleted():
    player = Player("/terror/draft")
    player.tap("set assist_value 1")
    player.tap("save")
    saved = kit_route("Draft 15", assist_value=1)
    player.go(DRAFT_14)
    player.tap(f"since {saved}")
    assert faces(player)["assist"] == 14
    assert not faces(player)["incident R6"]
    player.tap(f"version {saved}")
    assert face_words(player, "incident R6").endswith("Draft 15")
    player.app.storage("terror").forget("rule_set", "Draft 15")
    assert page_count(player.reloaded(DRAFT_14)) == 21


def test_the_editor_opens_its_draft_and_the_arrows_lead_all_the_way_back():
    player = Player("/terror/new")
    player.go("/terror/draft")
    player.tap("print")
    player.tap(f"version {DRAFT_14}")
    player.go(arrow(player))
    assert player.device.address.startswith("/terror/draft")
    assert arrow(player) == "/terror/new"
    player.tap("set assist_value 1")
    player.tap("print")
    assert "1 point" in face_words(player, "assist")
    player.go(arrow(player.reloaded()))
    assert arrow(player) == "/terror/new"


def test_the_rules_page_links_to_a_kit_that_has_a_rulebook():
    assert 'href="#/terror/print"' in Player("/terror/rules").html
    assert "/print" not in Player("/noir/rules").html


def test_a_name_and_a_note_stay_text():
    name, note = '<img src=x> & "Q"', "</p><script>alert(1)</script>\nsecond line"
    player = kit_of(name, note)
    assert "<img" not in player.html
    assert "<script" not in player.html
    assert face_words(player, "action wolf H").endswith(name)
    assert " ".join(note.split()) in page_words(player, "rulebook 4")
    assert player.device.page.title.startswith(name)


@pytest.mark.parametrize(
    ("packed", "cause"), [(RuleSet().packed()[:-6], "link"), (RuleSet("x" * 41).packed(), "40")]
)
def test_a_bad_link_says_why_and_prints_nothing(packed, cause):
    player = Player(f"/terror/print/{packed}")
    assert player.device.address == "/"
    assert cause in player.device.announced[-1]
