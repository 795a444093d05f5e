"""Starting a deck in the studio, and changing its cards and its story."""

import json
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.checks import deck_warnings
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import MOST_CARDS, clean_rows
from pygames.noir.decks.saved import keep
from pygames.noir.studio.counts import counts_of
from pygames.noir.studio.edits import MOST_EFFECTS
from pygames.noir.studio.fresh_deck import fresh_deck
from pygames.noir.studio.workbench import Workbench
from tests.fakes import FakeStorage, Player
from tests.noir.studio.authors import (
    EDO,
    STORY,
    author,
    card,
    follow_link,
    listed,
    stored,
    won_deals,
)
from tests.noir.ui.tabletop import deck, saved
from tests.shell.games import resign


def tap_all(player, *actions):
    for action in actions:
        player.tap(action)


def with_cells(change, **cells):
    """``EDO`` with these cells in every clue for which ``change`` is true."""
    rows = [row | cells if row["type"] != "victim" and change(row) else row for row in EDO.rows]
    return EDO._replace(rows=tuple(rows))


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_copy_has_a_built_in_decks_cards_and_none_of_its_story(deck_id):
    player = Player("/noir/studio")
    tap_all(player, f"copy {deck_id}", "play")
    built_in = DECKS[deck_id]
    assert built_in.story["introduction"] not in player.text
    player.tap("start")
    assert saved(player).deck == clean_rows(built_in.rows)
    resign(player)
    assert "I shut the file." in player.text


@pytest.mark.parametrize("seed", range(8))
def test_a_fresh_deck_has_no_warning_and_is_sometimes_won(seed):
    rows = fresh_deck(seed, Translator("en")).rows
    assert deck_warnings(rows) == []
    assert len({row["name"] for row in rows}) == len(rows)
    games = (Record("noir", deck=rows, deal=deal, bot_seed=1) for deal in range(60))
    assert any(play_out(game, ["normal"])[1].result == "won" for game in games)


def test_each_fresh_deck_is_another_one():
    player = Player("/noir/studio")
    for _ in range(2):
        player.tap("fresh")
        player.go("/noir/studio")
    first, second = stored(player)
    assert first.rules_checksum != second.rules_checksum
    assert "An Untitled Deck (2)" in player.text


def test_every_part_of_a_card_can_be_changed_and_its_face_follows():
    player = author()
    player.tap("card c20")
    player.enter("card_text c20 name", "<i>Lantern")
    player.enter("card_text c20 flavour", "It has one eye.")
    tap_all(player, "card_part type", "card_type monster", "card_part edges")
    tap_all(player, "card_toggle left any", "card_toggle right interview", "card_part marks")
    tap_all(player, "card_toggle marks clock", "card_toggle marks key", "card_part effects")
    tap_all(player, "card_add_effect search", "card_add_effect check", "card_add_effect check")
    tap_all(player, "card_remove_effect 1", "card_part emblem")
    player.enter("card_emblem_search", "ＬＡＮＴＥＲＮ")
    assert "card_emblem anchor" not in player.actions()
    player.tap("card_emblem old-lantern")
    assert card(player, "c20") == {
        "id": "c20",
        "name": "<i>Lantern",
        "name_ja": "",
        "type": "monster",
        "left": "any",
        "right": "research interview",
        "marks": "key",
        "effects": "search check",
        "flavour": "It has one eye.",
        "flavour_ja": "",
        "emblem": "old-lantern",
    }
    face = player.html.partition("n-editor-top")[2]
    assert "&lt;i&gt;Lantern, Monster, Left edge: Any" in face
    assert "<i>" not in player.html


def test_a_card_takes_only_so_many_effects():
    player = author()
    tap_all(player, "card c20", "card_part effects", *["card_add_effect check"] * 7)
    assert "room for 6 effects" in player.text
    assert len(card(player, "c20")["effects"].split()) == MOST_EFFECTS


def test_a_clue_can_become_a_victim_and_a_clue_again():
    player = author()
    tap_all(player, "card c36", "card_part type", "card_type victim", "card_part edges")
    tap_all(player, *(f"card_toggle right {w}" for w in ("research", "interview", "collection")))
    victim = card(player, "c36")
    assert (victim["left"], victim["right"], victim["marks"]) == ("", "interview collection", "")
    tap_all(player, "card_part type", "card_type threat")
    assert stored(player)[0].is_playable


