"""Measure the stars that a player earns in the casebook by following every hint."""

from __future__ import annotations

import argparse
from dataclasses import replace
from functools import partial
from itertools import count, repeat

from build.measure._arguments import at_least
from build.measure._cores import on_all_cores
from build.measure._figures import Figures
from pygames.core.bots import Advice, Bot, Thinking
from pygames.core.luck import Rng
from pygames.match import headless
from pygames.noir.bots import hard
from pygames.noir.casebook import hints
from pygames.noir.casebook.book import Episode, book
from pygames.noir.game import GAME
from pygames.noir.view import View

TRIES = 100
_RANDOM_MOVES = 5
STARS = Figures(
    name="casebook-hints",
    title="Following hints",
    command="measure casebook_hints",
    method="Random moves never use the expert.",
    head=("Games", "Player", "Wins", "Both goals"),
)


def stars(episode: Episode, follows_hints: bool, random_moves: int, seed: int) -> list[bool]:
    """Play an episode, at first at random, and return the stars whose conditions were met."""
    adviser: Bot = partial(hints.think, episode.goals) if follows_hints else hard.think
    made = count()

    def player(view: View, rng: Rng) -> Thinking[Advice]:
        if next(made) < random_moves:
            return headless.bot(GAME, 0, "random")(replace(view, expert=False), rng)
        return adviser(view, rng)

    _, end = headless.play_out(replace(episode.record, bot_seed=seed), [player])
    return episode.stars(end)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=at_least(1), default=TRIES, help="of the first episode")
    tries = parser.parse_args().tries
    episodes = list(book().values())
    groups = {
        f"All {len(episodes)} episodes": (episodes, 0),
        f"Episode 1 after {_RANDOM_MOVES} random moves, {tries} times": (
            episodes[:1] * tries,
            _RANDOM_MOVES,
        ),
    }
    rows = []
    for games, (played, random_moves) in groups.items():
        for player, follows_hints in (("hard bot", False), ("hints", True)):
            earned = list(
                on_all_cores(stars, played, repeat(follows_hints), repeat(random_moves), count())
            )
            wins = [each for each in earned if each[0]]
            perfect = [each for each in wins if all(each)]
            rows.append((games, player, len(wins), len(perfect)))
    STARS.publish(rows, write=tries == TRIES)


if __name__ == "__main__":
    main()
