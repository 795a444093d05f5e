import csv
import io

import pytest

from pygames.core.messages import Translator
from pygames.kit.printed_cards import CardFormat
from pygames.printing.card_pictures import plan_card_pictures
from tests.printing.sample_cards import card, card_set, face


def plan(*cards, language="en", **options):
    return plan_card_pictures(Translator(language), card_set(*cards, **options))


def names(planned):
    return [picture.name for picture in planned.pictures]


def rows(planned):
    return list(csv.reader(io.StringIO(planned.texts["cards.csv"])))


def test_each_different_face_is_there_once_and_the_list_has_the_copies():
    planned = plan(card("clue a", 3), card("clue b"), card("hero", back=face("hero hurt")))
    assert names(planned) == ["clue-a.png", "back.png", "clue-b.png", "hero.png", "hero-hurt.png"]
    assert rows(planned) == [
        ["Card", "Kind", "Front", "Back", "Copies"],
        ["clue a", "Clues", "clue-a.png", "back.png", "3"],
        ["clue b", "Clues", "clue-b.png", "back.png", "1"],
        ["hero", "Clues", "hero.png", "hero-hurt.png", "1"],
    ]


def test_a_card_without_copies_is_left_out():
    assert names(plan(card("a", 0), card("b"))) == ["b.png", "back.png"]


@pytest.mark.parametrize(
    ("size", "pixels"), [((63, 88), (951, 1295)), ((58, 89), (882, 1309)), ((55, 91), (841, 1337))]
)
def test_a_picture_has_its_bleed_at_350_dpi(size, pixels):
    planned = plan(card("a"), size=CardFormat(*size))
    assert {picture[1:4] for picture in planned.pictures} == {(*pixels, 350)}
    assert planned.bleed == 3


def test_names_differ_even_where_case_does_not_count():
    ids = ["c1", "C1", "c1-2", "c/1", "c:1", "NUL", "../x", "?", "!", "x" * 60, "x" * 61]
    fronts = [row[2].removesuffix(".png") for row in rows(plan(*map(card, ids)))[1:]]
    assert fronts == [
        *("c1", "C1-2", "c1-2-2", "c-1", "c-1-2", "NUL_", "x", "untitled", "untitled-2"),
        *("x" * 50, "x" * 50 + "-2"),
    ]


def test_two_drawings_under_one_name_get_a_file_each():
    other = card("b")._replace(front=face("b")._replace(name="a"))
    assert names(plan(card("a"), other)) == ["a.png", "back.png", "a-2.png"]


def test_a_title_stays_text_in_a_spreadsheet():
    assert rows(plan(card('=1+1,"x"', kind="@kind")))[1][:2] == ['\'=1+1,"x"', "'@kind"]


def test_the_zip_is_named_after_the_cards():
    assert plan(card("a"), name="../第15稿\u202e.exe").name == "第15稿-exe-png.zip"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("fact", ["63 × 88", "69 × 94", "951 × 1295", "350", "RGB", "By somebody"])
def test_the_text_file_has_the_sizes_and_the_credit(language, fact):
    assert fact in plan(card("a"), language=language).texts["README.txt"]
