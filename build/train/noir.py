"""Teach the hard Noir bot's network by self-play on made-up decks, never the built-in one."""

from __future__ import annotations

import argparse
import json
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.train._noir_decks import invent_deck, invent_rules
from pygames.core.bots import finish
from pygames.core.luck import Rng, mix
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.features import CAPS, counts
from pygames.noir.bots.model import CERTAIN, Model
from pygames.noir.bots.network import SCALE, UNITS, WEIGHTS_FILE, Network, Weights
from pygames.noir.bots.search import best_plan, sensible_moves
from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.game import GAME
from pygames.noir.options import Rules
from pygames.noir.rules.state import State

Floats = NDArray[np.float32]
#: The counts of a position at the start of a turn, and the chance that it should be given.
Lesson = tuple[list[int], float]


class Course(NamedTuple):
    rounds: int
    #: How far and how widely the player plans.
    turns: int
    width: int
    #: The share of turns in which it tries a move at random.
    exploration: float
    #: How much of a later turn's news is passed back to the turn before: TD's lambda.
    trace: float
    learning_rate: float


#: A quick player teaches the game; a planning one then shows how much more can be won.
COURSES = (Course(130, 1, 2, 0.04, 0.8, 0.0015), Course(20, 3, 3, 0.01, 0.7, 0.0005))
DECKS_A_ROUND = 160
GAMES_A_DECK = 15
BATCH = 512
DECAY = 0.03

_COLUMN = np.repeat(np.arange(len(CAPS)), list(CAPS.values()))
_THRESHOLD = np.concatenate([np.arange(cap) for cap in CAPS.values()]).astype(np.uint8)
_SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


def play(state: State, deal: int, network: Network, course: Course, rng: Rng) -> list[Lesson]:
    turns: list[tuple[list[int], float, float]] = []
    while not state.over:
        if not state.deciders():
            state.apply(GAME.chance(state, deal))
            continue
        view = GAME.view(state, 0)
        plan = finish(best_plan(view, network=network, width=course.width, turns=course.turns))
        move = plan.move
        if view.step == "turn":
            root = Model.of(view, card_sets(view.cards.clues, view.rules))
            position = [*counts(root), root.madness_room]
            turns.append((position, network.chance(root) / CERTAIN, plan.chance / CERTAIN))
            if rng.random() < course.exploration:
                move = rng.choice(sensible_moves(view, root))
        state.apply(move)
    # A position is worth its best plan, plus some of what the next position proved to be misjudged
    # by. A plan of several turns has looked at that position already, so its own chance is the bar.
    lessons: list[Lesson] = []
    next_guess = next_target = turns[-1][2]
    for position, guess, planned in reversed(turns):
        expected = next_guess if course.turns == 1 else planned
        target = planned + course.trace * (next_target - expected)
        lessons.append((position, target))
        next_guess, next_target = guess, target
    return lessons


class Learner:
    """The network in floats, fitted with AdamW. Inputs are centred, which speeds that up."""

    def __init__(self, positions: NDArray[np.uint8]) -> None:
        self.random = np.random.default_rng(0)
        self.centre = (positions[:, _COLUMN] > _THRESHOLD).mean(axis=0).astype(np.float32)
        self.weights = self.random.normal(0, 0.02, (len(_COLUMN) + 1, UNITS)).astype(np.float32)
        self.momentum = np.zeros_like(self.weights)
        self.spread = np.zeros_like(self.weights)
        self.steps = 0

    def fit(self, positions: NDArray[np.uint8], targets: Floats, rate: float) -> None:
        order = self.random.permutation(len(targets))
        for batch in np.array_split(order, len(order) // BATCH + 1):
            inputs = np.ones((len(batch), len(self.weights)), np.float32)
            inputs[:, :-1] = (positions[batch][:, _COLUMN] > _THRESHOLD) - self.centre
            units = inputs @ self.weights
            chances = 1 / (1 + np.exp(-np.maximum(units, 0) @ _SIGNS))
            errors = (chances - targets[batch])[:, None] * _SIGNS * (units > 0)
            self._step(inputs.T @ errors / len(batch), rate)

    def export(self) -> Weights:
        rows = self.weights[:-1]
        bias = self.weights[-1:] - self.centre @ rows
        parts = {name: rows[column == _COLUMN] for column, name in enumerate(CAPS)} | {"bias": bias}
        return {name: np.rint(part * SCALE).astype(int).tolist() for name, part in parts.items()}

    def _step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        self.spread += 0.001 * (gradient**2 - self.spread)
        size = np.sqrt(self.spread / (1 - 0.999**self.steps)) + 1e-5
        self.weights -= rate * (self.momentum / size + DECAY * self.weights)


def play_round(number: int, network: Network, course: Course) -> tuple[list[Lesson], float]:
    """The lessons of one round of games, and the share of them that was won."""
    lessons, wins = [], 0
    for deck in range(DECKS_A_ROUND):
        seed = mix(1, number, deck)
        rng = Rng(mix(seed, 0))
        cards, rules = deck_from_rows(invent_deck(seed)), Rules.of(invent_rules(rng))
        for game in range(GAMES_A_DECK):
            state = State.new(rules, cards)
            lessons += play(state, mix(seed, 1, game), network, course, rng)
            wins += state.result == "won"
    return lessons, wins / (DECKS_A_ROUND * GAMES_A_DECK)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help="for each stage, to try the tool out")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    learner, number = None, 0
    network = Network({name: [[0] * UNITS] * cap for name, cap in (CAPS | {"bias": 1}).items()})
    for course in COURSES:
        rounds = arguments.rounds or course.rounds
        for done in range(rounds):
            lessons, won = play_round(number, network, course)
            seen, taught = zip(*lessons, strict=True)
            positions, targets = np.array(seen, np.uint8), np.array(taught, np.float32).clip(0, 1)
            learner = learner or Learner(positions)
            learner.fit(positions, targets, course.learning_rate * (1.01 - done / rounds))
            network = Network(learner.export())
            number += 1
            print(f"round {number}: won {won:.1%}, {time.process_time():.0f} s", flush=True)
    assert learner
    arguments.out.write_text(json.dumps(learner.export(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