def test_a_name_typed_in_japanese_is_the_cards_name_until_it_has_an_english_one():
    player = author(languages=["ja"])
    player.tap("card c07")
    for typed in ("お", "お岩"):
        player.enter("card_text c07 name_ja", typed)
    assert [card(player, "c07")[name] for name in ("name", "name_ja")] == ["お岩", "お岩"]
    player.enter("card_text c07 name", "Oiwa")
    player.enter("card_text c07 name_ja", "お岩さん")
    assert [card(player, "c07")[name] for name in ("name", "name_ja")] == ["Oiwa", "お岩さん"]
    player.enter("card_text c07 name", "")
    assert card(player, "c07")["name"] == "お岩さん"
    assert (
        'value="" autocomplete="off" aria-label="名前" data-input="card_text c07 name"'
        in player.html
    )


def test_a_field_that_is_sent_unchanged_keeps_its_translation():
    player = author()
    player.tap("card v1")
    player.enter("card_text v1 name", "The Sexton")
    assert stored(player) == [EDO]


def test_a_text_that_arrives_late_goes_to_its_own_card():
    player = author()
    tap_all(player, "card c07", "card_step c08")
    player.app.tap("card_text c07 name", player.device.page.version, "Late")
    assert card(player, "c07")["name"] == "Late"
    assert card(player, "c08") in EDO.rows


def test_cards_are_added_copied_and_deleted_and_all_of_it_is_undone_and_redone():
    player = author()
    player.tap("add_card")
    for typed in ("K", "Ka", "Kappa"):
        player.enter("card_text c51 name", typed)
    tap_all(player, "card_copy", "close_sheet", "card c01", "card_delete")
    (changed,) = stored(player)
    assert [row["name"] for row in changed.rows[-2:]] == ["Kappa", "Kappa"]
    assert card(player, "c01") is None
    tap_all(player, *["undo"] * 4)
    assert "undo" not in player.actions()
    assert stored(player) == [EDO]
    tap_all(player, *["redo"] * 4)
    assert stored(player) == [changed]
    tap_all(player, "undo", "tab story", "tint rose")
    assert "redo" not in player.actions()


def test_undoing_the_card_that_is_open_says_so():
    player = author()
    tap_all(player, "add_card", "undo")
    assert "no longer in the deck" in player.text


def test_a_full_deck_takes_no_more_cards():
    player = author(EDO._replace(rows=deck(200)))
    player.tap("add_card")
    assert "at most 200 clues" in player.text
    assert len(stored(player)[0].rows) == MOST_CARDS


def test_an_unfinished_deck_is_saved_says_what_it_lacks_and_cannot_be_played():
    player = author()
    tap_all(player, "card v1", "card_delete", "card c09")
    player.enter("card_text c09 name", "\N{ZERO WIDTH SPACE}")
    player.app.signal("hidden")
    player = player.reloaded()
    assert "needs 6 victims, and this one has 5" in player.text
    player.tap("filter finding name")
    assert listed(player) == ["c09"]
    player.tap("play")
    assert "not finished" in player.text
    player.tap("tab share")
    assert "copy_link" not in player.actions()
    assert "Edo" not in player.reloaded("/noir/new").text
    assert "not finished" in player.reloaded("/noir/studio").text


def test_a_missing_victim_is_what_is_added_next():
    player = author()
    tap_all(player, "card v2", "card_delete", "add_card")
    assert card(player, "v2")["type"] == "victim"


@pytest.mark.parametrize(
    ("edited", "key", "cards"),
    [
        (with_cells(lambda row: row["id"] < "c03", marks=""), "unwinnable", "c03 c04 c05 c06"),
        (with_cells(lambda row: row["id"] == "c09", name="Comb"), "old_name", "c09"),
        (with_cells(lambda row: row["id"] == "c11", left=""), "left", "c11"),
    ],
)
def test_a_warning_leads_to_its_cards(edited, key, cards):
    player = author(edited)
    player.tap(f"filter finding {key}")
    assert listed(player) == cards.split()


