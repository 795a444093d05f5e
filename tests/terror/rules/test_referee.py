"""A typed move is refused wherever its text would be."""

import pytest

from pygames.core.errors import IllegalMoveError
from pygames.terror.rules.moves import Challenge, Deal, Discard, Placement, Roll, Stand, Take
from tests.terror.tables import DEAL, Table


def challenging():
    return Table("scotch hibachi lloyd", season=2).bid(scotch="3 3", hibachi="6 5", lloyd="0 1")


TABLES = {
    "deal": Table,
    "first": lambda: Table().play(f"deal {DEAL}"),
    "challenge": challenging,
    "roll": lambda: challenging().play("lloyd challenge red"),
    "take": lambda: challenging().pass_incident(),
    "discard": lambda: (
        Table()
        .bid(scotch="6 5", wolf="1 2", lloyd="3 3")
        .play("wolf pass", "lloyd challenge red", "roll 1")
    ),
    "style": lambda: Table().bid(scotch="6 5", wolf="1 2", lloyd="3 3").pass_season(),
}


@pytest.mark.parametrize(
    ("phase", "move"),
    [
        ("deal", Deal(["R2", "R3", "R3", "R4", "R6"], ("B2", "B3", "B3", "B4", "B6"))),
        ("deal", "deal"),
        ("first", Placement(-1, (0, 0, 1, 2, 3))),
        ("first", Placement(True, (0, 0, 1, 2, 3))),
        ("first", Placement(0, (0, 0, True, 2, 3))),
        ("first", Placement(0, [0, 0, 1, 2, 3])),
        ("challenge", Challenge(-1, "pass")),
        ("challenge", Challenge(2, "blue")),
        ("challenge", Challenge(2, ["red"])),
        ("roll", Roll((2.0,))),
        ("roll", Roll((9,))),
        ("take", Take(1, 2)),
        ("take", Take(1, -1)),
        ("discard", Discard(2, None)),
        ("style", Stand(-1, ())),
        ("style", Stand(0, ("R4", 4))),
    ],
    ids=str,
)
def test_it_is_refused_and_changes_nothing(phase, move):
    state = TABLES[phase]().state
    before = state.copy()
    assert state.phase.value == phase
    with pytest.raises(IllegalMoveError):
        state.apply(move)
    assert state == before
