"""The editor of drafts, and what the set-up and the statistics make of a draft."""

import json
from dataclasses import replace
from random import Random

import pytest

from pygames.core.bots import finish
from pygames.core.packing import pack_text
from pygames.core.record import Record
from pygames.kit.rule_sets import RuleSet, saved_rule_sets
from pygames.lab.link import study_in
from pygames.match.headless import play_out
from pygames.records import record_from_json
from pygames.shell.storage.backup import read_backup, write_backup
from pygames.shell.storage.restore import Restore
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.options import OPTIONS, Rules
from pygames.terror.rules.ineffective import ineffective_options
from tests.any_rules import any_rules
from tests.fakes import Dom, Player

TAME = RuleSet("<i>草案 15", {"wolf_leads": 1, "dummies": 1}, "one\ntwo")


def editing(draft=None):
    return Player(f"/terror/draft/{draft.packed()}" if draft else "/terror/draft")


def shown(player):
    return RuleSet.unpacked(GAME, player.device.address.rpartition("/")[2])


def stored(player):
    return saved_rule_sets(player.app.storage("terror"))


def started(player):
    return record_from_json(player.device.storage.get("pygames:terror"))


def marked(player, mark):
    rules = (each for each in Dom(player.html).elements if "data-option" in each)
    return {each["data-option"] for each in rules if mark in each["class"].split()}


def test_every_option_is_there_and_changes_stand_out_until_they_are_undone():
    player = editing()
    assert marked(player, "t-rule") == set(OPTIONS.defaults)
    assert not marked(player, "changed")
    for action in ("set wolf_leads 4", "set finale coop_only", "card suit_values 4 7"):
        player.tap(action)
    assert shown(player).rules == {
        "wolf_leads": 4,
        "finale": "coop_only",
        "suit_values": "2 3 3 4 7",
    }
    assert marked(player, "changed") == shown(player).rules.keys()
    assert "from the lead on 4 incidents a season" in player.text
    assert player.html.count('class="new"') == 1
    player.tap("reset suit_values")
    assert marked(player.reloaded(), "changed") == {"wolf_leads", "finale"}


def test_a_card_of_the_hand_stays_where_it_is_while_it_changes():
    player = editing()
    for card in (1, 2, 3):
        player.tap(f"card action_cards 0 {card}")
    assert shown(player).rules == {"action_cards": "0 1 2 3 3 3 4 5 6 H"}


def test_an_impossible_draft_is_refused_at_the_field_and_the_refusal_goes_with_its_cause():
    player = editing()
    player.tap("card suit_values 1 4")
    assert "lower than the one before" in player.text
    assert not marked(player, "changed")
    player.enter("set action_cards", "0 0 1 2 3 3 4 5 H H")
    assert 'value="0 0 1 2 3 3 4 5 H H"' in player.html
    assert "only one Hero Time" in player.text
    player.tap("play")
    assert player.device.storage.get("pygames:terror") is None
    player.enter("set action_cards", "９ 0 1 2 3 3 4 5 6　ｈ")
    player.tap("card suit_values 2 4")
    assert "t-refusal" not in player.html
    assert shown(player).rules == {
        "action_cards": "0 1 2 3 3 4 5 6 9 H",
        "suit_values": "2 3 4 4 6",
    }


def test_an_option_that_others_make_ineffective_is_marked():
    player = editing()
    assert marked(player, "ineffective") == {"lloyd_insight_from"}
    player.tap("set lloyd_insight 1")
    player.tap("set martyr_bonus none")
    assert marked(player, "ineffective") == {"last_death_bonus"}
    assert "No effect: there is no martyr’s bonus" in player.text


def test_no_option_that_is_called_ineffective_changes_a_game():
    rng, reasons = Random(0), set()
    for deal in range(150):
        rules = any_rules(GAME, 5, rng)
        start = Record("terror", rules, GAME.seats(5, deal), deal=deal, bot_seed=deal)
        record, end = play_out(start, ["random"] * 5)
        idle = ineffective_options(Rules.of(rules))
        reasons |= set(idle.values())
        for name in idle:
            other = rules | {name: rng.choice(OPTIONS.named(name).choices)}
            again, other_end = play_out(replace(start, rules=other), ["random"] * 5)
            assert (again.moves, GAME.outcome(other_end)) == (record.moves, GAME.outcome(end)), name
    assert len(reasons) == 8


