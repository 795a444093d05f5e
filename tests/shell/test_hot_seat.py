"""Several people around one phone."""

import re
from dataclasses import replace
from random import Random

import pytest

from harness.positions import NAMES, position, squad
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.rules.position import Phase
from tests.fakes import FakeDevice
from tests.shell.games import make_a_move, open_table, saved
from tests.sizes import size

THREE = Record("terror", seats=squad(3, people=3), deal=1, bot_seed=1, id="three")
DEALS = ("deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 P2", "deal R4 B4 G4 Y4 W6 / B2 R2 G2 Y2 G3")
FIRST = ("scotch place 0 0 1 2 3", "wolf place 3 4 5 6 H", "hibachi place 0 1 2 3 4")


def named_by_the_curtain(player):
    found = re.search(r"I am (\w+)", player.text)
    return found and found[1]


def called(player):
    """Who is to make a secret move, from behind a curtain or straight off the table."""
    found = re.search(r"(\w+), pick up the phone", player.text)
    return found[1] if found else named_by_the_curtain(player)


@pytest.mark.parametrize(("people", "most"), [(3, 17), (4, 25), (5, 33)])
@pytest.mark.parametrize("seed", range(size(usual=2, full=3)))
def test_the_phone_is_passed_as_little_as_possible_whoever_drops_out(people, most, seed):
    player, rng = open_table(replace(THREE, seats=squad(people, people), deal=seed)), Random(seed)
    last, in_hand, hand_overs = None, False, 0
    while player.state != "over":
        if "put_down" in player.actions():
            assert in_hand
            in_hand = False
            player.tap("put_down")
            continue
        name = called(player)
        assert ("Pass the phone to" in player.text) == in_hand
        if name:
            assert not (in_hand and name == last)
            hand_overs += name != last
            last, in_hand = name, True
        if named_by_the_curtain(player):
            player.tap("lift")
        done = len(saved(player).moves)
        make_a_move(player, rng)
        role, verb = saved(player).moves[done].split()[:2]
        assert bool(name) == (verb in ("place", "stand"))
        assert not name or next(s.role for s in saved(player).seats if s.name == name) == role
    assert people <= hand_overs <= most


def pages(moves, *taps):
    player = open_table(replace(THREE, moves=moves))
    seen = [player.html]
    for action in taps:
        player.tap(action)
        seen.append(player.html)
    return seen, player.device.announced


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ((DEALS[0], FIRST[0]), (DEALS[1], "scotch place H 6 5 4 3")),
        (
            (DEALS[0], *FIRST, "hibachi place 0 3 5 6 H"),
            (DEALS[0], *FIRST, "hibachi place H 6 5 3 0"),
        ),
    ],
)
def test_saves_that_differ_only_in_secrets_draw_the_same_pages(one, other):
    taps = ["log", "close_sheet", "lift", "log", "close_sheet", "explain piles", "close_sheet"]
    taps += ["explain detective 0", "close_sheet", "explain incident 1"]
    assert pages(one, *taps) == pages(other, *taps)


def test_the_curtain_falls_at_once_after_a_secret_and_takes_no_double_tap():
    player = open_table(THREE)
    for action in ("lift", "card 0", "card 1", "card 2", "card 3", "card 4"):
        player.tap(action)
    player.tap("confirm", wait=False)
    player.app.tap("lift", player.device.page.version)
    assert named_by_the_curtain(player) == NAMES[1]
    assert "t-action" not in player.html


@pytest.mark.parametrize("how", ["reload", "back", "app switch"])
def test_the_curtain_comes_back(how):
    player = open_table(THREE)
    for action in ("lift", "card 3", "explain piles"):
        player.tap(action)
    if how == "reload":
        player = player.reloaded()
    elif how == "back":
        player.go("/")
        player.go("/terror")
    else:
        player.app.signal("hidden")
    assert named_by_the_curtain(player) == NAMES[0]
    assert "t-card" not in player.html
    assert "t-action" not in player.html


def test_lloyd_alone_sees_the_hidden_incident():
    start = replace(THREE, seats=squad(4, people=4))
    record = position(start, lambda state: (state.phase, state.season) == (Phase.FIRST, 2))
    player, rng, saw = open_table(record), Random(0), {}
    for _ in range(4):
        name = named_by_the_curtain(player)
        player.tap("lift")
        saw[name] = "explain card back" not in player.actions()
        make_a_move(player, rng)
    assert saw == {name: name == NAMES[3] for name in NAMES[:4]}