def test_the_list_shows_all_again_once_its_warning_is_dealt_with():
    player = author(with_cells(lambda row: row["id"] == "c11", left=""))
    tap_all(player, "filter finding left", "card c11", "card_part edges", "card_toggle left any")
    player.tap("close_sheet")
    assert len(listed(player)) == len(EDO.rows)


def test_the_counts_stand_beside_the_built_in_decks_and_lead_to_their_cards():
    player = author(with_cells(lambda row: row["id"] == "c20", marks="key"))
    player.tap("counts")
    assert "Key 17 16 8" in player.text
    player.tap("filter marks lock")
    assert listed(player) == ["c01", "c02", "c03", "c04", "c05", "c06", "c33", "c34"]


def test_the_built_in_counts_are_scaled_to_a_smaller_deck():
    player = author(EDO._replace(rows=EDO.rows[:31]))
    player.tap("counts")
    assert "Key 15 8 4" in player.text
    assert "Victim 6 6 6" in player.text
    assert counts_of(EDO.rows)["right", "any"] == 1


def test_cards_are_searched_sorted_and_paged():
    player = author()
    player.enter("search", "the s")
    tap_all(player, "counts", "order name")
    names = [card(player, card_id)["name"] for card_id in listed(player)]
    assert names == sorted(names, key=str.lower)
    assert "The Sexton" in names
    assert "The Diver" not in names
    tap_all(player, "show_all", "counts", "order type")
    assert listed(player)[6:9] == ["c01", "c07", "c13"]
    player = author(EDO._replace(rows=deck(200)))
    seen = []
    for page in range(5):
        player.tap(f"page {page}")
        seen += listed(player)
    assert seen == [row["id"] for row in deck(200)]


def test_the_grid_completes_keywords_and_keeps_a_refused_text_to_correct():
    player = author()
    player.tap("view grid")
    player.enter("cell c20 marks", "ＫＥ  mad")
    assert card(player, "c20")["marks"] == "key madness"
    player.enter("cell c20 left", "reserch")
    assert "Did you mean “research”" in player.text
    assert 'value="reserch"' in player.html
    assert card(player, "c20")["left"] == "collection"
    player.enter("cell c20 effects", "take")
    assert "“take” is not known" in player.text
    assert 'value="reserch"' in player.html
    player.enter("cell c20 effects", "Sanity check 山札から探す take_lead")
    assert card(player, "c20")["effects"] == "check search take_lead"
    player.enter("cell c20 type", "vic")
    assert (card(player, "c20")["type"], card(player, "c20")["marks"]) == ("victim", "")


def test_the_story_is_told_in_the_set_up_and_the_ending_and_a_later_edit_changes_no_game():
    player = author()
    player.tap("tab story")
    player.enter("story_text introduction", "=Ten plates.")
    player.tap("play")
    assert "Edo <b>Ghosts</b> By お菊 =Ten plates." in player.text
    player.tap("start")
    game = saved(player)
    assert "n-in-green" in player.html
    player.go("/noir/studio")
    follow_link(player, "/noir/studio/")
    player.enter("story_text ending_resigned", "Rewritten.")
    tap_all(player, "tab cards", "card c20", "card_delete", "tab share", "delete_deck", "answer 0")
    assert stored(player) == []
    player.go("/noir")
    assert saved(player) == game
    resign(player)
    assert STORY["ending_resigned"] in player.text
    player.tap("rematch")
    assert (saved(player).deck, saved(player).story) == (game.deck, game.story)


def test_winnable_deals_lapse_with_a_rule_and_not_with_a_name_and_return_with_undo():
    player = author(EDO.with_winnable(won_deals()))
    player.tap("card c20")
    player.enter("card_text c20 name", "Kappa")
    assert stored(player)[0].winnable == won_deals()
    tap_all(player, "card_part marks", "card_toggle marks key")
    assert stored(player)[0].winnable == ()
    player.tap("undo")
    assert stored(player)[0].winnable == won_deals()


def test_two_tabs_follow_each_others_edits():
    first = author()
    second = first.reloaded()
    tap_all(first, "card c20", "card_delete")
    assert card(first, "c20") is None
    second.app.signal("storage")
    tap_all(second, "card c21", "card_delete")
    assert len(stored(second)[0].rows) == len(EDO.rows) - 2
    tap_all(second, "tab share", "delete_deck", "answer 0")
    first.app.signal("storage")
    assert "deleted in another tab" in first.text
    assert stored(first) == []


