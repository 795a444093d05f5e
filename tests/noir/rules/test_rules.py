import pytest

from pygames.core.errors import IllegalMoveError
from pygames.core.record import Record
from pygames.noir.game import GAME
from pygames.noir.rules import events
from tests.noir.positions import FIVE_TYPES, do, ids, legal, table

PUZZLE = "person any any puzzle key"
CLOCK = "monster any any clock"
MAD = "monster any any madness"


def refused(state, text):
    before = state.copy()
    with pytest.raises(IllegalMoveError) as error:
        do(state, text)
    assert state == before
    assert str(error.value)
    return error.value.message.key.rpartition(".")[2]


def test_setup_is_two_victims_five_leads_and_three_cards():
    state = GAME.start(Record("noir"))
    assert refused(state, "draw c01") == "due_victim"
    do(state, "victim v3")
    assert refused(state, "victim v3") == "victim"
    do(state, "victim v6", *(f"draw c0{n}" for n in range(1, 9)))
    assert (ids(state.leads), ids(state.hand)) == ("c01 c02 c03 c04 c05", "c06 c07 c08")
    assert (state.victims_left, state.turn, state.deciders()) == (3, 1, (0,))


def test_passing_sends_a_clock_to_the_time_area_and_others_to_the_discard_pile():
    state = table(f1=CLOCK)
    do(state, "pass", "draw f6", "pass", "draw f7")
    assert (ids(state.time), ids(state.discard)) == ("f1", "f2")
    assert ids(state.leads) == "f3 f4 f5 f6 f7"


def test_a_fourth_card_forces_a_discard_and_its_clock_counts():
    state = table(hand="f6 f7 f8", f6=CLOCK)
    do(state, "take")
    assert legal(state) == ["choose f1", "choose f6", "choose f7", "choose f8"]
    assert refused(state, "decline") == "due_discard"
    do(state, "choose f6")
    assert ids(state.time) == "f6"


def test_the_hand_limit_comes_before_the_next_effect():
    state = table(hand="f6 f7 f8", f1="person any any take_lead check")
    do(state, "play v1", "choose f3")
    assert state.step == "hand_limit"


@pytest.mark.parametrize(
    ("last", "left", "joins"),
    [
        ("research", "research", True),
        ("research", "interview", False),
        ("any", "interview", True),
        ("research", "any", True),
        ("research+collection", "interview+collection", True),
    ],
)
def test_edges_must_share_a_technique(last, left, joins):
    state = table(cases=["a"], a=f"person any {last}", f1=f"person {left} any")
    assert ("play v1" in legal(state)) == joins


def test_the_first_clue_joins_the_victim():
    assert refused(table(f1="person research any"), "play v1") == "edge"


def test_min3_needs_three_clues_and_the_expert_does_not_help():
    card = "person any any min3 lock"
    assert refused(table(cases=["person threat"], f1=card), "play v1 key") == "min3"
    assert "play v1 key" in legal(table(cases=["person threat artifact"], f1=card))


def test_a_puzzle_is_locked_and_is_not_its_own_key():
    assert refused(table(f1=PUZZLE), "play v1") == "lock"


@pytest.mark.parametrize("spent", [False, True])
def test_a_key_opens_every_lock_unless_keys_are_spent(spent):
    lock = "person any any lock"
    state = table({"keys_spent": spent}, ["k a"], k="person any any key", a=lock, f1=lock)
    assert ("play v1" in legal(state)) != spent


def test_the_experts_key_is_only_for_a_lock_without_one_and_uses_up_none():
    state = table(
        {"keys_spent": True}, f1=PUZZLE, f2="person any any lock", f3="person any any lock"
    )
    do(state, "play v1 key", "draw f6", "play v1", "draw f7")
    assert refused(state, "play v1") == "keys_spent"
    assert refused(state, "play v1 key") == "expert_used"
    assert refused(table(), "play v1 key") == "needless_key"


