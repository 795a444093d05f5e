"""A screen is one route's page. It draws itself, and answers taps with ``on_*`` methods."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from pygames.core.messages import Message, Translator
from pygames.core.record import DeckRows, Record
from pygames.kit.host import Cue, Host, PageState, Signal
from pygames.kit.html import Html


class Sheet(NamedTuple):
    """A dialog over the screen. Its buttons go to the screen's ``on_*`` methods."""

    title: str
    body: Html


class SavedDeck(NamedTuple):
    name: str
    rows: DeckRows


class Shell(Protocol):
    """What the app offers to screens."""

    @property
    def host(self) -> Host: ...

    @property
    def t(self) -> Translator: ...

    def go(self, route: str, *, replace: bool = False) -> None: ...

    def refresh(self) -> None:
        """Draw again. Needed only from a timer: a tap is always followed by drawing."""

    def notify(self, message: Message) -> None:
        """Show a short notice. A PygamesError raised while answering a tap is shown so too."""

    def open_sheet(self, draw: Callable[[], Sheet]) -> None:
        """Show a dialog, drawn afresh with the page until it is closed."""

    def close_sheet(self) -> None: ...
    def cue(self, cue: Cue) -> None: ...

    def share(self, text: str) -> None:
        """Copy a link or a line, or show it for copying where there is no clipboard."""

    def start(self, record: Record) -> None:
        """Put a game on its table, parking the one there. Missing numbers are drawn for it."""

    def review(self, record: Record) -> None:
        """Step through a game that need not be stored."""

    def last_game(self, game: str) -> Record | None:
        """The game on a table, finished or not, for a set-up to start from."""

    def decks(self, game: str) -> list[SavedDeck]: ...
    def keep_deck(self, game: str, deck: SavedDeck) -> None: ...
    def forget_deck(self, game: str, name: str) -> None: ...

    def daily_wins(self, game: str) -> Sequence[str]:
        """The ISO dates, in order, whose daily deal was won without help."""


def dispatch(target: object, name: str, arguments: Sequence[str]) -> bool:
    """Call ``target.on_<name>(*arguments)`` if there is such a method."""
    handler = getattr(target, f"on_{name}", None)
    if handler is not None:
        handler(*arguments)
    return handler is not None


class Screen(ABC):
    """``data-act="pick 3"`` calls ``on_pick("3")``; ``data-input`` adds the field's value."""

    #: The look: "home", or a game's id. It becomes the class ``theme-<name>``.
    theme = "home"

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def t(self) -> Translator:
        return self.shell.t

    @property
    def state(self) -> PageState:
        return "ready"

    @property
    def moment(self) -> object:
        """Changes when taps meant for what was drawn before must no longer count."""
        return None

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Html: ...

    def act(self, name: str, arguments: Sequence[str]) -> None:
        dispatch(self, name, arguments)

    def enter(self) -> None:  # noqa: B027 - an optional hook
        """The screen is now the current one. It may start timers, or go elsewhere."""

    def leave(self) -> None:  # noqa: B027 - an optional hook
        """Another screen takes over: stop timers and workers."""

    def signal(self, signal: Signal) -> None:  # noqa: B027 - an optional hook
        """News from the browser."""
