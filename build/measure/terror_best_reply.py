"""Measure how exploitable the bots of 24 are, by training a best reply against each level."""

from __future__ import annotations

import argparse
from functools import partial
from typing import NamedTuple

from build.measure._arguments import add_parts, at_least
from build.measure._cores import on_all_cores
from build.measure._earlier_bots import earlier_bot
from build.measure._figures import Figures, check_target
from build.measure._matches import FIRST_DEAL, share_of_win
from build.measure._wins import win_rate
from build.train._terror_games import Examples, TrainingGame, TrainingTable
from build.train.terror import fit_to_rivals
from pygames.core.bots import LEVELS, Advice, Bot, Thinking, finish
from pygames.core.luck import Rng
from pygames.terror.bots import levels, rival_samples
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.search import Effort, best_second, weigh_moves
from pygames.terror.bots.weights import Weights, trained
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

SEATS = 4
#: The games of each round of training, and the first deal of them.
TRAINING = (200, 500)
FIRST_TRAINING_DEAL = 2_000_000
GAMES = 1000
#: The figure that has a target is measured more finely.
GAMES_AGAINST_HARD = 3000
#: The most that the reply should win against three hard bots.
TARGET = 0.32
EFFORT = Effort(dice_samples=64, season_samples=32, first_noise=0, samples=256)
#: How often the reply asks a rival's code for second cards. The earlier bots hardly varied.
ASKED = 64
ASKED_OF_EARLIER = 16
TABLE = Figures(
    name="terror_best_reply",
    title="How exploitable the bots are",
    command="measure terror_best_reply",
    method=f"""A copy of the hard bot is trained as a best reply to three bots of one level,
        under draft 14. In {sum(TRAINING):,} games it learns their dice, and the openings that
        do best against theirs. Before each second placement it runs each rival's own code
        {ASKED} times, and answers the placements that come out. It never sees a hidden card. It
        then plays {GAMES:,} other deals, or {GAMES_AGAINST_HARD:,} against the hard bot. An
        even share is 25%. The same is done to the bots of version 2, which hardly varied and
        are asked {ASKED_OF_EARLIER} times. A better reply may exist, so each figure is a lower
        bound. The brackets hold 95% intervals.""",
    head=("Rivals", "The reply's wins", "Its wins against version 2"),
)


class Rivals(NamedTuple):
    bot: Bot
    asked: int
    games: int = GAMES


def table_against(rival: Bot, _: Rng) -> TrainingTable:
    return TrainingTable({}, ["self", *["rival"] * (SEATS - 1)], {"rival": rival}, ("self",))


def examples_of(weights: Weights, rival: Bot, deal: int) -> Examples:
    return TrainingGame(weights, partial(table_against, rival), deal).examples


def train_against(rival: Bot, sizes: tuple[int, ...]) -> Weights:
    """Refit the hard bot to one rival. The first round only learns how the rival plays."""
    first, *later = sizes
    shipped = trained()
    deals = range(FIRST_TRAINING_DEAL, FIRST_TRAINING_DEAL + first)
    weights = fit_to_rivals(shipped, play_to_learn(shipped, rival, deals))
    for size in later:
        deals = range(deals.stop, deals.stop + size)
        weights = fit_to_rivals(weights, play_to_learn(weights, rival, deals))
    return weights


def play_to_learn(weights: Weights, rival: Bot, deals: range) -> Examples:
    examples = Examples()
    for more in on_all_cores(partial(examples_of, weights, rival), deals, chunk=25):
        examples.extend(more)
    return examples


def best_reply(weights: Weights, rivals: Rivals, view: View, rng: Rng) -> Thinking[Advice]:
    if view.phase is not Phase.SECOND:
        result = yield from weigh_moves(view, weights, EFFORT, rng)
        return Advice(result.choice, result.reason)
    # Until they place their second cards, all seats know the same.
    table = view._replace(detectives=tuple(d._replace(second=()) for d in view.detectives))
    placed = {
        seat: [
            finish(rivals.bot(table._replace(seat=seat), rng)).move.cards
            for _ in range(rivals.asked)
        ]
        for seat in rival_samples.rivals(view)
    }
    result = yield from best_second(Forecast(view, weights), placed, EFFORT.samples, rng)
    return Advice(result.choice, result.reason)


def wins_against(rivals: Rivals, trial: int | None) -> tuple[float, float, float]:
    weights = train_against(rivals.bot, (trial, trial) if trial else TRAINING)
    play = partial(share_of_win, partial(best_reply, weights, rivals), rivals.bot, SEATS, {})
    deals = range(FIRST_DEAL, FIRST_DEAL + (trial or rivals.games))
    return win_rate(on_all_cores(play, deals, chunk=25))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, LEVELS)
    parser.add_argument("--games", type=at_least(1), help="to train and to play, in a trial")
    flags = parser.parse_args()
    earlier = {level: Rivals(earlier_bot(level), ASKED_OF_EARLIER) for level in LEVELS}
    rows = []
    for level in flags.parts:
        games = GAMES_AGAINST_HARD if level == "hard" else GAMES
        sides = Rivals(levels.bot(level), ASKED, games), earlier[level]
        rates = [wins_against(rivals, flags.games) for rivals in sides]
        rows.append((level, *("{:.1%} ({:.1%} to {:.1%})".format(*rate) for rate in rates)))
        print(*rows[-1], sep=" | ", flush=True)
        if level == "hard":
            check_target(f"the reply wins at most {TARGET:.0%}", met=rates[0][0] <= TARGET)
    TABLE.publish(rows, write=flags.games is None and flags.parts == list(LEVELS))


if __name__ == "__main__":
    main()
