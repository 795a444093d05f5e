"""Drags, second taps, and the undo window in which a mistake can be undone."""

import re
from dataclasses import replace

import pytest

from harness.gestures import Drag, gestures_through
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.records import record_json
from tests.fakes import Dom, FakeStorage, Player
from tests.noir.ui.tabletop import dealt, deck, drag, element, grab, lead_plays, saved, seated

FUSSY = {"v2": {"right": "interview"}, "c1": {"left": "research", "marks": "clock"}}


def lit(player):
    return {e["data-drop"] for e in Dom(player.html).elements if "data-lit" in e}


def preview(player, place):
    html = re.search(f'data-preview="{place}">(.*?)</div></div>', player.html)[1]
    return " ".join(Dom(html).words)


def made(player, record):
    return list(saved(player).moves[len(record.moves) :])


@pytest.mark.parametrize(("level", "deal"), [("normal", 1), ("normal", 2), ("random", 3)])
def test_the_gestures_that_are_counted_make_the_game(level, deal):
    record, _ = play_out(Record("noir", deal=deal, bot_seed=deal, id="a1"), [level])
    player = seated(replace(record, moves=()))
    for _, _, gestures in gestures_through(record):
        for gesture in gestures:
            if isinstance(gesture, Drag):
                drag(player, gesture.card.id, gesture.place)
            else:
                player.tap(gesture)
    assert saved(player).moves == record.moves
    assert not saved(player).assisted


def test_a_lifted_card_lights_its_places_and_each_has_its_cost_or_its_reason():
    player = seated(dealt(deck(changes=FUSSY)))
    assert lit(player) == set()
    grab(player, "c1")
    assert lit(player) == {"case v1", "hand", "discard", "pass", "expert"}
    assert "The case reaches 1 type" in preview(player, "case v1")
    assert "Time rises to 1/5" in preview(player, "discard")
    assert "The signs do not match" in preview(player, "case v2")
    assert "No case shows five types" in preview(player, "closed")


@pytest.mark.parametrize(
    ("card", "place", "why"),
    [
        ("c1", "case v2", "The signs do not match"),
        ("c2", "case v1", "Only the first lead"),
        ("c6", "closed", "drag the case itself"),
        ("c6", "pass", "not a hand card"),
    ],
)
def test_a_place_that_refuses_says_why_and_makes_no_move(card, place, why):
    record = dealt(deck(changes=FUSSY))
    player = seated(record)
    drag(player, card, place)
    assert why in player.text
    assert made(player, record) == []
    assert "confirm" not in player.actions()


def test_the_pass_button_takes_the_lead_and_no_card_of_a_full_hand():
    record = dealt(deck())
    player = seated(record)
    button = element(player, "data-act", "just pass")["data-drop"]
    drag(player, "c7", button)
    assert made(player, record) == []
    drag(player, "c1", button)
    assert made(player, record)[0] == "pass"


@pytest.mark.parametrize(
    ("card", "tap"), [("c3", "aim v1"), ("c1", "just pass"), ("c6", "swap"), ("c3", "plan")]
)
def test_a_card_that_is_put_back_leaves_the_table_as_it_was(card, tap):
    player = seated(dealt(deck()))
    player.tap(tap)
    before = player.html
    grab(player, card)
    release = element(player, "data-grab", f"grab {card}")["data-release"]
    player.app.tap(release, player.device.page.version)
    assert player.html == before


def test_a_hand_card_dropped_on_the_hand_confirms_no_earlier_choice():
    record = dealt(deck())
    player = seated(record)
    player.tap("aim v1")
    player.app.tap(f"{grab(player, 'c6')} hand", player.device.page.version)
    assert made(player, record) == []


def test_one_drag_takes_the_lead_and_makes_room_for_it():
    record = dealt(deck())
    player = seated(record)
    drag(player, "c7", "discard")
    assert made(player, record)[:2] == ["take", "choose c7"]


