"""A reply to a playtest: games and their feedback, in one file or one link."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace

from pygames.core.packing import pack_text
from pygames.core.reading import MEGABYTE
from pygames.core.record import Record
from pygames.kit.file_kinds import REPLY
from pygames.playtests.received_game import ReceivedGame

FORMAT = 1
#: A reply's link is this route, followed by the packed reply.
ROUTE = "/lab/playtests/add/"
#: The most that one file, or one link when it is unpacked, may hold.
MAX_BYTES = 20 * MEGABYTE


def reply_json(games: Iterable[ReceivedGame]) -> str:
    data = {"format": FORMAT, "kind": REPLY, "games": [game.to_data() for game in games]}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def reply_route(games: Iterable[ReceivedGame]) -> str:
    return ROUTE + pack_text(reply_json(games))


def without_names(record: Record) -> Record:
    seats = tuple(seat._replace(name="") for seat in record.seats)
    handovers = tuple(handover._replace(name="") for handover in record.handovers)
    return replace(record, seats=seats, handovers=handovers)
