"""The casebook as a player meets it."""

import json
import re
from dataclasses import replace

import pytest

from build.measure._figures import ROOT
from pygames.core.errors import NewerFormatError
from pygames.core.reading import check_format
from pygames.kit.learning import TUTORIAL, note_learnt
from pygames.match.headless import replay
from pygames.noir.casebook.book import book
from pygames.noir.casebook.progress import EPISODES, Progress
from pygames.noir.rules.grade import grade
from pygames.noir.ui.casebook import EMBLEMS
from pygames.noir.ui.links import deal_route
from pygames.records import record_json
from pygames.shell.storage.backup import write_backup
from tests.fakes import Dom, Player
from tests.noir.casebook.test_hints import spends_the_expert
from tests.noir.ui.tabletop import saved, taps_through
from tests.shell.games import pick, resign

FIRST = book()["1"]


def progress(player):
    return Progress(player.app.library.history.totals().lists)


def links(player):
    return [element["href"] for element in Dom(player.html).elements if "href" in element]


def taken(number=1, player=None):
    player = player or Player()
    player.go(f"/noir/casebook/{number}")
    player.tap("start")
    return player


def solve(player, episode=FIRST, turns=None):
    for taps in list(taps_through(episode.solution(), len(saved(player).moves)))[:turns]:
        for action in taps:
            player.tap(action)
    return player


def having_won(*numbers, **changes):
    """A player who has won these episodes. Each finished game is counted as it is opened."""
    player = Player()
    for number in numbers:
        record = replace(book()[str(number)].solution(), id=f"case{number}", **changes)
        player.device.storage.data["pygames:noir"] = record_json(record)
        player.go("/noir")
    return player


def test_a_win_earns_its_stars_tells_the_sequel_and_leads_to_the_next_episode():
    player = Player("/noir/casebook")
    assert "#/noir/casebook/2" not in links(player)
    solve(taken(1, player))
    assert "Heard thirteen" in player.text
    assert player.text.count("This game") == 3
    assert "#/noir/casebook/2" in links(player)
    assert "rematch" not in player.actions()
    later = player.reloaded("/noir/casebook")
    assert "3 of 90 stars" in later.text
    assert "#/noir/casebook/3" not in links(later)
    assert "Episode 2" in player.reloaded("/").text


def test_a_locked_episode_gives_nothing_away_and_cannot_be_started():
    player = Player("/noir/casebook/2")
    assert "start" not in player.actions()
    assert "Locksmith" not in player.text
    assert "Win episode 1 to open" in player.text


@pytest.mark.parametrize("number", ["0", "31", "x", "01"])
def test_an_unknown_episode_is_named(number):
    assert f"There is no episode “{number}”" in Player(f"/noir/casebook/{number}").text


def test_trying_again_is_never_assisted():
    player = solve(taken(), turns=2)
    for action in ("menu", "ask restart"):
        player.tap(action)
    assert "assisted" not in player.text
    player.tap("answer 0")
    assert not (saved(player).assisted)
    assert not (player.app.library.parked())
    resign(solve(player, turns=2))
    player.tap("restart")
    resign(player)
    solve(taken(1, player))
    assert progress(player).stars(1) == [True] * 3
    ((group, stats),) = player.app.library.history.totals().level_stats.items()
    assert (group.level, group.assisted, stats.played) == ("casebook", False, 3)


def test_an_episode_in_progress_goes_on_even_from_among_the_parked():
    player = solve(taken(), turns=2)
    moves = saved(player).moves
    player.go("/noir/deal/5")
    player.go("/noir/casebook/1")
    assert "Go on with the episode" in player.text
    player.tap("start")
    assert saved(player).moves == moves
    player.tap("menu")
    assert f"Win within {FIRST.par} turns" in player.text


def test_a_hint_says_first_that_it_costs_the_stars_and_a_new_try_is_clean():
    player = taken()
    player.tap("hint")
    assert "earns no stars" in player.text
    player.agree()
    assert saved(player).assisted
    for action in ("menu", "ask restart", "answer 0"):
        player.tap(action)
    assert not saved(player).assisted


def test_a_win_with_help_opens_the_next_episode_without_a_star():
    player = having_won(1, assisted=True)
    assert "earns no stars" in player.text
    assert player.text.count("Not yet") == 3
    assert (progress(player).next_episode, progress(player).total) == (2, 0)


def test_somebody_elses_win_is_no_progress():
    player = Player("/history")
    pick(player, "import", record_json(FIRST.solution()).encode())
    assert player.app.library.history.ids()
    assert progress(player).next_episode == 1


