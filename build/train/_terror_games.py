"""The games from which the hard bot of 24 learns, and the examples that each of them gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from build.train._drafts import training_draft
from build.train._fitting import (
    Choice,
    matrix,
)
from pygames.core.bots import Advice, Bot, Thinking, finish
from pygames.core.game import TABLE
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.bots import first_placement, hard, levels, rival_model, scripted
from pygames.terror.bots.draft_scale import CARD_TIERS, scale_of
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.odds import DICE
from pygames.terror.bots.search import Effort
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.weights import ONE, Features, Weights
from pygames.terror.game import GAME
from pygames.terror.options import SEASONS
from pygames.terror.rules import events
from pygames.terror.rules.moves import Challenge, Move, Placement
from pygames.terror.rules.position import Phase
from pygames.terror.rules.state import State
from pygames.terror.view import View


class Examples:
    """The examples to which the rivals' habits and the opening are fitted."""

    def __init__(self) -> None:
        self.dice: list[Choice] = []
        self.cards: list[Choice] = []
        #: Rows of numbers, as the features have a copy for each card. The answer comes last.
        self.opening: list[list[int]] = []
        self.opening_names: list[str] = []

    def extend(self, more: Examples) -> None:
        self.dice += more.dice
        self.cards += more.cards
        self.opening += more.opening
        self.opening_names = more.opening_names or self.opening_names


EFFORT = Effort(dice_samples=12, season_samples=8, first_noise=40, samples=24)


def careless(level: str) -> Bot:
    """Return a bot of this level that places its first cards and chooses its Stand at random."""

    def think(view: View, rng: Rng) -> Thinking[Advice]:
        if view.phase in (Phase.FIRST, Phase.STYLE):
            move = GAME.random_move(GAME.sample(view, rng), view.seat, rng)
            return Advice(move, Message("core.errors.at_random"))
        return (yield from levels.bot(level)(view, rng))

    return think


POOL: dict[str, str | Bot] = {
    "normal": "normal",
    "easy": "easy",
    "random": "random",
    "martyr": scripted.last_minute_martyr("normal"),
    "careless": careless("normal"),
}
CARDS = len(CARD_TIERS)
NO_WEIGHTS: Features = Counter()
UNTRAINED = Weights(
    later_seasons=[NO_WEIGHTS] * SEASONS,
    this_season=[NO_WEIGHTS] * SEASONS,
    spread=NO_WEIGHTS,
    opening=[NO_WEIGHTS] * CARDS,
    together=[NO_WEIGHTS] * CARDS,
    rival_cards=[NO_WEIGHTS] * CARDS,
    rival_dice=[NO_WEIGHTS] * len(DICE),
)


def learner(weights: Weights) -> Bot:
    """Return the bot in training. It chooses some Stands at random, to learn what each is worth."""

    def think(view: View, rng: Rng) -> Thinking[Advice]:
        if not weights.spread or (view.phase is Phase.STYLE and rng.below(3) == 0):
            return (yield from careless("normal")(view, rng))
        return (yield from hard.think(view, rng, weights=weights, effort=EFFORT))

    return think


class TrainingTable(NamedTuple):
    """Who plays a training game, and under which rules. The learner has seat 0."""

    rules: Mapping[str, Value]
    #: For each seat, "self" or a name for its kind of bot.
    kinds: list[str]
    #: The bots of the other kinds.
    bots: Mapping[str, str | Bot]
    #: The kinds whose cards and dice are no example of what rivals do.
    ignored: tuple[str, ...]


def training_table(rng: Rng) -> TrainingTable:
    """Draw a table of any size, with a draft, and with rivals from the pool or like the learner."""
    seats = rng.choice(GAME.seat_counts)
    rules = training_draft(rng, seats)
    kinds = ["self", *(rng.choice([*POOL, *["self"] * 4]) for _ in range(seats - 1))]
    dummies = range(GAME.contenders(rules, seats), seats)
    kinds[dummies.start :] = ["random"] * len(dummies)
    return TrainingTable(rules, kinds, POOL, ignored=("random",))