def test_playing_from_hand_discards_the_lead_before_the_effects():
    state = table(hand="a", a="person any any take_discard")
    do(state, "play v1 a")
    assert legal(state) == ["choose f1", "decline"]


def test_a_check_goes_to_madness_or_else_to_the_discard_pile_clock_or_not():
    state = table(f1="person any any check check", f6=MAD, f7=CLOCK)
    do(state, "play v1", "draw f6", "draw f7")
    assert (ids(state.madness), ids(state.discard), state.time) == ("f6", "f7", ())


def test_a_long_case_checks_before_the_effects():
    state = table({"long_case": 2}, ["person"], f2="person any any discard_lead")
    do(state, "play v1", "draw f6", "play v1")
    assert state.agenda[:2] == ("draw_check", "discard_lead")


@pytest.mark.parametrize("area", ["discard", "time", "madness", "closed"])
def test_a_take_effect_is_optional_and_skipped_on_an_empty_place(area):
    card = f"person any any take_{area}"
    state = table(f1=card, **{area: "f6"})
    do(state, "play v1")
    assert legal(state) == ["choose f6", "decline"]
    do(state, "choose f6")
    assert (ids(state.hand), state.pile(area)) == ("f6", ())
    empty = table(f1=card)
    do(empty, "play v1")
    assert empty.step == "draw_lead"


def test_discard_effects_are_compulsory_and_the_leads_are_refilled():
    state = table(hand="f6", f1="person any any discard_hand discard_lead")
    do(state, "play v1")
    assert legal(state) == ["choose f6"]
    do(state, "choose f6", "choose f4", "draw f7", "draw f8")
    assert (ids(state.discard), ids(state.leads)) == ("f6 f4", "f2 f3 f5 f7 f8")


@pytest.mark.parametrize(("answer", "shuffles"), [("choose f9", 1), ("decline", 0)])
def test_a_search_shuffles_the_deck_if_it_takes_a_card(answer, shuffles):
    state = table(f1="person any any search")
    do(state, "play v1", answer)
    assert state.shuffles == len(state.hand) == shuffles


def test_a_search_of_an_empty_deck_brings_no_victim():
    state = table(deck="", discard="f6", f1="person any any search reshuffle")
    do(state, "play v1", "accept")
    assert (ids(state.deck), state.discard, state.victims_left) == ("f6", (), 3)


def test_an_empty_deck_brings_a_victim_even_for_a_check():
    state = table(deck="", discard="f6 f7", time="f8", f1="person any any check")
    told = do(state, "play v1", "victim v4", "draw f7")
    assert (ids(state.deck), ids(state.discard), ids(state.time)) == ("f6", "f7", "f8")
    assert events.VictimFound(state.cases[1].victim, "empty_deck") in told


def test_with_nothing_to_shuffle_no_card_is_drawn_and_play_goes_on():
    state = table(deck="")
    do(state, "play v1", "victim v2")
    assert (ids(state.leads), state.step) == ("f2 f3 f4 f5", "turn")


def test_without_a_victim_to_draw_the_game_is_lost_at_once():
    state = table(victims_left=0, deck="", f1="person any any check take_lead")
    do(state, "play v1")
    assert state.result == "victims"
    assert refused(state, "pass") == "after_end"


def test_with_no_lead_at_all_the_game_is_lost():
    state = table(deck="", leads="f1")
    do(state, "play v1", "victim v2")
    assert state.result == "leads"


def test_closing_needs_five_types():
    assert refused(table(cases=["person threat artifact evidence"]), "close v1") == "few_types"


