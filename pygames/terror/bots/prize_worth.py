"""What a prize would add to one detective's score. The table and the coach say the same."""

from __future__ import annotations

from typing import NamedTuple

from pygames.terror.rules import scoring
from pygames.terror.rules.cards import Card, is_mastermind
from pygames.terror.view import View


class Worth(NamedTuple):
    #: What the card itself scores, or the assist that is left of a mastermind who escapes.
    points: int
    escapes: bool
    is_arrested: bool
    #: What the set bonus grows by, if all of this season's cards go to Coop.
    set_points: int
    #: Whether a whole set more scores with it.
    completes_set: bool

    @property
    def total(self) -> int:
        return self.points + self.set_points


def worth(view: View, seat: int, card: Card) -> Worth:
    rules = view.rules
    escapes = view.would_escape(seat, card)
    is_checked = is_mastermind(rules, card) and rules.checks_masterminds(view.season)
    more_in_sets = _cards_in_sets(view, seat, (card,)) - _cards_in_sets(view, seat, ())
    return Worth(
        points=view.points(seat, card),
        escapes=escapes,
        is_arrested=is_checked and not escapes,
        set_points=rules.set_points * more_in_sets,
        completes_set=more_in_sets >= rules.set_size,
    )


def _cards_in_sets(view: View, seat: int, more: tuple[Card, ...]) -> int:
    """Count a seat's cards in sets after this season, with these cards won as well."""
    if not view.rules.joins_coop(view.season):
        return 0
    detective = view.detectives[seat]
    unset = detective.unset + more
    kept = tuple(card for card in unset if not view.would_escape(seat, card))
    assists = detective.coop_assists + detective.unset_assists + len(unset) - len(kept)
    return scoring.cards_in_sets(view.rules.set_size, detective.coop + kept, assists)
