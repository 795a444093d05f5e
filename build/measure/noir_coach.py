"""Fit the Noir coach's calibration on odd deals, and check the shipped one on even deals."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from build.measure._arguments import at_least
from build.measure._figures import Figures
from build.measure._noir_games import HardGames, Played, new_parser
from pygames.noir.bots.coach import calibrated
from pygames.noir.game import GAME

DEALS = 1000
COACH_CHANCES = Figures(
    name="noir_coach",
    title="The chances that the coach of Noir gives",
    command="measure noir_coach",
    method=f"""The hard bot plays deals 1 to {DEALS:,} at each level of the deck `bell`. The coach
        is calibrated on the odd deals. The table groups the turns of the even deals by the chance
        of winning that the coach gave, and shows how often the game was then won.""",
    head=("Chance given", "Positions", "Mean chance", "Won"),
)


def positions(games: list[Played]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the calibration's inputs at every turn, and whether that game was won."""
    signs = [signs for game in games for signs in game.signs]
    return np.array(signs), np.array([game.won for game in games for _ in game.signs], float)


def fit(games: list[Played]) -> list[float]:
    """Fit the calibration's weights by logistic regression, with Newton's method."""
    signs, won = positions(games)
    weights = np.zeros(signs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (chances * (1 - chances)) @ signs
        weights += np.linalg.solve(curvature, signs.T @ (won - chances))
    return [round(float(weight), 3) for weight in weights]


def check(games: list[Played], *, write: bool) -> None:
    """Publish how often the games were won, by the chance that the shipped calibration gives."""
    signs, won = positions(games)
    chances = np.array([calibrated(tuple(row)) for row in signs])
    rows = []
    for tenth in range(10):
        if (band := np.minimum(chances // 0.1, 9) == tenth).any():
            given, was_won = chances[band].mean(), won[band].mean()
            label = f"{10 * tenth} to {10 * tenth + 10}%"
            rows.append((label, f"{band.sum():,}", f"{given:.0%}", f"{was_won:.0%}"))
    COACH_CHANCES.publish(rows, write=write)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--deals", type=at_least(2), default=DEALS, help="for each level")
    arguments = parser.parse_args()
    deals = arguments.deals
    hard = HardGames(arguments.cache)
    odd, even = (
        [
            game
            for level in GAME.options.presets
            for game in hard.play_deals(level, range(start, deals + 1, 2))
        ]
        for start in (1, 2)
    )
    print(f"CALIBRATION = {tuple(fit(odd))}")
    check(even, write=deals == DEALS)


if __name__ == "__main__":
    main()
