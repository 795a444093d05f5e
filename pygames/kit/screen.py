"""A screen is one route's page. It draws itself, and answers taps with ``on_*`` methods."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pygames.core.messages import Message, Translator
from pygames.core.record import DeckRows, Record
from pygames.kit.host import Cue, Host, PageState, Signal
from pygames.kit.html import Html

#: What became of a daily deal: won without help, won with it, or neither.
Daily = Literal["won", "helped", "lost"]


class Sheet(NamedTuple):
    """A dialog over the screen. Its buttons go to the screen's ``on_*`` methods."""

    title: str
    body: Html


class Answer(NamedTuple):
    label: Message
    then: Callable[[], None]


class Dialog(NamedTuple):
    title: Message
    paragraphs: Sequence[Message]
    #: A single one gets Cancel beside it.
    answers: Sequence[Answer]
    #: Whether the last answer is the way ahead, and not just one among equals.
    leads: bool = True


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
        """Show a short notice. A PygamesError raised while answering a tap is shown so too.

        Such an error stays until the next tap or change of address.
        """

    def open_sheet(self, draw: Callable[[], Sheet]) -> None:
        """Show a dialog, drawn afresh with the page until it is closed."""

    def ask(self, dialog: Dialog) -> None:
        """Open a sheet whose answers call back. Closing it answers nothing."""

    def close_sheet(self) -> None: ...
    def cue(self, cue: Cue) -> None: ...

    def share(self, text: str) -> None:
        """Copy a link or a line, or show it for copying where there is no clipboard."""

    def start(self, record: Record) -> None:
        """Open a game in clean notation on its table, parking the one there.

        One that is here already goes on. Missing numbers are drawn for a new one. The player is
        asked first if it would count as assisted.
        """

    def start_again(self, record: Record) -> None:
        """Play a finished game's deal as a new, assisted game, if the player agrees."""

    def open_imported(self, record: Record, *, keep: bool) -> None:
        """Play on, or review a finished game and perhaps keep it. A faulty one changes nothing."""

    def resume(self, game_id: str) -> None:
        """Bring a parked game back to its table."""

    def review(self, record: Record) -> None:
        """Step through a game that need not be stored."""

    def last_game(self, game: str) -> Record | None:
        """The game on a table, finished or not, for a set-up to start from."""

    def decks(self, game: str) -> list[SavedDeck]: ...
    def keep_deck(self, game: str, deck: SavedDeck) -> None: ...
    def forget_deck(self, game: str, name: str) -> None: ...

    def dailies(self, game: str) -> Mapping[str, Daily]:
        """By ISO date, for each daily deal that was finished."""

    def deals_seen(self, game: str) -> set[int]:
        """The deal numbers of the games that are here. This reads the whole history."""

    def draft(self, name: str) -> dict[str, Any] | None:
        """Work in progress, just as it was kept."""

    def keep_draft(self, name: str, data: dict[str, Any] | None) -> None:
        """Keep work in progress through a reload and a visit to other screens. None drops it."""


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
    #: A link's screen, which only leads to another and has nothing to show behind a question.
    passing = False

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
