"""A detective's habits, the dossier that shows them, and the reveal of the rivals' styles."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.game import FACE_UP, TABLE
from pygames.core.luck import Rng
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.kit.table import Scene
from pygames.match.authority import Authority
from pygames.match.headless import play_out
from pygames.match.match import Match, frames_of
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.options import HERO, Rules
from pygames.terror.rules import events
from pygames.terror.ui.habits import Fall, Habits, HeroTime, habits_of, is_high, is_low
from pygames.terror.ui.rival_styles import STYLES, with_styles
from tests.any_rules import any_rules
from tests.fakes import Dom, FakeDevice, without_inert
from tests.party.phones import Evening
from tests.shell.games import make_a_move, open_table, resign, saved
from tests.terror.secrets import resampled
from tests.terror.ui.story import lifted, tap, words

SOLO = with_styles(Record("terror", seats=squad(4, level="easy")), 1)
#: Wolf hides a 6 and Hero Time behind low cards, passes once, and falls to a throw.
OPENING = Record(
    "terror",
    seats=squad(3, people=3),
    moves=(
        "deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 P2",
        "scotch place 6 5 4 3 3",
        "wolf place 0 0 1 4 5",
        "hibachi place H 6 5 4 3",
        "scotch place 2 1 0 0 H",
        "wolf place 6 H 2 3 3",
        "hibachi place 0 0 1 2 3",
        "hibachi pass",
        "wolf pass",
        "wolf pass",
        "wolf challenge red",
        "roll 1",
        "scotch pass",
        "wolf discard B4",
    ),
    deal=1,
)


@cache
def solo_at(season, phase="first"):
    def is_wanted(state):
        return (state.season, state.phase.value) == (season, phase) and 0 in state.deciders()

    return position(SOLO, is_wanted)


@cache
def finished():
    return position(SOLO, lambda state: state.over)


def drafted_game(seed):
    count = 3 + seed % 3
    rules = any_rules(GAME, count, Random(seed))
    start = Record("terror", rules, squad(count, level="easy"), deal=seed, bot_seed=seed)
    return play_out(with_styles(GAME.seated(start), seed), ["random"] * count)[0]


def page_of(html):
    """The words and labels of the dossier's page of habits."""
    page = re.search(r'(?s)class="t-dossier-page">(.*?)</section>', html)[1]
    return " ".join(
        " ".join(Dom(re.sub(r'<[^>]*aria-label="([^"]*)">', r" \1 ", page)).words).split()
    )


def read(player, seat=1):
    player.tap(f"explain detective {seat}")
    page = page_of(player.html)
    player.tap("close_sheet")
    return page


def drawn(record, frames, seat=1, language="en"):
    scene = Scene(frames[-1].view, Translator(language), record.seats, past=frames)
    return MANIFEST.table().explain(scene, ["detective", str(seat)]).body


def expected(record, seat=1):
    return page_of(drawn(record, frames_of(record, TABLE), seat))


# Habits


def test_habits_are_counted_from_what_was_shown():
    frames = frames_of(OPENING, TABLE)
    fall = next(at for at, (event, _) in enumerate(frames) if isinstance(event, events.Casualty))
    assert habits_of(1, frames[: fall + 1]) == Habits(
        first_cards=5,
        low_first_cards=3,
        low_cards_opened=3,
        high_cards_behind=2,
        hero_times=[HeroTime(1, 2, False)],
        chances_to_throw=3,
        throws=1,
        bids=[[6], [0], [3], [], []],
        falls=[Fall(1, 3, False)],
    )


def test_a_casualtys_later_cards_are_never_counted():
    assert habits_of(1, frames_of(OPENING, FACE_UP)).bids[3:] == [[], []]


def test_hero_time_as_a_first_card_is_counted_once():
    assert habits_of(2, frames_of(OPENING, TABLE)).hero_times == [HeroTime(1, 1, True)]


@pytest.mark.parametrize(
    ("hand", "low", "high"),
    [
        ("0 0 1 2 3 3 4 5 6 H", {0, 1, 2}, {4, 5, 6, HERO}),
        ("0 1 2 3 4 5 6 7 8 9", {0, 1, 2, 3, 4}, {5, 6, 7, 8, 9}),
        ("0 1 2 5 5 5 5 5 7 9", {0, 1, 2}, {7, 9}),
        ("9 9 9 9 9 9 9 9 9 H", set(), {HERO}),
    ],
)
def test_low_and_high_go_by_the_hand(hand, low, high):
    rules = Rules.of({"action_cards": hand})
    assert {card for card in rules.action_cards if is_low(rules, card)} == low
    assert {card for card in rules.action_cards if is_high(rules, card)} == high


