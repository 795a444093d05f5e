"""Fit the Noir coach's calibration on odd deals, and check the shipped one on even deals."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from build.measure._docs import Figures
from build.measure._noir_games import HardGames, Played, new_parser
from pygames.noir.bots.coach import calibrated
from pygames.noir.game import GAME

DEALS = 1000
CHECK = Figures("noir-bots.md", "coach")


def positions(games: list[Played]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The signs at every turn, and whether that game was won."""
    signs = [signs for game in games for signs in game.signs]
    return np.array(signs), np.array([game.won for game in games for _ in game.signs], float)


def fit(games: list[Played]) -> list[float]:
    """Logistic regression, by Newton's method."""
    signs, won = positions(games)
    weights = np.zeros(signs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (chances * (1 - chances)) @ signs
        weights += np.linalg.solve(curvature, signs.T @ (won - chances))
    return [round(float(weight), 3) for weight in weights]


def check(games: list[Played], *, write: bool) -> None:
    signs, won = positions(games)
    chances = np.array([calibrated(tuple(row)) for row in signs])
    rows = []
    for tenth in range(10):
        if (band := np.minimum(chances // 0.1, 9) == tenth).any():
            called, was = chances[band].mean(), won[band].mean()
            label = f"{10 * tenth}–{10 * tenth + 10}%"
            rows.append((label, f"{band.sum():,}", f"{called:.0%}", f"{was:.0%}"))
    CHECK.publish(("Called", "Positions", "Mean call", "Won"), rows, write=write)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="for each level")
    arguments = parser.parse_args()
    if (deals := arguments.deals) < 2:
        parser.error("--deals must be at least 2")
    hard = HardGames(arguments.cache)
    odd, even = (
        [
            game
            for level in GAME.options.presets
            for game in hard.at(level, range(start, deals + 1, 2))
        ]
        for start in (1, 2)
    )
    print(f"CALIBRATION = {tuple(fit(odd))}")
    check(even, write=deals == DEALS)


if __name__ == "__main__":
    main()
