"""Find a deal for each episode of the casebook that has none yet, and a game that earns its stars.

The hard bot gets one try at each deal, and does not see the deck.
"""

from __future__ import annotations

import argparse
from dataclasses import replace

from build.measure._cores import on_all_cores
from build.measure._noir_games import play
from build.train._lists import append_line, lines_of
from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.match.headless import play_out
from pygames.noir.bots import hard
from pygames.noir.casebook.book import DEALS_FILE, Episode
from pygames.noir.casebook.progress import EPISODES
from pygames.noir.decks.letters import packed
from pygames.noir.view import View

#: Episode N tries the deals from N times this. No other list comes near them.
_DEALS_APART = 1_000_000
_MOST_TRIES = 1000
#: By chapter, the turns that a par allows beyond the bot's.
_SLACK = {1: 8, 2: 5, 3: 3}


def solved(episode: Episode) -> Episode | None:
    """Return the episode with its par and solution, or None if its deal does not suit it.

    The hard bot must earn every star. The normal bot must win in the first chapter, and lose later.
    """
    start = replace(episode.record, bot_seed=episode.deal)
    if play(start, "normal").won != (episode.chapter == 1):
        return None
    does_without = any(goal.kind == "expert" for goal in episode.goals)

    def bot(view: View, rng: Rng) -> Thinking[Advice]:
        return hard.think(replace(view, expert=view.expert and not does_without), rng)

    record, end = play_out(start, [bot])
    episode = episode._replace(par=end.turn + _SLACK[episode.chapter], letters=packed(record))
    return episode if all(episode.stars(end)) else None


def first_solved(number: int) -> Episode:
    tries = (Episode(number, number * _DEALS_APART + n + 1) for n in range(_MOST_TRIES))
    if episode := next(filter(None, map(solved, tries)), None):
        return episode
    raise SystemExit(
        f"Episode {number}: none of {_MOST_TRIES} deals met its goals. Ease one of them."
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for episode in on_all_cores(first_solved, EPISODES[len(lines_of(DEALS_FILE)) :]):
        append_line(DEALS_FILE, (episode.deal, episode.par, episode.letters))
        print(f"Episode {episode.number}: deal {episode.deal}, par {episode.par}", flush=True)


if __name__ == "__main__":
    main()
