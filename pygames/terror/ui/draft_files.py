"""The editor's buttons that save a draft as a file, and open one from a file."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.errors import RecordError, quote
from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message
from pygames.core.reading import json_object, read_json_file
from pygames.core.record import MAX_BYTES
from pygames.kit.file_kinds import BACKUP, JSON, JSON_FILES, is_backup, refuse_reply
from pygames.kit.html import Html, fragment
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button
from pygames.terror.game import GAME

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_draft(file_name: str, source: bytes) -> tuple[RuleSet, Message | None]:
    """Read a draft's file. Returns the draft, and a warning if its text may have been misread."""
    if file_name.lower().endswith(_SPREADSHEETS):
        raise RecordError("terror.draft_files.is_spreadsheet")
    if is_backup(source):
        raise RecordError("terror.draft_files.is_backup")
    refuse_reply(source)
    parsed, warning = read_json_file(source, MAX_BYTES)
    data = json_object(parsed, file_name) if isinstance(parsed, dict) else {}
    if data.get("kind") == BACKUP:
        raise RecordError("terror.draft_files.is_backup")
    if "moves" in data:
        raise RecordError("terror.draft_files.is_game")
    if "rules" not in data:
        raise RecordError("terror.draft_files.no_rules")
    draft = RuleSet.from_data(GAME, data)
    draft.check_lengths(if_long="terror.draft_files.too_long")
    return draft, warning


class DraftFiles:
    """``to_save`` gives the draft that is being edited, and ``on_opened`` gets a file's."""

    def __init__(
        self, shell: Shell, to_save: Callable[[], RuleSet], on_opened: Callable[[RuleSet], None]
    ) -> None:
        self._shell = shell
        self._to_save = to_save
        self._on_opened = on_opened
        self._is_shown = True

    def leave(self) -> None:
        """Ignore a file that arrives after the editor was left."""
        self._is_shown = False

    def buttons(self) -> Html:
        t = self._shell.t
        return fragment(
            button(t("terror.draft_files.open"), "open_file", kind="small"),
            button(t("terror.draft_files.save"), "save_file", kind="small"),
        )

    def actions(self) -> Actions:
        return {"open_file": self.on_open_file, "save_file": self.on_save_file}

    def on_save_file(self) -> None:
        draft = self._to_save()
        name = safe_file_name(draft.name or "draft")
        self._shell.device.download(f"{name}.json", draft.to_file(GAME), JSON)

    def on_open_file(self) -> None:
        self._shell.device.pick_file(JSON_FILES, MAX_BYTES, self._open)

    def _open(self, file_name: str, source: bytes) -> None:
        if not self._is_shown:
            return
        name = quote(file_name)
        try:
            draft, warning = read_draft(file_name, source)
        except RecordError as error:
            raise RecordError("terror.draft_files.refused", name=name, why=error.message) from None
        told = Message("terror.draft_files.opened", name=name)
        if warning:
            told = Message("kit.common.and_then", told=told, more=warning)
        self._shell.notify(told, stays=warning is not None)
        self._on_opened(draft)
