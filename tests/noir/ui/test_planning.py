from dataclasses import replace

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.game import GAME
from pygames.noir.ui.costs import assess
from pygames.noir.ui.selection import Selection
from tests.noir.ui.tabletop import dealt, deck, drag, saved, seated

CHECKED = {"c2": {"effects": "check"}, "c3": {"marks": "clock"}}
#: Three of the twelve cards in the deck.
MAD = {f"c{n}": {"marks": "madness"} for n in (9, 10, 11)}
RECORD = dealt(deck(changes=CHECKED | MAD))


def planning(*taps, record=RECORD):
    player = seated(record)
    for tap in ("plan", *taps):
        player.tap(tap)
    return player


def test_a_preview_tells_time_madness_and_each_case_and_makes_no_move():
    player = planning("aim v1", "aim v1")
    drag(player, "c3", "discard")
    for words in (
        "Turn 4 of the plan",
        "Time 1/5",
        "may rise in 1 check (25%)",
        "Needs 3 more types",
        "Unseen",
    ):
        assert words in player.text
    assert saved(player).moves == RECORD.moves


def test_a_preview_is_the_same_whatever_lies_in_the_deck():
    taps = ("aim v1", "aim v1", "just pass", "aim v2", "aim v2")
    first, *others = (planning(*taps, record=replace(RECORD, deal=deal)) for deal in (1, 2, 3))
    assert all(other.html == first.html for other in others)
    assert "The plan ends here" in first.text
    assert "just pass" not in first.actions()
    assert not any(f"Card c{n}" in first.text for n in range(9, 21))


def test_a_preview_is_stepped_back_and_erased():
    player = planning("aim v1")
    after_one = player.html
    player.tap("aim v2")
    player.tap("step_back")
    assert player.html == after_one
    player.tap("explain plan")
    player.tap("erase")
    assert "step_back" not in player.actions()


def test_a_kept_plan_is_played_move_by_move_across_reloads_and_is_no_assistance():
    player = planning("aim v2", "aim v1", "just pass").reloaded()
    player.tap("plan")
    for left in ("3 turns", "2 turns", "1 turn"):
        assert f"This follows your plan ({left} left)" in player.text
        player.tap("confirm")
        player = player.reloaded()
    decided = [move for move in saved(player).moves if not move.startswith(("draw", "victim"))]
    assert decided == ["play v2", "play v1", "pass"]
    assert not saved(player).assisted
    assert "confirm" not in player.actions()
    assert "n-tag" not in player.html


def test_another_move_ends_the_plan_and_the_table_says_so_once():
    player = planning("aim v1", "aim v1", "plan")
    drag(player, "c1", "case v2")
    assert "no longer fits" in player.text
    assert "confirm" not in player.actions()
    drag(player, "c2", "discard")
    assert "no longer fits" not in player.text


def test_a_plan_stays_out_of_the_next_game():
    player = planning("aim v1", "aim v1", "plan", "confirm")
    player.app.handle_event(lambda: player.app.start(replace(saved(player), id="", deal=2)))
    player.wait()
    assert saved(player).deal == 2
    assert "n-tag" not in player.html


def test_a_plan_tells_of_a_loss_that_it_runs_into():
    record = dealt(deck(changes={"c2": {"marks": "clock"}}), victims=2, time_limit=1)
    assert "loses the game in 2 turns" in planning("aim v1", "just pass", record=record).text


def hinted(record):
    player = seated(replace(record, assisted=True))
    player.tap("hint")
    return player


def test_a_hint_lays_its_plan_on_the_table_to_be_followed():
    player = hinted(Record("noir", deal=2, id="a1"))
    player.tap("plan")
    player.tap("explain plan")
    assert player.html.count("<li><b>") >= 3
    player.tap("close_sheet")
    player.tap("plan")
    player.tap("confirm")
    assert "confirm" in player.actions()
    assert "n-tag" in player.html


def test_a_hint_that_draws_a_warning_says_why_it_goes_ahead():
    warned, t = [], Translator("en")
    record = Record("noir", deal=1, bot_seed=1, id="a1")

    def note(state, move):
        is_risky = state.deciders() and assess(GAME.view(state, 0), Selection.of(move), t).is_risky
        warned.append(is_risky)

    record, _ = play_out(record, ["hard"], before_move=note)
    assert any(warned)
    for made in (made for made, is_risky in enumerate(warned) if is_risky):
        player = hinted(replace(record, moves=record.moves[:made]))
        assert "Do it anyway" in player.text
        assert any(why in player.text for why in ("get it back", "enough to win", "no better move"))


def test_a_card_is_dragged_in_a_plan_that_has_drawn_an_unseen_victim():
    record = dealt(deck(changes={"c1": {"marks": "clock"}}), time_limit=1)
    player = planning("just pass", record=record)
    drag(player, "c2", "case v1")
    assert "Turn 3 of the plan" in player.text
