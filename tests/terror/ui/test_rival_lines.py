"""What rivals with a playing style say."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from pygames.core.game import FACE_UP, TABLE
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record, Seat
from pygames.match.headless import play_out
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.text.voices import MESSAGES
from pygames.terror.ui import voices
from pygames.terror.ui.habits import is_high, is_low
from pygames.terror.ui.rival_styles import STYLES, with_styles
from tests.terror.ui.test_show import TABLE_OF_24, told

STYLED_KEYS = [key for key in MESSAGES if key.startswith(STYLES)]


@cache
def game(seed):
    seats = tuple(Seat(role, bot="easy") for role in DETECTIVES)
    start = with_styles(Record("terror", {}, seats, deal=seed, bot_seed=seed), seed)
    return play_out(start, ["random"] * 5)[0]


@cache
def styled_lines(seed):
    """Each line of a playing style in a game: its key, its speaker, its scene and its step."""
    spoken = ((voices.line(scene), scene, step) for scene, step in told(game(seed)) if step.line)
    keyed = ((line.words.key.rpartition(".")[2], line.seat, *rest) for line, *rest in spoken)
    return [each for each in keyed if each[0] in STYLED_KEYS]


def all_styled_lines():
    return [each for seed in range(30) for each in styled_lines(seed)]


def test_every_occasion_of_every_style_comes_up_and_is_spoken_by_that_style():
    heard = {key.rpartition("_")[0] for key, *_ in all_styled_lines()}
    assert heard == {key.rpartition("_")[0] for key in STYLED_KEYS}
    assert all(key.startswith(s.seats[seat].style) for key, seat, s, _ in all_styled_lines())


def test_a_line_about_a_turned_card_fits_the_cards():
    for key, seat, scene, _ in all_styled_lines():
        rules = scene.view.rules
        if key.startswith(("bluffer_reveal", "show_off_reveal")):
            first, second = scene.view.detectives[seat].cards_on(scene.view.incident)
            low, high = (first, second) if key.startswith("bluffer") else (second, first)
            assert is_low(rules, low)
            assert is_high(rules, high)


@pytest.mark.parametrize("seed", range(3))
def test_lines_are_the_same_for_one_who_sees_every_hidden_card(seed):
    def lines(audience):
        return [step.line for _, step in told(game(seed), audience=audience)]

    assert lines(TABLE) == lines(FACE_UP)


def test_a_styles_line_stays_long_enough_to_read_and_is_drawn_without_its_key():
    for key, _, scene, step in styled_lines(0):
        html = TABLE_OF_24.draw(scene)
        assert step.milliseconds >= 1300
        assert MESSAGES[key][0] in html
        assert not re.search("bluffer|show.off|gambler|worrier|glory", html)


def test_lines_are_seldom_repeated_in_a_game():
    counts = [Counter(key for key, *_ in styled_lines(seed)) for seed in range(30)]
    repeated = sum(count.total() - len(count) for count in counts)
    assert repeated / len(all_styled_lines()) < 0.08


def test_a_rival_keeps_his_detectives_lines_for_other_occasions():
    keys = [step.line.values["line"].key for _, step in told(game(0)) if step.line]
    assert any("_hero_" in key for key in keys)


def test_the_switch_for_voices_silences_the_styles_too():
    assert not any(voices.line(replace(s, voices=False)) for _, _, s, _ in styled_lines(0))


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_are_short_and_name_no_style(language):
    t = Translator(language)
    lines = [t(f"terror.voices.{key}").lower() for key in STYLED_KEYS]
    stems = [t(f"terror.styles.{style}")[: 4 if language == "en" else 2] for style in STYLES]
    assert max(map(len, lines)) <= {"en": 45, "ja": 20}[language]
    assert not [line for line in lines if any(stem in line for stem in stems)]
