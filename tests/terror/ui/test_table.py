"""The table of 24, as people tap, read and hear it."""

import re
from dataclasses import replace
from itertools import groupby

import pytest

from harness.positions import NAMES, position, squad
from pygames.core.record import Record, Seat
from pygames.match.play import replay
from pygames.terror.game import GAME
from tests.fakes import Dom
from tests.shell.games import open_table, saved

SEATS = (Seat("scotch"), Seat("hibachi"), Seat("dokaben"))
SUITS = {"R": "Bombing", "B": "Hijacking", "G": "Bioterror", "Y": "Gunfight", "P": "Siege"}
SUITS["W"] = "Assassination"
#: Two seasons in steps, "1.3" being season 1's incident 3.
#: In season 2 Scotch has a bombing and a hijacking in Stand.
STORY = {
    "1 deal": "deal R4 B4 W3 Y4 P4 / R2 B2 G6 Y2 P2",
    "1 first": "scotch place H 6 3 1 2, hibachi place 6 H 3 0 1, dokaben place 0 H 1 6 3",
    "1 second": "scotch place 0 5 3 0 4, hibachi place 5 0 3 4 2",
    "1 second dokaben": "dokaben place 0 2 3 5 4",
    "1.1": "scotch pass, dokaben pass",
    "1.2": "hibachi pass, dokaben pass",
    "1.3": "dokaben pass",
    "1.4": "scotch pass, hibachi challenge red, roll 1",
    "1.4 fall": "hibachi discard Y2",
    "1.5": "scotch pass",
    "1 style": "hibachi stand, dokaben stand",
    "1 style scotch": "scotch stand B4 R4",
    "2 deal": "deal R6 R3 G4 Y3 W6 / G3 B3 W2 P3 W4",
    "2 first": "scotch place H 0 1 2 3, hibachi place 1 6 0 0 H, dokaben place 6 0 2 3 H",
    "2 second": "scotch place 0 3 4 5 6, hibachi place 2 5 3 3 4, dokaben place 5 0 1 3 4",
    "2.1": "scotch pass, hibachi pass",
    "2.2": "dokaben pass",
    "2.2 scotch": "scotch pass",
    "2.2 take": "hibachi take bottom",
    "2.3": "hibachi challenge red, roll 1",
    "2.3 dokaben": "dokaben pass",
    "2.3 fall": "hibachi discard B3",
    "2.4": "dokaben challenge green, roll 1",
    "2.5": "dokaben pass",
}


def before(step, seats=SEATS, language="en"):
    """The table just before a step of the story, with any curtain lifted."""
    steps = list(STORY.values())[: list(STORY).index(step)]
    record = Record("terror", seats=seats, moves=tuple(", ".join(steps).split(", ")), deal=1)
    return lifted(open_table(record, languages=[language]))


def lifted(player):
    if "lift" in player.actions():
        player.tap("lift")
    return player


def tap(player, *actions):
    for action in actions:
        player.tap(action)
    return words(player)


def words(player):
    return " ".join(player.text.split())


def buttons(player, verb):
    """The words on each button of one kind, by its action."""
    found = re.findall(rf'data-act="({verb} [^"]+)"[^>]*>(.*?)</button>', player.html)
    return {action: " ".join(" ".join(Dom(inside).words).split()) for action, inside in found}


def make(player, move):
    """Tap a move in notation, finding its cards on the page."""
    match move.split()[1:]:
        case ["place", *cards]:
            for card in cards:
                hand = buttons(player, "card")
                player.tap(next(a for a in hand if hand[a].startswith(card)))
        case ["pass" as dice] | ["challenge", dice]:
            player.tap(f"option {dice}")
        case ["take", row]:
            player.tap(f"option {('top', 'bottom').index(row)}")
        case ["discard", card]:
            offered = buttons(player, "option")
            player.tap(next(a for a in offered if f"{SUITS[card[0]]} {card[1]}" in offered[a]))
        case ["stand", *cards]:
            for row, card in enumerate(re.findall(r'"explain card (\w+)"', player.html)):
                player.tap(f"style {row} {'stand' if card in cards else 'coop'}")
                if card in cards:
                    cards.remove(card)
    player.tap("confirm")


def in_seat_order(moves):
    """People make their secret moves in whichever order passes the phone least."""
    runs = groupby(moves, lambda move: move.split()[1] in ("place", "stand"))
    return [sorted(run, key=lambda m: m.split()[0]) if secret else [*run] for secret, run in runs]


def test_a_bots_game_can_be_tapped_and_its_ending_has_the_winner_and_the_scores():
    record = position(Record("terror", seats=squad(3, people=3)), lambda s: s.over, "random")
    player = open_table(replace(record, moves=()))
    while player.state != "over":
        who = NAMES.index(re.search(rf"({'|'.join(NAMES)})(:| is| dies)", lifted(player).text)[1])
        role = record.seats[who].role
        made = sum(move.startswith(role) for move in saved(player).moves)
        make(player, [move for move in record.moves if move.startswith(role)][made])
    assert in_seat_order(saved(player).moves) == in_seat_order(record.moves)
    scores = GAME.summary(replay(record))["scores"]
    ranked = sorted(record.seats, key=lambda seat: -scores[seat.role])
    shown = re.findall(r'data-score="(\w+)"[^>]*>(\d+)<', player.html)
    assert shown == [(seat.role, str(scores[seat.role])) for seat in ranked]
    assert f"{ranked[0].name} wins" in player.text and player.text.count("Winner") == 1


