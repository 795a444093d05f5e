"""Exports one game as a file or a link."""

from __future__ import annotations

from typing import Literal

from pygames.core.record import Record
from pygames.kit.file_kinds import JSON
from pygames.kit.html import h
from pygames.kit.screen import Sheet, Shell
from pygames.kit.widgets import button
from pygames.records import record_json


def export_sheet(shell: Shell, record: Record, over: bool) -> Sheet:
    t = shell.t
    has_secrets = len(record.seats) > 1 and not over
    body = h(
        ".stack",
        has_secrets and h("p.caution", t("shell.sharing.secrets")),
        h("p", t("shell.sharing.over" if over else "shell.sharing.unfinished")),
        h(
            ".actions",
            button(t("shell.sharing.file"), "export file", kind="primary"),
            button(t("shell.sharing.link"), "export link"),
        ),
        h("p.note", t("shell.sharing.private")),
    )
    return Sheet(t("shell.sharing.title"), body)


def export(shell: Shell, record: Record, how: Literal["file", "link"]) -> None:
    shell.close_sheet()
    if how == "link":
        from pygames.shell.storage.links import pack

        shell.share(shell.device.link(f"/import/{pack(record)}"))
    else:
        name = "-".join(filter(None, (record.game, shell.device.today(), record.id[-6:])))
        shell.device.download(f"{name}.json", record_json(record).encode(errors="replace"), JSON)