def test_a_draft_is_saved_backed_up_sent_and_deleted():
    player = editing(TAME)
    assert not stored(player)
    assert "<i>草" not in player.html
    player.tap("save")
    player.tap("share")
    assert stored(player.reloaded()) == [TAME]
    assert "one\ntwo" in Player(player.device.clipboard.partition("#")[2] + ").").html
    other = Player("/")
    finish(Restore(other.app.library).steps(finish(read_backup(write_backup(player.app.library)))))
    assert stored(other) == [TAME]
    player.tap("delete")
    player.tap("answer 0")
    assert not stored(player)


def test_saving_replaces_only_the_draft_that_was_opened_unless_asked():
    player = editing()
    for action in ("set die_faces 10", "save", "set die_faces 12"):
        player.tap(action)
    player = player.reloaded()
    player.tap("save")
    assert stored(player) == [RuleSet("Draft 15", {"die_faces": 12})]
    player.go(f"/terror/draft/{RuleSet('Draft 15', {'set_size': 2}).packed()}")
    player.tap("save")
    assert "Another draft is saved" in player.text
    assert stored(player)[0].rules == {"die_faces": 12}


def test_unsaved_work_outlasts_another_screen_a_link_and_a_slip():
    player = editing()
    player.tap("set red_power 3")
    player.go("/")
    player.go(f"/terror/draft/{TAME.packed()}")
    player.tap("set die_faces 6")
    player = player.reloaded()
    player.tap("last")
    player.tap("open fair")
    player.tap("close_sheet")
    player.go("/terror/draft")
    assert marked(player, "changed") == {"red_power"}
    player.tap("last")
    assert marked(player, "changed") == {*TAME.rules, "die_faces"}


def test_bots_give_way_to_dummies_before_people_do():
    player = editing(RuleSet(rules={"dummies": 2}))
    seats = [{"detective": role, "bot": "easy"} for role in ("scotch", "wolf", "lloyd")]
    player.app.autosave("set_up:terror", {"rules": {}, "seats": [*seats, {"detective": "hibachi"}]})
    player.tap("play")
    assert [seat.bot for seat in started(player).seats] == ["easy", "easy", "", "random", "random"]


@pytest.mark.parametrize(
    ("packed", "told"),
    [
        (TAME.packed()[:-6], "cut short"),
        (pack_text(json.dumps({"format": 1, "rules": {"die_faces": 7}})), "6, 8, 10, 12"),
        (pack_text(json.dumps({"format": 2, "rules": {}})), "newer"),
    ],
)
def test_a_bad_link_says_why(packed, told):
    assert told in Player(f"/terror/draft/{packed}").text


def test_one_tap_plays_a_draft_and_one_compares_it():
    player = editing(TAME)
    player.tap("compare fair", wait=False)
    study = study_in(player.device.address.split("/")[-2])
    assert player.state == "busy"
    assert "<i>草案 15 against Recommended" in player.text
    assert [each.rules for each in study.variants] == [OPTIONS.presets["fair"], TAME.rules]
    player.go(f"/terror/draft/{TAME.packed()}")
    player.tap("play")
    assert started(player).rules == TAME.rules
    assert [seat.bot for seat in started(player).seats] == ["", *["normal"] * 3, "random"]


def test_the_set_up_offers_stored_drafts_a_quick_game_and_a_dummy():
    player = editing(TAME._replace(rules={"wolf_leads": 1}))
    player.tap("save")
    player.go("/terror/new")
    for action in ("mode friends", "count 3", "count 2", "more", "rule first_season 2"):
        player.tap(action)
    player.tap(next(action for action in player.actions() if action.startswith("preset own")))
    assert "rule dummies 0" not in player.actions()
    assert "1 incident a season" in player.text
    player.tap("start")
    assert started(player).rules == {"first_season": 2, "dummies": 1, "wolf_leads": 1}
    assert [seat.bot for seat in started(player).seats] == ["", "", "random"]
    player.go("/terror/new")
    for count in (3, 4, 5):
        player.tap(f"count {count}")
    player.tap("start")
    assert len(started(player).people) == 5
    assert "dummies" not in started(player).rules


def test_statistics_keep_drafts_apart_from_draft_14():
    seats = tuple(s._replace(bot="easy" * (n > 0)) for n, s in enumerate(GAME.seats(4, 0)))
    rules = ({}, {"assist_value": 2}, {"dummies": 1})
    levels = [MANIFEST.level_of(Record("terror", each, seats)) for each in rules]
    assert levels == ["easy", "easy", "easy_draft"]
    assert "easy_draft" in MANIFEST.levels
