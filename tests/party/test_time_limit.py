"""The time for each decision, after which a bot makes that one move."""

import re

import pytest

from pygames.core.luck import Rng
from pygames.match.analysis import Analysis
from pygames.match.authority import Authority
from pygames.match.credit import as_credited
from pygames.match.match import Match
from pygames.party.decision_clock import AWAY_SECONDS, GRACE_SECONDS
from pygames.records import record_from_json, record_json
from tests.party.phones import Evening

LIMIT = 30
#: By then the time has run out, and the bot has moved.
TOO_LONG = LIMIT + GRACE_SECONDS + 2
ANN = 1
#: The time runs on while the host has not yet noticed that its connection is dead.
DETECTION_SECONDS = 6


def evening(limit=LIMIT):
    game = Evening("Ann", "Ben")
    for action in ("more", f"time_limit {limit}", "close_sheet"):
        game.host.tap(action)
    return game


@pytest.fixture
def game():
    """Only Ann has not yet placed her first cards."""
    game = evening().start()
    game.host.decide()
    game.guests[1].decide()
    game.network.run(0.1)
    return game


def record(game):
    return game.host.app.library.in_progress("terror") or game.host.history[0].record


def anns_moves(game):
    return Match(record(game)).moves_of(ANN)


def seconds_shown(phone):
    found = re.search(r'role="timer"[^>]*><span>(\d):(\d\d)', phone.html)
    return found and 60 * int(found[1]) + int(found[2])


def test_there_is_no_limit_until_the_host_sets_one_in_the_game_and_all_are_told():
    game = Evening("Ann", "Ben").start()
    ann = game.guests[0]
    game.network.run(300)
    assert anns_moves(game) == []
    assert seconds_shown(ann) is None
    for action in ("menu", "table", "time_limit 60"):
        game.host.tap(action)
    assert "You have 1 min for each decision." in ann.text
    assert seconds_shown(ann) == 60
    game.host.tap("time_limit 0")
    game.network.run(300)
    assert anns_moves(game) == []
    assert seconds_shown(ann) is None


def test_a_guest_reads_of_the_limit_and_of_what_it_can_cost_before_the_game():
    ann = evening(120).guests[0]
    assert "You have 2 min for each decision." in ann.text
    assert "the result does not count" in ann.text


def test_only_those_who_are_waited_for_see_a_countdown(game):
    ann, ben = game.guests
    before = seconds_shown(ann), ann.device.page.version
    game.network.run(5)
    assert (seconds_shown(ann) + 5, ann.device.page.version) == before
    assert seconds_shown(ben) is None


def test_a_bot_makes_one_move_all_are_told_and_the_half_made_move_is_gone(game):
    ann, ben = game.guests
    ann.tap("card 4")
    game.network.until(lambda: seconds_shown(ann) == 0, LIMIT)
    assert anns_moves(game) == []
    game.network.until(lambda: "Your time ran out" in ann.text, GRACE_SECONDS + 1)
    game.network.until(lambda: ann.state == "ready", 10)
    assert "Time ran out for Ann" in ben.text
    assert len(anns_moves(game)) == 1
    assert record(game).people == [0, 1, 2]
    assert "t-in-hand played" not in ann.html


def test_a_move_that_arrives_after_the_bots_does_nothing(game):
    ann = game.guests[0]
    connector = ann.device.connectors[-1]
    game.network.until(lambda: seconds_shown(ann) == 1, LIMIT)
    connector.has_network = False
    ann.decide()
    game.network.until(lambda: anns_moves(game), 5)
    moves = record(game).moves
    connector.has_network = True
    game.network.until(lambda: ann.state == "ready", 15)
    assert record(game).moves == moves


def test_a_move_that_arrives_while_the_bot_thinks_is_the_persons(game):
    match = Match(record(game))
    authority = Authority(match, game.network)
    told = []
    authority.move_for(ANN, "normal", lambda: told.append(True))
    match.play(match.game.random_move(match.state, ANN, Rng(1)), ())
    game.network.run(1)
    assert told == []
    assert match.record.handovers == ()


