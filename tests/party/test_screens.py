"""An evening with a phone each, tap by tap."""

import json
import re
from dataclasses import replace

import pytest

from harness.positions import on_table, squad
from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.match.session import SessionState
from pygames.records import record_data, record_json
from pygames.shell.storage.backup import write_backup
from tests.fakes import Dom, FakeStorage, Player
from tests.party.network import GAME, Network
from tests.party.phones import Evening, Phone
from tests.shell.games import saved


@pytest.fixture
def lobby():
    return Evening("Ann", "Ben")


@pytest.fixture
def game(lobby):
    return lobby.start()


def stage(phone):
    return re.sub(
        r'(?s)<span class="t-progress.*?</span></span>',
        "",
        phone.html.partition('class="stage"')[2],
    )


def hand_bar(phone):
    return re.search(r'(?s)class="t-hand-bar.*?class="t-board-area"', phone.html)[0]


def lobby_seats(phone):
    return re.findall(r'id="seat-(\w+)"', phone.html)


def action(phone, start, attribute="data-act"):
    return next(found for found in phone.actions(attribute) if found.startswith(start))


def test_everybody_ends_with_the_game_in_their_own_history_and_a_rematch_keeps_the_table(game):
    watcher = game.arrive()
    game.play([*game.players, watcher])
    record = saved(game.host)
    shares, scores = GAME.outcome(replay(record))
    for seat, phone in enumerate(game.players):
        ((result, kept, *_),) = phone.history
        assert kept == record
        assert "curtain" not in phone.html
        assert (result.seat, result.won, result.score) == (seat, shares[seat] > 0, scores[seat])
    assert watcher.history == []
    for phone, seat in ((game.guests[1], 2), (watcher, 0)):
        phone.tap("review")
        assert f'href="#{game.route}"' in phone.html
        (pressed,) = (
            e
            for e in Dom(phone.html).elements
            if e.get("aria-pressed") == "true" and e["data-act"].startswith("seat")
        )
        assert pressed["data-act"] == f"seat {seat}"

    game.guests[1].go(game.route)
    game.start()
    assert saved(game.host).seats == record.seats
    assert saved(game.host).deal != record.deal
    assert len(game.guests[0].history) == 1


def test_all_bid_at_once_and_anothers_move_disturbs_no_half_made_one(game):
    ann, ben = game.guests
    assert [phone.state for phone in game.players] == ["ready"] * 3
    ann.tap("card 4")
    ann.tap("menu")
    before, version = hand_bar(ann), ann.device.page.version
    assert ann.html.count("Still thinking.") == 3
    ben.decide()
    game.network.run(0.1)
    assert (hand_bar(ann), ann.device.page.version, ann.state) == (before, version, "ready")
    assert ann.html.count("Still thinking.") == 2
    game.network.run(1)
    assert "Waiting for Scotch, Ann." in ben.text


def test_a_guest_and_the_host_come_back_to_their_seats_and_half_made_moves(game):
    ann = game.guests[0]
    for phone in (ann, game.host):
        phone.tap("card 4")
    before = stage(ann), stage(game.host)
    for phone in (ann, game.host):
        phone.close()
        game.network.run(8)
        assert ("Away: Ann" if phone is ann else "host’s device has stopped") in game.guests[1].text
        phone.open()
    assert (stage(ann), stage(game.host)) == before
    assert "Away" not in game.guests[1].text
    game.play()


def test_a_move_that_is_confirmed_without_a_connection_arrives_once(game):
    ann, relay = game.guests[0], game.guests[0].device.connectors[-1]
    relay.has_network = False
    ann.decide()
    game.network.run(20)
    assert "Your move will be sent" in ann.text
    assert ann.state == "busy"
    assert "This device cannot reach" in ann.text
    assert len(saved(game.host).moves) == 1
    game.host.open()
    relay.has_network = True
    game.network.run(4)
    assert len(saved(game.host).moves) == 2
    assert "Waiting for Scotch, Ben." in ann.text


