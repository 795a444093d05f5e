"""An episode's text agrees with the victims that its deal lays out."""

import pytest

from pygames.core.messages import LANGUAGES, Translator
from pygames.noir.casebook.book import book
from pygames.noir.game import GAME
from pygames.noir.ui.card_faces import name

pytestmark = [
    pytest.mark.parametrize("episode", book().values(), ids=book()),
    pytest.mark.parametrize("language", LANGUAGES),
]


def first_table(episode):
    state = GAME.start(episode.record)
    while not state.deciders():
        state.apply(GAME.chance(state, episode.deal))
    return state


def named(victims, text, t):
    return [v for v in victims if name(v, t).removeprefix("The ").lower() in text.lower()]


def test_the_story_names_every_victim_on_the_table(episode, language):
    t = Translator(language)
    victims = [case.victim for case in first_table(episode).cases]
    assert named(victims, t(f"noir.episode_stories.story_{episode.number}"), t) == victims


def test_no_text_names_a_victim_who_is_not_on_the_table(episode, language):
    t = Translator(language)
    keys = ("episode_titles.episode", "episode_stories.story", "episode_stories.sequel")
    text = " ".join(t(f"noir.{key}_{episode.number}") for key in keys)
    assert named(first_table(episode).unseen_victims, text, t) == []
