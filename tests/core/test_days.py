"""The calendar that the games' daily deals share."""

import pytest

from pygames.core.days import is_day, is_under_way, last_week


@pytest.mark.parametrize(
    "text", ["2027-02-29", "2027-01-1", "20270115", "2027-W02-5", "0000-01-01"]
)
def test_only_a_whole_date_of_the_calendar_is_a_day(text):
    assert is_day("2028-02-29")
    assert not is_day(text)


def test_today_and_the_next_two_days_are_under_way():
    days = ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02", "2028-01-03"]
    assert [day for day in days if is_under_way(day, "2027-12-31")] == days[1:4]


def test_a_week_ends_today():
    assert last_week("2028-03-02")[::3] == ["2028-02-25", "2028-02-28", "2028-03-02"]
