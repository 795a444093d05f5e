"""The count of taps is what the page takes."""

from dataclasses import replace

import pytest

from build.measure.taps import count
from harness.fingers import next_move, taps_for
from harness.positions import squad
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.match.match import Match
from tests.shell.games import open_table, saved


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_recorded_game_is_played_with_just_the_taps_that_are_counted(level):
    start = Record("terror", seats=squad(4, 4), deal=3, bot_seed=3, id="a1")
    record, state = play_out(start, [level] * 4)
    player, whole, made = open_table(replace(record, moves=())), Match(record), 0
    while player.state != "over":
        taps = [next_link for next_link in ("put_down", "lift") if next_link in player.actions()]
        if not taps:
            so_far = Match(saved(player))
            move = next_move(whole, so_far)
            taps = taps_for(so_far.view(move.seat), move)
        for action in taps:
            player.tap(action)
        made += len(taps)
    assert Match(saved(player)).state == state
    assert made == count(record)[1]