@pytest.mark.parametrize(
    ("taps", "placed", "prompt"),
    [
        ("", "6 5 4 3 2", "confirm, or tap a card"),
        ("slot 1", "6 5 4 3 2", "Tap a card to swap with"),
        ("slot 1, slot 4", "6 2 4 3 5", "confirm, or tap a card"),
        ("slot 1, card 2", "6 1 4 3 2", "confirm, or tap a card"),
        ("slot 1, slot 1", "6 empty 4 3 2", "first card for incident 2"),
        ("slot 1, slot 1, slot 3, slot 1", "6 3 4 empty 2", "first card for incident 4"),
        ("card 0", "6 5 4 3 2", "Tap your place"),
        ("card 0, card 0", "6 5 4 3 2", "confirm, or tap a card"),
        ("card 0, card 2, slot 2", "6 5 1 3 2", "confirm, or tap a card"),
    ],
)
def test_cards_are_placed_swapped_taken_back_and_lifted(taps, placed, prompt):
    player = before("1 first")
    tap(player, "card 8", "card 7", "card 6", "card 5", "card 3")
    assert prompt in tap(player, *filter(None, taps.split(", ")))
    assert re.findall(r"Your place on incident \d: (\w+)", player.text) == placed.split()
    held = [label[0] for label in buttons(player, "card").values()]
    assert sorted(held + placed.replace("empty", "").split()) == list("001233456H")
    assert ("confirm" in player.actions()) == ("empty" not in placed)


# For green, red and both: the chances of success, of a better rank, of damage and of a fall.
@pytest.mark.parametrize(
    ("step", "prompt", "stays", "odds"),
    [
        # 4 against 6, with the lower first card. Both dice add 3 or more in 8 + 4 * 5 of 64 rolls.
        # Dokaben has no skill yet, so a failed red die fells him.
        ("1.3", "needs 4 or", "2nd", "63 38 0, 63 1st 13 38 38, 86 1st 44 61 38"),
        ("2.1", "2+, with cover 1", "1st", "88 0 0, 88 13 13, 98 13 13"),
        ("2.2 scotch", "3+, with cover 2", "2nd", "75 0 0, 75 0 0, 94 0 0"),
        # 0 against 3, with equal first cards. Both add 4 or more in 6 + 5 of 64, and fail in 2 * 2.
        ("2.2", "needs 3 or", "3rd", "75 25 0, 75 =2nd 13 25 0, 94 2nd 17 44 6"),
        # Dokaben has 1 damage of his 3.
        ("2.5", "needs 6 or", "1st", "38 63 0, 38 63 63, 61 86 63"),
    ],
)
def test_the_challenge_panel_has_the_odds(step, prompt, stays, odds):
    player, expected = before(step), {"option pass": f"Pass Stay at {stays}"}
    for dice, numbers in zip(("green", "red", "both"), odds.split(", "), strict=True):
        success, *better, damage, fall = numbers.split()
        reach = "→ {} {}%".format(*better) if better else "Same rank"
        expected[f"option {dice}"] = (
            f"{dice.title()} Success {success}% {reach} Damage {damage}% Casualty {fall}%"
        )
    assert buttons(player, "option") == expected and prompt in player.text


@pytest.mark.parametrize(
    ("row", "his", "other"), [("top", "Bombing", "Hijacking"), ("bottom", "Hijacking", "Bombing")]
)
def test_hibachi_takes_the_card_that_he_taps(row, his, other):
    player = before("2.2 take")
    assert "Hibachi is first: take either card" in player.text and "confirm" not in player.actions()
    tap(player, *(a for a, card in buttons(player, "option").items() if his in card), "confirm")
    assert saved(player).moves[-1] == f"hibachi take {row}"
    assert f"Scotch is 2nd and takes {other} 3: power 3 beats 0." in player.host.announced


def test_a_discard_is_asked_for_only_where_there_is_a_choice():
    player = before("1.4 fall")
    assert "Hibachi is a casualty: trade a card" in player.text
    assert list(buttons(player, "option").values()) == ["2 Bombing 2", "2 Gunfight 2"]
    tap(player, "option 1", "confirm")
    assert saved(player).moves[-1] == "hibachi discard Y2"
    player = before("2.3 dokaben")
    make(player, "dokaben pass")
    assert saved(player).moves[-2:] == ("dokaben pass", "hibachi discard B3")


def test_every_card_must_go_to_stand_or_coop_and_may_change_sides():
    player = before("1 style scotch")
    tap(player, "style 0 coop", "style 1 stand")
    assert "confirm" not in player.actions()
    tap(player, "style 2 stand", "style 0 stand", "style 1 coop", "confirm")
    assert "scotch stand B4 R4" in saved(player).moves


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
        assert expected not in words(player) and expected in tap(player, f"explain {topic}")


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
    player.host.announced.clear()
    for move in STORY[step].split(", "):
        make(player, move)
    assert line in " ".join(player.host.announced)


def test_names_stay_text_on_the_table_in_its_sheets_and_in_the_ending():
    names = ('"><img src=x>', "<img>{who}&lt;", "'><img a='")
    seats = tuple(seat._replace(name=name) for seat, name in zip(SEATS, names, strict=True))
    player = before("2.5", seats)
    pages = [player.html]
    for sheet in ("explain detective 0", "explain bid 1 1", "log"):
        player.tap(sheet)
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
            player.host.tick()
        else:
            offered = player.actions("data-play")
            tap(player, *(action for action in offered if action.endswith("coop")))
            player.tap("confirm" if "confirm" in player.actions() else offered[0], wait=False)
    assert len(seen) >= 20
