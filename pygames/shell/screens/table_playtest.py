"""Finds the playtest for which a table's game is played. Other games load none of its code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygames.core.record import Record
from pygames.kit.screen import Shell
from pygames.playtests import PLAYTEST

if TYPE_CHECKING:
    from pygames.playtests.ui.at_table import PlaytestAtTable


def playtest_of(shell: Shell, record: Record) -> PlaytestAtTable | None:
    storage = shell.storage(record.game)
    # A playtest's rules_name always has a tag, so most games need no look at storage.
    if "#" not in record.rules_name or not storage.has_any(PLAYTEST):
        return None

    from pygames.playtests.request import JoinedPlaytest
    from pygames.playtests.ui.at_table import PlaytestAtTable

    for data in storage.items(PLAYTEST).values():
        joined = JoinedPlaytest.from_data(record.game, data)
        if joined.request.includes(record):
            return PlaytestAtTable(shell, joined, record.id)
    return None
