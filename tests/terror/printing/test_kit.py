"""24's printed cards and pages agree with the engine, under any draft."""

import re
from collections import Counter
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.core.record import Record, Seat
from pygames.kit.printed_cards import CardFormat
from pygames.match.headless import play_out, replay
from pygames.site.tools import WEB
from pygames.terror.game import GAME
from pygames.terror.options import OPTIONS, Rules
from pygames.terror.printing.aid import score_rows
from pygames.terror.printing.cards import box_cards, damage_cards
from pygames.terror.printing.colours import ROLE_COLOURS, SUIT_COLOURS
from pygames.terror.printing.example import INCIDENT, example
from pygames.terror.printing.track import highest_power
from pygames.terror.rules import events
from pygames.terror.rules.cards import action_name, incident_cards
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.detective_cards import skill_text
from pygames.terror.ui.rulebook import rulebook
from tests.any_rules import any_rules
from tests.fakes import Player
from tests.printing.pages import face_words, faces, kit_of, page_words, words

T = Translator("en")
POKER = CardFormat(63, 88)
_rng = Random(28)
DRAFTS = [
    {},
    {"green_damage": 0, "red_damage": 0, "critical_bonus": 0, "action_cards": "0 " * 9 + "0"},
    *(OPTIONS.changed(any_rules(GAME, 5, _rng)) for _ in range(8)),
]
EACH_DRAFT = pytest.mark.parametrize("draft", DRAFTS, ids=map(str, range(len(DRAFTS))))


def cards_of(draft, card_format=POKER):
    return box_cards(T, Rules.of(draft), card_format, 14, 3)


@EACH_DRAFT
def test_the_kit_has_the_engines_cards_and_every_rule_of_the_rules_page(draft):
    rules, player = Rules.of(draft), kit_of("Test", **draft)
    wanted = Counter(f"incident {card}" for card in incident_cards(rules))
    for role in DETECTIVES:
        wanted.update(f"action {role} {action_name(card)}" for card in rules.action_cards)
        wanted[f"detective {role}"] = 1
        assert skill_text(T, rules, role) in face_words(player, f"detective {role}")
    printed = faces(player)
    kinds = ("incident", "action", "detective")
    assert {name: printed[name] for name in printed if name.startswith(kinds)} == wanted
    assert all(face_words(player, name).endswith("Test") for name in printed)

    booklet = " ".join(page_words(player, f"rulebook {page}") for page in (1, 2, 3, 4))
    for paragraph in re.findall("<p>(.*?)</p>", rulebook(T, rules)):
        assert words(paragraph) in booklet


@pytest.mark.parametrize("saves_ink", [False, True])
def test_a_back_says_no_more_than_the_kind_and_the_owner_in_any_draft(saves_ink):
    backs = {}
    for draft in DRAFTS:
        for card in cards_of(draft, CardFormat(63, 88, saves_ink)):
            kind, owner, *_ = (*card.front.name.split(), "")
            if kind in ("incident", "action"):
                backs.setdefault(owner if kind == "action" else kind, set()).add(card.back)
    assert {name: len(found) for name, found in backs.items()} == dict.fromkeys(
        ("incident", *DETECTIVES), 1
    )
    assert not any(back.small_print for (back,) in backs.values())


def test_no_two_faces_differ_by_colour_alone():
    sides = {face for card in cards_of({}) for face in (card.front, card.back)}
    assert len({re.sub("#[0-9a-f]{6}", "", face.art) for face in sides}) == len(sides)


def test_the_printed_colours_are_those_of_the_table():
    sheet = (WEB / "styles/terror/pieces.css").read_text("utf-8")
    assert dict(re.findall(r"\.suit-(\w) \{\s+--suit: (#\w+)", sheet)) == SUIT_COLOURS
    assert (
        dict(re.findall(r"\.role-(\w+) \{\s+--role: (#\w+)", sheet)).items() > ROLE_COLOURS.items()
    )


def test_a_detectives_summary_allows_for_the_draft_and_for_his_skill():
    player = kit_of(hero_leads=True)
    assert "All but the lone hero" in face_words(player, "detective wolf")
    assert "unless your skill" not in face_words(player, "detective wolf")
    assert "unless your skill" in face_words(player, "detective dokaben")


@EACH_DRAFT
@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_rule_is_cut_short_on_the_narrowest_card(draft, language):
    cards = box_cards(Translator(language), Rules.of(draft), CardFormat(55, 91), 1, 1)
    assert not [card.title for card in cards if "…" in card.front.art + card.back.art]


def test_markers_show_what_each_die_adds():
    printed = faces(kit_of(green_power=2, red_power=4, critical_bonus=3))
    markers = {name for name in printed if name.startswith("marker")}
    assert markers == {"marker green 2", "marker green 5", "marker red 4", "marker red 7"}


def test_a_draft_without_damage_has_no_damage_card_and_no_casualty():
    assert not [name for name in faces(kit_of(**DRAFTS[1])) if name.startswith(("dam", "cas"))]


