"""The messages of the page's web workers: a batch goes out as JSON, and its totals come back."""

from __future__ import annotations

import json

from pygames.lab.play_games import DealBatch, play_batch
from pygames.lab.study import Study


def request(study: Study, batch: DealBatch) -> str:
    return json.dumps([study.to_data(), batch])


def answer(request: str) -> str:
    study, batch = json.loads(request)
    return play_batch(Study.from_data(study), DealBatch(*batch)).to_json()
