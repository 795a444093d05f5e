"""The history's controls for importing a game, and for making and restoring a backup."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError, RecordError
from pygames.core.messages import Message
from pygames.core.reading import read_json_file
from pygames.core.record import MAX_BYTES
from pygames.kit.file_kinds import JSON, JSON_FILES, is_backup, refuse_reply, refuse_rule_set
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, panel
from pygames.records import record_from_data
from pygames.shell.storage import backup
from pygames.shell.storage.library import Library
from pygames.shell.storage.restore import Restore

_STEPS_A_SLICE = 10


class BackupPanel:
    def __init__(self, shell: Shell, library: Library, on_restored: Callable[[], None]) -> None:
        self._shell = shell
        self._library = library
        self._on_restored = on_restored
        self._restore: Restore | None = None
        self._shown = True

    @property
    def restoring(self) -> bool:
        return self._restore is not None

    def leave(self) -> None:
        """Stop drawing the progress. A restore that is under way still runs to its end."""
        self._shown = False

    def unsaved_warning(self) -> Html | None:
        if not self._library.store.unsaved():
            return None
        t = self._shell.t
        cause = self._library.store.failure
        return panel(
            t("shell.history.unsaved"),
            h("p.caution", [t(cause), " "] if cause else None, t("shell.history.unsaved_note")),
            button(t("shell.history.backup"), "backup", kind="primary"),
        )

    def controls(self) -> Html:
        t = self._shell.t
        restore = self._restore
        buttons = (
            button(t(f"shell.history.{action}"), action, kind=kind, disabled=self.restoring)
            for action, kind in (("backup", "primary"), ("restore", "small"), ("import", "small"))
        )
        note = (
            t("shell.history.backup_note")
            if restore is None
            else t("shell.history.restoring", games=restore.games)
        )
        return panel(t("shell.history.keep_safe"), h("p.note", note), h(".backup-buttons", buttons))

    def actions(self) -> Actions:
        return {"import": self.on_import, "backup": self.on_backup, "restore": self.on_restore}

    def on_import(self) -> None:
        self._shell.device.pick_file(JSON_FILES, MAX_BYTES, self._import)

    def _import(self, name: str, data: bytes) -> None:
        if is_backup(data):
            raise RecordError("shell.storage.not_a_game")
        refuse_reply(data)
        refuse_rule_set(data)
        parsed, warning = read_json_file(data, MAX_BYTES)
        self._shell.open_imported(record_from_data(parsed), keep=True)
        if warning:
            self._shell.notify(warning, stays=True)

    def on_backup(self) -> None:
        device = self._shell.device
        device.download(
            f"pygames-backup-{device.today()}.json", backup.write_backup(self._library), JSON
        )

    def on_restore(self) -> None:
        self._shell.device.pick_file(JSON_FILES, backup.MAX_BYTES, self._begin_restore)

    def _begin_restore(self, name: str, data: bytes) -> None:
        restore = self._restore = Restore(self._library)

        def steps() -> Thinking[None]:
            contents = yield from backup.read_backup(data)
            yield from restore.steps(contents)
            key = "restored_in_part" if restore.broken else "restored"
            if self._library.store.unsaved():
                key = "not_restored"
            counts = {"games": restore.games, "items": restore.items, "broken": restore.broken}
            told = Message(f"shell.history.{key}", **counts)
            if restore.helped:
                told = Message("shell.history.restored_with_help", told=told, count=restore.helped)
            if contents.warning:
                told = Message("kit.common.and_then", told=told, more=contents.warning)
            self._shell.notify(told, stays=contents.warning is not None)

        self._run_slice(steps())

    def _run_slice(self, steps: Thinking[None]) -> None:
        """Run the restore in slices, so that the page responds while every game is replayed."""
        if self._shown:
            self._shell.refresh()
        try:
            for _ in range(_STEPS_A_SLICE):
                next(steps)
        except StopIteration:
            self._restore = None
            self._on_restored()
        except PygamesError:
            self._restore = None
            raise
        else:
            self._shell.device.later(0, lambda: self._run_slice(steps))
