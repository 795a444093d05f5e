"""Exports one game as a file or a link."""

from __future__ import annotations

from typing import Literal

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.file_kinds import JSON
from pygames.kit.html import h
from pygames.kit.screen import Sheet, Shell
from pygames.kit.widgets import button
from pygames.records import record_json
from pygames.shell.screens.game_facts import has_review


def export_sheet(shell: Shell, record: Record, over: bool) -> Sheet:
    t = shell.t
    warning = None if over else _warning(record)
    body = h(
        ".stack",
        h("p.caution", t(warning)) if warning else None,
        h("p", t(_purpose(record, over))),
        h(
            ".actions",
            button(t("shell.sharing.file"), "export file", kind="primary"),
            button(t("shell.sharing.link"), "export link"),
        ),
        h("p.note", t("shell.sharing.private")),
    )
    return Sheet(t("shell.sharing.title"), body)


def _warning(unfinished: Record) -> Message | None:
    """Say what the record of an unfinished game gives away, if anything."""
    seats = len(unfinished.seats)
    if not unfinished.real_cards:
        return Message("shell.sharing.secrets") if seats > 1 else None
    has_dummy = registry.game(unfinished.game).contenders(unfinished.rules, seats) < seats
    return Message("shell.sharing.dummy_secrets") if has_dummy else None


def _purpose(record: Record, over: bool) -> Message:
    if not over:
        return Message("shell.sharing.entered" if record.real_cards else "shell.sharing.unfinished")
    return Message("shell.sharing.over" if has_review(record) else "shell.sharing.result")


def export(shell: Shell, record: Record, how: Literal["file", "link"]) -> None:
    shell.close_sheet()
    if how == "link":
        from pygames.match.links import pack

        shell.share(shell.device.link(f"/import/{pack(record)}"))
    else:
        name = "-".join(filter(None, (record.game, shell.device.today(), record.id[-6:])))
        shell.device.download(f"{name}.json", record_json(record).encode(errors="replace"), JSON)
