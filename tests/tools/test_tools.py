"""How build/run.py finds and runs the tools."""

import os
import re
import shlex
import subprocess
import sys
from importlib import import_module

import pytest

from build import run
from build.bench import studies
from build.bench._timing import compared, taking_turns
from build.measure._wins import win_rate

TOOLS = [f"build.{folder}.{name}" for folder in run.FOLDERS for name in run.tools(folder)]


@pytest.mark.parametrize("name", [[], ["nothing"], ["_figures"]])
def test_a_missing_or_unknown_name_lists_the_tools(name):
    command = [sys.executable, run.__file__, "measure", *name]
    done = subprocess.run(command, capture_output=True, text=True)
    listed = dict(re.findall(r"^  (\w+) +(.+)", done.stdout, re.MULTILINE))
    assert done.returncode == 2
    assert listed["review"] == import_module("build.measure.review").__doc__.splitlines()[0]
    assert "_figures" not in listed
    assert ("There is no tool" in done.stdout) == bool(name)


def test_a_tool_runs_as_a_module_from_the_root(monkeypatch, tmp_path):
    steps = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "install", steps.append)
    monkeypatch.setattr(run, "become", lambda *command: steps.append((os.getcwd(), *command[1:])))
    run.run_tool("bench", ["lab", "cores"])
    assert steps == [".[dev]", (str(run.ROOT), "-m", "build.bench.lab", "cores")]


@pytest.mark.parametrize("tool", TOOLS)
def test_every_tool_imports_and_answers_help(tool, monkeypatch, capsys):
    module = import_module(tool)
    assert module.__doc__
    if {"argparse", "new_parser"} & vars(module).keys():
        monkeypatch.setattr(sys, "argv", [tool, "--help"])
        with pytest.raises(SystemExit, match=r"^0$"):
            module.main()
        assert "usage:" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("measure.terror_ladder", ["nothing"], "there is no part 'nothing'"),
        ("measure.taps", ["--games", "0"], "must be at least 1"),
        ("bench.page", ["--against", "docs"], "docs has no index.html"),
    ],
)
def test_a_bad_argument_is_refused_with_its_reason(tool, arguments, complaint, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [tool, *arguments])
    with pytest.raises(SystemExit, match=r"^2$"):
        import_module(f"build.{tool}").main()
    assert complaint in capsys.readouterr().err


def test_two_sides_take_turns_at_going_first():
    assert list(taking_turns("ab", 2)) == [(0, "a"), (0, "b"), (1, "b"), (1, "a")]


def test_a_comparison_divides_our_time_by_the_other():
    assert compared([1, 2, 6], [4, 4, 4], digits=1) == ("2.0 s", "4.0 s", "0.50", "0.25 to 1.50")


def test_studies_are_compared_with_the_command_that_is_named(monkeypatch, capsys):
    other = shlex.join([sys.executable, "-c", """print('{"seconds": 5000, "games": 5}')"""])
    monkeypatch.setattr(studies, "GAMES", {"normal": 2})
    monkeypatch.setattr(sys, "argv", ["studies", "--runs", "1", "--against", other])
    studies.main()
    assert "| 1000.000 s | 0.00 |" in capsys.readouterr().out


def test_a_win_rate_has_wilsons_interval_and_counts_shared_wins_in_part():
    assert win_rate([1] * 25 + [0] * 175) == pytest.approx((0.125, 0.0861, 0.1780), abs=1e-4)
    assert win_rate([1 / 3, 1, 0, 0])[0] == pytest.approx(1 / 3)
