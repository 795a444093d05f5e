import csv
import io
import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import pygames
from pygames.cli import pool
from pygames.cli.main import main
from pygames.cli.parser import make_parser
from pygames.cli.simulate import progress_line
from pygames.cli.study_flags import study_from
from pygames.lab.play_games import DealBatch
from pygames.lab.run import Run
from pygames.lab.study import new_study
from pygames.lab.totals import Totals
from pygames.match.headless import play_out
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.files import write_deck
from pygames.records import record_from_json
from pygames.registry import GAMES

STYLES = GAMES["terror"].styles
TERROR = ["simulate", "terror", "--bots", "random,random,random"]
DECK = str(Path(pygames.__file__).with_name("noir") / "decks/bell/cards.csv")


@pytest.fixture
def output(capsys):
    def output(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return output


def test_the_figures_are_those_of_the_written_records(output, tmp_path):
    found = json.loads(output(*TERROR, "--games", "30", "--records", str(tmp_path), "--json"))
    records = [json.loads(path.read_text()) for path in tmp_path.iterdir()]
    ends = [pygames.replay(record) for record in records]
    assert found["games"] == len(records) == 30
    assert found["moves"] == sum(len(record["moves"]) for record in records)
    assert found["mean_winning_score"] == sum(max(end["scores"].values()) for end in ends) / 30
    for seat, rate in enumerate(found["win_rate"]):
        won = sum(
            (record["seats"][seat]["detective"] in end["winners"]) / len(end["winners"])
            for record, end in zip(records, ends, strict=True)
        )
        assert rate == pytest.approx(won / 30)


def test_any_number_of_jobs_gives_the_same_figures(output):
    flags = [*TERROR, "--games", "40", "--compare", "skills=false", "--json", "--jobs"]
    one, three = (json.loads(output(*flags, jobs)) | {"seconds": 0} for jobs in "13")
    assert one == three
    assert one["figures"] != json.loads(output(*flags, "1", "--seed", "1"))["figures"]


def test_comparisons_build_on_the_rules_and_deck_given(output):
    flags = (
        "--bots random --games 1 --rule victims=6 --compare puzzles=4,victims=5 --compare veteran"
    )
    found = output("simulate", "noir", *flags.split(), "--compare-deck", DECK, "--json")
    variants = json.loads(found)["study"]["variants"]
    assert [variant["rules"] for variant in variants] == [
        {"victims": 6},
        {"puzzles": 4},
        {"keys_spent": True, "long_case": 7},
        {"victims": 6},
    ]
    assert ["deck" in variant for variant in variants] == [False, False, False, True]


def test_a_ready_made_study_seats_its_guest_at_each_table(output):
    flags = ["--study", "last_minute", "--levels", "easy", "--seats", "3,4", "--games", "1"]
    tables = json.loads(output("simulate", "terror", *flags, "--json"))["study"]["tables"]
    assert tables == ["last_minute_martyr:easy" + ",easy" * rivals for rivals in (2, 3)]


@pytest.mark.parametrize(
    ("flags", "tables"),
    [
        ("simulate terror", [["mixed:normal"] * 4]),
        ("simulate terror --seats 3", [["mixed:normal"] * 3]),
        ("simulate terror --levels normal", [["normal"] * 4]),
        (
            "simulate terror --levels bluffer:hard,mixed:easy",
            [["bluffer:hard"] * 4, ["mixed:easy"] * 4],
        ),
        (
            "simulate terror --bots ｍｉｘｅｄ：ＨＡＲＤ，easy，worrier：\u3000easy",
            [["mixed:hard", "easy", "worrier:easy"]],
        ),
        (
            "simulate terror --study last_minute",
            [["last_minute_martyr:normal", *["mixed:normal"] * 3]],
        ),
        ("simulate noir", [["normal"]]),
    ],
)
def test_the_bots_are_mixed_unless_others_are_named(flags, tables):
    study = study_from(make_parser().parse_args(flags.split(" ")))
    assert list(map(list, study.tables)) == tables


def test_a_written_record_holds_the_styles_that_played_it(output, tmp_path):
    flags = ["--levels", "mixed:easy", "--games", "1", "--records", str(tmp_path), "--json"]
    found = json.loads(output("simulate", "terror", *flags))
    (path,) = tmp_path.iterdir()
    record = record_from_json(path.read_text())
    assert found["figures"][0]["bots"] == ",".join(["mixed:easy"] * 4)
    assert len({seat.style for seat in record.seats} & set(STYLES.characters)) == 4
    bots = [seat.styled_bot for seat in record.seats]
    assert play_out(replace(record, moves=()), bots)[0] == record


@pytest.mark.parametrize("command", ["simulate", "tune"])
def test_the_help_names_the_styles(command, capsys):
    with pytest.raises(SystemExit):
        make_parser().parse_args([command, "--help"])
    told = capsys.readouterr().out
    assert [style for style in ("mixed:LEVEL", *STYLES.all) if style not in told] == []


def test_noir_refuses_a_style_as_it_does_any_unknown_level(capsys):
    assert main(["simulate", "noir", "--levels", "mixed:easy"]) == 2
    assert "“mixed:easy”. Choose from: random, easy, normal, hard." in capsys.readouterr().err


def test_table_csv_and_report_tell_the_same_figure(output):
    flags = [*TERROR, "--games", "10", "--jobs", "1"]
    rows = csv.DictReader(io.StringIO(output(*flags, "--csv")))
    score = next(float(row["value"]) for row in rows if row["measure"] == "winning_score")
    assert f" {score:.1f} " in output(*flags)
    page = output(*flags, "--html", "--language", "ja")
    assert f">{score:.1f}<" in page
    assert "勝者の得点" in page


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--rule assist=1", "assist_value, martyr_bonus"),
        ("--rule assist_value=9", "0 to 6"),
        ("--rule assist_value", "NAME=VALUE"),
        ("--compare finale=never", "settle, coop_only, as_written"),
        ("--bots hard,hard", "3, 4, 5"),
        ("--bots hard,hard,boss", "easy, normal, hard"),
        ("--levels ｂｌｕｆｅｒ：hard", "style “blufer”. Choose from: mixed, bluffer, show_off"),
        ("--levels mixed:hrad", "level “hrad”. Choose from: easy, normal, hard."),
        ("--levels mixed", "mixed:easy, mixed:normal, mixed:hard"),
        ("--levels :hard", "easy, normal, hard"),
        ("--levels mixed:random", "cannot have a playing style"),
        ("--bots easy,easy,easy --seats 4", "--seats"),
        ("--study why", "assist, martyr"),
        ("--games 0", "1 to"),
        ("--deck missing.csv", "missing.csv"),
    ],
)
def test_a_bad_choice_is_refused_before_any_game(flags, told, tmp_path, capsys):
    assert main(["simulate", "terror", *flags.split(), "--records", str(tmp_path / "out")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert told in line
    assert not (tmp_path / "out").exists()


def test_a_records_directory_that_is_a_file_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([*TERROR, "--records", str(tmp_path / "file")]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_an_error_of_the_system_is_json_too(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([*TERROR, "--records", str(tmp_path / "file"), "--json"]) == 2
    out, err = capsys.readouterr()
    assert "File exists" in json.loads(out)["error"]
    assert not err


def test_overwriting_records_succeeds_with_a_warning(tmp_path, capsys):
    flags = [*TERROR, "--jobs", "1", "--records", str(tmp_path), "--games"]
    assert main([*flags, "2"]) == 0
    assert not capsys.readouterr().err
    assert main([*flags, "3"]) == 0
    assert "warning: 2 files that were already in" in capsys.readouterr().err


def test_windows_gets_no_more_processes_than_it_can_wait_on(monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pool, "play", lambda run, jobs, *_: asked.append(jobs))
    main([*TERROR, "--jobs", "64", "--json"])
    assert asked == [61]


def test_a_decks_name_is_no_formula_in_the_csv(tmp_path, capfd):
    path = tmp_path / "＝1+1.csv"
    path.write_bytes(write_deck(FIRST_DECK.rows))
    assert main(["simulate", "noir", "--games", "1", "--deck", str(path), "--csv"]) == 0
    assert ",'＝1+1," in capfd.readouterr().out


def test_progress_shows_the_part_done_and_the_time_left():
    run = Run(new_study("terror", 2000))
    run.add_result(DealBatch(0, 0, 500), Totals(deals=500, seconds=50))
    assert progress_line(run, 2) == f"[{'#' * 6}{'.' * 18}] 500 of 2,000 games, 1:15 left"


def test_a_sweep_plays_each_value_on_top_of_the_rules_given(output):
    def swept(flags):
        found = json.loads(
            output(*f"simulate terror --levels random --games 2 --json {flags}".split())
        )
        assert len(found["findings"]) == 3
        return [variant["rules"] for variant in found["study"]["variants"]]

    assert swept("--sweep wolf_leads=2,５,2 --rule skills_from=1") == [
        {"skills_from": 1, "wolf_leads": 2},
        {"skills_from": 1},
    ]
    assert swept("--sweep dummies --seats 3,5") == [{}, {"dummies": 1}]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--sweep luck", "assist_value"),
        ("--sweep wolf_leads=1,9", "0 to 5"),
        ("--sweep wolf_leads=", "0 to 5"),
        ("--sweep dummies=0,2 --seats 3", "at least two"),
        ("--sweep skills --compare balanced", "cannot go with"),
    ],
)
def test_a_bad_sweep_is_refused(flags, told, capsys):
    assert main(["simulate", "terror", *flags.split()]) != 0
    assert told in capsys.readouterr().err
