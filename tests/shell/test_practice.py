"""Learn from your mistakes: each costly decision is set up again, and the coach grades a try."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from harness.positions import position, squad
from pygames import registry
from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.kit.comparison import ShownMove
from pygames.kit.table import Scene
from pygames.match.analysis import Analysis
from pygames.match.headless import play_out
from pygames.match.links import pack
from pygames.match.practice import PositionBefore, grade_try
from pygames.match.session_messages import Select
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Take
from pygames.noir.rules.steps import QUESTIONS, Step
from tests.any_rules import any_rules
from tests.fakes import Dom, Player
from tests.shell.games import open_table

STARTS = {
    "terror": Record("terror", seats=squad(3, level="easy")),
    "noir": Record("noir", {"victims": 3, "time_limit": 3}),
}


@cache
def finished(game):
    return position(STARTS[game], lambda state: state.over, "random")


def judged(record, seat=0):
    analysis = Analysis(record, seat)
    finish(analysis.find_worst_mistake())
    return analysis


def practising(record):
    player = open_table(record)
    player.go(f"/review/{record.id}/learn")
    return player


def lay_out(player, move):
    player.app.handle_event(lambda: player.app._screen.session.post(Select(move)))


def try_move(player, move):
    lay_out(player, move)
    player.tap("confirm")


def try_anything(player, rng):
    for _ in range(300):
        player.tap(rng.choice(player.actions("data-play")))
        if "try_again" in player.actions():
            return
    raise AssertionError("no move was made")


def stored(player):
    data = player.device.storage.data
    return {key: text for key, text in data.items() if not key.endswith(":practice")}


@pytest.mark.parametrize("game", STARTS)
def test_practice_goes_through_every_mistake_to_an_end_and_stores_only_its_autosave(game):
    record = finished(game)
    analysis = judged(record)
    mistakes = analysis.costly()
    player = open_table(record)
    player.device.run()
    player.app.idle()
    before = stored(player)
    player.go(f"/review/{record.id}/learn")
    try_move(player, analysis.stops[mistakes[0].stop].move)
    assert "That is the move from the game." in player.text
    assert "Better move" not in player.text
    player.tap("show_answer")
    assert str(mistakes[0].verdict.best.reason) in player.text
    player.tap("go_on")
    player.tap("go_on")
    for number, mistake in enumerate(mistakes[2:], 3):
        assert f"{number} of {len(mistakes)}" in player.text
        try_move(player, mistake.verdict.best.move)
        assert "that is the coach’s move" in player.text
        player.tap("go_on")
    assert f"a good move in {len(mistakes) - 2} of {len(mistakes)} decisions" in player.text
    assert re.findall('<li class="is-(\\w+)"', player.html)[:3] == ["shown", "skipped", "found"]
    player.app.idle()
    assert stored(player) == before
    player = player.reloaded()
    player.tap("start_again")
    assert f"1 of {len(mistakes)}" in player.text


def test_the_reason_is_held_back_until_a_second_try_has_missed():
    analysis = judged(finished("terror"))
    mistake = analysis.costly()[0]
    played, reason = analysis.stops[mistake.stop].move, str(mistake.verdict.best.reason)
    player = practising(finished("terror"))
    try_move(player, played)
    player = player.reloaded()
    assert "Try once more" in player.text
    assert reason not in player.text
    player.tap("try_again")
    try_move(player, played)
    assert reason in player.text


def test_an_answer_that_was_shown_does_not_count_as_found():
    mistakes = judged(finished("terror")).costly()
    player = practising(finished("terror"))
    for mistake in mistakes:
        player.tap("show_answer")
        player.tap("try_again")
        try_move(player, mistake.verdict.best.move)
        player.tap("go_on")
    assert "a good move in 0 of" in player.text


@pytest.mark.parametrize("game", STARTS)
def test_a_reload_comes_back_to_a_half_made_move_a_graded_try_and_an_answer(game):
    player = practising(finished(game))
    player.tap("go_on")
    player.tap(next(tap for tap in player.actions("data-play") if "confirm" not in tap))
    assert player.reloaded().html == player.html
    try_anything(player, Random(1))
    assert player.reloaded().html == player.html
    player.tap("show_answer")
    assert player.reloaded().html == player.html


def test_back_leads_to_the_review_and_practice_goes_on_afterwards():
    player = practising(finished("noir"))
    player.tap("go_on")
    back = next(each["href"] for each in Dom(player.html).elements if each["tag"] == "a")
    player.go(back[1:])
    player.device.run()
    assert "Learn from your mistakes" in player.text
    player.go(f"{back[1:]}/learn")
    assert player.device.page.title.startswith("2 of ")


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_any_seat_sees_only_its_own_view_and_no_curtain(seat):
    start = Record("terror", seats=squad(3, people=2))
    record = position(start, lambda state: state.over, "random")
    analysis = judged(record, seat)
    player = open_table(record)
    player.go(f"/review/{record.id}")
    player.tap(f"seat {seat}")
    player.go(f"/review/{record.id}/learn")
    assert analysis.costly()
    for mistake in analysis.costly():
        assert "lift" not in player.actions()
        try_anything(player, Random(seat))
        player.tap("try_again")
        assert player.app._screen.session.scene().view == analysis.stops[mistake.stop].seat_view
        player.tap("go_on")


def test_a_resigned_game_in_a_link_can_be_practised():
    record = finished("noir")
    moves = judged(record).stops[judged(record).costly()[1].stop].moves
    player = Player(
        f"/review/{pack(replace(record, moves=record.moves[:moves], resigned=True))}/learn"
    )
    try_anything(player, Random(1))
    assert "Your try" in player.text


def test_every_grade_agrees_with_the_chances():
    analysis = judged(finished("noir"))
    grades = set()
    for mistake in analysis.costly():
        verdict = mistake.verdict
        for move in legal_moves(PositionBefore(analysis, mistake).state)[:8]:
            graded = finish(grade_try(analysis, mistake, [move]))
            grades.add(graded.grade)
            cost = verdict.best_chance - graded.chance
            is_well_ahead = cost <= 0.75 * mistake.cost and mistake.cost - cost >= 0.003
            assert is_well_ahead == (graded.grade in ("best", "good", "better"))
            assert not graded.is_good or cost < 0.02
            assert graded.grade != "better" or cost >= 0.003
    assert grades == {"best", "good", "better", "no_better", "same"}


def test_a_discard_that_is_chosen_with_a_take_is_graded_too():
    analysis = judged(finished("noir"))
    spreads = []
    for mistake in analysis.costly():
        state = PositionBefore(analysis, mistake).state
        if Take() in legal_moves(state) and len(state.hand) == state.rules.hand_limit:
            state.apply(Take())
            tries = ([Take(), discard] for discard in legal_moves(state))
            spreads.append({finish(grade_try(analysis, mistake, each)).chance for each in tries})
    assert max(map(len, spreads)) > 1


def one_of_each_kind(game, starts, kind_of):
    """A record and a stop for each kind of decision that comes up in these games."""
    found = {}
    for start in starts:
        record, _ = play_out(start, ["normal"] * max(len(start.seats), 1))
        for index, stop in enumerate(Analysis(record, 0).stops):
            if stop.move is not None and registry.game(game).forced(stop.seat_view) is None:
                found.setdefault(kind_of(stop.seat_view), (replace(record, id="kind"), index))
    return found


def terror_kinds():
    seats = squad(3)
    hibachi_first = (seats[2]._replace(bot=""), seats[0]._replace(bot="easy"), seats[1])
    starts = (Record("terror", seats=hibachi_first, deal=n, bot_seed=n) for n in range(12))
    found = one_of_each_kind("terror", starts, lambda view: view.phase.value)
    assert found.keys() == {"first", "second", "challenge", "take", "discard", "style"}
    return found


def noir_kinds():
    starts = (Record("noir", deck=["bell", "reel"][n % 2], deal=n, bot_seed=n) for n in range(20))
    found = one_of_each_kind("noir", starts, lambda view: view.step)
    assert found.keys() >= QUESTIONS.keys() - {Step.RETURN_TIME}
    return found


@pytest.mark.parametrize("kinds", [terror_kinds, noir_kinds])
def test_every_kind_of_decision_can_be_tried_with_the_tables_own_taps(kinds, monkeypatch):
    original = Analysis.analyse_next
    for record, stop in kinds().values():

        def judge_one(analysis, stop=stop):
            analysis.decisions = [stop]
            return original(analysis)

        with monkeypatch.context() as patch:
            patch.setattr(Analysis, "analyse_next", judge_one)
            patch.setattr(Analysis, "costly", lambda analysis: analysis.judged)
            player = practising(record)
            try_anything(player, Random(stop))
            assert "Your try" in player.text
            player.tap("show_answer")
            assert "Better move" in player.text


@pytest.mark.parametrize("name", STARTS)
def test_different_moves_never_look_alike_under_any_rules(name):
    game = registry.game(name)
    table = registry.manifest(name).table()
    t = Player().app.t

    def drawn(scene, move, other):
        return table.compare(scene, (ShownMove("a", move, "bad"), ShownMove("b", other, "good")))

    for seed in range(4):
        start = replace(STARTS[name], rules=any_rules(game, 3, Random(seed)))
        start = game.seated(replace(start, deal=seed, bot_seed=seed))
        record, _ = play_out(start, ["random"] * max(len(start.seats), 1))
        for stop in Analysis(record, 0).stops:
            if stop.move is None:
                continue
            other = game.random_move(game.sample(stop.seat_view, Rng(seed)), 0, Rng(stop.moves))
            scene = Scene(stop.seat_view, t, record.seats, 0)
            looks_alike = drawn(scene, stop.move, other) == drawn(scene, stop.move, stop.move)
            assert looks_alike == (other == stop.move)
