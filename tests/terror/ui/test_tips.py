"""A first game has a tip at each kind of decision, and any player is pointed to the dossiers."""

import re
from dataclasses import replace
from random import Random

import pytest

from harness.positions import on_table, position, squad
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.learning import BASICS, TUTORIAL, learnt, note_learnt
from pygames.match.headless import play_out
from pygames.match.match import Match
from pygames.terror.bots.idle_dice import has_nothing_to_decide
from pygames.terror.ui.tips import tip, tip_line
from pygames.terror.view import view_of
from tests.fakes import Dom, FakeStorage, Player
from tests.party.phones import Evening
from tests.shell.games import make_a_move, open_table, resign
from tests.terror.ui.story import tap

SOLO = Record("terror", seats=squad(4, level="easy"))
NO_DAMAGE = {"green_damage": 0, "red_damage": 0}


def asked(phase, season=1, also=bool, **rules):
    def is_wanted(state):
        is_due = (state.season, state.phase.value) == (season, phase) and 0 in state.deciders()
        return is_due and also(view_of(state, 0))

    return position(replace(SOLO, rules=rules), is_wanted)


def shown(player):
    found = re.search(r'class="t-tip"><b>Tip:</b> ([^<]*)', player.html)
    return found[1] if found else ""


def taught(record):
    player = open_table(record)
    note_learnt(player.app, "terror", TUTORIAL)
    return player.reloaded()


def test_every_kind_of_decision_has_a_tip_the_first_time():
    seen = set()

    def look(state, _):
        for seat in state.deciders():
            topic = tip(view_of(state, seat), seen)
            assert state.phase.value in {*seen, topic}
            if topic:
                seen.add(topic)

    for deal in range(4):
        start = Record("terror", seats=squad(5, people=0, level="easy"), deal=deal, bot_seed=1)
        play_out(start, ["random"] * 5, before_move=look)
    kinds = {"first", "second", "challenge", "take", "discard", "style"}
    assert seen == kinds | {"last_fall", "lead", "dossier"}


def test_tips_go_on_through_a_first_game_and_its_reloads_and_none_comes_twice():
    player = open_table(replace(SOLO, deal=1))
    tips = []
    while player.state != "over":
        tips.append(shown(player))
        player = player.reloaded()
        assert shown(player) == tips[-1]
        make_a_move(player, Random(len(tips)))
    tips = list(filter(None, tips))
    assert len(tips) == len(set(tips))
    assert learnt(player.app, "terror") >= {"first", "second", "challenge", "style", "dossier"}


def test_a_tip_on_placing_gives_way_to_the_prompt_once_a_card_is_placed():
    player = open_table(asked("first"))
    assert "Tap a card for each incident" in shown(player)
    assert "Tip:" not in tap(player, "card 0")


def test_the_tutorial_or_a_finished_game_takes_the_place_of_those_tips():
    assert not shown(taught(asked("first")))
    player = open_table(asked("first"))
    resign(player)
    player.go("/terror/new")
    player.tap("start")
    assert "confirm" in player.html
    assert not shown(player)


def test_a_pass_that_makes_itself_does_not_use_up_the_tip_on_dice():
    player = Player(
        "/about", storage=FakeStorage(on_table(asked("challenge", also=has_nothing_to_decide)))
    )
    player.device.address = "/terror"
    player.app.navigate("/terror")
    while "you pass." not in player.text:
        player.device.tick()
    assert not shown(player)
    player.wait()
    assert "challenge" not in learnt(player.app, "terror")


def test_a_guest_has_tips_in_a_first_game_and_none_in_the_rematch():
    evening = Evening("Ben", "Chiara").start()
    ben = evening.guests[0]
    assert "Tap a card for each incident" in shown(ben)
    evening.play(until=lambda: "phase-second" in ben.html)
    ben.open()
    evening.network.until(lambda: ben.state == "ready", 60)
    assert "Add high cards" in shown(ben)
    evening.play()
    ben.app.autosave("learnt:terror", None)
    evening.start()
    evening.network.until(lambda: "phase-first" in ben.html, 60)
    assert not shown(ben)


@pytest.mark.parametrize(
    ("phase", "rules", "impossible"),
    [
        ("challenge", NO_DAMAGE, "deal damage"),
        ("style", {"finale": "coop_only"}, "keep its 6"),
        ("style", {"set_points": 0}, "extra points"),
    ],
)
def test_a_tip_leaves_out_what_cannot_happen(phase, rules, impossible):
    def words(**in_force):
        view = Match(asked(phase, 2, **in_force)).view(0)
        return " ".join(Dom(tip_line(Translator("en"), view, phase)).words)

    assert impossible in words()
    assert impossible not in words(**rules)


def test_a_player_is_told_once_that_rivals_can_be_tapped():
    player = taught(asked("first", 2))
    assert "Tap a rival" in shown(player)
    assert "points-at-rivals" in player.html
    make_a_move(player, Random(1))
    view = Match(asked("first", 3)).view(0)
    assert tip(view, {BASICS}) == "dossier"
    assert tip(view, {BASICS, *learnt(player.app, "terror")}) is None


def test_a_game_of_one_season_points_to_the_dossiers_at_once():
    assert "Tap a rival" in shown(taught(asked("first", 3, first_season=3)))
