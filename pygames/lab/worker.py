"""The page's web workers: a batch goes out as text, and its tally comes back as text."""

from __future__ import annotations

import json

from pygames.lab.batch import Batch, play_batch
from pygames.lab.study import Study


def request(study: Study, batch: Batch) -> str:
    return json.dumps([study.to_data(), batch])


def answer(request: str) -> str:
    study, batch = json.loads(request)
    return play_batch(Study.from_data(study), Batch(*batch)).to_json()
