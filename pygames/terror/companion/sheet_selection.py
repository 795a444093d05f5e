"""The entry that is being built up from taps on the score sheet."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.terror.companion import escapes
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.rules import score_sheet
from pygames.terror.rules.cards import Card
from pygames.terror.rules.entries import MARTYR, entry_text
from pygames.terror.rules.score_sheet import ASSIST, Death


class Cursor(NamedTuple):
    """Where the next card goes. It stays from one entry to the next."""

    seat: int = 0
    #: An index of the piles that the rules have.
    pile: int = 0


class SheetSelection:
    """Builds up one entry from taps. Each handler returns the entry once it is complete."""

    def __init__(self, game: EnteredGame, cursor: Cursor) -> None:
        self.game = game
        self._rules = game.state.rules
        self.piles = score_sheet.piles_of(self._rules)
        self.cursor = cursor
        #: The incident, the top card and the season of a death, as far as they have been tapped.
        self.death: list[str] | None = None

    @property
    def keys_shown(self) -> object:
        return self.cursor, None if self.death is None else len(self.death)

    @property
    def is_half_made(self) -> bool:
        return self.death is not None

    @property
    def role(self) -> str:
        return self.game.state.detectives[self.cursor.seat].role

    @property
    def pile(self) -> str | None:
        """The pile that takes the next card, or None while a death is being entered."""
        return self.piles[self.cursor.pile] if self.death is None else None

    def cards_in(self, pile: str) -> list[str]:
        return score_sheet.pile_of(self.game.answers, self.role, pile)

    def holders(self, card: Card) -> list[int]:
        """Return the seat of each copy of a card that has been entered."""
        return [
            seat
            for seat, each in enumerate(self.game.state.detectives)
            for held in each.stand + each.coop + each.unset
            if held == card
        ]

    def refusal(self, card: Card) -> Message | None:
        return score_sheet.copies_refusal(self._rules, card, len(self.holders(card)) + 1)

    def handlers(self) -> dict[str, Callable[..., str | None]]:
        return {
            "detective": self._choose_detective,
            "pile": self._choose_pile,
            "card": self._add,
            "take_out": self._take_out,
            "swap": lambda: escapes.swap_entry(self.game.view, self.game.answers),
            "martyr": self._begin_death,
            "alive": lambda: entry_text({f"{self.role} {MARTYR}": ""}),
        }

    def _choose_detective(self, seat: str) -> None:
        self.cursor = Cursor(int(seat))
        self.death = None

    def _choose_pile(self, pile: str) -> None:
        self.cursor = self.cursor._replace(pile=self.piles.index(pile))
        self.death = None

    def _add(self, card: str) -> str | None:
        if self.death is not None:
            return self._add_to_death(self.death, card)
        pile = self.piles[self.cursor.pile]
        if card == ASSIST and pile == "stand":
            pile = "coop"
        return entry_text({f"{self.role} {pile}": " ".join([*self.cards_in(pile), card])})

    def _take_out(self, pile: str, card: str) -> str:
        cards = self.cards_in(pile)
        cards.remove(card)
        return entry_text({f"{self.role} {pile}": " ".join(cards)})

    def _begin_death(self) -> None:
        self.death = []

    def _add_to_death(self, parts: list[str], part: str) -> str | None:
        parts.append(part)
        if len(parts) == 1 or (len(parts) == 2 and self._does_season_matter(*parts)):
            return None
        return entry_text({f"{self.role} {MARTYR}": " ".join(parts)})

    def _does_season_matter(self, incident: str, top: Card) -> bool:
        state = self.game.state
        martyr = state.detectives[self.cursor.seat]
        return score_sheet.does_season_matter(state, martyr, Death(int(incident), top))
