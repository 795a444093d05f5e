"""The tools of build/: how run.py reaches them, and the docs' tables that they write."""

import os
import re
import subprocess
import sys
from importlib import import_module

import pytest

from build import run
from build.measure import _docs
from build.measure._docs import Figures
from build.measure._wins import win_rate

TOOLS = [f"build.{folder}.{name}" for folder in run.FOLDERS for name in run.tools(folder)]
FIRST = "<!-- figures: a -->\nold\n<!-- end -->\n"
SECOND = "間\n<!-- figures: ab -->\nother\n<!-- end -->\n"


@pytest.mark.parametrize("name", [[], ["nothing"], ["_docs"]])
def test_a_missing_or_unknown_name_lists_the_tools(name):
    command = [sys.executable, run.__file__, "measure", *name]
    done = subprocess.run(command, capture_output=True, text=True)
    listed = dict(re.findall(r"^  (\w+) +(.+)", done.stdout, re.MULTILINE))
    assert done.returncode == 2
    assert listed["review"] == import_module("build.measure.review").__doc__.splitlines()[0]
    assert "_docs" not in listed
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


def test_every_marked_table_has_exactly_one_tool():
    declared = [
        item
        for tool in TOOLS
        for value in vars(import_module(tool)).values()
        for item in (value.values() if isinstance(value, dict) else [value])
        if isinstance(item, Figures)
    ]
    marked = []
    for doc in _docs.DOCS.glob("*.md"):
        text = doc.read_text("utf-8")
        names = re.findall(r"<!-- figures: (.*?) -->", text)
        assert len(names) == len(set(names)) == text.count("<!-- end -->"), doc
        marked += [Figures(doc.name, name) for name in names]
    assert sorted(declared) == sorted(marked)


@pytest.fixture
def doc(monkeypatch, tmp_path):
    monkeypatch.setattr(_docs, "DOCS", tmp_path)
    return tmp_path / "page.md"


@pytest.mark.parametrize("write", [True, False])
def test_a_table_is_printed_and_replaces_only_its_block(doc, capsys, write):
    doc.write_text(f"Before\n{FIRST}{SECOND}", "utf-8")
    Figures(doc.name, "a").publish(("x", "y"), [(r"\1", 2)], write=write, align="lr")
    table = "| x | y |\n|---|--:|\n| \\1 | 2 |"
    assert table in capsys.readouterr().out
    block = FIRST.replace("old", table) if write else FIRST
    assert doc.read_text("utf-8") == f"Before\n{block}{SECOND}"


@pytest.mark.parametrize("text", [SECOND, FIRST * 2, "<!-- figures: a -->\n" + SECOND])
def test_a_missing_doubled_or_unended_marker_is_refused(doc, text):
    doc.write_text(text, "utf-8")
    with pytest.raises(SystemExit, match=r"docs/page\.md needs exactly one <!-- figures: a -->"):
        Figures(doc.name, "a").replace("new")
    assert doc.read_text("utf-8") == text


def test_a_win_rate_has_wilsons_interval_and_counts_shared_wins_in_part():
    assert win_rate([1] * 25 + [0] * 175) == pytest.approx((0.125, 0.0861, 0.1780), abs=1e-4)
    assert win_rate([1 / 3, 1, 0, 0])[0] == pytest.approx(1 / 3)
