"""Naming a built-in deck, and the format of what an older release would misread."""

import json
from dataclasses import replace

import pytest

import pygames
from harness.gestures import Drag, gestures_through
from pygames.cli.main import main
from pygames.core.record import Record
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant
from pygames.match.headless import play_out
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.files import write_deck
from pygames.noir.ui.links import deal_route
from pygames.records import record_data, record_from_data
from tests.fakes import Player
from tests.noir.ui.tabletop import dealt, deck, drag, read_deck, saved, seated

REEL = DECKS["reel"]


@pytest.mark.parametrize(
    ("change", "version"),
    [
        ({}, 1),
        ({"rules": {"victims": 6}, "deck": deck(), "notes": {"daily": "2027-01-01"}}, 1),
        ({"deck": "reel"}, 2),
        ({"notes": {"case": "3"}}, 2),
        ({"rules": {"expert": False}}, 2),
        ({"deck": deck(marks="haunted")}, 2),
        ({"deck": deck(effects="check advance_lead")}, 2),
    ],
)
def test_a_record_has_the_oldest_format_that_holds_it(change, version):
    record = replace(Record("noir"), **change)
    assert record_data(record)["format"] == version
    assert record_from_data(record_data(record)) == record


def test_a_deck_is_named_as_people_type_it_and_an_unknown_one_is_refused():
    def read(name):
        return record_from_data({"format": 2, "game": "noir", "deck": name, "moves": []}).deck

    assert (read(" ＲＥＥＬ"), read("bell")) == ("reel", None)
    with pytest.raises(pygames.PygamesError, match=r"no built-in deck “reed”.*bell, reel"):
        read("reed")


def test_it_is_a_clean_deck_file_with_names_and_emblems_of_its_own():
    assert read_deck(write_deck(REEL.rows)) == REEL.rows
    for column in ("id", "name", "name_ja", "flavour", "flavour_ja", "emblem"):
        cells = [row[column] for deck in DECKS.values() for row in deck.rows]
        assert all(cells)
        assert len(set(cells)) == len(cells)


def test_it_is_chosen_in_the_set_up_with_winnable_deals_and_kept_for_the_next_game():
    player = Player("/noir/new")
    for action in ("built_in reel", "deal winnable"):
        player.tap(action)
    assert "talking picture" in player.text
    player.tap("start")
    assert saved(player).deck == "reel"
    assert winnable.listed(saved(player)) == ("normal", 2)
    assert "n-in-blue" in player.html
    for action in ("menu", "ask resign", "answer 0"):
        player.tap(action)
    assert "when I see a marquee" in player.text
    player.tap("more")
    assert "solution" in player.actions()
    player.back()
    player.tap("rematch")
    assert saved(player).deck == "reel"
    assert winnable.listed(saved(player))
    assert "Normal (Last Reel)" in player.reloaded("/").text


def test_a_link_names_the_deck_and_the_same_number_of_the_first_is_another_game():
    record = Record("noir", {"keys_spent": True, "long_case": 7}, deck="reel", deal=7)
    assert deal_route(record) == "/noir/deal/7/reel/veteran"
    player = Player(deal_route(record))
    assert (saved(player).deck, saved(player).rules) == ("reel", record.rules)
    player.tap("just take")
    player.tap("confirm")
    player.go("/noir/deal/7/veteran")
    assert (saved(player).deck, saved(player).assisted) == (None, False)


def test_a_game_with_the_new_effects_is_played_by_drags():
    record, _ = play_out(Record("noir", deck="reel", deal=2, bot_seed=1), ["normal"])
    player, places = Player(deal_route(record)), set()
    for _, _, gestures in gestures_through(record):
        for gesture in gestures:
            if isinstance(gesture, Drag):
                drag(player, gesture.card.id, gesture.place)
                places.add(gesture.place)
            else:
                player.tap(gesture)
    assert saved(player).moves == record.moves
    assert "leads" in places


def test_throwing_a_haunted_lead_away_is_priced_first():
    player = seated(dealt(deck(marks="haunted madness"), madness_limit=1))
    player.tap("just pass")
    assert "The discard is haunted: madness may rise (100%)" in player.text
    assert "This loses the game" in player.text


def test_the_lab_takes_it_by_id(capsys):
    assert not main(
        ["simulate", "noir", "--compare-deck", "reel", "--games=2", "--jobs=1", "--json"]
    )
    study = Study.from_data(json.loads(capsys.readouterr().out)["study"])
    assert study.variants == (Variant(), Variant(deck="reel"))
    player = Player(route_of(study))
    assert "The Last Reel" in player.text
    player.tap("edit 0")
    player.tap("deck 0 reel")
    player.tap("close_sheet")
    assert player.text.count("The Last Reel") == 2
