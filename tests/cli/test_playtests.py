"""``pygames playtests``, on games that bots have played and that are entered as people's."""

import json

import pytest

from pygames.cli.main import main
from pygames.playtests import bots
from pygames.playtests.reply import reply_json, reply_route
from pygames.records import record_json
from tests.playtests.people import game, sent


def run(capsys, *arguments):
    status = main([*map(str, arguments)])
    return status, capsys.readouterr()


def lines(output):
    return [json.loads(line) for line in output.out.splitlines()]


def without_players(figures):
    return [{name: cell for name, cell in each.items() if name != "bots"} for each in figures]


@pytest.mark.parametrize(("seats", "rule"), [(4, "assist_value=1"), (3, "dummies=1")])
def test_the_figures_equal_those_of_simulate_for_the_same_games(tmp_path, capsys, seats, rule):
    flags = f"--games 35 --jobs 1 --seats {seats} --levels easy --rule {rule} --json".split()
    (study,) = lines(run(capsys, "simulate", "terror", *flags, "--records", tmp_path)[1])
    for file in tmp_path.iterdir():
        record = json.loads(file.read_text("utf-8"))
        record["seats"] = [{"detective": seat["detective"]} for seat in record["seats"]]
        file.write_text(json.dumps(record), "utf-8")
    status, output = run(capsys, "playtests", tmp_path, tmp_path, "--json")
    (group,) = lines(output)
    name, value = rule.split("=")
    assert status == 0
    assert (group["rules"], group["seats"], group["games"]) == ({name: int(value)}, seats, 35)
    assert without_players(group["figures"]) == without_players(study["figures"])


def test_a_bad_file_gets_its_error_line_and_the_others_are_still_read(tmp_path, capsys):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "reply.txt").write_text(reply_json([sent(game(1))]), "utf-16")
    (tmp_path / "chat.TXT").write_text(
        f"[9:30] Ben: https://a.example/#{reply_route([sent(game(2))])}!"
    )
    (tmp_path / "bad.json").write_text(record_json(game(3)).replace("deal ", "deal R9 ", 1))
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    status, output = run(capsys, "playtests", tmp_path, tmp_path / "missing.json", "--json")
    bad, missing, group = lines(output)
    assert status == 2
    assert (bad["file"], bad["move"]) == (str(tmp_path / "bad.json"), 1)
    assert "R9" in bad["error"]
    assert missing["file"].endswith("missing.json")
    assert group["games"] == 2


def test_games_with_bots_count_only_on_request(tmp_path, capsys):
    record = json.loads(record_json(game(1)))
    record["seats"][1]["bot"] = "easy"
    (tmp_path / "solo.json").write_text(json.dumps(record))
    assert lines(run(capsys, "playtests", tmp_path, "--json")[1])[0]["games"] == 0
    assert (
        lines(run(capsys, "playtests", tmp_path, "--json", "--count", "bots")[1])[0]["games"] == 1
    )
    assert "Choose from" in run(capsys, "playtests", tmp_path, "--count", "robots")[1].err


@pytest.mark.parametrize(
    ("flag", "start"), [([], "Draft 14"), (["--csv"], "draft,"), (["--html"], "<!doc")]
)
def test_each_kind_of_output_compares_with_the_bots(tmp_path, capsys, monkeypatch, flag, start):
    monkeypatch.setattr(bots, "DEALS", 2)
    reply = reply_json([sent(game(1), answers=(("Why?", "Because\x1b[2J"),))])
    (tmp_path / "reply.json").write_text(reply)
    output = run(capsys, "playtests", tmp_path, "--bots", *flag)[1].out
    assert output.startswith(start)
    assert "Bots need" in output
    assert "Because" in output
    assert "\x1b" not in output
