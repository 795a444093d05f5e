"""Tries first placements against sampled rivals, for drafts that the learnt values do not fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import placements, rival_model, rival_samples
from pygames.terror.bots.column_stakes import payoffs_of
from pygames.terror.bots.first_placement import FirstPlacement
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.situations import OwnBids, RivalBids
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.rules.cards import VALUE, still_held
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

#: How often the rivals' first cards are guessed, and their second cards and dice for each guess.
_GUESSES = 6
_SAMPLES = 4
#: With this many copies of one card in a hand, dead heats decide many incidents.
_MANY_COPIES = 4


def is_needed(rules: Rules) -> bool:
    """Whether dead heats are so common, or so well paid, that the usual openings may be bad."""
    copies = max(map(rules.action_cards.count, rules.action_cards))
    return copies >= _MANY_COPIES or rules.assist_value > rules.suit_values[2]


@dataclass
class OpeningTrial:
    rules: Rules
    learnt: FirstPlacement
    #: For each column, what each first card brings with each second card.
    pairs: list[dict[int, dict[int, int]]]

    def value(self, cards: Sequence[int]) -> int:
        """What these first cards bring with the best second ones, in hundredths of a point."""
        seconds = placements.orders(tuple(still_held(self.rules, cards)))
        by_column = list(map(dict.__getitem__, self.pairs, cards))
        # The trial does not know that rivals answer what they see, and the learnt values do.
        return max(placements.totals(seconds, by_column)) + self.learnt.value(cards) // 3


def try_openings(
    forecast: Forecast, learnt: FirstPlacement, likely: Sequence[tuple[int, ...]], rng: Rng
) -> Thinking[OpeningTrial]:
    """Try every pair of cards in every column, against rivals who open with any of ``likely``."""
    view = _face_up(forecast.view)
    model = rival_model.learnt_model(forecast.weights)._replace(cards=rival_samples.at_random)
    met: list[list[tuple[RivalBids, int]]] = [[] for _ in range(INCIDENTS)]
    for _ in range(_GUESSES):
        guess = _with_first_cards(view, [rng.choice(likely) for _ in view.detectives])
        sampled = yield from rival_samples.sample_rivals(guess, model, _SAMPLES, rng)
        for column, found in sampled.items():
            met[column] += zip(*found, strict=True)
    payoffs = payoffs_of(Forecast(view, forecast.weights), view.seat, threat=0)
    cards = tuple(dict.fromkeys(view.rules.action_cards))
    pairs: list[dict[int, dict[int, int]]] = [{} for _ in range(INCIDENTS)]
    for first in cards:
        yield
        shown = _with_first_cards(view, [(first,) * INCIDENTS] * len(view.detectives))
        for column, rivals in enumerate(met):
            own = OwnBids(shown, view.seat, column, cards)
            by_card = zip(*[own.against(own.field(*sample)) for sample in rivals], strict=True)
            means = [sum(map(payoffs[column].__getitem__, each)) // len(rivals) for each in by_card]
            pairs[column][first] = dict(zip(cards, means, strict=True))
    return OpeningTrial(view.rules, learnt, pairs)


def _face_up(view: View) -> View:
    """The view at the second placement, with a middling card for each one that is face down."""
    if view.unseen:
        middling = sorted(view.unseen, key=VALUE.__getitem__)[len(view.unseen) // 2]
        top, bottom = (tuple([card or middling for card in row]) for row in (view.top, view.bottom))
        view = view._replace(top=top, bottom=bottom)
    return view._replace(phase=Phase.SECOND)


def _with_first_cards(view: View, firsts: Sequence[tuple[int, ...]]) -> View:
    detectives = zip(view.detectives, firsts, strict=True)
    return view._replace(detectives=tuple([d._replace(first=first) for d, first in detectives]))
