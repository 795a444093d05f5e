import pytest

from pygames.core.luck import Rng
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.ui.costs import notes
from pygames.noir.ui.risk import CERTAIN, risk_of
from tests.noir.ui.tabletop import dealt, deck, lead_plays

MAD_THREE = {f"c{n}": {"marks": "madness"} for n in (18, 19, 20)}


def told(record, move):
    state, t = replay(record), Translator("en")
    found = notes(GAME.view(state, 0), GAME.parse(state, move), t)
    return [("! " if note.tone == "warning" else "") + t(note.text) for note in found]


def test_a_play_from_the_hand_names_the_lead_the_clock_and_the_odds():
    changes = MAD_THREE | {"c1": {"marks": "clock"}, "c6": {"effects": "check check"}}
    assert told(dealt(deck(changes=changes)), "play v1 c6") == [
        "Discards Card c1",
        "Time rises to 1/5",
        "2 sanity checks: madness may rise (45%)",  # 1 - 9/12 * 8/11
        "The case reaches 1 type",
    ]


def test_a_long_case_costs_a_check():
    record = dealt(deck(changes=MAD_THREE), *lead_plays(2), long_case=2)
    assert "1 sanity check: madness may rise (30%)" in told(record, "play v1")
    assert told(record, "play v2") == ["The case reaches 1 type"]


def test_throwing_a_puzzle_away_warns():
    record = dealt(deck(marks="puzzle"))
    assert told(record, "pass") == ["! You give up a piece: Card c1."]
    assert told(dealt(deck(marks="puzzle"), "take"), "choose c7")[0].startswith("! You give up")


@pytest.mark.parametrize(
    ("victims", "first"),
    [
        (2, "! This loses the game: time runs out, and no victim is left."),
        (3, "Brings 1 new victim"),
    ],
)
def test_the_last_clock_brings_a_victim_or_loses(victims, first):
    assert told(dealt(deck(marks="clock"), victims=victims, time_limit=1), "pass")[0] == first


def test_the_last_card_of_the_deck_warns_too():
    assert told(dealt(deck(), *lead_plays(12), victims=2), "take")[0].startswith("! This loses")


@pytest.mark.parametrize(
    ("effects", "warnings"),
    [
        ("check", ["! This may lose the game (25%): madness reaches its limit."]),
        ("check take_madness", []),
    ],
)
def test_the_risk_of_madness_counts_on_the_way_back(effects, warnings):
    record = dealt(deck(changes=MAD_THREE | {"c1": {"effects": effects}}), madness_limit=1)
    assert [line for line in told(record, "play v1") if line.startswith("!")] == warnings


def test_declining_the_way_back_warns():
    rows = deck(changes=MAD_THREE | {"c1": {"effects": "check take_madness"}})
    record = dealt(rows, "play v1", "draw c18", madness_limit=1)
    assert told(record, "decline") == ["! This loses the game: madness reaches its limit."]


def test_a_card_with_a_thousand_effects_is_weighed_without_end_or_overflow():
    changes = MAD_THREE | {"c1": {"effects": "check search discard_hand reshuffle " * 250}}
    assert any("250 sanity checks" in line for line in told(dealt(deck(200, changes)), "play v1"))


def test_no_game_is_lost_without_a_warning_and_no_certain_loss_is_survived():
    for deal in range(25):
        state, rng = GAME.start(Record("noir", {"madness_limit": 2, "victims": 3})), Rng(deal)
        risk = 0
        while not state.over:
            move = GAME.random_move(state, 0, rng) if state.deciders() else GAME.chance(state, deal)
            if state.deciders():
                assert state.step != "turn" or risk < CERTAIN
                risk = risk_of(GAME.view(state, 0), move).chance
            state.apply(move)
        assert risk > 0 or state.result == "won"
