from dataclasses import replace

import pytest

from build.train import casebook as tool
from pygames.noir.casebook.book import Episode, book, episode_of
from pygames.noir.casebook.goals import Goal
from pygames.noir.casebook.progress import EPISODES
from pygames.noir.options import OPTIONS
from tests.noir.positions import FIVE_TYPES, dealt_fairly, do, table


@pytest.mark.parametrize("number", EPISODES)
def test_the_stored_solution_earns_all_three_stars(number):
    episode = book()[str(number)]
    assert episode.stars(dealt_fairly(episode.solution())) == [True] * 3


def test_each_episode_has_a_twist_of_its_own_and_the_last_chapter_the_second_deck():
    records = [episode.record for episode in book().values()]
    assert [record.deck for record in records] == [None] * 20 + ["reel"] * 10
    assert all(r.rules == OPTIONS.changed(OPTIONS.check(r.rules)) for r in records)
    assert len({(record.deck, *sorted(record.rules.items())) for record in records}) == len(
        EPISODES
    )
    assert all(first.kind != second.kind for first, second in (c.goals for c in book().values()))


@pytest.mark.parametrize(
    "change",
    [{"deal": 1}, {"rules": {}}, {"deck": "reel"}, {"notes": {"case": "31"}}, {"notes": {}}],
)
def test_a_note_alone_does_not_make_a_game_an_episode(change):
    episode = book()["3"]
    assert episode_of(episode.record) == episode
    assert episode_of(replace(episode.record, **change)) is None


@pytest.mark.parametrize(
    ("kind", "met", "missed"),
    [
        ("turns", 1, 0),
        ("madness", 2, 1),
        ("victims", 3, 4),
        ("haul", 1, 2),
        ("short", 6, 5),
        ("closings", 1, 2),
    ],
)
def test_a_goal_is_met_up_to_its_bound(kind, met, missed):
    end = table({"puzzles": 1}, [f"{FIVE_TYPES} a"], madness="f6 f7", a="person any any puzzle")
    do(end, "close v1 a")
    assert Goal(kind, met).is_met(end)
    assert not Goal(kind, missed).is_met(end)
    assert Goal("expert").is_met(end)
    assert not Goal("six_types").is_met(end)


def test_short_cases_must_all_be_short_and_one_good_case_is_enough_for_the_other_goals():
    end = table({"puzzles": 1}, [f"{FIVE_TYPES} a"], a="person any any puzzle")
    do(end, "close v1 a")
    (long,) = end.closed_cases
    end.closed_cases += (long._replace(clues=long.clues[:5], kept=()),)
    assert not Goal("short", 5).is_met(end)
    assert Goal("short", 6).is_met(end)
    assert Goal("haul", 1).is_met(end)


def test_the_tool_only_appends_an_episode_that_is_won(monkeypatch, tmp_path):
    monkeypatch.setattr(tool, "DEALS_FILE", tmp_path / "deals.txt")
    monkeypatch.setattr(tool, "on_all_cores", map)
    monkeypatch.setattr("sys.argv", ["casebook"])
    monkeypatch.setattr(tool, "EPISODES", [9, 1])
    tool.DEALS_FILE.write_text("as it was\n")
    tool.main()
    kept, (deal, par, letters) = map(str.split, tool.DEALS_FILE.read_text().splitlines())
    episode = Episode(1, int(deal), int(par), letters)
    assert kept == ["as", "it", "was"]
    assert all(episode.stars(dealt_fairly(episode.solution())))