def test_a_move_that_a_reload_kept_from_arriving_needs_only_its_confirmation_again(game):
    ann = game.guests[0]
    ann.device.connectors[-1].has_network = False
    ann.decide()
    ann.open()
    ann.tap("confirm")
    assert len(saved(game.host).moves) == 2


def test_a_reload_in_a_showdown_shows_it_again_once_however_the_answer_is_delayed(game):
    ann = game.guests[0]
    game.play(until=lambda: ann.state == "ready" and "t-showdown" in ann.html)
    ann.open()
    game.network.until(lambda: ann.state == "ready", 60)
    once = list(ann.device.announced)
    assert once[0].startswith("Incident")

    table = ann.app._screen.table
    asked = []
    table.session._setup = table.session._setup._replace(send=asked.append)
    ann.device.announced.clear()
    joined_again = table.session.shown._replace(frames=None)
    table.session.state = SessionState.DEALING
    for _ in range(2):
        ann.app.handle_event(lambda: table.receive(joined_again))
    ann.app.tap("log", ann.device.page.version)
    for request in asked:
        ann.app._screen.send(request)
    game.network.run(1)
    game.network.until(lambda: ann.state == "ready", 60)
    assert len(asked) == 2
    assert ann.device.announced == once


def test_a_locked_phone_shows_as_away_at_once(game):
    for signal, away in (("hidden", True), ("shown", False)):
        game.guests[0].app.signal(signal)
        game.network.run(0.1)
        assert ("Away: Ann" in game.host.text) == away


def test_a_bot_stands_in_and_the_seat_is_handed_back(game):
    host, (ann, ben) = game.host, game.guests
    ben.tap("card 4")
    before = hand_bar(ben)
    ann.close()
    game.network.run(8)
    host.tap("table")
    host.tap("hand 1 easy")
    host.tap("close_sheet")
    assert saved(host).moves[-1].startswith("wolf place")
    assert hand_bar(ben) == before
    ann.open()
    assert "A bot is playing for you" in ann.text
    host.tap("hand_back 1")
    assert saved(host).people == [0, 1, 2]
    game.play()
    assert ann.history[0].result.seat == 1


def test_a_seat_can_be_moved_to_another_device(game):
    other = game.arrive()
    other.enter("name", "Ann again")
    game.host.tap("menu")
    game.host.tap("table")
    game.host.tap(re.search(r'data-act="(hand 1 \w+)"[^>]*>Ann again', game.host.html)[1])
    game.host.tap("answer 0")
    assert "given your seat" in game.guests[0].text
    assert game.guests[0].actions("data-play") == []
    other.decide()
    game.network.run(1)
    assert saved(game.host).moves[-1].startswith("wolf place")


def test_the_game_goes_on_at_one_phone_and_back_at_a_phone_each(game):
    host, ann = game.host, game.guests[0]
    ann.decide()
    host.wait()
    host.answer("menu", "one_phone")
    assert host.device.address == "/terror"
    assert "curtain" in host.html
    assert "host’s device" in ann.text
    assert host.device.connectors[-1].closed
    host.open()
    assert "curtain" in host.html
    assert host.device.connectors == []
    host.decide()
    host.tap("menu")
    assert 'href="#/terror/host"' in host.html
    host.go("/terror/host")
    game.network.run(3)
    assert "Waiting for Scotch." in ann.text
    assert host.state == "ready"


def test_a_game_that_ended_at_one_phone_reaches_the_guests_histories(game):
    game.host.answer("menu", "one_phone")
    game.play([game.host])
    game.host.go("/terror/host")
    game.network.run(3)
    assert [entry.record for entry in game.guests[0].history] == [saved(game.host)]


def test_a_guest_who_missed_the_ending_and_the_rematch_still_gets_the_game(game):
    host, (ann, ben) = game.host, game.guests
    ann.close()
    host.answer("menu", "end_game")
    ended = saved(host)
    assert "The host ended this game" in ben.text
    host.tap("start")
    host.open()
    ann.open()
    assert [entry.record for entry in ann.history] == [ended] == [ben.history[0].record]
    assert json.loads(host.device.storage.get("pygames:party:terror"))["debts"] == []


