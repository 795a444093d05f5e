"""The network that ships, as ``build/run.py train noir`` wrote it."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from pygames.core.package_data import read_data
from pygames.noir.bots.network import Network

WEIGHTS_FILE = Path(__file__).with_suffix(".json")


@cache
def trained() -> Network:
    return Network(json.loads(read_data(WEIGHTS_FILE)))
