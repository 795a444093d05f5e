"""Which bots get which playing styles."""

from dataclasses import replace

import pytest

from harness.positions import squad
from pygames.core.record import Handover, Record, Seat
from pygames.terror.manifest import MANIFEST
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.rival_styles import STYLES, with_styles

BOTS = Record("terror", seats=tuple(Seat(role, bot="easy") for role in DETECTIVES))


def styles(record):
    return [seat.style for seat in record.seats]


@pytest.mark.parametrize(
    ("seed", "dealt"),
    [
        (0, "worrier glory_seeker bluffer show_off gambler"),
        (1, "bluffer glory_seeker gambler show_off worrier"),
        (20270101, "worrier bluffer glory_seeker gambler show_off"),
    ],
)
def test_a_seed_deals_the_same_styles_for_ever(seed, dealt):
    assert styles(with_styles(BOTS, seed)) == dealt.split()


def test_the_styles_that_are_dealt_are_the_games_characters():
    assert set(STYLES) == set(MANIFEST.styles.characters)


def test_rivals_differ_and_each_detective_can_have_each_style():
    tables = [styles(with_styles(BOTS, seed)) for seed in range(100)]
    assert all(len(set(table)) == 5 for table in tables)
    assert all(set(column) == set(STYLES) for column in zip(*tables, strict=True))


def test_people_stand_ins_and_dummies_get_no_style():
    seats = (
        Seat("scotch", style="gambler"),
        Seat("wolf", "Aoi", "hard"),
        Seat("hibachi", bot="hard"),
        Seat("lloyd", bot="hard"),
        Seat("dokaben", bot="hard"),
    )
    record = Record("terror", {"dummies": 1}, seats, handovers=(Handover(2, 0, "", ""),))
    assert list(map(bool, styles(with_styles(record, 3)))) == [False, False, False, True, False]


def test_a_bot_that_plays_at_random_gets_no_style():
    seats = (*squad(3)[:2], Seat("hibachi", bot="random"))
    assert styles(with_styles(replace(BOTS, seats=seats), 3))[2] == ""