def test_a_rematch_does_not_cut_a_finale_short(game):
    host, ann = game.host, game.guests[0]
    ann.app.library.change_settings(speed="slow")
    game.play(until=lambda: host.state == "over")
    host.tap("start")
    assert "The next game has begun" in ann.text
    assert 'class="ending"' not in ann.html
    game.network.until(lambda: ann.state == "ready", 120)
    assert 'class="ending"' in ann.html
    ann.tap("go_on")
    ann.decide()
    game.network.run(1)
    assert any(move.startswith("wolf place") for move in saved(host).moves)


def test_a_slow_shared_screen_holds_nobody_up_and_shows_no_secret():
    evening = Evening("Ann", "Ben", "Cy")
    host = evening.host
    host.tap("part screen")
    host.app.library.change_settings(speed="slow")
    evening.start()
    evening.guests[0].decide()
    evening.network.run(6)
    assert host.actions("data-play") == []
    assert host.app._screen.table.session.shown.view.detectives[0].first == (None,) * 5
    for guest in evening.guests:  # They skip through every show.
        guest.device.later = lambda wait, then, later=guest.device.later: later(wait // 20, then)
    evening.play(evening.guests)
    began = evening.network.now
    evening.network.until(lambda: host.state == "over")
    assert evening.network.now - began < 120


def test_a_hint_is_for_one_seat_and_only_where_the_host_allows_it(lobby):
    lobby.host.tap("more")
    lobby.host.tap("hints true")
    ann, ben = lobby.start().guests
    ann.answer("hint")
    lobby.network.run(1)
    assert "confirm" in ann.actions()
    assert "confirm" not in ben.actions()
    assert saved(lobby.host).assisted
    assert "hint" not in Evening("Ann").start().guests[0].actions()


def test_the_lobby_seats_people_before_bots_and_outlasts_a_reload():
    evening = Evening()
    host = evening.host
    for _ in range(4):
        host.tap("add_bot")
    host.tap("level lloyd hard")
    first, second = evening.arrive(), evening.arrive()
    for guest in (first, second):
        guest.tap("role hibachi")
        guest.tap("confirm", wait=False)
    link = host.link
    host.wait()
    host.open()
    assert lobby_seats(host)[:3] == ["scotch", "hibachi", "wolf"]
    assert len(set(lobby_seats(host))) == 5
    assert host.link == link
    assert "You’re in" in second.text
    assert "quicker to take Hibachi" in second.text
    assert "quicker" not in first.text
    host.tap("more")
    host.tap("rule dummies 2")
    assert len(lobby_seats(host)) == 3
    assert "Every seat is taken" in evening.arrive().text
    host.tap("rule dummies 0")
    evening.arrive("Dai")
    host.tap("rule dummies 2")
    assert "room for only 3" in host.text
    assert len(lobby_seats(host)) == 4


def test_start_makes_up_the_table_with_bots_and_parks_the_game_in_progress():
    solo = Record("terror", seats=squad(3), deal=1, bot_seed=1, id="solo")
    host = Phone(Network(), "/terror/host", FakeStorage(on_table(solo)))
    host.tap("start")
    assert [seat.bot for seat in saved(host).seats] == ["", "normal", "normal"]
    assert [parked.id for parked in host.app.library.parked()] == ["solo"]
    shared = saved(host).id
    host.go("/")
    host.tap("resume solo")
    assert host.device.connectors[-1].closed
    assert saved(host).id == "solo"
    host.go("/terror/host")
    assert saved(host).id == shared
    assert 'class="play"' in host.html


def test_the_games_own_address_and_the_home_page_lead_back_to_the_table(game):
    host, ann = game.host, game.guests[0]
    host.open("/terror")
    assert host.device.address == "/terror/host"
    assert host.state == "ready"
    ann.open("/")
    assert f'href="#{game.route}"' in ann.html
    assert ann.device.connectors == []
    game.network.now += 13 * 3600
    ann.open("/")
    assert "/join/" not in ann.html


def test_a_finished_game_does_not_lead_back_to_the_relay(game):
    game.host.answer("menu", "end_game")
    game.host.open("/terror")
    assert game.host.state == "over"
    assert game.host.device.connectors == []


def test_tomorrow_an_unfinished_game_keeps_its_link_and_an_idle_table_gets_a_new_one(lobby):
    link, host = lobby.host.link, lobby.host
    host.tap("start")
    for phone in lobby.players:
        phone.close()
    lobby.network.run(30)
    lobby.network.now += 24 * 3600
    host.open()
    host.tap("table")
    assert host.link == link
    host.tap("close_sheet")
    host.answer("menu", "end_game")
    host.close()
    lobby.network.run(30)
    lobby.network.now += 24 * 3600
    host.open()
    assert host.link != link
    assert lobby_seats(host) == ["scotch"]


@pytest.mark.parametrize("who", [0, 1])
def test_a_second_tab_takes_over_and_the_first_can_take_the_table_back(game, who):
    first = game.players[who]
    second = first.another_tab(first.device.address)
    assert "Another tab" in first.text
    assert first.device.connectors[-1].closed
    second.decide()
    second.wait()
    first.tap("open")
    second.app.signal("storage")
    game.network.run(3)
    assert "Another tab" in second.text
    assert len(saved(game.host).moves) == 2
    game.guests[1].decide()
    game.network.run(1)
    assert len(saved(game.host).moves) == 3


def test_leaving_removing_and_closing_each_say_so(game):
    host, (ann, ben), watcher = game.host, game.guests, game.arrive()
    ann.tap("menu")
    ann.tap("leave")
    game.network.drop = 1
    ann.tap("answer 0", wait=False)
    game.network.drop = 0
    game.network.run(3)
    assert saved(host).seats[1].bot
    assert "/join/" not in ann.html
    host.tap("menu")
    host.tap("table")
    host.answer(action(host, "remove"))
    assert "has removed you" in ben.text
    assert saved(host).seats[2].bot
    host.answer("menu", "close")
    assert "has closed this table" in watcher.text
    assert all(phone.device.connectors[-1].closed for phone in (*game.players, watcher))
    host.go("/terror")
    assert "curtain" in host.html


def test_a_guest_can_leave_a_table_whose_host_is_gone(lobby):
    ann = lobby.guests[0]
    ann.go("/")
    lobby.host.close()
    ann.go(lobby.route)
    lobby.network.run(7)
    ann.tap("leave")
    assert ann.device.address == "/"
    assert "/join/" not in ann.html


def test_the_host_can_tell_a_guest_from_a_detective_of_that_name_before_removing_them():
    host = Evening("Ken", "Scotch").host
    host.tap([found for found in host.actions() if found.startswith("remove")][1])
    assert "Scotch (3) is taken off" in host.text


def test_two_releases_both_say_so_and_offer_the_update(lobby):
    guest = lobby.arrive(release="two")
    for phone in (guest, lobby.host):
        assert "different version" in phone.text
        assert "update" in phone.actions()


def test_names_stay_text():
    name = '<i x="1">&amp;'
    evening = Evening(name, f"{name}2")
    pages = [evening.host.html, evening.start().guests[1].html]
    evening.host.tap("menu")
    evening.host.tap("table")
    for html in (*pages, evening.host.html):
        dom = Dom(html)
        assert name in " ".join(dom.words)
        assert not any("x" in e and e["tag"] == "i" for e in dom.elements)


@pytest.mark.parametrize("added", [".", "?utm=1", "」です", ")"])
def test_an_invitation_opens_after_a_chat_app_has_added_to_it(lobby, added):
    lobby.route += added
    assert "You’re in" in lobby.arrive("Cy").text


@pytest.mark.parametrize("packed", ["", "abc", "a" * 76, "a" * 77])
def test_a_broken_invitation_says_so(packed):
    guest = Phone(Network(), f"/terror/join/{packed}")
    if len(packed) == 77:  # Its key is no key, which shows once the cipher is loaded.
        guest.join()
    assert "cut short or mistyped" in guest.text
    assert guest.device.address == "/"
    assert all(relay.closed for relay in guest.device.connectors)


@pytest.mark.parametrize("route", ["/terror/host", "/terror/join/" + "b" * 77])
def test_a_site_without_a_relay_says_so_and_offers_one_phone(route):
    player = Player(route)
    assert "the owner of this site allows none" in player.text
    assert 'href="#/terror/new"' in player.html


def test_a_game_without_a_lobby_has_no_such_page():
    assert Player("/noir/host").device.address == "/"


def test_a_failed_download_of_the_relays_code_is_said():
    phone = Phone(Network(), "/")
    phone.device.loads_relay = False
    phone.go("/terror/host")
    assert "could not be downloaded" in phone.text


def test_a_table_is_played_where_nothing_can_be_stored():
    evening = Evening()
    evening.host = Phone(evening.network, "/terror/host", FakeStorage(blocked=True))
    evening.route = evening.host.link.partition("#")[2]
    evening.guests = [evening.arrive("Ann", storage=FakeStorage(blocked=True))]
    evening.start()
    for phone in evening.players:
        phone.app.signal("shown")
        phone.decide()
    evening.network.run(10)
    assert [phone.state for phone in evening.players] == ["ready"] * 2


def test_no_key_is_in_a_backup(game):
    for phone, key in ((game.host, "party"), (game.guests[0], "visit")):
        secret = json.loads(phone.device.storage.get(f"pygames:{key}:terror"))["secret"]
        assert secret.encode() not in write_backup(phone.app.library)


@pytest.mark.parametrize(
    "fault", [{"secret": "zz"}, {"chairs": [{}]}, {"rules": {"x": 1}}, {"format": 9}]
)
def test_a_stored_table_that_cannot_be_read_is_set_aside(lobby, fault):
    host, link = lobby.host, lobby.host.link
    text = json.dumps(json.loads(host.device.storage.get("pygames:party:terror")) | fault)
    host.device.storage.set("pygames:party:terror", text)
    host.open()
    assert host.link != link
    assert [item.text for item in host.app.library.json_store.aside().values()] == [text]


def test_a_table_whose_parked_game_is_broken_opens_in_its_lobby(game):
    host, broken = (
        game.host,
        record_data(saved(game.host)) | {"moves": ["nonsense"], "updated": 1},
    )
    host.close()
    host.device.storage.remove("pygames:terror")
    host.device.storage.set(f"pygames:parked:{broken['id']}", json.dumps(broken))
    host.open()
    assert len(lobby_seats(host)) == 3
    assert host.app.library.json_store.aside()


def test_a_table_that_has_been_in_use_all_day_keeps_its_link(lobby):
    host, link = lobby.host, lobby.host.link
    for _ in range(3):
        lobby.network.now += 5 * 3600
        host.tap(action(host, "add_bot") if len(lobby_seats(host)) < 5 else "preset fair")
    host.open()
    assert host.link == link


def test_a_tab_that_has_not_yet_heard_of_a_newer_one_does_not_write_over_it(lobby):
    old = lobby.host
    new = Phone(lobby.network, "/terror/host", old.device.storage)
    old.tap("add_bot")
    new.app.signal("storage")
    assert "Another tab" in old.text
    assert len(lobby_seats(new)) == 3


def test_a_seat_given_away_while_another_tab_has_moved_ends_in_no_crash(game):
    host = game.host
    host.tap("menu")
    host.tap("table")
    elsewhere = replace(saved(host), moves=(*saved(host).moves, "wolf place 0 0 1 2 3"))
    host.device.storage.set("pygames:terror", record_json(elsewhere))
    host.tap("hand 2 easy")
    assert "Another tab" in host.text
