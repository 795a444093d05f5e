import re

import pytest

from pygames.core.messages import Translator
from pygames.kit.printed_cards import CardFormat
from pygames.printing.deck_sheets import plan_deck_sheets
from tests.printing.sample_cards import BACK, card, card_set, face


def plan(*cards, language="en", **options):
    return plan_deck_sheets(Translator(language), card_set(*cards, **options))


def entries(planned):
    """What the text file says to enter for each object."""
    paragraphs = planned.texts["README.txt"].split("\n\n")
    return [dict(re.findall(r"(.+): (.+)", each)) for each in paragraphs if "Face: " in each]


def cut(planned, name, columns, rows):
    """Cut a picture into slots, as the game does, and return the face in each."""
    (picture,) = (each for each in planned.pictures if each.name == name)
    width, height = picture.width / columns, picture.height / rows
    faces = {area: drawn for drawn, area in picture.faces}
    return [
        faces.get((column * width, row * height, width, height))
        for row in range(rows)
        for column in range(columns)
    ]


def imported(planned):
    """The front and back of each card that a player gets by following the text file."""
    cards = []
    for entry in entries(planned):
        grid = (int(entry.get("Width", 1)), int(entry.get("Height", 1)))
        fronts = cut(planned, entry["Face"], *grid)[: int(entry.get("Number", 1))]
        if entry.get("Unique Backs") in ("ticked", "オン"):
            backs = cut(planned, entry["Back"], *grid)
        else:
            backs = cut(planned, entry["Back"], 1, 1) * len(fronts)
        cards += zip(fronts, backs, strict=False)
    return cards


@pytest.mark.parametrize("language", ["en", "ja"])
def test_following_the_text_file_gives_every_copy_with_its_own_back(language):
    cards = [
        *(card(f"clue {number}") for number in range(200)),
        card("help", 7, back=face("other back", small_print="")),
        card("unused", 0, back=face("unused back", small_print="")),
        card("alone", back=face("third back", small_print="")),
        card("hero", 2, back=face("hero hurt")),
        card("friend", back=face("friend hurt")),
    ]
    planned = plan(*cards, language=language)
    assert imported(planned) == [(c.front, c.back) for c in cards for _ in range(c.copies)]
    assert len({picture.name for picture in planned.pictures}) == len(planned.pictures)


@pytest.mark.parametrize("size", [(63, 88), (58, 89), (55, 91)])
def test_every_sheet_is_within_the_games_limits(size):
    for copies in range(2, 141):
        planned = plan(card("a", copies), size=CardFormat(*size))
        assert max(max(each.width, each.height) for each in planned.pictures) <= 4096
        for entry in entries(planned):
            columns, rows = int(entry["Width"]), int(entry["Height"])
            assert 2 <= columns <= 10
            assert 2 <= rows <= 7
            assert 2 <= int(entry["Number"]) < columns * rows
            assert cut(planned, entry["Face"], columns, rows)[-1] == BACK


@pytest.mark.parametrize(
    ("copies", "numbers"), [(69, ["69"]), (70, ["35", "35"]), (200, ["66", "67", "67"])]
)
def test_a_large_deck_is_divided_evenly_among_the_fewest_sheets(copies, numbers):
    assert [entry["Number"] for entry in entries(plan(card("a", copies)))] == numbers


@pytest.mark.parametrize(("copies", "size"), [(3, (1736, 2424)), (69, (4090, 3997))])
def test_cards_have_no_bleed_and_are_as_sharp_as_their_sheet_allows(copies, size):
    planned = plan(card("a", copies))
    assert planned.pictures[0][1:3] == size
    assert planned.bleed == 0


def test_a_card_that_is_alone_is_made_as_a_card_and_not_as_a_deck():
    text = plan(card("a")).texts["README.txt"]
    assert "1. Clues\nChoose Card.\nFace: 01-Clues-face.png\nBack: 01-Clues-back.png" in text
    assert text.endswith("By somebody. For private play.\n")


def test_two_sided_cards_make_a_deck_for_each_kind():
    heroes = card("hero", 2, back=face("hero hurt"), kind="Heroes")
    markers = card("one", 3, back=face("two"), kind="Markers")
    backs = [entry["Back"] for entry in entries(plan(heroes, markers))]
    assert backs == ["01-Heroes-backs.png", "02-Markers-backs.png"]
