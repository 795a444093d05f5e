"""The options that the casebook's twists are made of, and the second deck's mark and effects."""

import pytest

from pygames.core.errors import IllegalMoveError
from pygames.core.record import Record
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.game import GAME
from pygames.noir.options import LETTER_GRADES, Rules
from pygames.noir.rules import events
from pygames.noir.rules.grade import grade, usual_par
from tests.noir.positions import FIVE_TYPES, do, ids, legal, table

GHOST = "person any any haunted"


def set_up(**rules):
    state = GAME.start(Record("noir", rules))
    while not state.deciders():
        state.apply(GAME.chance(state, 1))
    return state


def test_the_options_shape_the_set_up():
    state = set_up(first_cases=4, hand_limit=1, leads=3, expert=False)
    assert (len(state.cases), len(state.hand), len(state.leads)) == (4, 1, 3)
    assert (state.victims_left, state.expert) == (1, False)


def test_no_more_cases_open_than_there_are_victims():
    state = set_up(first_cases=4, victims=2)
    assert (len(state.cases), state.victims_left, state.over) == (2, 0, False)


def test_a_small_hand_overflows_sooner_and_a_short_row_is_refilled_less():
    state = set_up(hand_limit=1, leads=2)
    do(state, "take")
    assert state.step == "hand_limit"
    do(state, f"choose {state.hand[0].id}", f"draw {state.deck[0].id}")
    assert (state.step, len(state.leads)) == ("turn", 2)


def test_an_expert_who_is_away_is_not_said_to_be_used():
    state = set_up(expert=False)
    assert not any(move.startswith("swap") or move.endswith("key") for move in legal(state))
    with pytest.raises(IllegalMoveError, match="no expert in this game"):
        do(state, f"swap {state.hand[0].id} {state.leads[0].id}")


@pytest.mark.parametrize("moves", [["pass"], ["play v1 f6"], ["take", "choose a"], ["close v1"]])
def test_a_haunted_clue_brings_a_check_however_it_is_discarded(moves):
    cards = {"a": GHOST, "m": "person any any madness"}
    state = table(cases=[FIVE_TYPES], leads="a f1", hand="f6 f7 f8", **cards)
    assert events.CheckCalled("haunting") in do(state, *moves)
    do(state, "draw m")
    assert (ids(state.madness), ids(state.discard)) == ("m", "a")


@pytest.mark.parametrize("move", ["play v1", "take", "swap f6 a"])
def test_it_is_harmless_otherwise(move):
    state = table(leads="a f1", hand="f6", a=GHOST)
    assert events.CheckCalled("haunting") not in do(state, move)


def test_its_check_comes_before_the_effects_of_the_card_played_and_before_a_bonus():
    cards = {"a": GHOST, "m": "person any any madness", "cure": "threat any any take_madness"}
    for move, step in (("play v1 cure", "take_madness"), ("close v1", "bonus")):
        state = table(cases=[f"{FIVE_TYPES} monster", ""], leads="a f1", hand="cure", **cards)
        do(state, move, "draw m")
        assert (state.step, ids(state.choices)) == (step, "m")


def test_the_leads_are_reversed_before_the_row_is_refilled():
    state = table(leads="a f1 f2 f3 f4", a="person any any reverse_leads")
    do(state, "play v1", "draw f9")
    assert ids(state.leads) == "f4 f3 f2 f1 f9"


def test_any_lead_may_be_brought_forward_or_none():
    state = table(leads="a f1 f2 f3", hand="f6", a="person any any advance_lead")
    do(state, "play v1")
    assert legal(state) == ["choose f1", "choose f2", "choose f3", "decline"]
    with pytest.raises(IllegalMoveError, match="bring to the front"):
        do(state, "pass")
    do(state, "choose f3")
    assert (ids(state.leads), ids(state.hand)) == ("f3 f1 f2", "f6")


@pytest.mark.parametrize(
    ("changes", "letter"),
    [
        ({}, "S"),
        ({"turn": 40, "madness": "f6 f7"}, "S"),
        ({"turn": 41}, "A+"),
        ({"madness": "f6 f7 f8"}, "A+"),
        ({"victims_left": 0, "expert": False}, "A"),
        ({"turn": 41, "victims_left": 0, "expert": False}, "B"),
        ({"turn": 41, "victims_left": 0, "expert": False, "madness": "f6 f7 f8"}, "C"),
    ],
)
def test_a_win_gains_a_grade_for_each_merit(changes, letter):
    state = table(madness=changes.get("madness", ""))
    for name in changes.keys() - {"madness"}:
        setattr(state, name, changes[name])
    state.result = "won"
    assert LETTER_GRADES[grade(state, usual_par(state))] == letter


def test_an_absent_expert_costs_no_grade():
    state = table({"expert": False})
    state.result = "won"
    assert LETTER_GRADES[grade(state, usual_par(state))] == "S"


@pytest.mark.parametrize(("case", "letter"), [("b", "F"), ("b c", "D"), ("b twin", "F")])
def test_a_loss_is_graded_by_the_puzzles_found(case, letter):
    kinds = {"a": "person", "b": "threat", "c": "monster", "twin": "person"}
    cards = {name: f"{kind} any any puzzle" for name, kind in kinds.items()}
    assert LETTER_GRADES[grade(table(cases=[case], big_picture="a", **cards), 40)] == letter


def test_a_deck_without_keys_cannot_give_even_one_puzzle_without_the_expert():
    cards = table(a="person any any puzzle").cards
    assert not why_unwinnable(cards, Rules.of({"puzzles": 1}))
    assert why_unwinnable(cards, Rules.of({"puzzles": 1, "expert": False}))
