"""The table of 24, as people tap, read and hear it."""

import re
from dataclasses import replace
from itertools import groupby

import pytest

from harness.positions import NAMES, position, squad
from pygames.core.record import Record, Seat
from pygames.match.headless import replay
from pygames.terror.game import GAME
from tests.fakes import Dom
from tests.shell.games import open_table, saved
from tests.terror.ui.story import SEATS, STORY, before, buttons, drag, lifted, make, tap, words


def in_seat_order(moves):
    """People make their secret moves in whichever order passes the phone least."""
    runs = groupby(moves, lambda move: move.split()[1] in ("place", "stand"))
    return [sorted(run, key=lambda m: m.split()[0]) if secret else [*run] for secret, run in runs]


def test_a_bots_game_can_be_tapped_and_its_ending_has_the_winner_and_the_scores():
    record = position(Record("terror", seats=squad(3, people=3)), lambda s: s.over, "random")
    player = open_table(replace(record, moves=()))
    while lifted(player).state != "over":
        who = NAMES.index(re.search(rf"({'|'.join(NAMES)})(:| is| dies|, pick)", player.text)[1])
        role = record.seats[who].role
        made = sum(move.startswith(role) for move in saved(player).moves)
        make(player, [move for move in record.moves if move.startswith(role)][made])
    assert in_seat_order(saved(player).moves) == in_seat_order(record.moves)
    scores = GAME.summary(replay(record))["scores"]
    ranked = sorted(record.seats, key=lambda seat: -scores[seat.role])
    shown = re.findall(r'data-score="(\w+)"[^>]*>(\d+)<', player.html)
    assert shown == [(seat.role, str(scores[seat.role])) for seat in ranked]
    assert f"{ranked[0].name} wins" in player.text
    assert player.text.count("Winner") == 1


@pytest.mark.parametrize(
    ("taps", "placed", "prompt"),
    [
        ("", "6 5 4 3 2", "confirm, or drag or tap"),
        ("slot 1", "6 5 4 3 2", "Tap a card to swap with"),
        ("slot 1, slot 4", "6 2 4 3 5", "confirm, or drag or tap"),
        ("slot 1, card 2", "6 1 4 3 2", "confirm, or drag or tap"),
        ("slot 1, slot 1", "6 empty 4 3 2", "you send to the station"),
        ("slot 1, slot 1, slot 3, slot 1", "6 3 4 empty 2", "you send to the tower"),
        ("card 0", "6 5 4 3 2", "Tap your place"),
        ("card 0, card 0", "6 5 4 3 2", "confirm, or drag or tap"),
        ("card 0, card 2, slot 2", "6 5 1 3 2", "confirm, or drag or tap"),
        ("drop 2 1", "6 1 4 3 2", "confirm, or drag or tap"),
        ("drop 8 4", "2 5 4 3 6", "confirm, or drag or tap"),
        ("drop 8 0, drop 2 hand", "6 5 4 3 2", "confirm, or drag or tap"),
        ("drop 6 hand", "6 5 empty 3 2", "you send to the bridge"),
        ("drop 6 hand, drop 8 2", "empty 5 6 3 2", "you send to the harbour"),
    ],
)
def test_cards_are_placed_swapped_taken_back_and_lifted(taps, placed, prompt):
    player = before("1 first")
    tap(player, "card 8", "card 7", "card 6", "card 5", "card 3")
    for action in filter(None, taps.split(", ")):
        drag(player, action) if action.startswith("drop") else player.tap(action)
    assert prompt in words(player)
    assert re.findall(r"Your place on incident \d: (\w+)", player.text) == placed.split()
    held = [label[0] for label in buttons(player, "card").values()]
    assert sorted(held + placed.replace("empty", "").split()) == list("001233456H")
    assert ("confirm" in player.actions()) == ("empty" not in placed)


def test_the_forced_last_card_places_itself_and_can_be_taken_back():
    def placed():
        return " ".join(re.findall(r"Your place on incident \d: [\w ]+, (\w+)", player.text))

    player = before("1 second")
    assert placed() == "empty empty empty empty empty"
    tap(player, "card 0", "card 4", "card 2")
    assert "confirm" not in player.actions()
    tap(player, "card 1")
    assert placed() == "0 5 3 2 4"
    assert "confirm" in player.actions()
    tap(player, "slot 4", "slot 4")
    assert placed() == "0 5 3 2 empty"
    tap(player, "card 3", "confirm", "lift", "card 2", "card 3", "card 4")
    assert placed() == "3 4 5 0 0"


def test_what_rivals_still_hold_is_drawn_as_cards():
    held = re.findall(r'class="t-held role-.*?</div>', before("1 second").html)
    assert [cell.count('class="t-action') for cell in held] == [5, 5]


@pytest.mark.parametrize(
    ("row", "his", "other"), [("top", "Bombing", "Hijacking"), ("bottom", "Hijacking", "Bombing")]
)
def test_hibachi_takes_the_card_that_he_taps(row, his, other):
    player = before("2.2 take")
    assert "Hibachi is first: tap the card" in player.text
    assert "confirm" not in player.actions()
    tap(player, *(a for a, card in buttons(player, "confirm option").items() if his in card))
    assert saved(player).moves[-1] == f"hibachi take {row}"
    assert f"Scotch is 2nd and takes {other} 3: power 3 beats 0." in player.device.announced


def test_a_discard_is_asked_for_only_where_there_is_a_choice():
    player = before("1.4 fall")
    assert "Hibachi is a casualty: tap a card" in player.text
    assert list(buttons(player, "confirm option").values()) == ["2 Bombing 2", "2 Gunfight 2"]
    tap(player, "confirm option 1")
    assert saved(player).moves[-1] == "hibachi discard Y2"
    player = before("2.3 dokaben")
    make(player, "dokaben pass")
    assert saved(player).moves[-2:] == ("dokaben pass", "hibachi discard B3")


