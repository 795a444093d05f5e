"""Guests who come after the start, and players who read something meanwhile."""

import pytest

from tests.party.phones import Evening
from tests.shell.games import saved


@pytest.fixture
def game():
    """The host, Ann and a bot."""
    return Evening("Ann").start()


def offer(host):
    return next(action for action in host.actions() if action.startswith("seat_arrival"))


def test_a_late_guest_is_told_and_asked_for_a_name_whoever_is_away(game):
    game.guests[0].app.signal("hidden")
    late = game.arrive()
    assert "The game has already begun" in late.text
    assert "Away: Ann" in late.text
    assert "Visitor 2 has arrived" in game.host.text
    late.enter("name", "B")
    late.enter("name", "Ben")
    assert "Ben has arrived" in game.host.text


def test_one_tap_gives_a_late_guest_a_bots_seat(game):
    late = game.arrive("Ben")
    assert "name" not in late.actions("data-input")
    assert "Give them Hibachi’s seat" in game.host.text
    game.host.tap(offer(game.host))
    assert saved(game.host).seats[2][:3] == ("hibachi", "Ben", "")
    assert "has arrived" not in game.host.text
    assert "already begun" not in late.text
    assert "You now play Hibachi" in late.text
    game.play([*game.players, late])


def test_somebody_who_is_back_on_another_phone_is_offered_their_own_seat(game):
    game.guests[0].close()
    game.network.run(8)
    again = game.arrive("Ann")
    assert "Give them Ann’s seat" in game.host.text
    game.host.tap(offer(game.host))
    again.decide()
    again.wait()
    assert saved(game.host).moves[-1].startswith("wolf place")
    game.guests[0].open()
    assert "has arrived" not in game.host.text


def test_no_seat_is_offered_that_somebody_is_playing():
    game = Evening("Ann", "Ben").start()
    game.arrive("Ann")
    assert "Ann has arrived" in game.host.text
    assert "Give" not in game.host.text
    assert "table" in game.host.actions()


def test_the_host_is_not_told_of_those_who_chose_to_watch_nor_twice_of_an_arrival():
    evening = Evening("Ann")
    watcher = evening.arrive()
    host = evening.start().host
    assert "You are watching" in watcher.text
    assert "has arrived" not in host.text
    evening.arrive("Ben")
    host.tap(next(action for action in host.actions() if action.startswith("let_watch")))
    assert "has arrived" not in host.text


@pytest.mark.parametrize("next_step", ["lobby", "start"])
def test_a_guest_who_comes_between_two_games_is_not_overlooked(game, next_step):
    game.host.answer("menu", "end_game")
    game.arrive("Ben")
    assert "Ben has arrived" in game.host.text
    game.host.tap(next_step)
    game.host.tap("start" if next_step == "lobby" else offer(game.host))
    assert "Ben" in [seat.name for seat in saved(game.host).seats]


def test_a_watcher_who_reloads_during_a_game_is_not_seated_in_the_next():
    evening = Evening("Ann")
    watcher = evening.arrive()
    evening.start()
    watcher.open()
    evening.host.answer("menu", "end_game")
    evening.host.tap("lobby")
    assert "Here without a seat: 1" in evening.host.text


def test_the_host_reads_above_start_who_has_a_seat():
    evening = Evening()
    assert "Nobody has joined yet" in evening.host.text
    for name in ("Ann", None, ""):
        evening.arrive(name)
    assert "Joined: Ann, Hibachi Start" in evening.host.text


def test_a_seated_guest_changes_name_and_detective_without_giving_up_the_seat():
    evening = Evening("Ann", "Ben")
    ann = evening.guests[0]
    ann.tap("role lloyd")
    ann.enter("name", "Ben")
    assert "already called “Ben”" in ann.text
    ann.enter("name", "Anne")
    assert saved(evening.start().host).seats[1][:2] == ("lloyd", "Anne")


def test_a_guest_whose_name_is_taken_is_asked_for_another():
    second = Evening("Ann", "ann").guests[1]
    assert "already called “ann”" in second.text
    assert "You’re in" in second.join("Annie").text


@pytest.mark.parametrize("who", [0, 1])
def test_whoever_reads_the_rules_is_not_away_and_is_called_back_for_a_turn(game, who):
    reader, other = game.players[who], game.players[1 - who]
    route = reader.device.address
    reader.decide()
    reader.wait()
    reader.go("/terror/rules")
    game.network.run(10)
    assert "party-status" not in other.html
    assert "waiting for you" not in reader.text
    other.decide()
    game.network.run(10)
    assert "The table is waiting for you" in reader.text
    assert f'href="#{route}"' in reader.html
    reader.go(route)
    assert len(reader.device.connectors) == 1
    game.play()


def test_a_rematch_starts_while_a_guest_reviews_and_a_reviewing_host_lets_guests_in(game):
    host, ann = game.players
    game.play()
    for phone in game.players:
        phone.tap("review")
    game.network.run(10)
    ben = game.arrive("Ben")
    assert "party-status" not in ben.html
    assert 'class="play"' in ben.html
    host.go("/terror/host")
    assert "Away" not in host.text
    host.tap("start")
    assert ann.device.address.startswith("/review/")
    assert "The table is waiting for you" in ann.text
    ann.go(game.route)
    ann.decide()


def test_a_reader_who_hides_the_page_or_goes_elsewhere_is_away(game):
    ann = game.guests[0]
    ann.go("/terror/rules")
    for signal in ("hidden", "shown"):
        ann.app.signal(signal)
        ann.wait()
        assert ("Away: Ann" in game.host.text) == (signal == "hidden")
    ann.go("/history")
    assert "Away: Ann" in game.host.text
    assert ann.device.connectors[-1].closed


def test_a_table_that_closes_behind_the_rules_says_so_on_return(game):
    ann = game.guests[0]
    ann.go("/terror/rules")
    game.host.answer("menu", "close")
    assert "waiting for you" not in ann.text
    ann.go(game.route)
    assert "has closed this table" in ann.text
