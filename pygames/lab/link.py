"""Write a study into a link, and read it back. Whoever opens the link plays the same games."""

from __future__ import annotations

import json

from pygames.core.messages import Message
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import read_json
from pygames.core.record import MAX_BYTES
from pygames.kit.rule_sets import check_length
from pygames.lab.study import Study

#: The longest name of a rule set or a deck. The command line names a deck after its file.
_LONGEST_NAME = 255


def pack_data(data: object) -> str:
    return pack_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")))


def unpack_data(packed: str) -> object:
    text = unpack_text(packed, MAX_BYTES, if_broken="lab.errors.broken_link")
    return read_json(text, MAX_BYTES)


def route_of(study: Study) -> str:
    return f"/lab/study/{pack_data(study.to_data())}"


def study_in(packed: str) -> Study:
    study = Study.from_data(unpack_data(packed))
    for variant in study.variants:
        for name in (variant.name, variant.deck_name):
            check_length(name, _LONGEST_NAME, Message("kit.common.a_name"))
    return study
