"""The test command runs the linters beside pytest, and reports on each."""

import sys
from pathlib import Path

import pytest

from build import run

PYTHON = Path(sys.executable)


@pytest.fixture(autouse=True)
def nothing_to_install(monkeypatch):
    monkeypatch.setattr(run, "PYTHON", PYTHON)
    monkeypatch.setattr(run, "install", lambda requirement: None)
    monkeypatch.setattr(run, "ensure_browser", lambda: None)
    monkeypatch.setattr(run, "has_japanese_font", lambda: True)


@pytest.mark.parametrize(
    ("tests_pass", "linters_status", "status", "summary"),
    [
        (True, 0, 0, "All checks passed."),
        (True, 1, 1, "Failed: style"),
        (False, 0, 1, "Failed: tests"),
    ],
)
def test_any_check_that_fails_fails_the_command(
    monkeypatch, capsys, tests_pass, linters_status, status, summary
):
    linter = [PYTHON.name, "-c", f"print('3 files read'); exit({linters_status})"]
    monkeypatch.setattr(run, "LINTERS", {"style": linter})
    monkeypatch.setattr(run, "succeeds", lambda *command: tests_pass)
    assert run.test([]) == status
    assert capsys.readouterr().out.endswith(f"== style\n3 files read\n\n{summary}\n")