def test_the_animations_take_none_of_the_time():
    game = evening()
    ann = game.guests[0]
    ann.app.on_setting("speed", "slow")
    game.start()
    first_seen = {}

    def note_countdown():
        turn = ann.app._screen.table.session.turn
        if turn and seconds_shown(ann):
            first_seen.setdefault(turn.id, seconds_shown(ann))
        return ann.state == "over"

    game.play([game.host, game.guests[1]], until=note_countdown)
    assert len(first_seen) > 4
    assert set(first_seen.values()) == {LIMIT}


def test_the_time_starts_anyway_for_a_device_that_is_away_which_is_told_on_its_return():
    game = evening()
    ann = game.guests[0]
    ann.close()
    game.host.tap("start")
    game.network.until(lambda: anns_moves(game), AWAY_SECONDS + TOO_LONG)
    ann.open()
    assert "Your time ran out" in ann.text


def test_a_reader_of_the_rules_is_warned_and_gets_the_whole_time_on_coming_back():
    game = evening()
    ann = game.guests[0]
    route = ann.device.address
    ann.go("/terror/rules")
    game.host.tap("start")
    assert "seconds left to move" in ann.text
    game.network.run(15)
    ann.go(route)
    game.network.until(lambda: ann.state == "ready", 10)
    assert seconds_shown(ann) == LIMIT


def test_a_reader_who_does_not_come_back_holds_nobody_up():
    game = evening()
    game.guests[0].go("/terror/rules")
    game.host.tap("start")
    game.network.run(TOO_LONG)
    assert len(anns_moves(game)) == 1


@pytest.mark.parametrize("trouble", ["hidden", "no connection", "frozen"])
def test_the_time_stands_still_while_the_host_cannot_take_a_move(game, trouble):
    ann = game.guests[0]
    connector = game.host.device.connectors[-1]
    pulse = connector.on_pulse
    game.network.run(5)
    before = seconds_shown(ann)
    if trouble == "hidden":
        game.host.app.signal("hidden")
    elif trouble == "frozen":
        connector.on_pulse = lambda: None
    else:
        connector.has_network = connector.is_online = False
    game.network.run(100)
    assert seconds_shown(ann) is None
    connector.has_network = connector.is_online = True
    connector.on_pulse = pulse
    game.host.app.signal("shown")
    game.network.until(lambda: seconds_shown(ann), 5)
    assert before - DETECTION_SECONDS <= seconds_shown(ann) <= before + 1
    assert anns_moves(game) == []
    game.network.run(TOO_LONG - 5)
    assert len(anns_moves(game)) == 1


def test_the_hosts_reload_starts_the_time_afresh_and_a_guests_does_not(game):
    ann = game.guests[0]
    game.network.run(10)
    ann.open()
    game.network.until(lambda: seconds_shown(ann), 5)
    assert seconds_shown(ann) <= LIMIT - 10
    game.host.open()
    assert seconds_shown(ann) >= LIMIT - 3


def test_a_running_countdown_sends_no_packets():
    def packets(limit):
        game = evening(limit).start()
        game.network.run(4)
        before = len(game.network.traffic)
        game.network.run(20)
        return len(game.network.traffic) - before

    assert packets(LIMIT) == packets(0)


def test_one_late_move_leaves_the_result_the_persons_and_the_coach_passes_over_it(game):
    ann = game.guests[0]
    game.network.run(TOO_LONG)
    game.play()
    game.network.run(1)
    (entry,) = ann.history
    finished = record_from_json(record_json(entry.record))
    assert entry.result.counted
    assert not finished.assisted
    assert as_credited(finished).people == [0, 1, 2]
    analysis = Analysis(finished, ANN)
    judged = [analysis.stops[stop].moves for stop in analysis.decisions]
    assert judged == Match(finished).moves_of(ANN)[1:]


def test_a_seat_that_the_bot_played_is_nobodys_result_on_any_device(game):
    ann, ben = game.guests
    game.play([game.host, ben])
    game.network.until(lambda: ann.state == "over", 200)
    assert not ann.history[0].result.counted
    for phone in game.players:
        assert "Ann" not in [placing.name for placing in phone.history[0].result.placings]
