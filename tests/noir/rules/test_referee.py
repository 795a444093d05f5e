"""A typed move is refused wherever its text would be."""

import pytest

from pygames.core.errors import IllegalMoveError
from pygames.noir.rules.moves import Close, Play, Swap, Take
from tests.noir.positions import FIVE_TYPES, table


@pytest.mark.parametrize(
    "move",
    [
        lambda cards: "take",
        lambda cards: Take,
        lambda cards: Play("v1"),
        lambda cards: Play(cards["v1"], ()),
        lambda cards: Play(cards["v1"], key=0),
        lambda cards: Swap(cards["f6"], None),
        lambda cards: Close(cards["v1"], (cards["a"]._replace(type="monster"),)),
    ],
)
def test_it_is_refused_and_changes_nothing(move):
    state = table(cases=[f"{FIVE_TYPES} a"], hand="f6", a="person any any puzzle")
    before = state.copy()
    with pytest.raises(IllegalMoveError):
        state.apply(move(state.cards.by_id))
    assert state == before
