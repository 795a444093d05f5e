"""A friend's side of a playtest: the questions, the flags, the time, and the page that sends."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from harness.positions import squad
from pygames.core.record import Record
from pygames.playtests import FEEDBACK, PLAYTEST
from pygames.playtests.feedback import MOST_FLAGS, Feedback, Flag
from pygames.playtests.reading import check, find_in_file, find_in_text
from pygames.playtests.request import JoinedPlaytest, Request
from pygames.playtests.stopwatch import LONGEST_GAP, Stopwatch
from tests.fakes import Player
from tests.party.network import Network
from tests.party.phones import Evening, Phone
from tests.shell import real_cards
from tests.shell.games import make_a_move, resign, saved

REQUEST = Request("terror", "Short <one>", {"first_season": 2}, questions=("Too long?",))
SEND = f"{REQUEST.route}/send"
GAME = Record("terror", dict(REQUEST.rules), squad(3), deal=5, bot_seed=1, id="g1")
GAME = replace(GAME, rules_name=REQUEST.rules_name)


def join(player, sender="abc123"):
    joined = JoinedPlaytest(REQUEST, sender, opened=1)
    player.app.storage("terror").keep(PLAYTEST, REQUEST.id, joined.to_data())
    return player


def start(player, record):
    player.app.handle_event(lambda: player.app.start(record))
    player.wait()
    return player


def playing(record=GAME, **options):
    return start(join(Player(**options)), replace(record, rules_name=REQUEST.rules_name))


def resigned(record=GAME):
    player = playing(record)
    resign(player)
    return player


def feedback(player, game_id="g1"):
    return Feedback.from_data(player.app.storage("terror").item(FEEDBACK, game_id) or {})


def flag(player, note):
    player.tap("menu")
    player.tap("playtest_flag")
    (field,) = player.actions("data-input")
    player.enter(field, note)
    player.tap("close_sheet")


def games_in(data):
    return [check(candidate) for candidate in find_in_file(data).candidates]


def sent(player):
    if player.device.address != SEND:
        player.go(SEND)
    player.tap("file")
    return games_in(player.device.downloads[-1][1])


def test_answers_are_saved_as_they_are_entered_and_can_be_changed_after_a_reload():
    player = playing()
    player.play_to_the_end(Random(1))
    assert player.html.index("playtest-card") < player.html.index("game-picture")
    player.tap("playtest_questions")
    for rating in ("fun 5", "fun 2", "fair 3", "clear 4", "clear 4"):
        player.tap(f"playtest_rate g1 {rating}")
    player.enter("playtest_answer g1 0", " <b>A bit</b> ")
    player = player.reloaded()
    assert feedback(player).ratings == {"fun": 2, "fair": 3}
    assert f'href="#{SEND}"' in player.html
    player.tap("playtest_questions")
    assert "&lt;b&gt;A bit&lt;/b&gt;</textarea>" in player.html
    player.enter("playtest_answer g1 0", "")
    assert feedback(player).answers == ()


@pytest.mark.parametrize("rules_name", ["", "Short <one>", "Short <one> #0000"])
def test_another_game_has_no_part_in_the_playtest(rules_name):
    player = start(join(Player()), replace(GAME, rules_name=rules_name))
    make_a_move(player, Random(1))
    player.tap("menu")
    assert "playtest_flag" not in player.actions()
    player.tap("close_sheet")
    resign(player)
    assert "playtest-card" not in player.html
    assert not player.app.storage("terror").has_any(FEEDBACK)
    player.go(SEND)
    assert "file" not in player.actions()


def test_an_ordinary_game_loads_no_code_of_playtests():
    script = """
import sys
from harness.positions import squad
from pygames.core.record import Record
from tests.shell.games import open_table, resign
resign(open_table(Record("terror", seats=squad(3))))
print([name for name in sys.modules if name.startswith("pygames.playtests.")])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"


def test_a_flag_leaves_a_half_made_move_as_it_was():
    player = playing()
    untouched = player.html
    player.tap(player.actions("data-play")[0])
    half_made = player.html
    assert half_made != untouched
    flag(player, "Which card?")
    assert player.html == half_made
    assert feedback(player).flags == (Flag(len(saved(player).moves), "Which card?"),)


def test_a_flag_at_one_phone_keeps_the_curtain_and_shows_no_earlier_note():
    player = playing(replace(GAME, seats=squad(3, 3)))
    curtain = player.html
    flag(player, "I hold the 6")
    player.tap("menu")
    player.tap("playtest_flag")
    assert "I hold the 6" not in player.html
    player.tap("playtest_unflag g1 1")
    assert player.html == curtain
    assert [note for _, note in feedback(player).flags] == ["I hold the 6"]


def test_one_flag_too_many_is_refused():
    player = playing()
    full = Feedback("abc123", flags=tuple(Flag(0, f"{n:02}") for n in range(MOST_FLAGS)))
    player.app.storage("terror").keep(FEEDBACK, "g1", full.to_data())
    player.tap("menu")
    player.tap("playtest_flag")
    assert "A game can have 50 flags" in player.text
    assert feedback(player).flags == full.flags


def test_the_time_adds_up_across_reloads_and_a_break_counts_as_ten_minutes():
    player = playing()
    player.device.now += 5000
    make_a_move(player, Random(1))
    first = feedback(player).seconds
    assert LONGEST_GAP <= first < LONGEST_GAP + 60
    player = player.reloaded()
    player.device.now += 100
    resign(player)
    total = feedback(player).seconds
    assert first + 100 <= total < first + 160
    player.device.now += 100
    assert feedback(player.reloaded()).seconds == total


