"""Teach the hard bot of 24 by self-play, from nothing, and write its weights.

Each generation plays at tables of 3 to 5 under drawn drafts, against itself and a pool of
other players. Its games are the examples to which the next generation is fitted.
"""

from __future__ import annotations

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from build.measure._cores import on_all_cores
from build.train._drafts import training_draft
from build.train._fitting import (
    Choice,
    Example,
    classify,
    fixed_point,
    matrix,
    named,
    regress,
    regress_named,
)
from pygames.core.bots import Advice, Bot, Thinking, finish
from pygames.core.game import TABLE
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.bots import first_placement, levels, rival_model, scripted, winning
from pygames.terror.bots.draft_scale import CARD_TIERS, scale_of
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.later_seasons import Holding
from pygames.terror.bots.odds import DICE
from pygames.terror.bots.search import Effort, weigh_moves
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.weights import ONE, UNIT, WEIGHTS_FILE, Features, Weights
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


#: The games of each generation.
GENERATIONS = (800, 600, 800, 1400, 4400)
#: How many games of earlier generations are fitted along with the new ones.
REMEMBERED = 2200
#: The first deal, from which all the luck of training follows. The measurements use other deals.
SEED = 1_000_000
EFFORT = Effort(samples=24, dice_samples=12, season_samples=8, first_noise=40, second_noise=8)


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
        result = yield from weigh_moves(view, weights, EFFORT, rng)
        return Advice(result.choice, result.reason)

    return think


class TrainingGame:
    """One training game, and the views that it leaves to learn from."""

    def __init__(self, weights: Weights, deal: int) -> None:
        self.weights = weights
        self.examples = Examples()
        self.rng = rng = Rng(deal)
        seats = GAME.seats(rng.choice(GAME.seat_counts), deal)
        rules = training_draft(rng, len(seats))
        self.kinds = ["self", *(rng.choice([*POOL, *["self"] * 4]) for _ in seats[1:])]
        dummies = range(GAME.contenders(rules, len(seats)), len(seats))
        self.kinds[dummies.start :] = ["random"] * len(dummies)
        self.learners = [seat for seat, kind in enumerate(self.kinds) if kind == "self"]
        #: The table at each deal, just before each reveal, and at each season's end.
        self.views: list[View] = []
        self._openings: dict[int, Forecast] = {}
        record = Record(GAME.id, rules, seats, deal=deal, bot_seed=deal)
        players = [POOL.get(kind) or learner(weights) for kind in self.kinds]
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
                if d.present and self.kinds[seat] != "random" and column in (0, 2):
                    self._note_cards(self.views[-1], seat)

    def _before_move(self, state: State, move: Move) -> None:
        self._state = state
        if isinstance(move, Challenge) and self.kinds[move.seat] != "random":
            features = rival_model.dice_features(
                GAME.view(state, TABLE), move.seat, state.incident - 1
            )
            self.examples.dice.append((features, [1] * len(DICE), DICE.index(move.dice)))
        elif isinstance(move, Placement) and move.seat == 0 and self.weights.spread:
            if state.phase is Phase.FIRST:
                self._openings[state.season] = Forecast(GAME.view(state, 0), self.weights)
            elif self.rng.below(2):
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
            value = plan.values_of(finish(plan.best_placement(0, self.rng)))[0]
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


def without_rival_features(weights: Features) -> Features:
    return Counter({name: weight for name, weight in weights.items() if name not in POOL})


def fit_values(weights: Weights, games: list[TrainingGame]) -> Weights:
    """Fit the seasons from last to first, each to the forecast at its end."""
    for season in range(SEASONS, 0, -1):
        later: list[Example] = []
        now: list[Example] = []
        for game in games:
            answers = {seat: game.value_after(season, seat, weights) for seat in game.learners}
            for view in (view for view in game.views if view.season == season):
                forecast = Forecast(view, weights)
                for seat, answer in answers.items():
                    d = view.detectives[seat]
                    rivals = game.rival_features(seat)
                    if view.phase is Phase.FIRST and not d.martyr:
                        features = forecast.later_seasons.features(
                            d.role, season - 1, Holding.of(d)
                        )
                        later.append(
                            (
                                {**features, **rivals},
                                answer - forecast.later_seasons.banked(Holding.of(d)),
                            )
                        )
                    elif view.phase is Phase.CHALLENGE and d.present:
                        features = forecast.season_features(seat)
                        now.append(({**features, **rivals}, answer - forecast.outlook(seat)))
        later_seasons, this_season = list(weights.later_seasons), list(weights.this_season)
        later_seasons[season - 1] = without_rival_features(regress_named(later))
        this_season[season - 1] = without_rival_features(regress_named(now))
        weights = replace(weights, later_seasons=later_seasons, this_season=this_season)
    return weights


