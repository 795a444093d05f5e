"""The messages of the page's web workers: a batch goes out as JSON, and its totals come back."""

from __future__ import annotations

import json

from pygames.lab.play_games import DealBatch, play_batch, play_for_needs, play_with_habits
from pygames.lab.study import Study


def request(study: Study, batch: DealBatch) -> str:
    return json.dumps([study.to_data(), batch])


def request_with_habits(study: Study, batch: DealBatch) -> str:
    return json.dumps({"habits": [study.to_data(), batch]})


def request_for_needs(study: Study) -> str:
    """Ask for the ``Needs`` of a whole study, in place of a batch's totals."""
    return json.dumps({"needs": study.to_data()})


def answer(request: str) -> str:
    asked = json.loads(request)
    if "needs" in asked:
        return json.dumps(play_for_needs(Study.from_data(asked["needs"])))
    if "habits" in asked:
        study, batch = asked["habits"]
        return play_batch(Study.from_data(study), DealBatch(*batch), play_with_habits).to_json()
    study, batch = asked
    return play_batch(Study.from_data(study), DealBatch(*batch)).to_json()
