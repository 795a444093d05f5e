"""24's set-up, and the parts of it that the lobby shares."""

import re
from dataclasses import replace
from random import Random

import pytest

from harness.positions import squad
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.rule_sets import RULE_SET, RuleSet, offered_rule_sets
from pygames.terror.game import GAME
from pygames.terror.options import OPTIONS, Rules
from pygames.terror.rules.names import skill_sentences
from pygames.terror.rules.skills import DETECTIVES, SKILLS
from tests.any_rules import any_rules
from tests.fakes import Dom, Player
from tests.party.phones import Evening
from tests.shell.games import make_a_move, open_table, saved

BALANCED, FAIR = OPTIONS.presets["balanced"], OPTIONS.presets["fair"]
OLD_SEATS = [{"detective": role, "name": "", "bot": "easy"} for role in ("wolf", "lloyd")]


def tapped(*actions, player=None):
    player = player or Player("/terror/new")
    for action in actions:
        player.tap(action)
    return player


def with_old_form(rules):
    """A set-up that opens on a form with only the fields that the first release stored."""
    player = Player()
    form = {"rules": dict(rules), "seats": [{"detective": "hibachi", "name": "Aoi"}, *OLD_SEATS]}
    player.app.autosave("set_up:terror", form)
    return player.reloaded("/terror/new")


def pressed(player, verb):
    on = (each for each in Dom(player.html).elements if each.get("aria-pressed") == "true")
    return [each["data-act"] for each in on if each["data-act"].startswith(verb)]


def seats(player):
    return [(seat.role, seat.bot) for seat in saved(player).seats]


def test_a_newcomer_picks_a_detective_and_plays_the_original_rules():
    player = tapped("pick dokaben", "start")
    assert seats(player) == [("dokaben", ""), *((role, "normal") for role in DETECTIVES[1:4])]
    assert saved(player).rules == {}


def test_the_three_ways_to_play_come_first():
    elements = Dom(Player("/terror/new").html.partition("<main")[2]).elements
    controls = [each.get("data-act") or each["href"] for each in elements if _is_control(each)]
    assert controls[:3] == ["mode bots", "mode friends", "#/terror/host"]


def _is_control(element):
    return element["tag"] in ("a", "button")


def test_picking_a_rival_swaps_the_two_and_the_rival_keeps_its_level():
    player = tapped("edit wolf", "player wolf hard", "close_sheet", "pick wolf", "start")
    assert seats(player)[:2] == [("wolf", ""), ("scotch", "hard")]


def test_rivals_are_added_and_left_out_by_name_and_share_a_level():
    player = tapped("level easy", "edit wolf", "leave_out wolf", "add dokaben", "start")
    assert seats(player) == [("scotch", ""), *((role, "easy") for role in DETECTIVES[2:])]


def test_a_second_tap_on_alone_keeps_the_rivals_levels():
    player = tapped("edit wolf", "player wolf hard", "close_sheet", "mode bots", "start")
    assert [bot for _, bot in seats(player)] == ["", "hard", "normal", "normal"]


def test_the_last_two_players_cannot_be_left_out():
    player = tapped("count 3", "count 2", "edit wolf")
    assert "leave_out wolf" not in player.actions()


@pytest.mark.parametrize("growth", ["count 3", "add lloyd"])
def test_a_dummy_that_only_filled_the_table_leaves_again(growth):
    player = tapped("count 3", "count 2")
    assert "Original, 1 dummy" in player.text
    assert "dummy" not in tapped(growth, player=player).text


def test_a_dummy_that_was_asked_for_stays():
    player = tapped("count 3", "more", "rule dummies 1", "close_sheet", "count 4", "start")
    assert saved(player).rules == {"dummies": 1}


@pytest.mark.parametrize(
    "taps", [(), ("more",), ("edit wolf",), ("mode friends",), ("mode friends", "more")]
)
def test_the_set_up_has_no_drop_down_list(taps):
    assert "<select" not in tapped(*taps).html


def test_the_lobby_has_the_same_cards_and_drafts_and_no_drop_down_list():
    evening = Evening("Ann")
    host = tapped("add_bot", "preset fair", "more", player=evening.host)
    assert "<select" not in host.html
    for phone in (host, evening.arrive()):
        assert "When Hero Times clash, his counts 5." in phone.text
    assert "<select" not in tapped("menu", "table", player=evening.start().host).html