class TrainingGame:
    """One training game, and the views that it leaves to learn from."""

    def __init__(
        self, weights: Weights, draw_table: Callable[[Rng], TrainingTable], deal: int
    ) -> None:
        self.weights = weights
        self.examples = Examples()
        self.rng = rng = Rng(deal)
        rules, self.kinds, bots, self._ignored = draw_table(rng)
        seats = GAME.seats(len(self.kinds), deal)
        self.learners = [seat for seat, kind in enumerate(self.kinds) if kind == "self"]
        #: The table at each deal, just before each reveal, and at each season's end.
        self.views: list[View] = []
        self._openings: dict[int, Forecast] = {}
        record = Record(GAME.id, dict(rules), seats, deal=deal, bot_seed=deal)
        players = [bots.get(kind) or learner(weights) for kind in self.kinds]
        _, state = play_out(record, players, self._on_event, self._before_move)
        self.outcome = GAME.outcome(state)
        #: The spread is fitted to every fifth view, beginning with this one.
        self.first_spread_view = rng.below(5)
        del self._state, self._openings, self.weights, self.rng

    def _on_event(self, event: object) -> None:
        if isinstance(event, events.Dealt | events.SeasonEnded):
            self.views.append(GAME.view(self._state, TABLE))
        elif isinstance(event, events.IncidentOpened):
            view = GAME.view(self._state, TABLE)
            column = event.incident - 1
            covered = tuple(d._replace(second=d.second[:column]) for d in view.detectives)
            self.views.append(view._replace(incident=column, detectives=covered))
            for seat, d in enumerate(view.detectives):
                if d.present and self.kinds[seat] not in self._ignored and column in (0, 2):
                    self._note_cards(self.views[-1], seat)

    def _before_move(self, state: State, move: Move) -> None:
        self._state = state
        if isinstance(move, Challenge) and self.kinds[move.seat] not in self._ignored:
            features = rival_model.dice_features(
                GAME.view(state, TABLE), move.seat, state.incident - 1
            )
            self.examples.dice.append((features, [1] * len(DICE), DICE.index(move.dice)))
        elif isinstance(move, Placement) and move.seat == 0 and self.weights.spread:
            if state.phase is Phase.FIRST:
                self._openings[state.season] = Forecast(GAME.view(state, 0), self.weights)
            else:
                self._try_openings(state)

    def _note_cards(self, view: View, seat: int) -> None:
        """Add examples of where a seat has put its second cards."""
        tiers = scale_of(view.rules).tiers
        unseen = [tiers[card] for card in view.unseen_actions(seat)]
        copies = [unseen.count(tier) for tier in range(CARDS)]
        placed = self._state.detectives[seat].second[view.incident :]
        for features, card in zip(rival_model.card_features(view, seat), placed, strict=True):
            self.examples.cards.append((features, copies, tiers[card]))

    def _try_openings(self, state: State) -> None:
        """Add examples of how other first cards compare against the same rivals."""
        before = self._openings[state.season]
        seed = self.rng.below(1 << 30)
        self.examples.opening_names, features = matrix(first_placement.features(before))
        values = first_placement.FirstPlacement(before)
        rows = []
        for noise in (30, 60, 100, 300):
            other = state.copy()
            other.detectives[0].first = cards = values.choose(noise, self.rng)
            plan = SeasonPlan(Forecast(GAME.view(other, 0), self.weights))
            finish(plan.weigh_incidents(EFFORT.samples, Rng(seed)))
            shown = np.eye(CARDS, dtype=int)[[before.scale.tiers[card] for card in cards]]
            counts = shown.sum(axis=0)
            pairs = ONE * np.triu(np.outer(counts, counts) - np.diag(counts * (counts + 1) // 2))
            value = plan.values_of(finish(plan.best_placement()))[0]
            rows.append([*pairs.ravel(), *(shown.T @ features).ravel(), value])
        self.examples.opening += (np.array(rows) - np.mean(rows, axis=0)).astype(int).tolist()

    def rival_features(self, seat: int) -> Features:
        """Return features that say which bots a seat played against.

        They are fitted and then dropped, so that weak rivals do not make a holding look good.
        """
        others = self.kinds[:seat] + self.kinds[seat + 1 :]
        return {kind: ONE * others.count(kind) // len(others) for kind in POOL}

    def value_after(self, season: int, seat: int, weights: Weights) -> int:
        """Return the forecast at a season's end, which is less noisy than the final score."""
        for view in self.views:
            if view.phase is Phase.DEAL and view.season == season:
                return Forecast(view, weights).outlook(seat)
        return ONE * self.outcome.scores[seat]
