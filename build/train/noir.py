"""Teach the hard Noir bot's network by self-play on made-up decks and the first one."""

from __future__ import annotations

import argparse
import json
import time
from collections import deque
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from build.measure._cores import on_all_cores
from build.train._noir_decks import invent_deck, invent_rules
from build.train._noir_learner import Counts, Floats, Learner
from pygames.core.bots import finish
from pygames.core.luck import Rng, mix
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.features import CAPS, counts
from pygames.noir.bots.model import CERTAIN, Model
from pygames.noir.bots.network import UNITS, Network, Weights
from pygames.noir.bots.search import best_plan, sensible_moves
from pygames.noir.bots.weights import WEIGHTS_FILE
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.game import GAME
from pygames.noir.options import Rules
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import Step

#: The counts of a position at the start of a turn, and the chance that it should be given.
Example = tuple[list[int], float]


class Stage(NamedTuple):
    """A run of training rounds that have the same settings."""

    rounds: int
    #: How many turns ahead the bot plans, and how many plans it keeps.
    turns: int
    width: int
    #: The share of turns in which it tries a move at random.
    exploration: float
    #: How much of a turn's error is passed back to the turn before. It is the lambda of TD(lambda).
    trace: float
    learning_rate: float
    #: Games are dear and fitting is cheap, so this many of the last rounds are learnt from.
    memory: int
    #: Whether most games need fewer puzzles, so that a beginner wins some.
    eased: bool = False


#: The first stages plan one turn. They learn from the results of games at first, and then more
#: and more from the network's own judgement, which is steadier. The last stage plans further.
STAGES = (
    Stage(14, 1, 2, 0.02, 0.92, 0.003, memory=2, eased=True),
    Stage(36, 1, 2, 0.02, 0.85, 0.002, memory=4),
    Stage(150, 1, 2, 0.02, 0.7, 0.0012, memory=8),
    Stage(30, 3, 3, 0.01, 0.6, 0.0005, memory=12),
)
#: A round is played in parts, one core to each.
PARTS = 4
DECKS_A_PART = 16
GAMES_A_DECK = 5
STEPS_A_ROUND = 150


class Part(NamedTuple):
    """The examples from one core's games in a round, and how many of those games were won."""

    positions: Counts
    targets: Floats
    wins: int


def play(state: State, deal: int, network: Network, stage: Stage, rng: Rng) -> list[Example]:
    """Play a game, and return an example for each of its turns."""
    turns: list[tuple[list[int], float, float]] = []
    while not state.over:
        if not state.deciders():
            state.apply(GAME.chance(state, deal))
            continue
        view = GAME.view(state, 0)
        plan = finish(best_plan(view, network=network, width=stage.width, turns=stage.turns))
        move = plan.move
        if view.step is Step.ACTION:
            root = Model.of(view, card_sets(view.cards.clues, view.rules))
            position = [*counts(root), root.madness_room]
            turns.append((position, network.chance(root) / CERTAIN, plan.chance / CERTAIN))
            if rng.random() < stage.exploration:
                move = rng.choice(sensible_moves(view, root))
        state.apply(move)
    # A position's target is its best plan's chance, plus a part of the error at the next position.
    # A plan of several turns has already looked at that position, so the error is the plan's own.
    examples: list[Example] = []
    next_guess = next_target = turns[-1][2]
    for position, guess, planned in reversed(turns):
        expected = next_guess if stage.turns == 1 else planned
        target = planned + stage.trace * (next_target - expected)
        examples.append((position, target))
        next_guess, next_target = guess, target
    return examples


def play_part(seed: int, weights: Weights, stage: Stage) -> Part:
    """Play one core's games of a round.

    One deck in three is the first built-in one, with deals that no measurement uses.
    """
    network = Network(weights)
    examples = []
    wins = 0
    for number in range(DECKS_A_PART):
        deck_seed = mix(seed, number)
        rng = Rng(mix(deck_seed, 0))
        cards = deck_from_rows(invent_deck(deck_seed)) if rng.below(3) else FIRST_DECK.cards
        rules = Rules.of(invent_rules(rng))
        if stage.eased:
            rules = rules._replace(puzzles=1 + rng.below(rules.puzzles))
        for game in range(GAMES_A_DECK):
            state = State.new(rules, cards)
            examples += play(state, mix(deck_seed, 1, game), network, stage, rng)
            if state.result == "won":
                wins += 1
    positions, targets = zip(*examples, strict=True)
    return Part(np.array(positions, np.uint8), np.array(targets, np.float32).clip(0, 1), wins)


def train(stages: tuple[Stage, ...]) -> Weights:
    weights: Weights = {name: [[0] * UNITS] * cap for name, cap in (CAPS | {"bias": 1}).items()}
    learner = None
    start = time.monotonic()
    for number, stage in enumerate(stages):
        memory: deque[Part] = deque(maxlen=stage.memory * PARTS)
        for done in range(stage.rounds):
            seeds = [mix(1, number, done, part) for part in range(PARTS)]
            parts = list(on_all_cores(play_part, seeds, repeat(weights), repeat(stage)))
            memory += parts
            positions = np.concatenate([part.positions for part in memory])
            targets = np.concatenate([part.targets for part in memory])
            learner = learner or Learner(positions)
            rate = stage.learning_rate * (1.1 - done / stage.rounds)
            learner.fit(positions, targets, STEPS_A_ROUND, rate)
            weights = learner.export()
            won = sum(part.wins for part in parts) / (PARTS * DECKS_A_PART * GAMES_A_DECK)
            seconds = time.monotonic() - start
            print(f"round {number + 1}.{done + 1}: won {won:.1%}, {seconds:.0f} s", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help="for each stage, to try the tool out")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    weights = train(tuple(c._replace(rounds=arguments.rounds or c.rounds) for c in STAGES))
    arguments.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