@pytest.mark.parametrize(
    ("draft", "count"),
    [
        ({}, 5),
        ({"damage_limit": 1}, 5),
        ({"damage_limit": 3}, 6),
        ({"damage_limit": 3, "skills": False}, 5),
        ({"damage_limit": 4, "dokaben_toughness": 3}, 11),
    ],
)
def test_damage_cards_can_show_the_most_that_leaves_everybody_standing(draft, count):
    assert damage_cards(Rules.of(draft)) == count


@pytest.mark.parametrize(
    ("draft", "power"),
    [
        ({}, 16),
        ({"scotch_clash": 9}, 20),
        ({"scotch_clash": 9, "skills": False}, 16),
        ({"lloyd_insight": 2}, 18),
    ],
)
def test_the_track_ends_at_the_highest_power(draft, power):
    assert highest_power(Rules.of(draft)) == power
    assert f" {power - 1} {power} SCOTCH" in page_words(kit_of(**draft), "track")


@EACH_DRAFT
def test_no_game_runs_off_the_track(draft):
    start = Record("terror", draft, tuple(map(Seat, DETECTIVES)), deal=1, bot_seed=1)
    powers = []

    def note_powers(state, move):
        powers.extend(power for each in state.detectives for power in each.powers)

    play_out(start, ["random"] * 5, before_move=note_powers)
    assert max(powers) <= highest_power(Rules.of(draft))


@pytest.mark.parametrize(
    ("draft", "count"),
    [
        ({}, 5),
        ({"martyr_bonus": "none"}, 4),
        ({"skills": False, "set_points": 0}, 3),
        ({"first_season": 3}, 3),
    ],
)
def test_the_score_sheet_has_a_row_for_each_kind_of_points_that_can_be_scored(draft, count):
    assert len(score_rows(Rules.of(draft))) == count


def test_the_aid_gives_the_odds_of_the_drafts_dice():
    aid = page_words(kit_of(die_faces=10, red_power=4), "aid")
    assert "2+ 3+ 4+ 5+ 6+ Chance 90% 80% 70% 60% 50%" in aid
    assert "Red A success adds 4. Rolling 10 adds 5 instead. A failure deals 2" in aid


@EACH_DRAFT
def test_the_example_is_an_incident_of_a_legal_game_under_the_draft(draft):
    record, frames = example(tuple(draft.items()))
    told = []
    replay(record, told.append)
    opened = told.index(frames[0][0])
    assert record.rules == draft
    assert told[opened].incident == INCIDENT
    assert told[opened : opened + len(frames)] == [event for event, _ in frames]
    assert told[opened + len(frames)].incident == INCIDENT + 1
    assert not any(each.damage or each.stand for each in frames[0][1].detectives)


def test_draft_14s_example_shows_a_die_that_wins_and_one_that_fails():
    _, frames = example(())
    first = next(event for event, _ in frames if isinstance(event, events.Won))
    page = page_words(Player("/terror/print"), "rulebook 3")
    assert first.seat not in frames[0][1].leaders
    assert "succeeds (+" in page
    assert "fails (" in page


def test_the_rulebook_lists_the_changes_from_draft_14():
    page = page_words(kit_of("Mine", "Try this.", assist_value=1, wolf_leads=0), "rulebook 4")
    changes = "Points for an assist: 1 (before: 2). Wolf may no longer challenge when he leads."
    assert f"Mine Try this. {changes} Credits" in page


def test_the_box_list_counts_the_printed_cards_against_the_limit_and_for_all_copies():
    player = Player("/terror/print")
    assert "Total 110 That is exactly the limit of 110." in page_words(player, "box list")
    player.enter("box copies", " ２００ ")
    player.enter("box limit", "100")
    player.tap("box marker_sets 2")
    page = page_words(player, "box list")
    assert "Power markers 4 800 Total 108 21,600 That is 8 cards over the limit of 100." in page
    assert faces(player)["marker green 1"] == 2


@pytest.mark.parametrize("typed", ["", "0", "-3", "2.5", "many", "9" * 5000])
def test_a_bad_number_of_copies_is_refused_and_changes_nothing(typed):
    player = Player("/terror/print")
    player.enter("box copies", "200")
    player.enter("box copies", typed)
    assert "Boxes to make" in player.device.announced[-1]
    assert "22,000" in page_words(player, "box list")


def test_the_labs_figure_reaches_the_screen_and_the_printed_list(monkeypatch):
    monkeypatch.setattr("pygames.terror.printing.shortages.GAMES", 4)
    player = Player("/terror/print")
    assert "still measuring" in player.text
    assert "short" not in page_words(player, "box list")
    player.device.run()
    assert "still measuring" not in player.text
    for count in range(13, -1, -1):
        player.tap(f"box assists {count}")
    assert "Assist cards × 0 Runs short in 100%" in page_words(player, "box list")