def test_a_change_is_saved_when_the_studio_is_left_at_once():
    player = author()
    tap_all(player, "tab story", "tint rose")
    player.go("/noir/studio")
    assert "n-in-rose" in player.html


def test_the_studio_says_so_while_storage_has_no_room():
    player = author(storage=FakeStorage(capacity=0))
    assert "lasts only while this tab is open" in player.text
    player.tap("play")
    player.tap("start")
    assert "n-in-green" in player.html


def test_an_edit_that_finds_no_room_says_so_without_another_tap():
    player = author()
    player.device.storage.capacity = 0
    # Full storage is reported only once, so let another change meet it first.
    keep(player.app.storage("noir"), "another", EDO)
    player.tap("tab story")
    player.device.run()
    assert "lasts only while this tab is open" not in player.text
    player.tap("tint rose")
    player.device.run()
    assert "lasts only while this tab is open" in player.text


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_breaks_the_deck_and_all_can_be_undone(seed):
    rng = Random(seed)
    player = author(languages=[("en", "ja")[seed % 2]])
    for _ in range(120):
        allowed = ("card", "add_card", "undo", "redo", "close_sheet", "filter", "counts", "view")
        player.tap(rng.choice([each for each in player.actions() if each.startswith(allowed)]))
    assert len(stored(player)) == 1
    while "undo" in player.actions() or player.device.page.has_sheet:
        player.tap("close_sheet" if player.device.page.has_sheet else "undo")
    assert stored(player) == [EDO]


@pytest.mark.parametrize(("rows", "is_told"), [(EDO.rows, False), (deck(), True)])
def test_an_author_is_told_of_the_templates_story_under_other_victims(rows, is_told):
    player = author(EDO._replace(rows=rows, story=DECKS["bell"].story))
    assert ("still tells some of the story of “The Thirteenth Bell”" in player.text) == is_told


def test_the_cover_gets_an_emblem_from_further_down_the_picker():
    player = author()
    tap_all(player, "tab story", "choose_emblem")
    assert "cover_emblem oni" not in player.actions()
    tap_all(player, "cover_emblem_more", "cover_emblem_more", "cover_emblem oni")
    assert stored(player)[0].story == STORY | {"emblem": "oni"}


def test_deals_that_were_won_after_a_renaming_outlast_its_undo():
    work = Workbench(Player().app, "Edo", EDO)
    work.change(with_cells(lambda row: row["id"] == "c20", name="Kappa"))
    work.keep_winnable(won_deals())
    work.undo()
    assert work.deck == EDO.with_winnable(won_deals())


def test_a_change_that_no_longer_fits_in_storage_says_so():
    player = author()
    player.device.storage.capacity = 0
    tap_all(player, "card c20", "card_copy")
    player.device.tick()
    assert "lasts only while this tab is open" in player.text


def test_an_unfinished_deck_is_never_stored_in_a_format_that_promises_a_whole_one():
    player = author(OwnDeck(EDO.rows[:9]))
    assert (
        json.loads(player.device.storage.data["pygames:deck:noir:arkham-noir-deck"])["format"] == 5
    )


def test_the_set_up_stays_with_a_deck_that_was_edited_after_its_last_game():
    player = author()
    studio = player.device.address
    tap_all(player, "play", "start")
    player.go(studio)
    tap_all(player, "card c20", "card_delete")
    player.go("/noir/new")
    assert STORY["introduction"] in player.text


def test_an_added_card_is_listed_among_the_others():
    player = author()
    tap_all(player, "add_card", "close_sheet")
    assert len(listed(player)) == len(EDO.rows) + 1


@pytest.mark.parametrize(("language", "field"), [("en", "name"), ("ja", "name_ja")])
def test_a_fresh_decks_name_need_not_be_erased_and_leaves_nothing_behind(language, field):
    player = author(fresh_deck(1, Translator("ja")), languages=[language])
    player.tap("card v1")
    assert 'value="犠牲者 1"' not in player.html
    player.enter(f"card_text v1 {field}", "")
    assert card(player, "v1")["name"] == "犠牲者 1"
    player.enter(f"card_text v1 {field}", "Okiku")
    assert "犠牲者 1" not in card(player, "v1").values()
