"""The browser's ``Device``, which wraps the ``page`` object of web/scripts/page.js.

Only strings, numbers and bytes are passed to JavaScript. A callback stays here under a number, its
ticket, and JavaScript answers by calling ``receive`` with the name of a handler and that ticket.
"""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from pyodide.ffi import to_js

from pygames.browser.storage import LocalStorage
from pygames.kit.device import Application, Cue, OfferedFile, Page, Signal
from pygames.kit.html import Html

if TYPE_CHECKING:
    from pygames.browser.relay import BrowserConnector
    from pygames.browser.zip_writer import BrowserZipWriter
    from pygames.kit.relay import Connector


class BrowserWorker:
    def __init__(
        self,
        page: Any,
        ticket: int,
        on_answer: Callable[[str], None],
        on_failure: Callable[[str], None],
        on_stop: Callable[[int], object],
    ) -> None:
        self.on_answer = on_answer
        self.on_failure = on_failure
        self._page = page
        self._ticket = ticket
        self._on_stop = on_stop
        page.startWorker(ticket)

    def send(self, request: str) -> None:
        self._page.askWorker(self._ticket, request)

    def stop(self) -> None:
        self._page.stopWorker(self._ticket)
        self._on_stop(self._ticket)


class BrowserDevice:
    app: Application
    _take_drop: Callable[[list[OfferedFile]], None]

    def __init__(self, page: Any) -> None:
        self.storage = LocalStorage(page)
        self._page = page
        self._tickets = count()
        self._waiting: dict[int, Callable[..., None]] = {}
        self._workers: dict[int, BrowserWorker] = {}
        self._connectors: dict[int, BrowserConnector] = {}
        self._zips: dict[int, BrowserZipWriter] = {}

    def show(self, page: Page) -> None:
        self._page.setSheetOpen(page.has_sheet)
        self._page.show(str(page.html), page.state, page.language, page.title, page.version)

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._page.later(milliseconds, self._ticket_for(callback))

    def route(self) -> str:
        return str(self._page.route())

    def set_route(self, route: str, *, replace: bool) -> None:
        self._page.setRoute(route, replace)

    def link(self, route: str) -> str:
        return str(self._page.link(route))

    def play_sound(self, cue: Cue) -> None:
        self._page.playSound(cue)

    def vibrate(self, cue: Cue) -> None:
        self._page.vibrate(cue)

    def keep_awake(self, awake: bool) -> None:
        self._page.keepAwake(awake)

    def download(self, name: str, data: bytes, media_type: str) -> None:
        self._page.download(name, to_js(data), media_type)

    def print_page(self) -> None:
        self._page.printPage()

    def can_share_pictures(self) -> bool:
        return bool(self._page.canSharePictures())

    def give_picture(
        self, name: str, svg: Html, *, share: bool, failed: Callable[[], None]
    ) -> None:
        self._page.givePicture(name, str(svg), share, self._ticket_for(failed))

    def start_zip(
        self, on_ready: Callable[[], None], on_failure: Callable[[], None]
    ) -> BrowserZipWriter:
        from pygames.browser.zip_writer import BrowserZipWriter

        ticket = next(self._tickets)
        forget = partial(self._zips.pop, ticket)
        self._zips[ticket] = BrowserZipWriter(self._page, ticket, on_ready, on_failure, forget)
        return self._zips[ticket]

    def can_share_files(self) -> bool:
        return bool(self._page.canShareFiles())

    def share_file(
        self, name: str, data: bytes, media_type: str, *, failed: Callable[[], None]
    ) -> None:
        self._page.shareFile(name, to_js(data), media_type, self._ticket_for(failed))

    def can_share_links(self) -> bool:
        return bool(self._page.canShareLinks())

    def share_link(self, link: str, text: str, *, failed: Callable[[], None]) -> None:
        self._page.shareLink(link, text, self._ticket_for(failed))

    def pick_file(self, accept: str, limit: int, then: Callable[[str, bytes], None]) -> None:
        self._page.pickFile(accept, limit, self._ticket_for(then))

    def pick_files(self, then: Callable[[list[OfferedFile]], None]) -> None:
        self._page.pickFiles(self._ticket_for(then))

    def take_drops(self, then: Callable[[list[OfferedFile]], None]) -> None:
        self._take_drop = then

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        self._page.copy(text, self._ticket_for(then))

    def start_worker(
        self, on_answer: Callable[[str], None], on_failure: Callable[[str], None]
    ) -> BrowserWorker:
        ticket = next(self._tickets)
        worker = BrowserWorker(self._page, ticket, on_answer, on_failure, self._forget_worker)
        self._workers[ticket] = worker
        return worker

    def has_relay(self) -> bool:
        return self.owners_relays() != []

    def owners_relays(self) -> list[str] | None:
        relays: list[str] | None = json.loads(self._page.ownersRelays())
        return relays

    def load_connector(self, then: Callable[[Connector | None], None]) -> None:
        self._page.loadConnector(self._ticket_for(then))

    def load_library(self, name: str, then: Callable[[bool], None]) -> None:
        from pygames.browser.libraries import install, is_installed

        def arrived(data: bytes) -> None:
            then(install(name, data))

        if is_installed(name):
            then(True)
        else:
            self._page.fetchLibrary(name, self._ticket_for(arrived))

    def release(self) -> str:
        return str(self._page.release)

    def cores(self) -> int:
        return int(self._page.cores())

    def languages(self) -> list[str]:
        return str(self._page.languages()).split()

    def prefers_reduced_motion(self) -> bool:
        return bool(self._page.prefersReducedMotion())

    def today(self) -> str:
        return str(self._page.today())

    def clock(self) -> float:
        return time.time()

    def random_number(self, bound: int) -> int:
        # With 128 bits the remainder's bias is far too small to matter.
        return int.from_bytes(os.urandom(16)) % bound

    def ask_to_persist(self) -> None:
        self._page.askToPersist()

    def install(self) -> None:
        self._page.install()

    def reload(self) -> None:
        self._page.reload()

    def receive(self, name: str, *values: object) -> None:
        """Pass an event from JavaScript on to the method ``on_<name>``."""
        getattr(self, f"on_{name}")(*values)

    def on_route(self) -> None:
        self.app.navigate(self.route())

    def on_tap(self, action: str, version: int, value: str | None = None) -> None:
        self.app.tap(action, version, value)

    def on_signal(self, signal: Signal) -> None:
        self.app.signal(signal)

    def on_idle(self) -> None:
        self.app.idle()

    def on_timer(self, ticket: int) -> None:
        self.app.handle_event(self._waiting.pop(ticket), draw=False)

    def on_file(self, ticket: int, name: str, data: Any) -> None:
        then = self._waiting.pop(ticket)
        self.app.handle_event(lambda: then(name, data.to_bytes()))

    def on_files(self, ticket: int, listed: str) -> None:
        self.app.handle_event(partial(self._waiting.pop(ticket), self._offered(listed)))

    def on_drop(self, listed: str) -> None:
        self.app.handle_event(partial(self._take_drop, self._offered(listed)))

    def on_bytes(self, ticket: int, data: Any) -> None:
        self.app.handle_event(partial(self._waiting.pop(ticket), data.to_bytes()), draw=False)

    def on_failure(self, ticket: int) -> None:
        self.app.handle_event(self._waiting.pop(ticket))

    def on_cancel(self, ticket: int) -> None:
        self._waiting.pop(ticket, None)

    def on_copied(self, ticket: int, copied: bool) -> None:
        then = self._waiting.pop(ticket)
        self.app.handle_event(lambda: then(copied))

    def on_worker_answer(self, ticket: int, answer: str) -> None:
        if worker := self._workers.get(ticket):
            self.app.handle_event(lambda: worker.on_answer(answer))

    def on_worker_failure(self, ticket: int, reason: str) -> None:
        if worker := self._workers.get(ticket):
            self.app.handle_event(lambda: worker.on_failure(reason))

    def on_zip_step(self, ticket: int, worked: bool) -> None:
        if writer := self._zips.get(ticket):
            self.app.handle_event(writer.on_ready if worked else writer.on_failure, draw=False)

    def on_connector(self, ticket: int, connector: Any = None) -> None:
        from pygames.browser.relay import BrowserConnector

        then = self._waiting.pop(ticket)
        if connector is not None:
            forget = partial(self._connectors.pop, ticket, None)
            self._connectors[ticket] = BrowserConnector(connector, forget)
        self.app.handle_event(lambda: then(self._connectors.get(ticket)))

    def on_socket(self, ticket: int, number: int, event: str, *details: Any) -> None:
        if connector := self._connectors.get(ticket):
            self.app.handle_event(lambda: connector.receive(number, event, *details), draw=False)

    def on_connector_pulse(self, ticket: int) -> None:
        if connector := self._connectors.get(ticket):
            self.app.handle_event(connector.on_pulse, draw=False)

    def _offered(self, listed: str) -> list[OfferedFile]:
        def read(number: int, then: Callable[[bytes], None]) -> None:
            self._page.readFile(number, self._ticket_for(then))

        files = json.loads(listed)
        return [OfferedFile(name, size, partial(read, number)) for number, name, size in files]

    def _ticket_for(self, callback: Callable[..., None]) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = callback
        return ticket

    def _forget_worker(self, ticket: int) -> None:
        self._workers.pop(ticket, None)
