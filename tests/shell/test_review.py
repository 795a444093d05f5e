from dataclasses import replace

import pytest

from e2e.positions import position, squad
from pygames.core.bots import Advice, Verdict, finish
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.shell.match.analysis import Analysis, Judged
from tests.shell.games import open_table, saved

STARTS = {"terror": Record("terror", seats=squad(3, level="easy")), "noir": Record("noir")}


def finished(game):
    return position(STARTS[game], lambda state: state.over, "random")


def reviewing(record):
    player = open_table(record)
    player.go(f"/review/{record.id}")
    return player


@pytest.mark.parametrize("game", STARTS)
def test_a_review_names_the_costliest_decisions_and_shows_better_ones(game):
    player = reviewing(finished(game))
    player.host.run()
    player.tap("findings")
    stops = [action for action in player.actions() if action.startswith("stop")]
    assert "Better:" in player.text and "Luck:" in player.text
    player.tap(stops[-1])
    played = player.html
    player.tap("switch")
    assert "Better:" in player.text and player.html != played


@pytest.mark.parametrize("game", STARTS)
def test_a_review_steps_through_the_whole_game_and_plays_on_from_anywhere(game):
    record = finished(game)
    player = reviewing(record)
    while "step 1" in player.actions():
        player.tap("step 1")
        assert "t-action back" not in player.html
    assert "play_on" not in player.actions()
    for action in ("decision -1", "decision -1", "play_on"):
        player.tap(action)
    branch = saved(player, game)
    assert branch.assisted and branch.id != record.id and player.state == "ready"
    assert player.app.library.find(record.id) == record


def test_an_unfinished_game_shows_no_secrets_in_a_review():
    record = finished("terror")
    player = reviewing(replace(record, moves=record.moves[:3]))
    assert "once it is over" in player.text and "t-action" not in player.html


def test_a_decision_is_judged_from_what_could_be_known_then():
    deal, mine = "deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 ", "scotch place 0 0 1 2 3"
    verdicts = []
    for hidden, rival in (("P2", "wolf place 0 0 1 2 3"), ("W6", "wolf place H 6 5 4 3")):
        analysis = Analysis(replace(STARTS["terror"], moves=(deal + hidden, rival, mine)), 0)
        finish(analysis.judge_next())
        verdicts.append(analysis.judged)
    assert verdicts[0] == verdicts[1]


def test_luck_is_what_the_decisions_do_not_explain():
    analysis = Analysis(finished("noir"), 0)
    advice = Advice(None, Message("core.errors.at_random"))
    chances = [(0.7, 0.69), (0.8, 0.5), (0.4, 0.3)]
    analysis.judged = [Judged(n, Verdict(advice, *pair)) for n, pair in enumerate(chances)]
    assert analysis.result == 0
    assert analysis.lost_by_play() == pytest.approx(0.41)
    assert analysis.luck() == pytest.approx((0.8 - 0.69) + (0.4 - 0.5) + (0 - 0.3))
    assert [judged.stop for judged in analysis.costliest()] == [1, 2]