def test_the_clues_left_must_still_show_five_types():
    state = table(
        cases=[f"{FIVE_TYPES} a b"], a=PUZZLE, b=PUZZLE, location="location any any puzzle"
    )
    closings = [move for move in legal(state) if move.startswith("close")]
    assert closings == ["close v1", "close v1 a", "close v1 a b", "close v1 b"]
    assert refused(state, "close v1 location") == "few_types_left"
    assert refused(state, "close v1 a a") == "twice"
    assert refused(state, "close v1 threat") == "not_a_puzzle"
    do(state, "close v1 b")
    assert (ids(state.big_picture), ids(state.closed)) == ("b", f"{FIVE_TYPES} a")
    assert ids(state.closed_cases[0].kept) == "b"


def test_six_types_free_one_card_from_madness_and_then_the_time_area_may_return():
    state = table(
        cases=[f"{FIVE_TYPES} a"], a="monster any any puzzle", madness="f6 f7", f1=CLOCK, time="f8"
    )
    do(state, "close v1 a", "choose f6")
    assert legal(state) == ["accept", "decline"]
    told = do(state, "accept", "victim v2")
    assert (ids(state.hand), ids(state.madness), state.time) == ("f6", "f7", ())
    assert told[0] == events.Shuffled("time", 2)
    assert told[1].cause == "no_case"


def test_the_time_area_stays_while_another_case_is_open():
    state = table(cases=[FIVE_TYPES, ""], time="f8", madness="f6")
    do(state, "close v1")
    assert state.step == "draw_lead"


def test_the_best_puzzles_add_the_most_types():
    singles = {kind: f"{kind} any any puzzle" for kind in ("threat", "monster")}
    state = table(cases=[f"{FIVE_TYPES} monster a b"], a=PUZZLE, b=PUZZLE, c=PUZZLE, **singles)
    assert ids(state.cases[0].best_puzzles([])) == "threat a"
    assert ids(state.cases[0].best_puzzles([state.cards.by_id["c"]])) == "threat"


@pytest.mark.parametrize("area", ["leads", "discard", "time", "madness", "closed"])
def test_the_swap_is_no_discard_and_no_action(area):
    state = table(hand="f6 a f7", a=CLOCK, **{area: "f8 f9"})
    do(state, "swap a f8")
    assert (ids(state.hand), ids(state.pile(area))) == ("f6 f8 f7", "a f9")
    assert (state.step, state.turn) == ("turn", 1)
    assert refused(state, "swap f6 f9") == "expert_used"


def test_the_swap_reaches_neither_the_deck_nor_a_case():
    state = table(cases=["person"], hand="f6")
    assert refused(state, "swap f6 f7") == refused(state, "swap f6 person") == "out_of_reach"


def test_a_win_counts_types_and_comes_before_madness():
    spec = {"cases": [f"{FIVE_TYPES} a b"], "a": PUZZLE, "b": PUZZLE, "madness": "f6"}
    results = []
    for puzzles in (1, 2):
        state = table({"puzzles": puzzles, "madness_limit": 1}, **spec)
        do(state, "close v1 a b")
        results.append(state.result)
    assert results == ["won", "madness"]


def test_madness_counts_only_at_the_end_of_the_turn():
    state = table({"madness_limit": 1}, f1="person any any check take_madness", f6=MAD)
    do(state, "play v1", "draw f6", "choose f6")
    assert not state.over


def test_a_full_time_area_brings_one_victim_and_is_discarded():
    state = table({"time_limit": 2}, [FIVE_TYPES], time="f6", f1=CLOCK)
    do(state, "close v1", "decline", "victim v2")
    assert (state.time, ids(state.discard), state.step) == ((), "f6 f1", "draw_lead")


@pytest.mark.parametrize("text", ["", "play", "play v1 f1 f2", "take f1", "swap f1", "key"])
def test_nonsense_is_unreadable(text):
    assert refused(table(), text) == "unreadable"


def test_notation_forgives_case_width_and_the_order_of_puzzles():
    state = table()
    assert GAME.notation(state, GAME.parse(state, " CLOSE　Ｖ1 f2  f10")) == "close v1 f10 f2"
    assert refused(state, "play v9") == "unknown_card"
    assert refused(state, "play v2") == refused(state, "close f1") == "no_case"