def test_cards_go_to_coop_unless_sent_to_stand_and_may_change_sides():
    player = before("1 style scotch")
    tap(player, "style 0 coop", "style 1 stand")
    assert player.html.count('aria-pressed="true"') == 3
    assert re.search(r"Stand</b><span[^>]*\"Siege 2\"", player.html)
    tap(player, "style 2 stand", "style 0 stand", "style 1 coop", "confirm")
    assert "scotch stand B4 R4" in saved(player).moves


def test_all_cards_go_to_stand_at_one_tap():
    player = before("1 style scotch")
    tap(player, "confirm all_stand")
    assert "scotch stand B4 P2 R4" in saved(player).moves


@pytest.mark.parametrize(
    ("step", "topic", "english", "japanese"),
    [
        ("1 first", "card back", "It is turned over once", "置き終えると公開"),
        ("1 first", "card R4", "Worth 4 points", "獲得すると4点"),
        ("1 first", "card G6", "this one would escape", "獲得しても逃走する"),
        ("1.3", "incident 3", "on 4 or more: a chance of 63%", "4以上の目で成功します（確率63%）"),
        ("1.3", "bid 2 0", "with any dice: 11", "捜査力は11です"),
        ("1.3", "held", "must be these", "必ずこの中"),
        ("1.5", "piles", "shuffled back in for season 3", "山札へ戻ります"),
        ("2.5", "detective 2", "this season: 1. At 3 he", "ダメージは1。3に達すると死傷"),
    ],
)
def test_each_topic_is_explained_in_both_languages(step, topic, english, japanese):
    for language, expected in (("en", english), ("ja", japanese)):
        player = before(step, language=language)
        if "explain board" in player.actions():
            player.tap("explain board")
        assert expected not in words(player)
        assert expected in tap(player, f"explain {topic}")


@pytest.mark.parametrize(("season", "hidden"), [(1, 2), (2, 2), (3, 5)])
def test_lloyds_peek_is_framed_and_explained_to_him_alone(season, hidden):
    seats = (Seat("lloyd"), Seat("wolf"), Seat("scotch"))
    record = position(Record("terror", seats=seats), lambda state: state.season == season)
    player = open_table(record)
    for _ in seats:
        role = re.search(r"I am (\w+)", player.text)[1].lower()
        peeks = role == "lloyd" and season > 1
        assert lifted(player).html.count("peeked") == hidden * peeks
        assert player.actions().count("explain card back") == hidden * (not peeks)
        card = next(a for a in player.actions() if re.fullmatch(r"explain card \w\d", a))
        assert ("only you, as Lloyd" in tap(player, card)) == peeks
        player.tap("close_sheet")
        make(player, f"{role} place 0 0 1 2 3")


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("1 second dokaben", "Scotch 0, Hibachi 11, Dokaben 0. Scotch is the lone hero!"),
        ("1.1", "Scotch is 1st and takes Bombing 4: a lone Hero Time beats any power."),
        ("1.1", "Hero Times clash: Hibachi, Dokaben. Scotch may not challenge."),
        ("1.3", "Dead heat for 1st: Scotch, Hibachi have power 6 and first card 3."),
        ("1.4 fall", "Hibachi loses Gunfight 2, and takes an assist. Hibachi is a casualty"),
        ("1.5", "The mastermind Bioterror 6 escapes from Dokaben, whose Stand lacks its suit."),
        ("2.3 dokaben", "Hibachi dies in the line of duty. Martyr’s bonus: 8."),
        ("2.5", "Scotch arrests the mastermind Bombing 6: its suit is in Stand."),
    ],
)
def test_what_happens_is_announced_with_its_reason(step, line):
    player = before(step)
    player.device.announced.clear()
    for move in STORY[step].split(", "):
        make(player, move)
    lifted(player)
    assert line in " ".join(player.device.announced)


def test_names_stay_text_on_the_table_in_its_sheets_and_in_the_ending():
    names = ('"><img src=x>', "<img>{who}&lt;", "'><img a='")
    seats = tuple(seat._replace(name=name) for seat, name in zip(SEATS, names, strict=True))
    player = before("2.5", seats)
    pages = [player.html]
    for taps in ("explain detective 0", "explain board, explain bid 1 1", "log"):
        tap(player, *taps.split(", "))
        pages.append(player.html)
        player.tap("close_sheet")
    pages.append(open_table(position(Record("terror", seats=seats), lambda s: s.over)).html)
    for page in map(Dom, pages):
        assert all(name in "".join(page.words) for name in names)
        assert all(element["tag"] != "img" for element in page.elements)


def test_no_two_elements_fly_under_one_key():
    # Twins lie among the prizes and in the hand.
    deal = "deal R3 R3 B3 G3 Y3 / B3 G3 Y3 P3 P3"
    seats = squad(3, level="easy")
    player, seen = open_table(Record("terror", {}, seats, moves=(deal,), deal=1, bot_seed=1)), set()
    while "Season 2/3" not in player.text:
        keys = re.findall(r'data-fly="([^"]+)"', player.html)
        assert len(keys) == len(set(keys))
        seen.update(keys)
        if player.state == "busy":
            player.device.tick()
        else:
            offered = player.actions("data-play")
            tap(player, *(action for action in offered if action.endswith("coop")))
            player.tap("confirm" if "confirm" in player.actions() else offered[0], wait=False)
    assert len(seen) >= 12
