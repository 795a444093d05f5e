import json
from pathlib import Path

import pytest

from pygames.match.match import Match
from pygames.noir.game import GAME
from pygames.records import record_from_json

EXAMPLES = sorted(Path(__file__).parents[1].joinpath("records").glob("*.json"))


def test_the_examples_are_there():
    assert len(EXAMPLES) == 20


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_replays_to_its_result_and_legal_moves(path):
    record = record_from_json(path.read_bytes())
    match = Match(record)
    clean, state = match.record, match.state
    assert GAME.summary(state) == json.loads(path.read_bytes())["expect"]
    assert clean.moves == record.moves
    assert GAME.sample(GAME.view(state, 0), None) == state
