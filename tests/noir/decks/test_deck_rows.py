import pytest

from pygames.core.errors import RecordError
from pygames.core.messages import Translator
from pygames.core.record import Record, Seat
from pygames.noir.decks.rows import CellError, clean_rows, deck_from_rows
from pygames.noir.game import GAME
from tests.noir.positions import all_puzzles, rows


def changed(at, **cells):
    deck = list(rows())
    deck[at] = deck[at] | cells
    return deck


def test_keywords_are_folded_and_names_are_kept():
    deck = changed(
        6, id=" Ｃ-1", name="<B> Ａ", marks="KEY　key  Clock", effects="Check check", x="y"
    )
    assert clean_rows(deck)[6] == {
        "id": "c-1",
        "name": "<B> Ａ",
        "type": "person",
        "left": "any",
        "right": "any",
        "marks": "key clock",
        "effects": "check check",
    }


def test_an_optional_column_is_kept_if_any_card_uses_it():
    assert [row["flavour"] for row in clean_rows(changed(1, flavour="Rain."))[:2]] == ["", "Rain."]


@pytest.mark.parametrize(
    ("at", "column", "value", "words"),
    [
        (6, "id", "KEY", "cannot be an id"),
        (6, "id", "a b", "cannot be an id"),
        (6, "id", "V1", "already used in row 1"),
        (6, "name", " ", "must not be empty"),
        (6, "left", "", "must not be empty"),
        (6, "type", "artefact", "Did you mean “artifact”"),
        (6, "type", "person threat", "not known"),
        (6, "right", "reserch", "Did you mean “research”"),
        (6, "marks", "zzz", "Choose from: key, lock"),
        (6, "effects", "check take_tiem", "Did you mean “take_time”"),
        (0, "marks", "key", "only a right edge"),
        (0, "right", "any", "one or two"),
        (0, "right", "interview research collection", "one or two"),
    ],
)
def test_a_fault_names_its_row_and_column(at, column, value, words):
    with pytest.raises(CellError, match=words) as error:
        clean_rows(changed(at, **{column: value}))
    assert (error.value.row, error.value.column) == (at + 1, column)
    assert f"{at + 1}行目" in Translator("ja")(error.value.message)


def test_rows_can_be_numbered_as_in_their_file():
    with pytest.raises(CellError, match="Row 16"):
        clean_rows(changed(6, type=""), range(10, 36))


def test_a_deck_has_six_victims_and_20_to_200_clues():
    assert [len(deck_from_rows(deck).clues) for deck in (rows(), all_puzzles())] == [20, 200]
    for deck, words in [
        ((), "6 victims"),
        (rows()[1:], "has 5"),
        (rows()[:-1], "has 19"),
        (all_puzzles() + rows()[-1:], "has 201"),
    ]:
        with pytest.raises(RecordError, match=words):
            GAME.start(Record("noir", deck=deck))


def test_a_record_has_no_seats():
    with pytest.raises(RecordError, match="for one player"):
        GAME.start(Record("noir", seats=(Seat("wolf"),)))