@pytest.mark.parametrize("seed", range(8))
def test_under_any_draft_habits_agree_with_the_moves_and_hold_no_secret(seed):
    record = drafted_game(seed)
    frames = frames_of(record, TABLE)
    habits = habits_of(1, frames)
    made = [move.split()[1] for move in record.moves if move.startswith("wolf")]
    assert habits.throws == made.count("challenge")
    assert habits.chances_to_throw == made.count("challenge") + made.count("pass")
    assert habits.first_cards == 5 * made.count("place") // 2
    assert habits == habits_of(1, frames_of(record, FACE_UP))
    for moves in range(4, len(record.moves), 9):
        part = replace(record, moves=record.moves[:moves])
        other = resampled(part, TABLE, Rng(moves))
        assert habits_of(1, frames_of(part, FACE_UP)) == habits_of(1, frames_of(other, FACE_UP))


# The sheet


def test_a_persons_dossier_shows_every_habit():
    page = read(lifted(open_table(OPENING)))
    for entry in (
        "First card was low 0, 1, 2 0 1 2 3 of 5",
        "A low card hid a high one 4, 5, 6, Hero Time",
        "2 of 3 Threw the dice when he could 1 of 3",
        "Incident 1: 6, Incident 2: 0, Incident 3: 3, Incident 4: Not seen",
        "Hero Time Season 1, incident 2: second card",
        "When he fell Season 1, incident 3: casualty",
    ):
        assert entry in re.sub(r" \dh", "", page)


def test_the_bar_of_an_incident_with_hero_time_has_a_star():
    page = drawn(OPENING, frames_of(OPENING, TABLE))
    bars = page.split("t-habit-bars")[1].split("</div>")[0].split("<small>")[:5]
    assert ["round-star" in bar for bar in bars] == [False, True, False, False, False]


def test_a_casualty_is_said_to_be_out_and_not_to_be_unhurt():
    page = drawn(OPENING, frames_of(OPENING, TABLE))
    assert "out for the rest of this season" in page
    assert "Damage this season" not in page


def test_a_dossier_is_empty_until_the_first_cards_are_shown():
    assert "Nothing is on file yet" in read(open_table(solo_at(1)))


@pytest.mark.parametrize(
    ("rules", "left_out"),
    [
        ({"action_cards": "0 1 2 3 4 5 6 7 8 9"}, "Hero Time"),
        ({"action_cards": "9 9 9 9 9 9 9 9 9 H"}, "low"),
        ({"action_cards": "0 9 9 9 9 9 9 9 9 9"}, "hid a high"),
        ({"action_cards": "0 0 0 0 0 0 0 0 0 0"}, "low"),
        ({"green_damage": 0, "red_damage": 0}, "When he fell"),
    ],
)
def test_a_dossier_leaves_out_what_a_draft_makes_impossible(rules, left_out):
    record = position(replace(SOLO, rules=rules), lambda state: state.season == 2, "random")
    assert "Average bid" in expected(record)
    assert left_out not in expected(record)


def test_a_dossier_is_never_ahead_of_the_animation_even_after_a_reload():
    player = open_table(solo_at(1, "second"))
    while "confirm" not in player.actions():
        player.tap(next(action for action in player.actions() if action.startswith("card")))
    player.tap("confirm", wait=False)
    seen = set()
    while player.state == "busy":
        if "explain detective 1" in player.actions() and "Incident 1" in player.text:
            player.tap("explain detective 1", wait=False)
            seen.add(page_of(player.html))
            player.tap("close_sheet", wait=False)
        player.device.tick()
    assert seen
    assert all("Incident 2: Not seen" in page for page in seen)
    assert read(player.reloaded()) == read(player) == expected(saved(player))


def test_the_events_of_one_move_enter_the_dossier_one_by_one():
    player = lifted(open_table(replace(OPENING, moves=OPENING.moves[:8])))
    player.tap("confirm option pass", wait=False)
    player.tap("explain detective 1", wait=False)
    assert "0 of 1 Average" in page_of(player.html)
    assert "Incident 2: Not seen" in page_of(player.html)


def test_an_undo_takes_back_what_the_dossier_had_recorded():
    player = open_table(replace(solo_at(1, "second"), assisted=True))
    before = read(player)
    make_a_move(player, Random(1))
    assert read(player) != before
    while sum(move.startswith("scotch") for move in saved(player).moves) > 1:
        player.tap("undo")
    assert read(player) == before


def test_with_a_phone_each_a_late_or_reloaded_guest_reads_the_same_dossier():
    evening = Evening("Ben", "Chiara").start()
    host, (ben, _) = evening.host, evening.guests
    evening.play(until=lambda: "Season 3/3" in host.text)
    watcher = evening.arrive()
    ben.open()
    evening.network.run(60)
    assert "Threw the dice when he could" in read(host)
    assert read(ben) == read(watcher) == read(host)
    assert "Tap a rival" in ben.text


