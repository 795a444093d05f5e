"""A screen is one route's page. It draws itself, and declares the actions that it answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from pygames.core.game import Outcome
from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.kit.device import Cue, Device, PageState, Signal
from pygames.kit.html import Html

if TYPE_CHECKING:
    from pygames.kit.trials import RunningTrials, Trials

#: The handlers by name. ``data-act="pick 3"`` calls ``pick("3")``; ``data-input`` adds its value.
Actions = Mapping[str, Callable[..., None]]
#: Why a screen opens: the page has just loaded, the player went there, or another tab wrote.
Arrival = Literal["load", "player", "other_tab"]
#: For each component of a game, how many of it were needed in each of the games that were played.
Needs = Mapping[str, Sequence[int]]


class Sheet(NamedTuple):
    """A panel that lies over the screen. Its buttons are among the screen's actions."""

    title: str
    body: Html


class Answer(NamedTuple):
    label: Message
    then: Callable[[], None]


class Dialog(NamedTuple):
    """A question that is asked before something is done."""

    title: Message
    paragraphs: Sequence[Message]
    #: If there is only one answer, Cancel is shown beside it.
    answers: Sequence[Answer]
    #: How the last answer looks: as the way ahead, as a destructive one, or like the others.
    last: Literal["primary", "danger", ""] = "primary"


class Tile(NamedTuple):
    """A link to something to play, on the home page or after an ending."""

    route: str
    title: str
    #: How far the player has got with it, in a few words.
    detail: str = ""
    done: bool = False


