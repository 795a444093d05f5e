import json
from pathlib import Path

import pytest

from pygames.match.match import Match
from pygames.records import record_from_json
from pygames.terror.game import GAME

EXAMPLES = sorted((Path(__file__).parents[1] / "records").glob("*.json"))


def test_all_examples_are_here():
    assert len(EXAMPLES) == 30 + 21


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_replays_to_its_expected_result(path):
    state = Match(record_from_json(path.read_bytes())).state
    assert GAME.summary(state) == json.loads(path.read_bytes())["expect"]
