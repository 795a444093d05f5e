"""A seat's result belongs to whoever made most of its decisions, and every device agrees."""

import re

import pytest

from pygames.match.credit import as_credited
from pygames.party.protocol import SeatRequest
from pygames.shell.storage.host_leaderboard import evening_leaderboard
from tests.fakes import Dom
from tests.party.phones import Evening, Phone
from tests.shell.games import listed, played, saved


@pytest.fixture
def game():
    return Evening("Ann", "Bob").start()


def hand(game, seat, to):
    game.host.tap("menu")
    game.host.tap("table")
    game.host.tap(f"hand {seat} {to}")


def hand_to_a_bot(game, seat):
    hand(game, seat, "easy")
    game.host.tap("close_sheet")


def watcher(game, name):
    """A new device that watches the game, and what the host's list of seats calls it."""
    phone = game.arrive()
    phone.tap("menu")
    phone.enter("name", name)
    phone.tap("close_sheet")
    return phone, list(game.host.app._screen._hosting.party.visitors)[-1]


def play_most_of_it(game):
    def is_late():
        return sum(" place " in move for move in saved(game.host).moves) >= 12

    game.play(until=is_late)
    game.network.run(1)


def standings(phone):
    """The rows of the first standings on the page."""
    table = phone.html.partition('class="leaderboards"')[2].partition("</table>")[0]
    return [Dom(row).words for row in re.findall("<tr>.*?</tr>", table)[1:]]


def names(phone):
    return sorted(row[0] for row in standings(phone))


def test_a_game_that_a_bot_played_for_a_guest_is_not_theirs(game):
    host, (ann, bob) = game.host, game.guests
    bob.close()
    hand_to_a_bot(game, 2)
    assert "Bot for Bob" in ann.text
    for _ in range(2):
        game.play([host, ann])
        assert names(host) == ["Ann", "Scotch"]
        assert "Bot for Bob" in host.html.partition("t-front-page")[2].partition("leaderboards")[0]
        host.tap("start")
        game.network.run(2)
    bob.open()
    assert len(bob.history) == 2
    assert played(bob) == 0
    assert "not counted" in bob.reloaded("/history").text


def test_a_stand_in_for_a_guest_without_a_name_is_marked_in_a_rematch_too():
    game = Evening("", "Bob").start()
    game.guests[0].close()
    hand_to_a_bot(game, 1)
    game.host.answer("menu", "end_game")
    game.network.run(8)
    game.host.tap("start")
    game.network.until(lambda: game.host.state == "ready")
    assert "Bot for Wolf" in game.host.text


def test_a_game_that_a_bot_only_finished_is_the_guests(game):
    host, (ann, bob) = game.host, game.guests
    play_most_of_it(game)
    hand_to_a_bot(game, 1)
    game.play()
    assert saved(host).seats[1].bot
    assert played(ann) == 1
    assert names(bob) == ["Ann", "Bob", "Scotch"]
    assert "Bot for" not in bob.text
    assert "Scotch, Ann, Bob" in ann.reloaded("/history").text
    ann.tap("review")
    assert "Your chance of winning" in ann.text
    assert ann.app._screen._game.analysis.seat == 1


def test_somebody_else_plays_and_scores_under_their_own_name(game):
    host, (ann, bob) = game.host, game.guests
    bob.answer("menu", "leave")
    for phone in (host, ann):
        assert "Bob has left the table. A bot plays that seat" in phone.text
    carol, device = watcher(game, "Carol")
    hand(game, 2, device)
    assert "Is this the same person?" in host.text
    host.tap("answer 1")
    game.play([host, ann, carol])
    assert names(ann) == ["Ann", "Carol", "Scotch"]
    assert played(carol) == 1


def test_the_same_person_on_another_phone_keeps_the_name_and_the_result(game):
    host, (ann, bob) = game.host, game.guests
    play_most_of_it(game)
    tablet, device = watcher(game, "Tablet")
    hand(game, 2, device)
    host.tap("answer 0")
    game.play([host, ann, tablet, bob])
    assert names(host) == ["Ann", "Bob", "Scotch"]
    assert (played(tablet), played(bob)) == (1, 0)


def test_whoever_takes_a_seat_late_leaves_its_result_to_the_one_before(game):
    host, (ann, bob) = game.host, game.guests
    play_most_of_it(game)
    carol, device = watcher(game, "Carol")
    hand(game, 2, device)
    host.tap("answer 1")
    host.open()
    game.play([host, ann, carol, bob])
    assert names(carol) == ["Ann", "Bob", "Scotch"]
    assert (played(carol), played(bob)) == (0, 1)
    assert "made most of your seat’s decisions" in carol.text


