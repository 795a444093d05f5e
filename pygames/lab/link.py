"""A study in an address. It fixes every game, so whoever opens it gets the same figures."""

from __future__ import annotations

import base64
import json
import re
import zlib

from pygames.core.errors import RecordError
from pygames.core.reading import check_size, read_json
from pygames.core.record import MAX_BYTES
from pygames.lab.study import Study


def route_of(study: Study) -> str:
    text = json.dumps(study.to_data(), ensure_ascii=False, separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9))
    return f"/lab/study/{packed.decode().rstrip('=')}"


def study_in(packed: str) -> Study:
    check_size(len(packed), MAX_BYTES)
    # Mail and chat programs take a sentence's last marks into a link.
    letters = re.split(r"[^A-Za-z0-9_-]", packed, maxsplit=1)[0]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError("lab.errors.broken_link") from None
    check_size(len(data), MAX_BYTES)
    if not unpacker.eof:
        raise RecordError("lab.errors.broken_link")
    return Study.from_data(read_json(data, MAX_BYTES))
