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
from build.train._fitting import (
    Example,
    classify,
    fixed_point,
    matrix,
    named,
    regress,
    regress_named,
)
from build.train._terror_games import CARDS, POOL, UNTRAINED, Examples, TrainingGame, training_table
from pygames.terror.bots import winning
from pygames.terror.bots.draft_scale import CARD_TIERS
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.later_seasons import Holding
from pygames.terror.bots.odds import DICE
from pygames.terror.bots.weights import ONE, UNIT, WEIGHTS_FILE, Features, Weights
from pygames.terror.options import SEASONS
from pygames.terror.rules.position import Phase

#: The games of each generation.
GENERATIONS = (800, 600, 800, 1400, 3400)
#: How many games of earlier generations are fitted along with the new ones.
REMEMBERED = 2200
#: The first deal, from which all the luck of training follows. The measurements use other deals.
SEED = 1_000_000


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
    return fit_to_rivals(fit_spread(fit_values(weights, games), games), examples)


def fit_to_rivals(weights: Weights, examples: Examples) -> Weights:
    """Fit the model of the rivals' cards and dice, and the openings that do best against them."""
    weights = replace(
        weights, rival_cards=classify(examples.cards), rival_dice=classify(examples.dice)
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
        games = list(on_all_cores(partial(TrainingGame, weights, training_table), deals, chunk=50))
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