def test_the_rarer_options_are_folded_away():
    player = Player("/terror/new")
    assert not re.search("Dumm|Deal number|Length", player.text)
    player.tap("more")
    assert {"rule dummies 1", "rule first_season 2"} <= set(player.actions())


@pytest.mark.parametrize("seed", range(12))
def test_each_card_has_the_skill_of_the_chosen_rules(seed):
    rules = OPTIONS.changed(any_rules(GAME, 5, Random(seed)) | {"skills": True, "dummies": 0})
    cards = with_old_form(rules).html.split('class="t-profile ')[1:]
    for role, card in zip(DETECTIVES, cards, strict=True):
        told = Translator("en").sentences(skill_sentences(Rules.of(rules), role))
        assert told in Dom(card).words


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ({}, ["2"]),
        ({"skills_from": 3}, ["3"]),
        ({"skills_from": 1}, []),
        ({"first_season": 2}, []),
        ({"skills": False}, []),
    ],
)
def test_the_cards_say_when_skills_start_if_that_is_later(rules, told):
    assert re.findall(r"Skills start in season (\d)", with_old_form(rules).text) == told


def test_without_skills_no_card_has_one():
    assert with_old_form({"skills": False}).text.count("Has no skill.") == len(DETECTIVES)


def test_the_sentence_on_the_recommended_rules_names_all_that_they_change():
    changed = {role for role, options in SKILLS.items() if options.keys() & FAIR.keys()}
    text = Translator("en")("terror.setup.difference")
    assert {role for role in DETECTIVES if role.title() in text} == changed
    assert FAIR.keys() - {name for role in changed for name in SKILLS[role]} == {"martyr_bonus"}


def test_the_page_offers_two_presets_and_the_command_line_three():
    player = Player()
    offered = offered_rule_sets(player.app.t, GAME, player.app.storage("terror"))
    assert list(offered) == ["draft14", "fair"]
    assert OPTIONS.parse("balanced") == BALANCED


def test_an_old_form_with_the_balanced_rules_still_plays_them():
    player = with_old_form(BALANCED)
    assert pressed(player, "preset") == ["preset unsaved"]
    player = tapped("preset unsaved", "start", player=player)
    assert saved(player).rules == BALANCED
    assert seats(player) == [("hibachi", ""), ("wolf", "easy"), ("lloyd", "easy")]
    assert saved(player).seats[0].name == "Aoi"


def test_another_draft_keeps_the_length():
    player = tapped("more", "rule first_season 2", "close_sheet", "preset fair", "start")
    assert saved(player).rules == {**FAIR, "first_season": 2}


def test_of_two_drafts_with_equal_rules_the_one_that_was_tapped_is_chosen():
    player = Player()
    player.app.storage("terror").keep(RULE_SET, "Ours", RuleSet(rules=FAIR).to_item())
    player.go("/terror/new")
    for action in (f"preset own:{b'Ours'.hex()}", "preset fair"):
        assert pressed(tapped(action, player=player).reloaded(), "preset") == [action]


def test_the_last_games_rules_lose_their_name_once_that_draft_has_changed():
    last = Record("terror", {"set_size": 2}, squad(3), deal=1, bot_seed=1, id="last")
    player = open_table(replace(last, rules_name="Ours"))
    player.app.storage("terror").keep(RULE_SET, "Ours", RuleSet(rules={"set_size": 4}).to_item())
    player.go("/terror/new")
    player.tap("start")
    assert saved(player).rules == {"set_size": 2}
    assert saved(player).rules_name == ""


def numbered(typed, player=None):
    player = tapped("more", player=player)
    player.enter("deal", typed)
    return tapped("close_sheet", "start", player=player)


def test_a_deal_number_is_used_for_one_game():
    player = numbered("１２３")
    assert saved(player).deal == 123
    player.go("/terror/new")
    assert saved(tapped("start", player=player)).deal != 123


def test_a_faulty_deal_number_starts_nothing_and_says_why():
    player = numbered("12x")
    assert "“12x” is not a deal number" in player.text
    assert player.device.address == "/terror/new"


def test_the_form_is_kept_until_the_player_agrees_to_play_a_seen_deal():
    player = numbered("7")
    make_a_move(player, Random(1))
    player.go("/terror/new")
    player = numbered("7", tapped("pick lloyd", player=player))
    assert "Deal number: 7" in player.reloaded().text
    player.agree()
    assert saved(player).assisted
    assert "Deal number" not in player.reloaded("/terror/new").text
