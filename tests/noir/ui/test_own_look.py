"""The tint, the cover and the title of a player's own deck."""

import re
from itertools import product
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.kit.lettering import SERIF_BOLD, wrapped
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.story import ENDINGS, TINTS
from pygames.noir.game import GAME
from pygames.noir.printing.colours import TINT_COLOURS
from pygames.noir.ui.art import deck_cover, own_cover
from pygames.noir.ui.deck_routes import cover_route
from pygames.noir.ui.fitted_title import narrowest_widths
from pygames.site.tools import WEB
from tests.fakes import Player

ENGLISH = Translator("en")
EDO = {"title": "Edo Ghosts", "title_ja": "江戸の幽霊", "tint": "violet", "emblem": "oni"}


def own(story):
    return OwnDeck(FIRST_DECK.rows, story)


def colours(tint):
    """The colours that the style sheets give to a table of this tint."""
    theme, tints = (
        (WEB / f"styles/noir/{name}.css").read_text("utf-8") for name in ("theme", "tints")
    )
    rules = re.findall(r"\n\.n-table \{.*?\}", theme, re.S)
    rules += re.findall(rf"\.n-in-{tint} \{{.*?\}}", tints, re.S)
    return dict(re.findall(r"--n-(\w+): (#\w+);", "".join(rules)))


def channels(colour):
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("tint", TINTS)
def test_a_tint_has_aa_contrast(tint):
    found = colours(tint)
    grounds = ("paper", "card", "aged", "manila")
    pairs = [*product(("ink", "faded", "picture"), grounds), ("blood", "paper"), ("blood", "card")]
    for dark, light in pairs:
        ratio = (luminance(found[light]) + 0.05) / (luminance(found[dark]) + 0.05)
        assert ratio >= 4.5, (dark, light)


@pytest.mark.parametrize("tint", TINTS)
def test_only_a_piece_has_a_red_picture(tint):
    red, green, blue = channels(colours(tint)["picture"])
    assert red - max(green, blue) < 0.05


@pytest.mark.parametrize("tint", TINTS[1:])
def test_paper_has_the_tint_of_the_table(tint):
    assert TINT_COLOURS[tint]._asdict().items() <= colours(tint).items()


@pytest.mark.parametrize("mood", ["night", *ENDINGS])
def test_the_emblem_is_drawn_over_any_tentacles(mood):
    drawn = own_cover(own(EDO).cards, None, "", mood)
    assert drawn.index('href="#i-oni"') > drawn.rfind("n-tentacle")


@pytest.mark.parametrize("story", [{}, {"emblem": '"><b>'}])
def test_a_cover_without_a_known_emblem_has_the_usual_one(story):
    assert 'href="#i-spy"' in deck_cover(own(story).cards, ENGLISH)


def test_a_title_and_an_author_stay_text():
    hostile = '<script>"&{title}'
    drawn = deck_cover(own({"title": hostile * 3, "author": hostile}).cards, ENGLISH)
    assert "<script" not in drawn


@pytest.mark.parametrize("title", ["X", "W" * 60, "深" * 60, "江戸の幽霊", "Long words " * 5])
def test_each_width_of_a_title_holds_it_on_that_many_lines(title):
    for lines, ems in narrowest_widths(title).items():
        assert len(wrapped(title, SERIF_BOLD, ems)) == lines


def test_only_a_very_long_word_is_broken():
    assert list(narrowest_widths("Necronomicon")) == [1]
    assert max(narrowest_widths("W" * 60)) > 5


@pytest.mark.parametrize(
    ("story", "language", "title"),
    [
        (EDO, "en", "Edo Ghosts"),
        (EDO, "ja", "江戸の幽霊"),
        ({"title_ja": "江戸の幽霊"}, "en", "江戸の幽霊"),
        ({}, "en", "An Untitled Deck"),
    ],
)
def test_a_games_caption_begins_with_its_decks_title(story, language, title):
    assert Translator(language)(GAME.caption(own(story).record(5))[0]) == title


@pytest.mark.parametrize(("story", "title"), [(EDO, "Edo Ghosts"), ({}, "An Untitled Deck")])
def test_the_table_the_home_page_and_the_history_name_the_deck(story, title):
    player = Player(cover_route(own(story)))
    player.tap("play")
    pages = [player.html]
    player.tap("just pass")
    player.tap("confirm")
    player.go("/noir/deal/5")
    player.go("/")
    pages.append(player.html)
    player.go("/history")
    pages.append(player.html)
    for page in pages:
        assert title in page


def test_the_ending_of_a_deck_without_a_story_is_neutral():
    player = Player(cover_route(own({})))
    player.tap("play")
    player.play_to_the_end(Random(1))
    assert re.search('class="n-credit"[^>]*>An Untitled Deck<', player.html)
    for part, text in DECKS["bell"].story.items():
        assert not part.startswith(("title", "ending")) or text not in player.html
