"""How much work the page does between two chances to answer a tap."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from harness.thinker import start, whole_game
from pygames import registry
from pygames.core.bots import finish
from pygames.match.authority import Authority
from pygames.match.importing import import_in_steps
from pygames.match.match import Match
from pygames.match.protocol import Hint, WantHint
from pygames.match.session import SessionState
from pygames.match.timing import Timer
from pygames.terror.ui.history import GameHistory
from tests.fakes import FakeDevice
from tests.shell.games import open_table

#: Prints how many of our modules each step imports, in a Python that has loaded no bot.
COUNT_IMPORTS = """
import json, sys
from dataclasses import replace
from harness.thinker import start
from pygames.match.analysis import Analysis
from pygames.match.match import Match

game, work, moves = json.loads(sys.argv[1])
analysis = Analysis(replace(start(game, 1), moves=tuple(moves)), 0)
match = Match(analysis.record_at(analysis.decisions[0]))
thinking = {
    "bot": lambda: match.ask_bot(0, "hard"),
    "hint": lambda: match.ask_for_hint(0),
    "coach": analysis.analyse_next,
}
ours = lambda: sum(name.startswith("pygames.") for name in sys.modules)
totals = [ours(), *(ours() for _ in thinking[work]()), ours()]
print([after - before for before, after in zip(totals, totals[1:])])
"""


@pytest.mark.parametrize("work", ["bot", "hint", "coach"])
@pytest.mark.parametrize("game", ["terror", "noir"])
def test_the_code_of_a_bot_is_imported_one_module_at_a_time(game, work):
    request = json.dumps([game, work, whole_game(game, "random", 1)])
    command = [sys.executable, "-c", COUNT_IMPORTS, request]
    imported = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert sum(imported) > 5
    assert max(imported) == 1


def test_other_code_imports_freely_while_an_import_is_paused_or_after_it_has_failed():
    finders = list(sys.meta_path)
    steps = import_in_steps(lambda: __import__("pygames.no_such_module"))
    next(steps)
    assert sys.meta_path == finders
    with pytest.raises(ModuleNotFoundError):
        finish(steps)
    assert sys.meta_path == finders


def working(device, milliseconds, result):
    """Move the device's clock on, with a pause after each millisecond."""
    for _ in range(milliseconds):
        yield
        device.now += 0.001
    return result


@pytest.mark.parametrize(("milliseconds", "turns"), [(2, 1), (15, 2), (35, 3)])
def test_a_result_shares_a_turn_only_with_a_brief_slice(milliseconds, turns):
    device, results = FakeDevice(), []
    Timer(device).think(working(device, milliseconds, "move"), results.append)
    for _ in range(turns):
        assert not results
        device.tick()
    assert results == ["move"]


def test_a_result_that_waits_for_its_turn_can_be_cancelled():
    device, results = FakeDevice(), []
    timer = Timer(device)
    timer.think(working(device, 15, "move"), results.append)
    device.tick()
    timer.cancel()
    device.run()
    assert not results


@pytest.mark.parametrize("asked", ["bot", "hint"])
def test_a_session_hears_nothing_in_the_turn_of_a_long_slice(asked, monkeypatch):
    record = replace(start("terror", 1), moves=tuple(whole_game("terror", "random", 1)))
    record = replace(record, moves=record.moves[: Match(record).moves_of(0)[0]])
    level = "hard" if asked == "bot" else ""
    seats = [seat._replace(bot="") for seat in record.seats]
    seats[0] = seats[0]._replace(bot=level)
    match, device, news = Match(replace(record, seats=tuple(seats), hints=True)), FakeDevice(), []
    advice = finish(match.ask_bot(0, "random"))
    manifest = type(registry.manifest("terror"))
    monkeypatch.setattr(manifest, "bot", lambda *_: lambda *_: working(device, 15, advice))
    authority = Authority(match, device)
    connection = authority.connect(news.append)
    turn = news.pop().turn
    if asked == "bot":
        authority.play_on()
    else:
        authority.answer(connection, WantHint(turn.id))
    device.tick()
    assert not news
    device.tick()
    assert [isinstance(each, Hint) for each in news] == [asked == "hint"]


def test_the_game_is_gone_over_for_its_ending_while_the_last_events_are_shown(monkeypatch):
    record = replace(start("terror", 1), moves=tuple(whole_game("terror", "random", 1)), id="a1")
    seats = (record.seats[0]._replace(bot=""), *(s._replace(bot="easy") for s in record.seats[1:]))
    last_move = Match(record).moves_of(0)[-1]
    player = open_table(replace(record, seats=seats, moves=record.moves[:last_move]))
    states, rng, go_over = [], Random(1), GameHistory.__init__

    def noting_state(history, record):
        states.append(player.app._screen.session.state)
        go_over(history, record)

    monkeypatch.setattr(GameHistory, "__init__", noting_state)
    while player.state != "over":
        player.tap_any_play_button(rng)
    assert states == [SessionState.ANIMATING]
