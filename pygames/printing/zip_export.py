"""Has the browser draw a planned zip, one face at a time, and downloads it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pygames.core.messages import Message
from pygames.kit.device import Device
from pygames.printing.zip_plan import ZipPlan

#: Progress is told in steps of this many per cent, as a page of 200 cards is slow to draw again.
_PERCENT_STEP = 10


class ZipExport:
    """Starts at once. ``on_end`` gets what to tell the player, unless the work is stopped."""

    def __init__(
        self,
        device: Device,
        plan: ZipPlan,
        on_progress: Callable[[], None],
        on_end: Callable[[Message], None],
    ) -> None:
        self.percent = 0
        self._device = device
        self._plan = plan
        self._on_progress = on_progress
        self._on_end = on_end
        #: What to say if the step in hand fails.
        self._failure = Message("printing.files.not_loaded")
        self._steps = self._write()
        self._writer = device.start_zip(self._next_step, self._fail)
        device.keep_awake(True)

    def stop(self) -> None:
        self._writer.close()
        self._device.keep_awake(False)

    def _next_step(self) -> None:
        next(self._steps, None)

    def _fail(self) -> None:
        self.stop()
        self._on_end(self._failure)

    def _write(self) -> Iterator[None]:
        """Give the writer its steps, and yield until each one has ended."""
        plan, writer = self._plan, self._writer
        total = sum(len(picture.faces) for picture in plan.pictures)
        drawn = 0
        for picture in plan.pictures:
            self._failure = Message("printing.files.not_drawn", name=picture.name)
            writer.start_picture(picture.width, picture.height)
            yield
            for face, area in picture.faces:
                self._report(100 * drawn // total)
                writer.draw(plan.card_set.svg(face, plan.bleed), area)
                yield
                drawn += 1
            writer.add_picture(picture.name, picture.dpi)
            yield
        self._failure = Message("printing.files.no_room")
        for name, text in plan.texts.items():
            # Without a byte order mark, Excel would misread Japanese.
            writer.add_file(name, text.encode("utf-8-sig", errors="replace"))
            yield
        writer.finish()
        yield
        writer.download(plan.name)
        self.stop()
        self._on_end(Message("printing.files.done", name=plan.name))

    def _report(self, percent: int) -> None:
        if percent >= self.percent + _PERCENT_STEP:
            self.percent = percent
            self._on_progress()
