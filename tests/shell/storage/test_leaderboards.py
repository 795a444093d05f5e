"""Leaderboards by name, for the evening and for all time."""

import json
from dataclasses import replace

import pytest

from harness.positions import NAMES, eventful_game, squad
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.leaderboards import ranked
from pygames.terror.game import GAME
from tests.fakes import Player
from tests.shell.games import open_table, saved
from tests.shell.storage.games import Tab, finished

HOUR = 3600


def among(*names, deal=1, bots=0):
    seats = squad(len(names) + bots, len(names), "easy")
    seats = (
        tuple(seat._replace(name=name) for seat, name in zip(seats, names, strict=False))
        + seats[len(names) :]
    )
    start = Record("terror", seats=seats, deal=deal, bot_seed=deal, id=f"night{deal}")
    return play_out(start, ["random"] * len(seats))[0]


def table(ladder):
    return {standing.name: standing[2:] for standing in ranked(ladder)}


def leaderboards(tab):
    return tab.another().history.totals().leaderboards["terror"]


def expected(*records):
    found = {}
    for record in records:
        shares, scores = GAME.outcome(replay(record))
        for seat in record.people:
            played, won, points = found.get(record.seats[seat].name, (0, 0, 0))
            found[record.seats[seat].name] = (
                played + 1,
                won + (shares[seat] > 0),
                points + scores[seat],
            )
    return found


def test_people_are_counted_by_name_whatever_their_seat_and_bots_and_solo_games_are_not():
    tab, games = Tab(), [among("Aoi", "Ben", "Cy"), among("Cy", "Aoi", deal=2, bots=2)]
    for record in (
        *games,
        finished(3),
        replace(among("Aoi", "Ben", "Cy", deal=4), moves=(), resigned=True),
    ):
        tab.play(record)
    ever = table(leaderboards(tab).ever)
    assert ever == expected(*games)
    assert [won for _, won, _ in ever.values()] == sorted(
        (won for _, won, _ in ever.values()), reverse=True
    )


def test_a_name_is_one_person_however_it_is_typed_and_namesakes_at_one_table_are_two():
    tab = Tab()
    tab.play(among("aoi", "Ben", "Ben"))
    tab.play(among("ＡＯＩ", "", "", deal=2))
    played = sorted((standing.name, standing.played) for standing in ranked(leaderboards(tab).ever))
    assert played == [("", 1), ("", 1), ("Ben (2)", 1), ("Ben (3)", 1), ("ＡＯＩ", 2)]


def test_an_evening_runs_past_midnight_and_ends_with_a_long_gap():
    tab, games = Tab(), [among("Aoi", "Ben", "Cy", deal=deal) for deal in range(4)]
    for record, gap in zip(games, (0, 20, 5, 5), strict=True):
        tab.device.now += gap * HOUR
        tab.play(record)
    assert table(leaderboards(tab).evening) == expected(*games[1:])
    assert leaderboards(tab).this_evening(tab.now() + HOUR) == ranked(leaderboards(tab).evening)
    assert leaderboards(tab).this_evening(tab.now() + 7 * HOUR) == []
    assert table(leaderboards(tab).ever) == expected(*games)


def as_released(tab):
    """Store results without placings, and totals without leaderboards."""
    for key, text in tab.disk.data.items():
        data = json.loads(text)
        data.pop("standings", None)
        data.get("result", {}).pop("placings", None)
        tab.disk.data[key] = json.dumps(data, separators=(",", ":"))


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("deleted", [False, True])
def test_leaderboards_outlast_deletion_and_travel_in_a_backup_even_for_older_results(old, deleted):
    tab, record = Tab(), among("Aoi", "Ben", "Cy")
    tab.play(record)
    if old:
        as_released(tab)
    tab = tab.another()
    if deleted:
        tab.delete_finished(record.id)
    elsewhere = Tab()
    for _ in range(2):
        elsewhere.restore(write_backup(tab))
    assert table(leaderboards(tab).ever) == table(leaderboards(elsewhere).ever) == expected(record)


def test_the_ending_and_the_home_page_show_them_and_a_rematch_is_one_tap():
    player = open_table(eventful_game())
    assert "Tonight’s standings" in player.text
    assert "All-time standings" in player.text
    player.tap("rematch")
    assert saved(player).seats == eventful_game().seats
    assert len(saved(player).moves) == 1
    home = Player("/", storage=player.device.storage)
    text = " ".join(home.text.split())
    assert "No bots Original 1 – – – " in text
    assert "Tonight" in text
    assert all(
        f"{name} {figures[0]} {figures[1]} {figures[2]}" in text
        for name, figures in expected(eventful_game()).items()
    )
    home.device.now += 24 * HOUR
    home.app.signal("shown")
    assert "Tonight" not in home.text
    assert NAMES[0] in home.text