def fit_spread(weights: Weights, games: list[TrainingGame]) -> Weights:
    """Fit the squared errors of the forecast, then scale them to foretell the winners best."""
    rows = []
    contests = []
    for game in games:
        for view in game.views[game.first_spread_view :: 5]:
            forecast = Forecast(view, weights)
            seats = range(len(view.scores()))
            scores = [forecast.final(seat) for seat in seats]
            features = [winning.spread_features(forecast, seat) for seat in seats]
            contests.append((scores, matrix(features)[1], game.outcome.shares[: len(seats)]))
            for seat in game.learners:
                error = ONE * game.outcome.scores[seat] - scores[seat]
                rows.append((features[seat], error * error // ONE))
    fitted = regress_named(rows)
    variance = np.maximum(list(fitted.values()), 0) / UNIT

    def log_loss(scale: float) -> float:
        total = 0.0
        for scores, features, shares in contests:
            spreads = (ONE * scale * features @ variance).astype(int).tolist()
            total -= float(np.log(np.array(winning.win_chances(scores, spreads)) + 100) @ shares)
        return total

    best = min((0.12, 0.14, 0.16, 0.18, 0.2, 0.23, 0.26, 0.3, 0.35), key=log_loss)
    return replace(weights, spread=named(fitted, fixed_point(best * variance)))


def fit(weights: Weights, games: list[TrainingGame], examples: Examples) -> Weights:
    weights = replace(
        fit_spread(fit_values(weights, games), games),
        rival_cards=classify(examples.cards),
        rival_dice=classify(examples.dice),
    )
    if not examples.opening:
        return weights
    pairs, by_card = np.split(np.array(regress(examples.opening)), [CARDS * CARDS])
    upper = pairs.reshape(CARDS, CARDS)
    return replace(
        weights,
        opening=[named(examples.opening_names, row) for row in by_card.reshape(CARDS, -1)],
        together=[named(CARD_TIERS, row) for row in upper + np.triu(upper, 1).T],
    )


def as_json(weights: Weights) -> str:
    def table(keys: Iterable[str], rows: Sequence[Features]) -> dict[str, dict[str, int]]:
        return {key: dict(sorted(row.items())) for key, row in zip(keys, rows, strict=True)}

    tables = {
        "later_seasons": table((f"{n} finished" for n in range(SEASONS)), weights.later_seasons),
        "this_season": table((f"season {n + 1}" for n in range(SEASONS)), weights.this_season),
        **table(["spread"], [weights.spread]),
        "opening": table(CARD_TIERS, weights.opening),
        "together": table(CARD_TIERS, weights.together),
        "rival_cards": table(CARD_TIERS, weights.rival_cards),
        "rival_dice": table(DICE, weights.rival_dice),
    }
    # One line for each set of weights.
    return (
        re.sub(r"\{[^{}]*\}", lambda row: " ".join(row[0].split()), json.dumps(tables, indent=1))
        + "\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=GENERATIONS, help="per generation")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    weights = UNTRAINED
    deal = arguments.seed
    earlier: list[TrainingGame] = []
    examples = Examples()
    began = time.monotonic()
    for generation, size in enumerate(arguments.games):
        deals = range(deal, deal + size)
        games = list(on_all_cores(partial(TrainingGame, weights), deals, chunk=50))
        for game in games:
            examples.extend(game.examples)
        deal += size
        weights = fit(weights, earlier + games, examples)
        # The first generation is the normal bot, whose games would mislead the later ones.
        earlier = (earlier + games)[-REMEMBERED:] if generation else []
        arguments.out.write_text(as_json(weights), encoding="utf-8")
        edge = sum(game.outcome.shares[0] * len(game.kinds) for game in games) / size
        print(f"generation {generation}: {edge:.2f} times an even share of wins, "
              f"{time.monotonic() - began:.0f} s", flush=True)  # fmt: skip


if __name__ == "__main__":
    main()