def test_a_guests_dossier_opens_at_once_and_is_filled_in_when_the_host_answers():
    evening = Evening("Ben", "Chiara").start()
    ben = evening.guests[0]
    ben.tap("explain detective 0", wait=False)
    assert "on its way" in page_of(ben.html)
    ben.wait()
    assert "Nothing is on file yet" in page_of(ben.html)


def test_a_replays_dossier_goes_as_far_as_the_replay():
    player = open_table(finished())
    at_the_end = read(player)
    player.go(f"/review/{finished().id}/moves")
    assert "Nothing is on file yet" in read(player)
    assert "glory seeker He is after a hero’s death" in tap(player, "explain detective 1")
    player.tap("close_sheet")
    while "decision 1" in player.actions():
        player.tap("decision 1")
        live = Dom(without_inert(player.html).partition('class="stage"')[2]).elements
        taps = {element["data-act"] for element in live if "data-act" in element}
        assert all(action.startswith("explain") for action in taps)
        for action in Random(len(player.html)).sample(sorted(taps), 4):
            tap(player, action, "close_sheet")
    assert read(player) == at_the_end


# Secrets, and the reveal


def test_only_a_table_with_styles_lists_the_five_folded_away():
    html = open_table(solo_at(2)).html
    assert "glory seeker" not in html
    player = open_table(solo_at(2))
    tap(player, "explain detective 1")
    folded = player.html.partition('<details class="t-dossier-guide">')[2]
    assert folded.count("To beat him") == len(STYLES)
    plain = open_table(replace(solo_at(2), seats=squad(4)))
    assert "playing style" not in tap(plain, "explain detective 1")


@pytest.mark.parametrize("phase", ["first", "second", "challenge"])
def test_before_the_end_pages_are_the_same_whatever_the_styles(phase):
    def pages(seed):
        # At a shared phone nobody is passed for, so no bot gets to show its style in a move.
        player = lifted(open_table(replace(with_styles(solo_at(3, phase), seed), hot_seat=True)))
        shown = [player.html]
        for action in ("explain detective 1", "explain detective 2", "log", "menu"):
            player.tap(action)
            shown.append(player.html)
            player.tap("close_sheet")
        for route in ("/", "/history", "/terror/new"):
            player.go(route)
            shown.append(player.html)
        return shown

    assert pages(1) == pages(20270101)


def test_another_device_is_sent_no_style_before_the_end():
    def styles_sent(record, seat):
        sent = []
        Authority(Match(record), FakeDevice()).connect(sent.append, seat)
        return [each.style for each in sent[0].seats if each.style]

    assert styles_sent(solo_at(3), 0) == styles_sent(solo_at(3), TABLE) == []
    assert styles_sent(finished(), 0) == ["glory_seeker", "gambler", "show_off"]


def test_the_count_names_each_rivals_style_and_nothing_does_before_it():
    player = open_table(solo_at(3))
    player.play_to_the_end(Random(1))
    named = [line for line in player.device.announced if re.search("glory|gambler|show-off", line)]
    assert len(named) == 3
    assert all(re.match(r"\d\w\w: \w+, with .* He was the", line) for line in named)


def test_the_ending_gives_each_style_with_its_evidence_and_one_main_button():
    player = open_table(finished())
    gambler = habits_of(2, frames_of(finished(), TABLE))
    throws = f"Threw the dice when he could {gambler.throws} of {gambler.chances_to_throw}"
    assert f"Hibachi gambler He throws the dice at almost anything. {throws}" in words(player)
    assert "Wolf glory seeker" in words(player)
    assert "Lloyd show-off" in words(player)
    assert player.html.count("primary") == 1


@pytest.mark.parametrize(("seat", "is_revealed"), [(0, False), (1, True)])
def test_after_resigning_a_rivals_dossier_names_his_style(seat, is_revealed):
    player = open_table(solo_at(1))
    resign(player)
    player.tap(f"explain detective {seat}")
    assert ("t-dossier-style" in player.html) == is_revealed


def test_an_ending_with_plain_rivals_unmasks_nobody():
    assert "unmasked" not in open_table(replace(finished(), seats=squad(4))).html


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(4))
def test_under_any_draft_the_ending_unmasks_every_rival(seed, language):
    record = drafted_game(seed)
    html = open_table(record, languages=[language]).html.partition("t-unmasked")[2]
    assert html.count('class="t-habits"') == len([seat for seat in record.seats if seat.style])
