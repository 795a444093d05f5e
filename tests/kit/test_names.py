import pytest

from pygames.core.record import Record, Seat
from pygames.kit.names import shown_seats


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Aoi", "Ben", ""], ["Aoi", "Ben", ""]),
        (["Ben", "Aoi", "ＢＥＮ"], ["Ben (1)", "Aoi", "ＢＥＮ (3)"]),
        (["Wolf", "", "Lloyd"], ["Wolf (1)", "", "Lloyd"]),
        (["ウルフ", "", ""], ["ウルフ (1)", "", ""]),
        (["Ben", "Ben", "Ben (2)"], ["Ben (1)", "Ben (2)", "Ben (2) (3)"]),
        (["x" * 16, "y" * 17, ""], ["x" * 16, "y" * 15 + "…", ""]),
    ],
)
def test_names_are_short_and_tell_the_seats_apart(given, shown):
    seats = tuple(map(Seat, ("scotch", "wolf", "lloyd"), given))
    assert [seat.name for seat in shown_seats(Record("terror", seats=seats))] == shown
