import json
import os
import signal
import tempfile
from pathlib import Path

import pytest

from pygames.cli import pool
from pygames.cli.main import main
from pygames.core.options import format_value
from tests.lab.made_up_games import made_up_batch

TINY = "tune terror --bots random,random,random --games 60"
MADE_UP = "tune terror --skills scotch --seats 5 --jobs 1"


@pytest.fixture
def run(capsys):
    def run(command, *more, status=0):
        assert main([*command.split(), *map(str, more)]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def found(run):
    def found(command, *more, status=0):
        return json.loads(run(command, *more, "--json", status=status).out) | {"seconds": 0}

    return found


def test_two_jobs_find_what_one_does(found):
    assert found(TINY, "--jobs", 2) == found(TINY, "--jobs", 1)


def test_simulate_gives_a_drafts_figures_from_its_rules_and_seed(found):
    draft = found(TINY, "--rule", "suit_values=1 2 3 4 5", "--jobs", 1)["nearest"]
    rules = [f"--rule={name}={format_value(value)}" for name, value in draft["rules"].items()]
    flags = f"--bots random,random,random --jobs 1 --games {draft['games']} --seed {draft['seed']}"
    assert found(f"simulate terror {flags}", *rules)["figures"] == draft["figures"]


def test_the_text_gives_the_answer_the_changes_and_the_flag(run, monkeypatch):
    monkeypatch.setattr(pool, "play_batch", made_up_batch)
    out, err = run(MADE_UP)
    assert out.startswith("Found 1 level draft.\n")
    assert "\n  Scotch’s Hero Time counts 1 in a clash, not 3.\n" in out
    assert out.endswith("\n  --rule scotch_clash=1\n")
    assert "0 games, 0 found" in err
    assert run(MADE_UP, "--language", "ja").out.startswith("互角になる案が1つ見つかりました。")


@pytest.mark.skipif(os.name != "posix", reason="sends a terminal's signal")
@pytest.mark.parametrize("names_a_file", [True, False])
def test_ctrl_c_loses_nothing(run, found, monkeypatch, tmp_path, names_a_file):
    def interrupted(study, batch, play):
        if batch.start <= 300 < batch.stop:
            signal.raise_signal(signal.SIGINT)
        return made_up_batch(study, batch)

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(pool, "play_batch", interrupted)
    flags = ["--resume", tmp_path / "search.txt"] if names_a_file else []
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        out, err = run(MADE_UP, "--json", *flags, status=130)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert not json.loads(out)["complete"]
    assert json.loads(out)["games"] > 300
    again = err.rpartition("To go on: pygames ")[2]
    assert [Path(again.split()[-1])] == list(tmp_path.iterdir())
    monkeypatch.setattr(pool, "play_batch", made_up_batch)
    assert found(again, "--jobs", 1) == found(MADE_UP)


def test_a_file_with_another_search_or_with_none_is_left_alone(run, tmp_path):
    file = tmp_path / "search.txt"
    file.touch()
    run(TINY, "--jobs", 1, "--resume", file)
    kept = file.read_text()
    assert "other flags" in run(TINY, "--seed", 1, "--resume", file, status=2).err
    assert file.read_text() == kept
    file.write_text("My notes")
    assert "no saved search" in run(TINY, "--resume", file, status=2).err
    assert file.read_text() == "My notes"


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("noir", "noir has no characters with skills"),
        ("terror --skills wolf,holmes", "There is no skill “holmes”. Choose from: scotch, wolf"),
        ("terror --seats 3,4", "one table"),
        ("terror --seats 3 --rule dummies=2", "dummies"),
        ("terror --games 0", "games"),
        ("terror --resume no/such/folder/search.txt", "search.txt: No such file"),
    ],
)
def test_a_bad_flag_gets_one_line(run, flags, complaint):
    out, err = run(f"tune {flags}", status=2)
    assert not out
    assert complaint in err
    assert err.count("\n") == 1
