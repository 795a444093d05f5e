"""The print kit of a deck that has a story of its own."""

import pytest

from pygames.core.messages import Translator
from pygames.kit.printed_cards import FOOT, CardFormat
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.story import ENDINGS, LONGEST
from pygames.noir.printing.colours import TINT_COLOURS
from pygames.noir.printing.story_cards import story_cards
from pygames.noir.ui.deck_routes import own_print_route
from pygames.printing.changes import changed_cards
from tests.noir.test_print_kit import BELL_ROWS, FORMATS, HOSTILE, POKER, kit_at, letters, tree

EDO = {"title": "Edo Ghosts", "tint": "violet", "emblem": "oni", "ending_won": "Dawn."}
SAVING_INK = CardFormat(63, 88, saves_ink=True)


def printed(story, card_format=POKER, rows=BELL_ROWS):
    saved = {"mine": OwnDeck(rows, story).to_item()}
    return kit_at(own_print_route("mine"), saved=saved).cards(card_format)


def changed(now, before):
    return [card.front.name for card in changed_cards(now, before)]


def test_a_kit_ends_with_the_cover_and_the_endings_that_were_written():
    assert [card.front.name for card in printed(EDO)[-3:]] == ["signs", "cover", "ending won"]


def test_all_clues_have_one_back_with_the_tint_and_the_emblem():
    (back,) = {card.back for card in printed(EDO) if card.front.name.startswith("clue")}
    assert tree(back).find("use").get("href") == "#i-oni"
    assert TINT_COLOURS["violet"].paper in back.art


def test_a_piece_stays_red():
    piece = next(card for card in DECKS["bell"].cards.clues if card.puzzle)
    assert printed(EDO)[piece.number].front == printed({})[piece.number].front


def test_no_tint_is_printed_when_ink_is_saved():
    assert printed(EDO, SAVING_INK) == printed(EDO | {"tint": "green"}, SAVING_INK)


def test_new_words_change_only_the_cards_that_bear_them():
    rewritten = EDO | {"title": "Edo", "author": "Hana", "ending_leads": "Dusk."}
    assert changed(printed(rewritten), printed(EDO)) == ["cover", "ending leads"]


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_copy_of_a_built_in_deck_adds_only_its_story_to_that_kit(deck_id):
    deck = DECKS[deck_id]
    built_in = kit_at(f"/noir/print/{deck_id}").cards(POKER)
    added = changed(printed(deck.story, rows=deck.rows), built_in)
    assert added == ["cover", *(f"ending {ending}" for ending in ENDINGS)]


@pytest.mark.parametrize("card_format", FORMATS)
@pytest.mark.parametrize("words", ["W", "深", "深い海の底から、", "Long words ", HOSTILE])
def test_the_longest_texts_are_printed_whole_and_as_text(words, card_format):
    parts = ("title", "author", "introduction", "ending_won")
    story = {part: (words * 400)[: LONGEST[part]] for part in parts}
    cover, ending = story_cards(story, card_format, Translator("en"))
    faces = (cover.front, cover.front, cover.back, ending.front)
    for part, face in zip(parts, faces, strict=True):
        assert story[part].replace(" ", "") in letters(face)
        lowest = max(float(text.get("y")) for text in tree(face).iter("text"))
        assert lowest < card_format.height - FOOT
