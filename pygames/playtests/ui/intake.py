"""The panel that takes games in: from files, from pasted text, and from this device's history."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.core.reading import MEGABYTE, check_size, clean_name
from pygames.kit.device import OfferedFile
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, field, text_area
from pygames.match.timing import Timer
from pygames.playtests import reading
from pygames.playtests.batch import Batch

#: A longer list of problems is folded.
_PROBLEMS_SHOWN = 3
_PROBLEMS_LISTED = 200


class Intake:
    """``on_change`` is called when reading ends or is stopped, if it has added anything."""

    def __init__(self, shell: Shell, on_change: Callable[[], None]) -> None:
        self._shell = shell
        self._on_change = on_change
        self._timer = Timer(shell.device)
        self._pasted = ""
        #: The batch that is being read. Whatever arrives meanwhile joins it.
        self._batch: Batch | None = None
        #: For each file or text that is waiting, the function that starts to read it.
        self._waiting: deque[Callable[[Batch], None]] = deque()
        self._sources_done = 0
        self._percent = 0
        self._outcome: list[Message] = []
        self._cautions: list[Message] = []
        self._problems: list[Message] = []
        self._has_asked_to_persist = False
        self._is_shown = True
        shell.device.take_drops(self._add_files)

    @property
    def is_busy(self) -> bool:
        return self._batch is not None

    def leave(self) -> None:
        """Stop reading. The games that have been read are kept."""
        self._is_shown = False
        if self.is_busy:
            self._shell.notify(Message("playtests.intake.stopped"), stays=True)
        self._halt()

    def add_text(self, text: str) -> None:
        """Take in the games of a link that has been opened."""
        self._add_text(Message("playtests.intake.link"), text)

    def actions(self) -> Actions:
        return {
            "pick_files": self.on_pick_files,
            "paste": self.on_paste,
            "add_pasted": self.on_add_pasted,
            "add_own": self.on_add_own,
            "stop_reading": self.on_stop_reading,
        }

    def on_pick_files(self) -> None:
        self._shell.device.pick_files(self._add_files)

    def on_paste(self, text: str) -> None:
        self._pasted = text

    def on_add_pasted(self) -> None:
        if not self._pasted.strip():
            self._shell.notify(Message("playtests.intake.paste_first"))
            return
        self._add_text(Message("playtests.intake.pasted"), self._pasted)
        self._pasted = ""

    def on_add_own(self) -> None:
        self._queue([lambda batch: self._run(self._read_own_games(batch))])

    def on_stop_reading(self) -> None:
        if self._batch:
            self._finish(self._batch, Message("playtests.intake.stopped"))

    # Reading.

    def _add_text(self, source: Message, text: str) -> None:
        find = partial(reading.find_in_text, text)
        self._queue([lambda batch: self._run(self._read(batch, source, find))])

    def _add_files(self, files: list[OfferedFile]) -> None:
        if self._is_shown and files:
            self._queue(partial(self._open_file, file) for file in files)

    def _queue(self, sources: Iterable[Callable[[Batch], None]]) -> None:
        self._waiting.extend(sources)
        if self._batch is None:
            self._batch = Batch(self._shell.storage)
            self._sources_done = 0
            self._percent = 0
            self._waiting.popleft()(self._batch)

    def _open_file(self, file: OfferedFile, batch: Batch) -> None:
        def find(data: bytes) -> reading.Found:
            check_size(file.size, reading.MAX_BYTES)
            found = reading.find_in_file(data)
            batch.files += 1
            return found

        def arrived(data: bytes) -> None:
            if batch is self._batch:
                self._run(self._read(batch, clean_name(file.name), partial(find, data)))

        if file.size > reading.MAX_BYTES:
            arrived(b"")  # Its size is enough to refuse it.
        else:
            file.read(arrived)

    def _read(
        self, batch: Batch, source: str | Message, find: Callable[[], reading.Found]
    ) -> Thinking[Batch]:
        try:
            found = find()
        except PygamesError as error:
            batch.refuse(source, error.message)
            return batch
        if found.warning:
            batch.warn(source, found.warning)
        for done, candidate in enumerate(found.candidates):
            self._show_progress(done / len(found.candidates))
            yield
            batch.add(source, candidate)
        return batch

    def _read_own_games(self, batch: Batch) -> Thinking[Batch]:
        games = []
        for game in reading.playtested_games():
            for record in self._shell.storage(game).finished():
                games.append(reading.own_game(record))
                yield
        source = Message("playtests.intake.history")
        if not games:
            batch.refuse(source, Message("playtests.errors.no_games"))
        return (yield from self._read(batch, source, partial(reading.Found, games)))

    def _run(self, steps: Thinking[Batch]) -> None:
        self._timer.think(steps, self._go_on)

    def _go_on(self, batch: Batch) -> None:
        self._sources_done += 1
        if self._waiting:
            self._show_progress(0)
            self._waiting.popleft()(batch)
        else:
            self._finish(batch)

    def _show_progress(self, share_of_source: float) -> None:
        sources = self._sources_done + 1 + len(self._waiting)
        percent = int(100 * (self._sources_done + share_of_source) / sources)
        if percent != self._percent:
            self._percent = percent
            self._shell.refresh()

    def _halt(self) -> None:
        self._timer.cancel()
        self._waiting.clear()
        self._batch = None

    def _finish(self, batch: Batch, *remarks: Message) -> None:
        self._halt()
        self._outcome = [*remarks, *_counts(batch)]
        self._problems = batch.problems + batch.warnings
        self._cautions = []
        if unsaved := batch.count_unsaved():
            self._cautions.append(Message("playtests.intake.unsaved", count=unsaved))
        self._shell.device.announce(self._shell.t.sentences(self._outcome + self._cautions))
        self._shell.refresh()
        if batch.added:
            self._ask_to_persist()
            self._on_change()

    def _ask_to_persist(self) -> None:
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._shell.device.ask_to_persist()

    # Drawing.

    def draw(self) -> Html:
        t = self._shell.t
        limits = {"megabytes": reading.MAX_BYTES // MEGABYTE, "games": reading.MOST_GAMES}
        return h(
            "section.panel.intake",
            h("h2", t("playtests.intake.title")),
            self._progress() if self.is_busy else [self._report(), self._controls()],
            h("p.note", t("playtests.intake.limits", **limits)),
            data_takes_files=True,
        )

    def _controls(self) -> Child:
        t = self._shell.t
        label = t("playtests.intake.paste")
        box = text_area(label, "paste", self._pasted, rows=2)
        # The id takes the keyboard's focus to Stop, and back.
        pick = button(t("playtests.intake.pick"), "pick_files", kind="primary", id="intake")
        return [
            h("p", t("playtests.intake.what")),
            h(".intake-buttons", pick, button(t("playtests.intake.add_own"), "add_own")),
            field(label, box),
            h(".intake-buttons", button(t("playtests.intake.add_pasted"), "add_pasted")),
        ]

    def _progress(self) -> Html:
        t = self._shell.t
        label = t("playtests.intake.reading")
        return h(
            ".intake-progress",
            h("p", label, " ", h("b", f"{self._percent}%")),
            button(t("lab.page.stop"), "stop_reading", kind="small", id="intake"),
            h("progress", max=100, value=self._percent, aria_label=label),
        )

    def _report(self) -> Child:
        t = self._shell.t
        return bool(self._outcome) and h(
            ".intake-report",
            h("p", h("b", t.sentences(self._outcome))),
            [h("p.caution", t(caution)) for caution in self._cautions],
            bool(self._problems) and self._problem_list(),
        )

    def _problem_list(self) -> Html:
        t = self._shell.t
        count = len(self._problems)
        lines = self._problems[:_PROBLEMS_LISTED]
        if count > len(lines):
            lines.append(Message("playtests.intake.more", count=count - len(lines)))
        listed = h("ul", (h("li", t(line)) for line in lines))
        if count <= _PROBLEMS_SHOWN:
            return h(".caution", listed)
        return h("details.caution", h("summary", t("playtests.intake.list", count=count)), listed)


def _counts(batch: Batch) -> list[Message]:
    """Say what became of a batch. Of the counts that are zero, only that of new games is given."""
    told = []
    if batch.files:
        told.append(Message("playtests.intake.files", count=batch.files))
    if batch.added:
        told.append(Message("playtests.intake.added", count=batch.added))
    else:
        told.append(Message("playtests.intake.none_added"))
    if batch.known:
        told.append(Message("playtests.intake.known", count=batch.known))
    if batch.problems:
        told.append(Message("playtests.intake.refused", count=len(batch.problems)))
    return told