def test_the_stopwatch_keeps_fractions_and_stands_still_at_an_ending():
    watch = Stopwatch()
    steps = [(0, 0, False), (0.6, 1, False), (1.2, 2, False), (3.2, 2, True), (90, 1, False)]
    added = [watch.seconds_to_add(now, moves, is_over=over) for now, moves, over in steps]
    assert added == [0, 0, 1, 2, 0]


def test_a_flag_with_real_cards_counts_moves_and_not_entries():
    player = playing(real_cards.begun(real_cards.followed(), 12))
    flag(player, "Here")
    record = saved(player)
    assert len(record.moves) != len(record.entries)
    assert feedback(player, record.id).flags == (Flag(len(record.moves), "Here"),)
    player.go(SEND)
    assert "hidden cards" not in player.text


def test_a_score_sheet_has_no_flags_and_no_time():
    player = playing(real_cards.reopened(real_cards.sheet()))
    player.tap("menu")
    assert "playtest_flag" not in player.actions()
    player.tap("close_sheet")
    player.device.now += 100
    player.play_to_the_end(Random(1))
    assert "playtest_questions" in player.actions()
    assert sent(player)[0].feedback == (Feedback("abc123"),)


def test_a_followed_game_ends_with_the_questions_and_is_timed():
    player = playing(real_cards.reopened(real_cards.followed()))
    player.device.now += 100
    player.play_to_the_end(Random(1))
    assert "playtest_questions" in player.actions()
    assert feedback(player, "followed1").seconds >= 100


def test_with_a_phone_each_everyone_who_opened_the_link_takes_part():
    host = join(Phone(Network(0), "/terror/host"), "host")
    hosting = host.app._screen._hosting
    hosting.party = hosting.party.with_rules(REQUEST.rules, REQUEST.rules_name)
    evening = Evening("Ann", "Bob", quick=False, host=host)
    ann, bob = evening.guests
    join(ann, "ann")
    evening.start()
    flag(ann, "Slow")
    evening.play()
    assert "playtest_questions" in host.actions()
    assert "playtest_questions" not in bob.actions()
    ann.tap("playtest_questions")
    ann.tap(f"playtest_rate {saved(host).id} fun 4")
    (hosts,) = sent(host)
    assert host.app._behind, "the table has closed"
    (anns,) = sent(ann)
    assert anns.key == hosts.key
    (said,) = anns.feedback
    assert (said.sender, said.ratings, said.flags[0].note) == ("ann", {"fun": 4}, "Slow")
    assert said.seconds > 0


def test_names_are_sent_only_if_they_are_switched_on():
    player = resigned(replace(GAME, seats=real_cards.SEATS))
    sent(player)
    assert "Aoi" not in f"{player.device.downloads}{player.text}"
    player.tap("names in")
    assert "Aoi, Ben, Chie" in player.text
    assert sent(player)[0].record.seats == real_cards.SEATS


def test_an_unfinished_game_is_sent_once_it_has_begun_and_with_a_warning():
    player = start(resigned(), replace(GAME, id="g2", deal=6))
    assert [game.record.id for game in sent(player)] == ["g1"]
    assert "hidden cards" not in player.text
    player.go("/terror")
    make_a_move(player, Random(1))
    assert [game.record.id for game in sent(player)] == ["g1", "g2"]
    assert "hidden cards" in player.text


def test_the_playtests_page_leads_to_sending_after_an_unfinished_game_too():
    player = playing()
    make_a_move(player, Random(1))
    player.go(REQUEST.route)
    assert f'href="#{SEND}"' in player.html


def test_a_device_that_has_not_joined_is_led_to_the_playtests_page():
    assert f'class="button primary" href="#{REQUEST.route}"' in Player(SEND).html


def test_answers_and_flags_are_edited_and_removed_before_sending():
    player = playing()
    flag(player, "a")
    flag(player, "b")
    resign(player)
    player.go(SEND)
    player.tap("questions g1")
    player.tap("playtest_rate g1 fun 4")
    player.tap("close_sheet")
    assert "4 of 5" in player.text
    for typed in ("z", "zz"):
        player.enter("playtest_note g1 0", typed)
    assert [note for _, note in feedback(player).flags] == ["b", "zz"]
    player.tap("playtest_unflag g1 1")
    player.tap("playtest_clear g1")
    (said,) = sent(player.reloaded())[0].feedback
    assert [note for _, note in said.flags] == ["zz"]
    assert not said.ratings


def test_a_flag_on_a_move_that_was_undone_goes_to_the_last_move():
    player = resigned()
    player.app.storage("terror").merge(
        FEEDBACK, "g1", Feedback("", flags=(Flag(99, ""),)).to_data()
    )
    (game,) = sent(player)
    assert game.feedback[0].flags == (Flag(len(game.record.moves), ""),)


def test_the_file_is_shared_where_it_can_be_and_downloaded_if_that_fails():
    player = resigned()
    device = player.device
    device.shares_files = True
    player.go(SEND)
    player.tap("file")
    ((name, data, media_type),) = device.shared_files
    assert (name, media_type) == ("playtest-Short-one-2027-01-15-abc1.txt", "text/plain")
    assert json.loads(data)["kind"] == "pygames playtest"
    assert not device.downloads
    device.sharing_fails = True
    player.tap("file")
    assert device.downloads == device.shared_files


def test_the_link_holds_what_the_file_does_and_a_long_one_is_advised_against():
    player = resigned()
    in_file = sent(player)
    player.tap("link")
    assert list(map(check, find_in_text(player.device.clipboard).candidates)) == in_file
    assert "The file is safer" not in player.text
    flags = tuple(Flag(0, Random(n).randbytes(200).hex()) for n in range(9))
    player.app.storage("terror").merge(FEEDBACK, "g1", Feedback("", flags=flags).to_data())
    player.go(SEND)
    assert "The file is safer" in player.text