@pytest.mark.parametrize(
    ("given", "ranked"), [("Dan", "Dan"), ("", "Visitor 2"), ("ann", "Visitor 2")]
)
def test_a_watcher_in_a_bots_seat_is_ranked_as_themselves(given, ranked):
    game = Evening("Ann").start()
    phone, device = watcher(game, given)
    hand(game, 2, device)
    game.host.tap("close_sheet")
    game.play([*game.players, phone])
    assert names(phone) == sorted(["Ann", "Scotch", ranked])


def test_the_host_is_not_credited_with_a_bots_game_and_still_keeps_the_standings(game):
    hand_to_a_bot(game, 0)
    game.play()
    assert played(game.host) == 0
    assert names(game.host) == ["Ann", "Bob"]


def test_every_phone_shows_the_hosts_standings_after_a_missed_game():
    game = Evening("Ann").start()
    game.play()
    game.host.tap("lobby")
    game.guests[0].tap("go_on")
    game.guests.append(game.arrive("Bob"))
    game.start().play()
    host, bob = game.host, game.guests[1]
    assert {row[0]: row[1] for row in standings(host)} == {"Ann": "2", "Scotch": "2", "Bob": "1"}
    assert standings(bob) == standings(host)
    bob.go("/")
    assert standings(bob) == standings(host)
    game.network.now += 7 * 3600
    library = bob.app.library
    own = library.history.totals().leaderboards_of("terror")
    assert evening_leaderboard(library, "terror", own) == []


@pytest.mark.parametrize("name", ["alice", "ＡＬＩＣＥ", "Ali\u200bce"])
def test_a_name_that_is_taken_is_refused_in_the_lobby(name):
    game = Evening("Alice")
    second = game.arrive()
    second.enter("name", name)
    assert "is already called" in second.text
    assert "confirm" not in second.actions()
    second.app._screen.send(SeatRequest(name, "lloyd"))  # As if both had tapped at once.
    game.host.enter("name", name)
    assert "is already called" in game.host.text
    assert [lobby_seat.name for lobby_seat in game.host.app._screen._hosting.party.lobby_seats] == [
        "",
        "Alice",
    ]


def test_a_name_typed_in_the_lobby_is_kept():
    game = Evening("Ann")
    late = game.arrive()
    late.enter("name", "Late")
    game.host.enter("name", "Hana")
    for action in ("part screen", "part plays", "start", "menu", "table"):
        game.host.tap(action)
    assert "Late (no seat)" in game.host.text
    assert saved(game.host).seats[1].name == "Hana"


def test_closing_the_table_warns_of_a_guest_who_lacks_the_game(game):
    host, (_, bob) = game.host, game.guests
    bob.close()
    host.answer("menu", "end_game")
    for action in ("menu", "close"):
        host.tap(action)
    assert "has not yet reached Bob." in host.text
    host.tap("close_sheet")
    bob.open()
    for action in ("menu", "close"):
        host.tap(action)
    assert "has not yet reached" not in host.text


def test_a_game_that_the_host_ended_is_no_guests_resignation(game):
    host, ann = game.host, game.guests[0]
    host.answer("menu", "end_game")
    assert "Resigned" not in ann.text
    assert listed(ann) == ["stopped"]
    assert (played(host), played(ann)) == (1, 0)
    ann.tap("review")
    ann.go(f"{ann.device.address}/moves")
    ann.tap("decision 1")
    assert "ended early" in ann.text


def test_back_from_a_review_leads_to_the_table_of_that_game():
    first = Evening("Ann")
    phone, network = first.guests[0], first.network
    phone.go("/terror/host")
    Phone(network, phone.link.partition("#")[2]).wait()
    phone.tap("start")
    network.until(lambda: phone.state == "ready")
    phone.answer("menu", "end_game")
    phone.tap("review")
    assert 'href="#/terror/host"' in phone.html


def test_a_seat_that_changed_hands_at_one_phone_is_no_longer_its_guests(game):
    host, bob = game.host, game.guests[1]
    host.answer("menu", "one_phone")
    for action in ("menu", "seats"):
        host.tap(action)
    host.enter("seat 2", "other")
    host.enter("new_name", "Carol")
    for action in ("new_person 2", "close_sheet"):
        host.tap(action)
    game.play([host])
    host.go("/terror/host")
    game.network.run(3)
    assert as_credited(bob.history[0].record).seats[2].name == "Carol"
    assert played(bob) == 0
