"""Fit the Noir coach's calibration on odd deals, and check the shipped one on even deals."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from build.measure._noir_games import HardGames, Played, new_parser
from pygames.noir.bots.coach import calibrated
from pygames.noir.game import GAME

DEALS = 1000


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


def print_check(games: list[Played]) -> None:
    signs, won = positions(games)
    chances = np.array([calibrated(tuple(row)) for row in signs])
    print("| Called | Positions | Mean call | Won |\n|---|---|---|---|")
    for tenth in range(10):
        band = np.minimum(chances // 0.1, 9) == tenth
        called, was = chances[band].mean(), won[band].mean()
        print(f"| {10 * tenth}–{10 * tenth + 10}% | {band.sum():,} | {called:.0%} | {was:.0%} |")


def main() -> None:
    hard = HardGames(new_parser(__doc__).parse_args().cache)
    odd, even = (
        [hard.get(level, deal) for level in GAME.presets for deal in range(start, DEALS + 1, 2)]
        for start in (1, 2)
    )
    print(f"CALIBRATION = {tuple(fit(odd))}\n")
    print_check(even)


if __name__ == "__main__":
    main()