class NamedRules(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def rules(self) -> Mapping[str, Value]: ...


class GameStorage(Protocol):
    """What is stored for one game. All of it is in a backup, or can be worked out from one."""

    def last_game(self) -> Record | None:
        """Return the game on the table, finished or not, for a set-up to start from."""

    def in_progress(self) -> list[Record]:
        """The unfinished games, on the table or parked."""

    def finished(self) -> Iterator[Record]:
        """Yield the games in the history. Each is read only when it is asked for."""

    def has_results(self) -> bool:
        """Whether the player has finished a game, here or as a guest at a shared table."""

    def deals_seen(self) -> set[int]:
        """The deal numbers of the games that are here."""

    def lists(self) -> Mapping[str, set[str]]:
        """Return the lists that ``Progress.count`` has made from the results."""

    def items(self, kind: str) -> dict[str, Any]:
        """Return the saved items of one of ``StoredData.item_kinds``, by name."""

    def names(self, kind: str) -> list[str]:
        """List the names of the saved items of a kind, without reading any."""

    def item(self, kind: str, name: str) -> Any:
        """Return one saved item, or None."""

    def has(self, kind: str, name: str) -> bool:
        """Whether an item exists, found without reading the others."""

    def has_any(self, kind: str) -> bool:
        """Whether any item of a kind exists, found without reading one."""

    def keep(self, kind: str, name: str, item: object) -> None:
        """Save an item, in place of any other of the same name."""

    def merge(self, kind: str, name: str, item: object) -> bool:
        """Add an item as a restore would, and return whether that added anything."""

    def is_saved(self, kind: str, name: str) -> bool:
        """Whether an item has reached storage. It stays in memory if that is full or blocked."""

    def forget(self, kind: str, name: str) -> None: ...


class Shell(Protocol):
    """What the app offers to screens."""

    @property
    def device(self) -> Device: ...

    @property
    def t(self) -> Translator: ...

    @property
    def previous_route(self) -> str:
        """The address of the screen before this one, or nothing after a load."""

    def go(self, route: str, *, replace: bool = False) -> None: ...

    def refresh(self) -> None:
        """Have the page drawn again. Only a timer needs this, as a tap is always followed by it."""

    def notify(self, message: Message, *, stays: bool = False) -> None:
        """Show a notice for a few seconds, or with ``stays`` until the next tap or address.

        A PygamesError that is raised while a tap is answered is shown as one that stays.
        """

    def open_sheet(self, draw: Callable[[], Sheet]) -> None:
        """Show a sheet, drawn afresh with the page until it is closed."""

    def ask(self, dialog: Dialog) -> None:
        """Open a sheet whose answers call back. Closing it answers nothing."""

    def close_sheet(self) -> None: ...

    @property
    def has_sheet(self) -> bool: ...
    def cue(self, cue: Cue) -> None: ...

    def share(self, text: str) -> None:
        """Copy a link or a line, or show it for copying where there is no clipboard."""

    def start(self, record: Record) -> None:
        """Open a game on its table, and park the one that was there.

        Its moves must be as ``Game.notation`` writes them. A game that is already stored goes on,
        and a new one is given an id and seeds. The player is asked first if it would be assisted.
        """

    def start_again(self, record: Record) -> None:
        """Play a finished game's deal as a new, assisted game, if the player agrees.

        A repeatable game starts over unassisted, in place of the try that is on the table.
        """

    def open_imported(self, record: Record, *, keep: bool) -> None:
        """Play on, or review a finished game and perhaps keep it. A faulty one changes nothing."""

    def resume(self, game_id: str) -> None:
        """Bring a parked game back to its table."""

    def review(self, record: Record, *, at_moves: bool = False) -> None:
        """Review a game that need not be stored. ``at_moves`` skips the coach's verdict."""

    def play_for_person(
        self, start: Record, level: str, then: Callable[[Record, Outcome], None]
    ) -> None:
        """Have a bot play the person's seat of a seeded game, unseen and in short slices.

        The work is dropped when the screen is left, or asks again.
        """

    def compare(self, game: str, rule_sets: Sequence[NamedRules]) -> None:
        """Have the lab play these against the first of them."""

    def time_to_compare(self, game: str, rule_sets: Sequence[NamedRules]) -> Message:
        """Say how long ``compare`` would take on this device."""

    def count_needs(
        self,
        game: str,
        rules: Mapping[str, Value],
        games: int,
        then: Callable[[Needs | None], None],
    ) -> Callable[[], None]:
        """Have the lab's usual bots play at the largest table. Returns a function that stops them.

        ``then`` gets None if they cannot play. It is called at once if the result is still stored.
        """

    def play_trials(
        self, game: str, trials: Trials, on_end: Callable[[str | None], None]
    ) -> RunningTrials:
        """Play trials in the lab's workers. ``on_end`` gets the reason if a worker has failed."""

    def playtest_link(self, game: str, draft: NamedRules, *, if_unnamed: str) -> str:
        """Return the link that asks for a playtest of a draft, with what was typed for it."""

    def storage(self, game: str) -> GameStorage: ...

    def autosaved(self, name: str) -> dict[str, Any] | None:
        """Return the work in progress that was stored under this name, if any."""

    def autosave(self, name: str, data: dict[str, Any] | None) -> None:
        """Store work in progress, to outlast a reload and a visit elsewhere. None drops it."""


class Screen(ABC):
    #: The screen's look: "home", or a game's id. It becomes the class ``theme-<name>``.
    theme = "home"
    #: Whether the screen only leads to another, and so has nothing to show behind a question.
    only_redirects = False
    #: Whether the screen is running unseen behind another. Its queue is not handled meanwhile.
    is_behind = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def t(self) -> Translator:
        return self.shell.t

    @property
    def state(self) -> PageState:
        return "ready"

    @property
    def version_key(self) -> object:
        """A value that changes when taps meant for the last picture must no longer count."""
        return None

    @property
    def solo_game(self) -> Record | None:
        """The saved game, while the screen shows it waiting for its only player's move."""
        return None

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Html: ...

    def actions(self) -> Actions:
        """Return the handlers of all that the screen and its sheets can send, the app's aside."""
        return {}

    def act(self, name: str, arguments: Sequence[str]) -> None:
        self.actions()[name](*arguments)

    @property
    def has_messages(self) -> bool:
        """Whether the screen's table has messages waiting. The app handles them before it draws."""
        return False

    def handle_message(self) -> None:  # noqa: B027 - an optional hook
        """Handle the oldest of those messages."""

    def route_behind(self, path: Sequence[str]) -> str | None:
        """If the screen goes on running behind the one at ``path``, return its own route."""
        return None

    def reminder(self) -> Html | None:
        """Draw a banner for the screen that this one is behind, if the player is needed here."""
        return None

    def enter(self) -> None:  # noqa: B027 - an optional hook
        """Called when the screen becomes the current one. It may start timers, or go elsewhere."""

    def leave(self) -> None:  # noqa: B027 - an optional hook
        """Called when another screen takes over, to stop timers and workers."""

    def signal(self, signal: Signal) -> None:  # noqa: B027 - an optional hook
        """Called with news from the browser, such as that the page was hidden."""