def test_progress_outlasts_its_games_and_merges_from_a_backup():
    there = having_won(2, 3)
    there.app.library.delete_finished("case2")
    backup = write_backup(there.app.library)
    here = having_won(1)
    here.go("/history")
    pick(here, "restore", backup)
    assert (progress(here).next_episode, progress(here).total) == (4, 9)
    stored = there.device.storage.data
    for text in (backup, stored["pygames:history:case2"], stored["pygames:history:case3"]):
        with pytest.raises(NewerFormatError):
            check_format(json.loads(text), 1)


def test_an_episode_is_graded_against_its_own_par():
    entry = having_won(21).app.library.history.get("case21")
    assert entry.result.grade == grade(replay(entry.record), book()["21"].par)


def test_the_book_has_an_ending():
    player = having_won(*range(1, 31))
    assert "the four dollars" in player.text
    assert "#/noir/casebook" in links(player)
    assert "with every star" in player.reloaded("/noir/casebook").text
    assert "90 of 90 stars" in player.reloaded("/").text


def test_the_set_up_does_not_take_over_a_twist():
    player = taken()
    player.go("/noir/new")
    assert "The standard rules." in player.text


def test_the_tutorial_leads_here():
    player = Player()
    player.app.autosave("lesson:noir", {"step": 99})
    player.go("/noir/tutorial")
    assert "#/noir/casebook/1" in links(player)


@pytest.mark.parametrize(("answer", "assisted"), [("answer 0", False), ("answer 1", True)])
def test_an_episode_whose_deal_was_begun_with_help_says_that_it_earns_no_stars(answer, assisted):
    player = Player(deal_route(FIRST.record))
    player.tap("hint")
    player.agree()
    taken(player=player)
    assert "earns no stars" in player.text
    player.tap(answer)
    assert saved(player).notes == FIRST.record.notes
    assert saved(player).assisted == assisted


def test_the_stars_of_an_earlier_try_stay_on_the_ending_of_a_resigned_one():
    player = taken(player=having_won(1))
    resign(player)
    assert player.text.count("Earlier") == 3


def test_undoing_an_ending_says_that_a_win_still_opens_the_next_episode():
    player = solve(taken())
    player.tap("undo")
    assert "opens the next episode but earns no stars" in player.text


def with_class(player, name):
    return [e for e in Dom(player.html).elements if name in e.get("class", "").split()]


def test_the_board_pins_the_won_episodes_and_marks_the_next():
    player = having_won(1, 2, 3, 4).reloaded("/noir/casebook")
    photos = with_class(player, "n-episode-photo")
    assert [photo["href"] for photo in photos] == [f"#/noir/casebook/{n}" for n in range(1, 6)]
    assert [photo.get("aria-current") for photo in photos] == [None] * 4 + ["step"]
    assert [main["href"] for main in with_class(player, "primary")] == ["#/noir/casebook/5"]
    assert "12 of 30 stars" in player.text
    assert "Four Funerals" not in player.text
    assert len(with_class(player, "is-closed")) == 2


@pytest.mark.parametrize("wins", [0, 1, 4])
def test_the_red_thread_grows_by_one_length_with_each_win(wins):
    html = having_won(*range(1, wins + 1)).reloaded("/noir/casebook").html
    threads = re.findall(r'n-thread is-(?:over|behind)"[^>]*><path d="([^"]*)"', html)
    assert "".join(threads).count("M") == wins


def test_each_episode_has_an_emblem_of_its_own_that_ships():
    shipped = (ROOT / "web/icons/noir.txt").read_text().split()
    assert len(set(EMBLEMS).intersection(shipped)) == len(EPISODES)


@pytest.mark.parametrize("route", ["/noir/casebook", "/noir/casebook/1", "/noir/new"])
def test_only_a_newcomer_is_offered_the_tutorial(route):
    offer = "New to the game?"
    player = Player(route)
    assert offer in player.text
    assert len(with_class(player, "primary")) == 1
    note_learnt(player.app, "noir", TUTORIAL)
    assert offer not in player.reloaded(route).text
    assert offer not in taken().reloaded(route).text


def test_an_episodes_page_has_a_sentence_for_each_rule_that_it_changes():
    text = having_won(1, 2).reloaded("/noir/casebook/3").text
    assert "A new victim comes after 3 discarded clocks, instead of 5." in text
    assert "You need 2 pieces to win." in text
    assert "There are 6 victims in all, instead of 5." in text
    assert "You lose at 6 madness, instead of the usual 5." in text


def test_the_first_hint_at_the_table_spares_the_expert_only_in_the_episode():
    def hinted_moves(player):
        player.tap("hint")
        player.agree()
        return player.app._screen.session.hint.plan

    assert any(map(spends_the_expert, hinted_moves(Player(deal_route(FIRST.record)))))
    assert not any(map(spends_the_expert, hinted_moves(taken())))