def at_an_open_decision():
    return open_table(position(THREE, lambda s: s.phase is Phase.CHALLENGE and s.incident == 1))


def cards_on_the_board(player):
    return player.html.partition('class="t-incident')[2].count('class="t-action')


def test_an_open_decision_shows_no_own_cards_until_asked_behind_a_curtain():
    player = at_an_open_decision()
    player.tap("explain board")
    assert cards_on_the_board(player) == 3 * (5 + 1)
    player.tap("close_sheet")
    player.tap("peek")
    assert named_by_the_curtain(player)
    assert "Pass the phone" not in player.text
    assert "t-overview" not in player.html
    player.tap("lift")
    assert cards_on_the_board(player) == 3 * (5 + 1) + 4


@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize("how", ["close", "back"])
def test_a_look_can_be_cancelled_and_closed(lifted, how):
    player = at_an_open_decision()
    before = player.html
    for action in ("peek", "lift")[: 1 + lifted]:
        player.tap(action)
    player.back() if how == "back" else player.tap("close_sheet")
    assert player.html == before


def test_a_look_ends_when_the_app_is_left():
    player = at_an_open_decision()
    before = player.html
    player.tap("peek")
    player.tap("lift")
    player.app.signal("hidden")
    assert player.html == before


def after_the_last_bid():
    player = open_table(replace(THREE, moves=(DEALS[0], *FIRST[:2])))
    for action in ("lift", "card 0", "card 2", "card 3", "card 4", "card 6"):
        player.tap(action)
    player.device.announced.clear()
    player.device.sounds.clear()
    player.tap("confirm")
    return player


@pytest.mark.parametrize("how", ["at once", "reload", "back", "change of seats"])
def test_nothing_is_revealed_until_the_phone_is_on_the_table(how):
    player = after_the_last_bid()
    assert saved(player).moves[-1] == FIRST[2]
    if how == "reload":
        player = player.reloaded()
    elif how == "back":
        player.go("/")
        player.go("/terror")
    elif how == "change of seats":
        player.tap("menu")
        player.tap("seats")
        player.enter("seat 0", "person")
        player.tap("close_sheet")
    player.device.run()
    assert player.state == "ready"
    assert player.actions("data-play") == ["put_down"]
    assert "t-action" not in player.html
    assert (player.device.announced, player.device.sounds) == (
        [],
        [],
    )
    player.tap("log")
    assert "come in" in player.text
    assert "turned over" not in player.text
    player.tap("close_sheet")
    player.tap("put_down", wait=False)
    assert "turned over" in player.text


def test_a_double_tap_on_confirm_does_not_reveal():
    player = open_table(replace(THREE, moves=(DEALS[0], *FIRST[:2])))
    for action in ("lift", "card 0", "card 2", "card 3", "card 4", "card 6"):
        player.tap(action)
    player.tap("confirm", wait=False)
    player.app.tap("put_down", player.device.page.version)
    player.wait()
    assert "put_down" in player.actions()


def test_the_phone_is_picked_up_without_a_curtain_until_there_is_something_to_hide():
    player = after_the_last_bid()
    player.tap("put_down")
    assert called(player) == NAMES[2]
    assert "lift" not in player.actions()
    player.tap("card 0")
    player.app.signal("hidden")
    assert named_by_the_curtain(player) == NAMES[2]
    assert "Pass the phone" not in player.text
    assert "role-hibachi" in player.html
    assert "t-action" not in player.html


def test_cards_that_were_placed_in_another_tab_get_a_curtain_even_off_the_table():
    player = after_the_last_bid()
    other_tab = player.reloaded()
    player.tap("put_down")
    player.tap(next(action for action in player.actions() if action.startswith("card")))
    other_tab.tap("put_down")
    assert named_by_the_curtain(other_tab)


def test_a_hint_that_is_still_being_sought_is_waited_for_after_an_app_switch():
    player = open_table(replace(THREE, hints=True, assisted=True))
    player.tap("lift")
    player.tap("hint", wait=False)
    player.app.signal("hidden")
    player.tap("lift", wait=False)
    assert "Thinking" in player.text
    player.wait()
    assert "confirm" in player.actions()


