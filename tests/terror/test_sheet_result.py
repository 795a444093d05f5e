"""A score sheet has no moves, so its pages tell only its result."""

import pytest

from pygames.core.record import Record, Seat
from pygames.match.links import pack
from tests.fakes import Dom, Player
from tests.shell.games import open_table

SHEET = Record(
    "terror",
    seats=(Seat("wolf", "Ann"), Seat("lloyd", "Ben"), Seat("scotch", "Cy")),
    id="abc",
    bot_seed=1,
    real_cards=True,
    entries=("sheet", "wolf stand: R3", "wolf martyr: 5 R4", "lloyd coop: R6 R2 A", "end"),
)


def at_the_table():
    return open_table(SHEET)


def in_the_history():
    player = open_table(SHEET)
    player.go(f"/review/{SHEET.id}")
    return player


def in_a_link():
    return Player(f"/import/{pack(SHEET)}")


def scores(player):
    return [each["data-score"] for each in Dom(player.html).elements if "data-score" in each]


@pytest.mark.parametrize("opened", [in_the_history, in_a_link])
def test_its_review_shows_the_newspaper_and_the_scores(opened):
    player = opened()
    assert player.device.address.startswith("/review/")
    assert "The Morning Siren" in player.text
    assert len(scores(player)) == 3
    assert scores(player) == scores(at_the_table())
    assert "no moves to review" in player.text


def test_the_newspaper_has_a_date_only_if_that_is_known():
    assert "2027-01-1" in in_the_history().text
    assert "2027-01-1" not in in_a_link().text


@pytest.mark.parametrize("page", ["moves", "learn"])
def test_the_other_pages_of_a_review_show_the_result_too(page):
    assert "no moves to review" in Player(f"/review/{pack(SHEET)}/{page}").text


@pytest.mark.parametrize("opened", [at_the_table, in_a_link])
@pytest.mark.parametrize("seat", range(3))
def test_a_dossier_claims_nothing_that_was_not_entered(opened, seat):
    player = opened()
    player.tap(f"explain detective {seat}")
    for claim in ("Damage this season", "Nothing is on file", "left this season"):
        assert claim not in player.text
    assert ("He is a martyr" in player.text) == (seat == 0)
