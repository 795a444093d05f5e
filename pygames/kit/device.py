"""What the app needs from a browser. ``pygames.browser`` has the real one, and tests a fake."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from pygames.core.errors import PygamesError
from pygames.kit.html import Html

if TYPE_CHECKING:
    from pygames.kit.relay import Connector
    from pygames.kit.zip_writer import ZipWriter

PageState = Literal["busy", "ready", "over", "error"]
Cue = Literal[
    "tap", "card", "flip", "dice", "good", "bad", "stamp", "toll", "win", "lose",
    "title", "drums", "fanfare", "clash", "gong", "siren", "flee", "lock", "count", "knock",
]  # fmt: skip
Signal = Literal[
    "back",  # Back was pressed while a sheet was open
    "hidden",  # the player switched to another app or tab, or is leaving the page
    "printing",  # the page is about to be printed
    "shown",  # the page is back in view, or its date has changed
    "online",  # the device has found a network again
    "storage",  # another tab changed the storage
    "offline_ready",
    "offline_lost",  # the stored copy of the site is no longer whole
    "update_ready",
    "installable",
]


class Page(NamedTuple):
    """Everything that is on the screen."""

    #: The page's markup, which is a single element.
    html: Html
    state: PageState
    language: str
    title: str
    #: Goes up when the screen becomes a new one. A tap carries it, so stale taps can be dropped.
    version: int
    #: While a sheet is open, Back sends the signal ``back`` and stays at the address.
    has_sheet: bool = False


class OfferedFile(NamedTuple):
    """A file that the player has picked or dropped, and that has not been read yet."""

    name: str
    size: int
    #: Calls back with the contents. The page is drawn afterwards only if the callback asks.
    read: Callable[[Callable[[bytes], None]], None]


class StorageError(PygamesError):
    """Storage is full (``kit.common.storage_full``), or blocked or missing."""


class Storage(Protocol):
    """The browser's localStorage. Every method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Worker(Protocol):
    def send(self, request: str) -> None:
        """Have ``pygames.lab.worker.answer(request)`` run in the background."""

    def stop(self) -> None: ...


class Device(Protocol):
    """The browser and the device it runs on. The page is drawn after each of its callbacks."""

    @property
    def storage(self) -> Storage: ...

    def show(self, page: Page) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader what happened."""

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        """Call back once, after a wait. The page is drawn afterwards only if the callback asks."""

    def route(self) -> str:
        """The address after ``#``, such as ``/history``."""

    def set_route(self, route: str, *, replace: bool) -> None:
        """Change the address without calling the app back."""

    def link(self, route: str) -> str:
        """The whole address of a route, to give to someone else."""

    def play_sound(self, cue: Cue) -> None: ...
    def vibrate(self, cue: Cue) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...
    def download(self, name: str, data: bytes, media_type: str) -> None: ...

    def print_page(self) -> None:
        """Open the browser's print dialog."""

    def can_share_pictures(self) -> bool: ...

    def give_picture(
        self, name: str, svg: Html, *, share: bool, failed: Callable[[], None]
    ) -> None:
        """Make a PNG file of a drawing, and download it or offer it to other apps."""

    def start_zip(self, on_ready: Callable[[], None], on_failure: Callable[[], None]) -> ZipWriter:
        """Load the code that makes a zip of pictures, which then calls ``on_ready``.

        The page is drawn after these callbacks only if they ask.
        """

    def can_share_files(self) -> bool:
        """Whether the device has a share dialog that takes text files."""

    def share_file(
        self, name: str, data: bytes, media_type: str, *, failed: Callable[[], None]
    ) -> None:
        """Offer a file to other apps. If the player cancels, that is no failure."""

    def can_share_links(self) -> bool: ...

    def share_link(self, link: str, text: str, *, failed: Callable[[], None]) -> None:
        """Offer a link and a sentence to other apps. If the player cancels, that is no failure."""

    def pick_file(self, accept: str, limit: int, then: Callable[[str, bytes], None]) -> None:
        """Let the player choose a file. ``then`` gets its name and at most ``limit + 1`` bytes."""

    def pick_files(self, then: Callable[[list[OfferedFile]], None]) -> None:
        """Let the player choose any number of files, of any kind, since chat apps rename them."""

    def take_drops(self, then: Callable[[list[OfferedFile]], None]) -> None:
        """Say who gets the files that are dropped while the page has ``data-takes-files``."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put text on the clipboard. ``then`` learns whether that worked."""

    def start_worker(
        self, on_answer: Callable[[str], None], on_failure: Callable[[str], None]
    ) -> Worker: ...

    def has_relay(self) -> bool:
        """Whether the site allows any relay, and so a table with a phone each."""

    def owners_relays(self) -> list[str] | None:
        """The addresses of the only relays that the site allows, or None if players choose."""

    def load_connector(self, then: Callable[[Connector | None], None]) -> None:
        """Load the code that talks to relays. ``then`` gets None if loading fails."""

    def load_library(self, name: str, then: Callable[[bool], None]) -> None:
        """Fetch a Python library that the start does without. ``then`` learns if that worked."""

    def release(self) -> str:
        """A name that changes whenever the site's code or styles do."""

    def cores(self) -> int: ...
    def languages(self) -> list[str]: ...
    def prefers_reduced_motion(self) -> bool: ...

    def today(self) -> str:
        """The player's own date, in ISO form."""

    def clock(self) -> float:
        """Seconds since 1970."""

    def random_number(self, bound: int) -> int:
        """An unpredictable number below a bound of at most 2**53."""

    def ask_to_persist(self) -> None:
        """Ask the browser never to clear our storage."""

    def install(self) -> None:
        """Offer to add the app to the home screen, after the signal ``installable``."""

    def reload(self) -> None:
        """Start again, in the new release if one is waiting."""


class Application(Protocol):
    """The app as the device sees it. ``pygames.shell.app.App`` is the real one."""

    def navigate(self, route: str) -> None:
        """Open a route, at the start or when the player follows a link or presses Back."""

    def tap(self, action: str, version: int, value: str | None = None) -> None:
        """Answer a click on ``[data-act]``, or a change of ``[data-input]`` with its value."""

    def signal(self, signal: Signal) -> None: ...

    def idle(self) -> None:
        """Do what has been put off until the page stands still. This draws nothing."""

    def handle_event(self, callback: Callable[[], None], *, draw: bool = True) -> None:
        """Run a callback and draw the page. An error is shown, and never leaves a dead page."""