def test_the_reveal_can_be_tapped_at_once_after_a_reload():
    reloaded = after_the_last_bid().reloaded()
    assert "put_down" in reloaded.actions()
    assert reloaded.device.now == FakeDevice().now


def test_lloyd_gets_a_curtain_even_off_the_table():
    def lloyd_styles_last(state):
        return (state.phase, state.season, state.waiting) == (Phase.STYLE, 1, (3,))

    player = open_table(position(replace(THREE, seats=squad(4, 4)), lloyd_styles_last))
    for action in ("lift", "confirm", "put_down"):
        player.tap(action)
    assert named_by_the_curtain(player) == NAMES[3]
    assert "t-card" not in player.html


def test_among_people_there_is_no_undo_and_no_hint_unless_switched_on():
    player = open_table(replace(THREE, moves=(DEALS[0], *FIRST)))
    player.tap("lift")
    before = saved(player)
    for action in ("undo", "hint"):
        assert action not in player.actions()
        player.app.tap(action, player.device.page.version)
    assert saved(player) == before
    player = open_table(replace(THREE, hints=True))
    assert "hint" not in player.actions()
    player.tap("lift")
    assert "hint" in player.actions()


def test_a_bot_takes_a_seat_and_gives_it_back_and_the_curtain_stays():
    player = open_table(replace(THREE, seats=squad(3, people=2, level="easy")))
    player.tap("menu")
    player.tap("seats")
    player.enter("seat 0", "easy")
    assert any(move.startswith("scotch place") for move in saved(player).moves)
    assert named_by_the_curtain(player.reloaded()) == NAMES[1]
    player.enter("seat 0", "person")
    assert saved(player).seats == squad(3, people=2, level="easy")


def test_set_up_seats_people_with_names_that_stay_text():
    player = open_table(THREE)
    player.go("/terror/new")
    player.tap("count 4")
    for action in ("edit wolf", "player wolf hard", "edit lloyd", "move lloyd 0"):
        player.tap(action)
    player.enter("name 0", "<img src=x>")
    player.tap("more")
    player.tap("rule first_season 2")
    player.tap("start")
    record = saved(player)
    assert [(seat.role, seat.bot) for seat in record.seats] == [
        ("lloyd", ""),
        ("scotch", ""),
        ("wolf", "hard"),
        ("hibachi", ""),
    ]
    assert record.rules == {"first_season": 2}
    assert "<img" not in player.html
    assert "I am <img src=x>" in player.text


def change_player(player, seat, choice):
    for action in ("menu", "seats"):
        player.tap(action)
    player.enter(f"seat {seat}", choice)


def placed(player):
    (entry,) = player.app.library.history.all()
    return [placing.name for placing in entry.result.placings]


@pytest.mark.parametrize(("moves", "names"), [(1, ["Aiko", "Chiara"]), (-5, list(NAMES[:3]))])
def test_a_seat_given_to_a_bot_is_its_persons_if_they_made_most_of_its_decisions(moves, names):
    whole = play_out(THREE, ["easy"] * 3)[0]
    player = open_table(replace(whole, moves=whole.moves[:moves]))
    change_player(player, 1, "easy")
    player.tap("close_sheet")
    player.reloaded().play_to_the_end(Random(1))
    assert placed(player) == names
    assert ("Bot for Ben" in player.reloaded().text) == ("Ben" not in names)
    assert ", ".join(names) in player.reloaded("/history").text


def test_another_person_needs_a_name_of_their_own_and_scores_under_it():
    player = open_table(THREE)
    change_player(player, 1, "other")
    for name, refusal in (
        ("\u3164", "Type a name"),
        ("aiko", "already called"),
        ("Dan", "Dan, in"),
    ):
        player.enter("new_name", name)
        player.tap("new_person 1")
        assert refusal in player.text
    player.tap("close_sheet")
    player.play_to_the_end(Random(1))
    assert placed(player) == ["Aiko", "Dan", "Chiara"]


def test_a_seat_that_went_to_another_person_can_be_given_back():
    player = open_table(THREE)
    change_player(player, 1, "other")
    player.enter("new_name", "Dan")
    player.tap("new_person 1")
    assert 'value="back0">Ben, in person' in player.html
    player.enter("seat 1", "back0")
    assert saved(player).seats == THREE.seats
