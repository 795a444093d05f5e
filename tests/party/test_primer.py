"""The primer in the lobby of a shared table, and the way there from the home page."""

import re
from random import Random

import pytest

from harness.positions import on_table, squad
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.kit.learning import TUTORIAL, is_newcomer, note_learnt
from pygames.registry import GAMES
from tests.any_rules import any_rules
from tests.fakes import Dom, FakeStorage, Player
from tests.party.network import Network
from tests.party.phones import Evening, Phone


def card(phone):
    """Return the title of the card that is shown, or None if the primer is folded away."""
    assert "How to play, in one minute" in phone.text
    found = re.search(r'<div class="primer-card">.*?<h3>(.*?)</h3>', phone.html)
    return found and found[1]


def words(rules, language="en"):
    cards = GAMES["terror"].lobby().primer(Translator(language), rules)
    return " ".join(f"{each.title} {each.text}" for each in cards)


def test_a_new_guest_pages_through_the_primer_and_a_reload_keeps_the_place():
    (ben,) = Evening("Ben").guests
    assert card(ben) == "Win the most points"
    assert "after 2 seasons" in ben.text
    for action in ("primer_card 1", "primer_card 2", "primer_card 1"):
        ben.tap(action)
    ben.open()
    assert card(ben) == "Bid in secret"
    for action in ("primer_card 2", "primer_card 3", "primer_card 4", "finish_primer"):
        ben.tap(action)
    ben.open()
    assert card(ben) is None


def test_it_is_folded_away_for_whoever_has_done_the_tutorial():
    evening = Evening("Ben")
    for phone in evening.players:
        assert card(phone) == "Win the most points"
        note_learnt(phone.app, "terror", TUTORIAL)
        phone.open()
        assert card(phone) is None
        phone.tap("open_primer")
        assert card(phone) == "Win the most points"


def test_a_game_at_a_shared_table_ends_being_a_newcomer():
    evening = Evening("Ben", "Chiara").start()
    ben = evening.guests[0]
    assert is_newcomer(ben.app, "terror")
    evening.play()
    assert not is_newcomer(ben.app, "terror")
    evening.host.tap("lobby")
    ben.tap("go_on")
    assert card(ben) is None


def test_a_guest_whom_the_start_interrupts_reads_on_at_the_top_of_the_rules():
    evening = Evening("Ben", "Chiara")
    ben = evening.guests[0]
    ben.tap("primer_card 1")
    evening.start()
    assert "How to play" not in ben.text
    for action in ("menu", "rules", "primer_card 2"):
        ben.tap(action)
    assert card(ben) == "Behind? Risk the dice"
    assert ben.html.index("primer-cards") < ben.html.index("t-rulebook")


def test_it_can_be_read_in_a_minute():
    assert len(words({}).split()) <= 160


@pytest.mark.parametrize(
    ("rules", "impossible"),
    [
        ({"action_cards": "0 1 2 3 4 5 6 7 8 9"}, "Hero Time"),
        ({"green_damage": 0, "red_damage": 0}, "damage"),
        ({"set_points": 0}, "extra points"),
        ({"first_season": 3, "finale": "as_written"}, "extra points"),
        ({"first_season": 3}, "Stand"),
        ({"first_season": 2, "finale": "coop_only"}, "keep him"),
        ({"first_season": 3, "finale": "coop_only"}, "he escapes"),
        ({"suit_values": "1 2 3 4 9"}, "Each 6"),
    ],
)
def test_what_cannot_happen_is_left_out(rules, impossible):
    assert impossible in words({})
    assert impossible not in words(rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_whole_under_any_draft(language):
    for seed in range(40):
        assert "{" not in words(any_rules(GAMES["terror"].game(), 5, Random(seed)), language)


def ways_to_host(player):
    links = (element.get("href", "") for element in Dom(player.html).elements)
    return [link[1:] for link in links if link.endswith("/host")]


@pytest.mark.parametrize("stored", [{}, on_table(Record("terror", seats=squad(3)))])
def test_one_tap_leads_from_the_home_page_to_hosting(stored):
    phone = Phone(Network(), "/", FakeStorage(stored))
    assert "Play 24 with friends" in phone.text
    assert ways_to_host(phone) == ["/terror/host"]


def test_a_host_is_offered_the_open_table_and_no_second_one():
    host = Evening().host
    host.go("/")
    assert "Play 24 with friends" not in host.text
    assert ways_to_host(host) == ["/terror/host"]


def test_a_site_that_allows_no_relay_does_not_offer_hosting():
    assert ways_to_host(Player()) == []


@pytest.mark.parametrize("game", GAMES.values())
def test_a_manifest_says_truly_whether_it_has_a_lobby(game):
    assert game.has_lobby == (game.lobby() is not None)
