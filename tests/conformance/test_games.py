"""What every game in the registry must do under seeded random play, with random options.

A new game needs ``tests/<game>/census.py``, which counts its cards.
"""

import copy
from dataclasses import replace
from importlib import import_module
from itertools import combinations
from typing import get_args

import pytest

from pygames import registry
from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, TABLE
from pygames.core.luck import Rng
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.records import record_from_json, record_json
from tests.any_rules import any_rules
from tests.every_game import EVERY_GAME, GAME_IDS

LONGEST_GAME = 3000


class Playthrough:
    def __init__(self, game_id, seed):
        self.game = game = registry.game(game_id)
        self.rng = rng = Rng(seed)
        self.size = rng.choice(game.seat_counts)
        rules = any_rules(game, self.size, rng)
        seats = game.seats(self.size, seed)
        self.start = Record(game_id, rules if seed % 3 else {}, seats, deal=seed, bot_seed=seed)
        self.states, self.moves = [], []
        self.record, self.end = play_out(self.start, ["random"] * self.size, before_move=self._note)

    def _note(self, state, move):
        assert len(self.moves) < LONGEST_GAME
        self.states.append(state.copy())
        self.moves.append(move)

    def steps(self):
        return zip(self.states, self.moves, strict=True)


@pytest.fixture(
    scope="module",
    params=[(game, seed) for game in GAME_IDS for seed in range(18)],
    ids=lambda param: f"{param[0]}-{param[1]}",
)
def run(request):
    return Playthrough(*request.param)


def test_it_ends_with_an_outcome(run):
    outcome = run.game.outcome(run.end)
    assert run.end.over
    assert not run.end.deciders()
    assert len(outcome.shares) == len(outcome.scores) == run.size
    assert sum(outcome.shares) == pytest.approx(1) or (run.size, outcome.shares) == (1, (0,))


def test_the_mover_is_a_decider_or_else_the_dealer(run):
    for state, move in run.steps():
        assert run.game.seat_of(move) in (state.deciders() or (DEALER,))


def test_cards_are_conserved(run):
    cards = import_module(f"tests.{run.game.id}.census").cards
    whole = cards(run.states[0])
    assert whole
    assert all(cards(state) == whole for state in [*run.states, run.end])


def test_a_record_replays_to_the_same_state(run):
    assert replay(record_from_json(record_json(run.record))) == run.end


def test_a_deal_number_is_the_same_game_again(run):
    assert play_out(run.start, ["random"] * run.size)[0] == run.record
    other = replace(run.start, deal=run.start.deal + 1000)
    assert play_out(other, ["random"] * run.size)[0].moves != run.record.moves


def test_notation_reads_back_in_any_case_and_spacing(run):
    for (state, move), text in zip(run.steps(), run.record.moves, strict=True):
        assert run.game.parse(state, f" {text.upper().replace(' ', '　 ')} ") == move


def test_a_copy_is_independent(run):
    for state, move in list(run.steps())[::5]:
        before = copy.deepcopy(state)
        twin = state.copy()
        assert twin == state
        twin.apply(move)
        assert twin != state
        assert state == before


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(run):
    refused = 0
    for state in [*run.states, run.end]:
        for move in [run.rng.choice(run.moves) for _ in range(4)]:
            twin, told = state.copy(), []
            try:
                twin.apply(move, told.append)
            except IllegalMoveError as error:
                refused += 1
                assert twin == state
                assert not told
                assert all(Translator(language)(error.message) for language in LANGUAGES)
            else:
                assert not state.over
    assert refused > len(run.states)


def test_a_sample_is_a_state_that_could_lie_behind_the_view(run):
    for state in run.states:
        for seat in (run.rng.below(run.size), TABLE):
            view = run.game.view(state, seat)
            possible = run.game.sample(view, run.rng)
            assert run.game.view(possible, seat) == view
            assert possible.deciders() == state.deciders()


def test_the_view_at_an_event_does_not_change_afterwards(run):
    state, seen = run.game.start(run.record), []

    def tell(event):
        seen.append((run.game.view(state, TABLE), state.copy()))

    for move in run.moves:
        state.apply(move, tell)
    assert seen
    assert all(view == run.game.view(then, TABLE) for view, then in seen)


@EVERY_GAME
def test_events_of_different_kinds_are_never_equal(game):
    kinds = get_args(registry.game(game).event_type)
    events = [kind(*[1] * len(kind.__annotations__)) for kind in kinds]
    assert len(set(events)) == len(kinds) > 1
    assert all(one != other for one, other in combinations(events, 2))
    assert events == copy.deepcopy(events)
