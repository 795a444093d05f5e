"""What a game offers at ``#/<id>/print``: the cards and pages of one draft or deck."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from pygames.kit.html import Child, Html
from pygames.kit.printed_cards import CardFormat, PrintedCard
from pygames.kit.screen import Actions, Shell


class PrintKit(ABC):
    """The kit of one version of a game, which is a draft or a deck.

    The catalogue ``<id>.print`` holds ``title``, ``credit``, ``version``, ``since`` and
    ``since_note``, and ``part_<name>`` for each of ``parts``.
    """

    #: What can be printed besides the cards, in order.
    parts: Sequence[str] = ()
    #: Where the Back arrow leads, unless the player came from another page of the game.
    way_back: str

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    @abstractmethod
    def name(self) -> str:
        """The version's name, in the player's language."""

    @property
    @abstractmethod
    def route(self) -> str:
        """The address of this kit."""

    @abstractmethod
    def versions(self) -> Sequence[PrintKit]:
        """Return the kit of each version that the player has here, the built-in ones first."""

    @abstractmethod
    def cards(self, card_format: CardFormat) -> list[PrintedCard]:
        """Draw the cards, those of one kind together. A card that is unchanged draws the same."""

    def changes_since(self, earlier: PrintKit) -> list[str]:
        """Describe how the rules differ from those of an earlier version, in a line each."""
        return []

    def pages(self, part: str, card_format: CardFormat) -> list[Html]:
        """Draw one of ``parts``. Each page must fit 186 by 250 millimetres."""
        raise NotImplementedError

    @property
    def choices(self) -> Mapping[str, object]:
        """All that the cards and pages depend on, besides the version and the language."""
        return {}

    def panel(self, card_format: CardFormat) -> Child:
        """Draw the game's own choices."""
        return None

    def actions(self) -> Actions:
        return {}

    def enter(self) -> None:  # noqa: B027 - an optional hook
        """Called when the kit's screen opens."""

    def leave(self) -> None:  # noqa: B027 - an optional hook
        """Called when another screen takes over."""
