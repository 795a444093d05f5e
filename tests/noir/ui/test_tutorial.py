"""The five tiny games, and the tips that explain the other rules later."""

import re
from dataclasses import replace
from itertools import product

import pytest

from pygames.core.record import Record
from pygames.kit.learning import is_newcomer, learnt
from pygames.match.headless import play_out, replay
from pygames.noir.ui.lesson import lessons
from pygames.noir.ui.tips import TIPS, tip
from tests.fakes import Player
from tests.noir.ui.tabletop import dealt, deck, lead_plays, seated, taps_through


def whole(lesson):
    moves = tuple(move for step in lesson.steps for move in step.moves)
    return replace(lesson.record, moves=lesson.record.moves + moves)


def win(player, lesson):
    """Play one game by the taps that a learner would make, and return how many they were."""
    taps = [tap for move in taps_through(whole(lesson), len(lesson.record.moves)) for tap in move]
    for tap in taps:
        player.tap(tap)
    return len(taps)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_game_is_won_in_a_few_taps_and_leads_to_the_next_and_then_to_episode_1(language):
    player = Player("/noir/tutorial", languages=[language])
    for lesson in lessons():
        assert is_newcomer(player.app, "noir")
        assert win(player, lesson) <= 12
        assert player.state == "over"
        assert {"en": "You win", "ja": "勝利"}[language] in player.text
        assert "n-grade" not in player.html
        assert 'class="n-lesson-won"' in player.reloaded().html
        if lesson is not lessons()[-1]:
            player.tap("next_lesson")
    assert 'href="#/noir/casebook/1"' in player.html
    assert not is_newcomer(player.reloaded().app, "noir")


def test_the_games_with_a_big_picture_are_won_by_the_rules():
    results = [replay(whole(lesson)).result for lesson in lessons()]
    assert results == [None, None, "won", "won", "won"]


def test_each_game_shows_only_what_has_been_taught():
    controls = {"close": "Close", "just take": "Take", "just pass": "Pass", "plan": "Plan"}
    meters = ("discard", "picture", "time", "victims", "madness", "deck", "expert")
    controls |= {f"explain pile {meter}": meter for meter in meters} | {"swap": "expert"}
    player = Player("/noir/tutorial")
    shown = []
    for lesson in lessons():
        shown.append({name for act, name in controls.items() if f'data-act="{act}"' in player.html})
        win(player, lesson)
        if "next_lesson" in player.actions():
            player.tap("next_lesson")
    new = [now - before for before, now in zip([set(), *shown], shown, strict=False)]
    assert new == [
        {"Close"},
        {"Take", "Pass", "discard"},
        {"picture"},
        {"time", "victims"},
        {"madness"},
    ]


def test_closing_in_the_first_two_games_speaks_of_no_meter():
    player = Player("/noir/tutorial")
    for lesson in lessons()[:2]:
        for _ in lesson.steps:
            player.tap("show_me")
            prompt = re.search('"n-prompt-line".*?"n-desk"', player.html)[0]
            assert not re.search("picture|victim", prompt, re.IGNORECASE)
            player.tap("confirm")
        player.tap("next_lesson")


@pytest.mark.parametrize("step", range(21))
def test_a_place_that_was_stored_in_the_tutorial_of_twenty_steps_opens(step):
    player = Player()
    player.app.autosave("lesson:noir", {"step": step})
    pending = {"of": "", "at": f"step {step}", "memo": None, "lit": "", "taps": [["just", "pass"]]}
    player.app.autosave("move:lesson:noir", pending)
    player.go("/noir/tutorial")
    assert "confirm" not in player.actions()
    assert {"show_me", "next_lesson"} & set(player.actions())


def test_a_tip_stays_until_a_move_is_made_and_is_never_shown_again():
    player = seated(dealt(deck(marks="lock")))
    assert "the expert can open one lock" in player.text
    assert "the expert can open one lock" in player.reloaded().text
    player.tap("just pass")
    assert "the expert can open one lock" not in player.text
    player.tap("confirm")
    assert learnt(player.app, "noir") == {"expert_key"}
    assert "the expert can open one lock" not in player.reloaded().text


def test_planning_is_taught_once_two_leads_join_after_the_first_turns():
    rows = deck(30, type="person", left="research", right="research")
    shown = ["Tap Plan" in seated(dealt(rows, *lead_plays(turns))).text for turns in (4, 5)]
    assert shown == [False, True]


def test_every_tip_comes_up_in_real_games():
    seen = set()

    def look(state, _):
        if state.deciders() and (topic := tip(state, seen)):
            seen.add(topic)

    for deal, name in product(range(4), (None, "reel")):
        record = Record("noir", {"keys_spent": True, "long_case": 7}, deck=name, deal=deal)
        play_out(replace(record, bot_seed=1), ["easy"], before_move=look)
    assert seen == set(TIPS)