@pytest.mark.parametrize(
    ("marks", "rules", "place", "tap", "warning"),
    [
        ("puzzle", {}, "discard", "just pass", "You give up a piece"),
        ("clock", {"victims": 2, "time_limit": 1}, "discard", "just pass", "loses the game"),
        ("lock", {}, "case v1", "aim v1", "Uses up the expert"),
    ],
)
def test_a_grave_move_is_made_by_confirm_alone(marks, rules, place, tap, warning):
    record = dealt(deck(changes={"c1": {"marks": marks}}), **rules)
    player = seated(record)
    drag(player, "c1", place)
    assert warning in player.text
    assert made(player, record) == []
    assert "data-again" not in element(player, "data-act", tap)
    player.tap("confirm")
    assert made(player, record)


@pytest.mark.parametrize("tap", ["aim v1", "just pass", "just take"])
def test_only_what_has_been_chosen_commits_at_a_second_tap(tap):
    player = seated(dealt(deck()))
    assert player.actions("data-again") == []
    player.tap(tap)
    assert player.actions("data-again") == [tap, "confirm"]
    assert element(player, "data-act", tap)["data-again"] == "confirm"


def test_only_a_case_that_can_close_is_dragged():
    record = dealt(deck(), *lead_plays(5))
    player = seated(record)
    assert 'data-grab="grab v2"' not in player.html
    drag(player, "v1", "closed")
    assert made(player, record)[0] == "close v1"


def just_played():
    """A player who has just dropped the lead on a case, and the time of that drop."""
    player = seated(dealt(deck()))
    drag(player, "c1", "case v1", wait=False)
    return player, player.device.now


def shows_a_new_card(player):
    return player.html.count('id="n-card-') == 8


def test_the_next_card_waits_600_ms_and_until_then_undo_is_free():
    player, since = just_played()
    while not shows_a_new_card(player):
        player.device.tick()
    assert player.device.now - since == pytest.approx(0.6, abs=0.002)

    player, since = just_played()
    while player.device.timers[0][0] < since + 0.59:
        player.device.tick()
    player.tap("undo")
    assert saved(player).moves == dealt(deck()).moves
    assert not saved(player).assisted


def test_once_the_next_card_is_shown_undo_asks_first():
    player, _ = just_played()
    while not shows_a_new_card(player):
        player.device.tick()
    player.tap("undo")
    player.agree()
    assert saved(player).assisted


def test_reaching_for_the_next_card_ends_the_wait():
    player, since = just_played()
    player.app.tap("catch_up", player.device.page.version)
    assert player.state == "ready"
    assert shows_a_new_card(player)
    assert player.device.now == since


def test_reaching_for_the_next_card_skips_no_sanity_check():
    player = seated(dealt(deck(changes={"c1": {"effects": "check"}})))
    drag(player, "c1", "case v1", wait=False)
    player.app.tap("catch_up", player.device.page.version)
    assert player.state == "busy"
    assert "A sanity check" in player.text


def test_a_second_tab_deals_no_card_during_the_wait():
    player, _ = just_played()
    storage = FakeStorage({"pygames:noir": record_json(dealt(deck()))})
    beside = Player("/noir", storage=storage)
    storage.data.update(player.device.storage.data)
    beside.app.signal("storage")
    while beside.device.timers[0][0] < beside.device.now + 2:
        beside.device.tick()
    assert saved(beside).moves[-1] == "play v1"
    beside.app.signal("shown")
    assert saved(beside).moves[-1].startswith("draw")


def test_a_case_that_refuses_the_lead_says_if_it_takes_a_hand_card():
    changes = {"c1": {"left": "research"}, **{v: {"right": "interview"} for v in ("v1", "v2")}}
    player = seated(dealt(deck(changes=changes)))
    assert "A hand card fits" in player.text
    assert "No match" not in player.text
    grab(player, "c1")
    assert "A hand card fits" not in player.text
    assert "No match" in player.text


def test_a_declined_question_stays_on_the_slip():
    rows = deck(changes={"c2": {"effects": "take_discard"}})
    player = seated(dealt(rows, "pass", "draw c9", "play v1"))
    question = Translator("en")("noir.table.ask_take_discard")
    player.tap("just decline")
    assert question in player.text
    assert "Leave things as they are" in player.text
