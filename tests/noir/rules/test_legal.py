from itertools import product

import pytest

from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.game import GAME
from pygames.noir.rules import moves
from pygames.noir.rules.case import Case
from pygames.noir.rules.legal import LISTED_PUZZLES, legal_moves
from pygames.noir.rules.referee import refusal
from pygames.noir.rules.steps import Step
from tests.noir import census
from tests.noir.positions import FIVE_TYPES, all_puzzles, table


def conceivable(state):
    clues = state.cards.clues
    yield from (moves.Take(), moves.Pass(), moves.Accept(), moves.Decline())
    yield from map(moves.Choose, clues)
    yield from (moves.Swap(*pair) for pair in product((*state.hand, clues[0]), clues))
    for victim in state.cards.victims:
        yield moves.Close(victim)
        yield from (moves.Close(victim, (clue,)) for clue in clues if clue.puzzle)
        for card, key in product((None, *state.hand, clues[0]), (False, True)):
            yield moves.Play(victim, card, key)


@pytest.mark.parametrize("deal", range(6))
def test_the_list_and_the_referee_agree(deal):
    def compare(state, _):
        listed = legal_moves(state)
        assert not any(refusal(state, move) for move in listed)
        assert {move for move in conceivable(state) if not refusal(state, move)} <= set(listed)

    rules = {"keys_spent": bool(deal % 2)}
    play_out(Record("noir", rules, deal=deal, bot_seed=1), ["normal"], before_move=compare)


def test_random_play_can_make_every_legal_move():
    state = table(cases=[f"{FIVE_TYPES} a"], hand="f6", a="person any any puzzle")
    rng = Rng(1)
    assert {GAME.random_move(state, 0, rng) for _ in range(400)} == set(legal_moves(state))


def test_every_card_is_somewhere_whenever_an_event_is_told():
    state = GAME.start(Record("noir"))
    everything, rng, told = census.cards(state), Rng(3), []

    def listen(event):
        told.append(event)
        assert census.cards(GAME.view(state, 0)) == everything

    while not state.over:
        move = GAME.random_move(state, 0, rng) if state.deciders() else GAME.chance(state, 3)
        state.apply(move, listen)
    assert told[-1].result == state.result


def test_a_case_of_190_puzzles_is_listed_in_part_and_closes_in_any_legal_way():
    state = GAME.start(Record("noir", deck=all_puzzles()))
    clues, case = state.cards.clues, Case(state.cards.victims[0])
    for clue in clues[:190]:
        case = case.extended(clue, state.rules)
    state.cases, state.leads, state.deck = (case,), clues[190:195], clues[195:]
    state.agenda = (Step.ACTION, Step.END_TURN)
    summary = GAME.summary(state)
    assert len(case.puzzles) > LISTED_PUZZLES
    assert summary["legal_abridged"]
    assert sum(move.startswith("close") for move in summary["legal"]) == 1 + 190 + 1
    assert refusal(state, moves.Close(case.victim, clues[4:190]))
    state.apply(moves.Close(case.victim, clues[5:190]))
    assert state.result == "won"
