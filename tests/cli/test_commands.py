import doctest
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pygames
from pygames.cli.main import main
from pygames.records import record_data
from tests.faults import FOLDER
from tests.shell import real_cards

FINISHED = Path(__file__).parents[1] / "terror/records/terror-01.json"
RECORD = json.loads(FINISHED.read_text())
COMMAND = [sys.executable, "-m", "pygames.cli"]


@pytest.fixture
def write(tmp_path):
    def write(content, name="game.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return str(path)

    return write


def first_moves(count):
    return RECORD | {"moves": RECORD["moves"][:count]}


def answers(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_bad_files_get_their_own_lines_and_the_others_are_still_read(write, tmp_path, capsys):
    files = [
        str(tmp_path / "missing.json"),
        str(tmp_path),
        write(b" " * 2_000_000, "large.json"),
        write(b"\xff\xfe\xfd", "binary.json"),
        write(RECORD | {"moves": [*RECORD["moves"], "wolf pass"]}),
        str(FINISHED),
    ]
    assert main(["replay", *files, "--json"]) == 2
    *errors, good = answers(capsys)
    causes = ("cannot be read", "directory", "1 MB", "not a text file", "already over")
    assert all(cause in line["error"] for cause, line in zip(causes, errors, strict=True))
    assert [line.get("move") for line in errors] == [None] * 4 + [len(RECORD["moves"]) + 1]
    assert good == RECORD["expect"]


def test_replay_prints_for_people(capsys):
    assert main(["replay", str(FINISHED)]) == 0
    assert f"winners: {RECORD['expect']['winners'][0]}" in capsys.readouterr().out


def test_a_hint_is_a_legal_move_of_that_seat_and_repeats(write, capsys):
    seat, path = RECORD["seats"][1]["detective"], write(first_moves(1))
    assert main(["hint", path, path, "--seat", seat.upper(), "--seed", "5", "--json"]) == 0
    one, again = answers(capsys)
    assert one == again == pygames.hint(first_moves(1), seat=seat, seed=5)
    assert one["move"].startswith(f"{seat} place")
    assert pygames.replay(RECORD | {"moves": [RECORD["moves"][0], one["move"]]}) == {"over": False}


@pytest.mark.parametrize(
    ("moves", "seat", "told"),
    [
        (None, None, "already over"),
        (0, None, "dealer"),
        (1, "holmes", "not at this table"),
        (2, RECORD["moves"][1].split()[0], "nothing to decide"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(moves, seat, told):
    with pytest.raises(pygames.PygamesError) as refusal:
        pygames.hint(json.dumps(first_moves(moves)), seat=seat)
    assert told in str(refusal.value)


def test_a_deck_comes_out_as_a_record_holds_it(capsys):
    path = str(Path(pygames.__file__).with_name("noir") / "decks/bell/cards.csv")
    assert main(["deck", path, "--json"]) == 0
    (answer,) = answers(capsys)
    assert pygames.replay({"format": 1, "game": "noir", "moves": [], **answer})["over"] is False
    assert answer["warnings"] == []
    assert main(["deck", path]) == 0
    assert f"{len(answer['deck'])} cards" in capsys.readouterr().out


def test_a_deck_that_cannot_be_won_is_accepted_with_a_warning(capsys):
    path = str(FOLDER / "four-puzzle-types.csv")
    assert main(["deck", path, "--json"]) == 0
    assert "This deck cannot be won at the Normal level" in answers(capsys)[0]["warnings"][0]
    for command in (["deck"], ["simulate", "noir", "--games", "1", "--deck"]):
        assert main([*command, path]) == 0
        assert "warning: This deck cannot be won at the Normal level" in capsys.readouterr().err


def test_an_ambiguous_deck_names_the_flag_that_settles_it(capsys):
    command = ["deck", str(FOLDER / "windows-1252.csv"), "--json"]
    assert main(command) == main([*command, "--encoding", "cp1252"]) == 0
    guessed, told = answers(capsys)
    assert "D騁ective Roux" in str(guessed["deck"])
    assert "--encoding cp1252" in guessed["warnings"][0]
    assert "Détective Roux" in str(told["deck"])
    assert told["warnings"] == []


def test_a_resigned_game_says_so_and_gets_no_hint(write, capsys):
    game = first_moves(5) | {"resigned": True}
    assert pygames.replay(game) == pygames.replay(first_moves(5)) | {"resigned": True}
    assert main(["replay", write(game)]) == 0
    assert capsys.readouterr().out.endswith(": the game was given up\n")
    with pytest.raises(pygames.PygamesError, match="given up"):
        pygames.hint(game)


@pytest.mark.parametrize(
    "line",
    ["", "dance", "replay", "hint x --level boss", "hint x --seed -1", "serve --port 70000",
     "deck x --encoding hex",
     "simulate chess", "simulate terror --jobs 0", "simulate terror --json --csv"],
)  # fmt: skip
def test_a_bad_flag_gets_one_line(line, capsys):
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert stop.value.code == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_console_without_japanese_gets_escapes(write):
    done = subprocess.run(
        [*COMMAND, "replay", write(RECORD, "記録.json")],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\\u8a18" in done.stdout


def test_a_reader_that_stops_early_causes_no_complaint():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", str(FINISHED)], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_importing_the_package_loads_nothing_else():
    code = "import sys, pygames; print([name for name in sys.modules if 'pygames' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "['pygames']"


def test_the_manuals_python_example_runs():
    manual = Path(__file__).parents[2] / "docs/commands.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("make", [real_cards.followed, real_cards.sheet])
def test_a_game_with_real_cards_is_replayed_but_gets_no_hint(make, write, capsys):
    finished = write(record_data(make()), "finished.json")
    unfinished = write(record_data(real_cards.reopened(make())), "unfinished.json")
    assert main(["replay", finished, unfinished, "--json"]) == 0
    assert [answer["over"] for answer in answers(capsys)] == [True, False]
    assert main(["hint", unfinished, "--json"]) == 2
    assert "real cards" in answers(capsys)[0]["error"]
