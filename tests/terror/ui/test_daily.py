"""The deal of the day: what a day fixes, its par, the streak, links, and what is stored."""

import json
from binascii import crc32
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from pygames.core.bots import finish
from pygames.core.messages import LANGUAGES, Translator
from pygames.match.stand_in import play_for_person
from pygames.records import record_data
from pygames.shell.storage.backup import write_backup
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.ui.daily_deal import deal_of
from pygames.terror.ui.daily_tries import Try, tries
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.rival_styles import STYLES
from tests.fakes import FakeStorage, Player
from tests.shell.games import make_a_move, open_table, pick, played, saved
from tests.shell.storage.games import Tab, finished

YESTERDAY, TODAY, TOMORROW = "2027-01-14", "2027-01-15", "2027-01-16"
DAILY = "/terror/daily"
BOTS = MANIFEST.bots_version
#: When the hard bot's games of these days change, raise 24's bots_version, and add a line.
PAR_GAMES_OF = {3: 1999127527}
PAR_DAYS = (TODAY, TOMORROW, "2028-02-29", "2040-12-31")


@cache
def game_of(day, level):
    return finish(play_for_person(deal_of(day), level))


def score_of(day, level):
    return GAME.outcome(game_of(day, level).state).scores[0]


def whole(day, margin=0, level="easy", **changes):
    """A finished game of a day, with a par that its score is ``margin`` above."""
    notes = {"daily": day, "par": str(score_of(day, level) - margin), "bots": str(BOTS)}
    record = replace(game_of(day, level).record, notes=notes, id=level + day.replace("-", ""))
    return replace(record, **changes)


def after(*records, route=DAILY):
    tab = Tab()
    for record in records:
        tab.play(record)
        tab.device.now += 1
    return Player(route, storage=tab.disk)


def started(route=DAILY):
    player = Player(route)
    player.tap("start")
    return player


def pass_midnight(player):
    player.device.date = TOMORROW
    player.app.signal("shown")
    player.wait()


def kinds(player):
    return {day: each.kind for day, each in tries(player.app).items()}


def restore(player, other):
    player.go("/history")
    pick(player, "restore", write_backup(other.app.library))
    player.go(DAILY)


@pytest.mark.parametrize(
    ("day", "seats", "deal", "bot_seed"),
    [
        (
            "2027-01-15",
            "wolf you scotch glory_seeker hibachi worrier dokaben bluffer",
            116981211253737,
            668109628255643,
        ),
        (
            "2028-02-29",
            "wolf you hibachi worrier dokaben glory_seeker lloyd bluffer",
            113649258400137,
            262090444183518,
        ),
        (
            "2040-12-31",
            "scotch you wolf worrier dokaben bluffer hibachi show_off",
            197815487933644,
            517104401751568,
        ),
    ],
)
def test_a_day_gives_the_same_game_for_ever(day, seats, deal, bot_seed):
    record = deal_of(day)
    assert " ".join(f"{seat.role} {seat.style or 'you'}" for seat in record.seats) == seats
    assert (record.deal, record.bot_seed) == (deal, bot_seed)
    assert [seat.bot for seat in record.seats] == ["", "normal", "normal", "normal"]
    assert record.rules == {"first_season": 2}


def test_the_bots_version_goes_up_when_a_days_rivals_or_par_change():
    assert {seat.style for day in PAR_DAYS for seat in deal_of(day).seats[1:]} == set(STYLES)
    moves = [game_of(day, "hard").record.moves for day in PAR_DAYS]
    assert crc32(json.dumps(moves).encode()) == PAR_GAMES_OF[BOTS]


def test_a_player_who_makes_the_hard_bots_moves_scores_par():
    player = Player(DAILY)
    player.app.library.change_settings(auto_pass=False)
    assert f"Par   {score_of(TODAY, 'hard')} " in player.text
    player.tap("start")
    player.tap("hint")
    player.agree()
    while player.state != "over":
        player.tap("confirm")
        if player.state != "over":
            player.tap("hint")
    assert saved(player).moves == game_of(TODAY, "hard").record.moves
    assert "Level with par" in player.text
    assert kinds(player) == {TODAY: "helped"}


def test_a_start_before_par_is_known_waits_for_it():
    player = Player()
    player.device.address = DAILY
    player.app.navigate(DAILY)
    player.tap("start", wait=False)
    assert "Working out par" in player.text
    player.wait()
    par = str(score_of(TODAY, "hard"))
    assert saved(player).notes == {"daily": TODAY, "par": par, "bots": str(BOTS)}


def test_leaving_the_page_drops_a_start_that_was_waiting():
    player = Player()
    player.app.navigate(DAILY)
    player.tap("start", wait=False)
    player.go("/about")
    player.device.run()
    assert player.app.storage("terror").last_game() is None


@pytest.mark.parametrize(
    ("margin", "verdict"),
    [(3, "3 points better than par"), (0, "Level with par"), (-1, "1 point short of par")],
)
def test_the_ending_the_page_the_tile_and_the_line_give_one_verdict(margin, verdict):
    player = open_table(whole(TODAY, margin))
    assert '<div class="ending"><section class="t-par">' in player.html
    line = (
        f"24: Resonating Terror, {TODAY}. {verdict}. https://games.example/#{DAILY}/{TODAY}/{BOTS}"
    )
    for route in ("/terror", DAILY):
        player.go(route)
        assert verdict in player.text
        player.device.clipboard = None
        player.tap("share")
        assert player.device.clipboard == line
    assert "start" not in player.actions()
    player.go("/")
    assert f"{verdict} · Streak: 1 day" in player.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_keeps_the_playing_styles_secret(language):
    html = Player(DAILY, languages=[language]).html
    words = [*STYLES, *(Translator(language)(f"terror.styles.{style}") for style in STYLES)]
    assert [word for word in words if word in html] == []


@pytest.mark.parametrize(
    ("today", "streak"),
    [(None, "2 days"), ({}, "3 days"), ({"assisted": True}, "0 days")],
)
def test_a_streak_takes_any_score_but_no_help(today, streak):
    games = [whole(day, -9) for day in ("2027-01-11", "2027-01-13", YESTERDAY)]
    if today is not None:
        games.append(whole(TODAY, **today))
    assert f"Streak: {streak}" in after(*games).text


def test_help_and_resigning_name_their_cost_first():
    player = started()
    player.tap("hint")
    assert "only if you finish it without help" in player.text
    player.back()
    player.tap("menu")
    player.tap("ask resign")
    assert "does not add to your daily streak" in player.text
    player.tap("answer 0")
    assert kinds(player) == {TODAY: "resigned"}


def test_a_second_try_is_assisted_and_leaves_the_first_as_it_is():
    player = open_table(whole(TODAY, 2))
    player.tap("restart")
    player.agree()
    player.play_to_the_end(Random(1))
    assert "Another of your tries counts for this day: 2 points better than par." in player.text
    player.tap("share")
    assert ", assisted." in player.device.clipboard
    assert kinds(player) == {TODAY: "kept"}


def test_it_parks_another_game_and_goes_on_after_being_parked_itself():
    other = replace(finished(), moves=finished().moves[:1])
    player = open_table(other)
    player.go(DAILY)
    player.tap("start")
    make_a_move(player, Random(1))
    begun = saved(player)
    player.go("/")
    assert "Deal of the day   In progress" in player.text
    player.tap(f"resume {other.id}")
    player.go(DAILY)
    player.tap("start")
    assert saved(player) == begun
    assert [parked.id for parked in player.app.library.parked()] == [other.id]


def test_the_set_up_keeps_the_players_own_choices():
    player = open_table(finished())
    player.go(DAILY)
    player.tap("start")
    assert NextGame(player.app).seats == list(finished().seats)
    assert NextGame(player.app).rules == {}


def test_at_midnight_the_page_turns_to_the_new_day():
    player = after(whole(TODAY))
    pass_midnight(player)
    assert "Streak: 1 day" in player.text
    player.tap("start")
    assert saved(player).notes["par"] == str(score_of(TOMORROW, "hard"))
    assert saved(player).deal == deal_of(TOMORROW).deal


def test_a_game_begun_before_midnight_counts_for_its_day():
    player = started()
    pass_midnight(player)
    player.go(DAILY)
    assert f'href="#{DAILY}/{TODAY}">Finish your game of {TODAY}' in player.html
    player.go(f"{DAILY}/{TODAY}")
    assert "This day is over" not in player.text
    player.tap("start")
    player.play_to_the_end(Random(1))
    assert kinds(player) == {TODAY: "kept"}


@pytest.mark.parametrize(
    ("day", "told", "kind"),
    [(TOMORROW, f"it counts for {TOMORROW}", "kept"), (YESTERDAY, "This day is over", "late")],
)
def test_a_link_to_another_day_says_first_how_it_counts(day, told, kind):
    player = Player(f"{DAILY}/{day}/{BOTS}).?utm_source=chat")
    assert told in player.text
    assert "another version" not in player.text
    player.tap("start")
    player.play_to_the_end(Random(1))
    assert kinds(player) == {day: kind}


@pytest.mark.parametrize("day", ["2027-01-18", "9999-12-31"])
def test_a_day_that_has_begun_nowhere_cannot_be_played(day):
    player = Player(f"{DAILY}/{day}")
    assert "not out yet" in player.text
    assert "start" not in player.actions()


@pytest.mark.parametrize("link", ["2027-02-30", "2027-01-1", f"{TODAY}/x", f"{TODAY}/2/2"])
def test_a_mistyped_link_says_so_and_stores_nothing(link):
    player = Player(f"{DAILY}/{link}")
    assert "cut short or mistyped" in player.text
    assert player.app.storage("terror").last_game() is None


def test_the_hard_bots_game_is_shown_only_after_the_players_own():
    route = f"{DAILY}/{TODAY}/par"
    assert "start" in Player(route).actions()
    player = open_table(whole(TODAY))
    assert f'href="#{route}"' in player.html
    player.go(route)
    assert player.device.address.endswith("/moves")
    assert "the hard bot’s game in your seat" in player.text
    assert player.app._screen._game.record.moves == game_of(TODAY, "hard").record.moves
    assert played(player) == 1


def test_a_link_from_other_bots_says_so():
    assert "another version of the bots" in Player(f"{DAILY}/{TODAY}/{BOTS + 1}").text


def test_a_result_keeps_its_par_when_the_bots_change(monkeypatch):
    player = open_table(whole(TODAY, 4))
    assert "another version" not in player.text
    monkeypatch.setattr(type(MANIFEST), "bots_version", BOTS + 1)
    for route in ("/terror", DAILY):
        player = player.reloaded(route)
        assert "4 points better than par" in player.text
        assert "This par was set by another version of the bots" in player.text
        assert "Watch the hard bot" not in player.text
        player.tap("share")
        assert player.device.clipboard.endswith(f"/{TODAY}/{BOTS}")


def test_a_half_played_game_keeps_its_par_when_the_bots_change(monkeypatch):
    player = started()
    notes = saved(player).notes
    assert "The bots have changed" not in player.text
    monkeypatch.setattr(type(MANIFEST), "bots_version", BOTS + 1)
    assert "The bots have changed" in player.reloaded("/terror").text
    player = player.reloaded(DAILY)
    assert "The bots have changed" in player.text
    player.tap("start")
    assert saved(player).notes == notes


def test_two_tabs_share_one_try():
    first = Player(DAILY)
    second = first.reloaded()
    third = first.reloaded()
    first.tap("start")
    make_a_move(first, Random(1))
    begun = saved(first)
    second.tap("start")
    assert saved(second) == begun
    second.play_to_the_end(Random(1))
    third.tap("start")
    assert "share" in third.actions()
    assert played(third) == 1


def test_two_devices_agree_on_one_try_after_swapping_backups():
    phone = after(whole(YESTERDAY), whole(TODAY, 1))
    laptop = after(whole(TODAY, 2, level="normal"))
    for _ in range(2):
        restore(phone, laptop)
        restore(laptop, phone)
        assert tries(phone.app) == tries(laptop.app)
        assert "Streak: 2 days" in laptop.text
        assert played(laptop) == 2


def test_a_restored_resignation_of_the_same_game_does_not_break_a_streak():
    game = whole(TODAY)
    phone = after(replace(game, moves=game.moves[:1], resigned=True))
    laptop = after(whole(YESTERDAY), game)
    restore(laptop, phone)
    assert "Streak: 2 days" in laptop.text


def test_of_two_tries_without_help_a_win_counts_as_in_the_statistics():
    lost = Try(TODAY, "kept", won=False, score=30, par=20, bots=BOTS)
    won = lost._replace(won=True, score=25)
    assert won.replaces(lost)
    assert not lost.replaces(won)
    assert not lost._replace(score=31).replaces(lost)


def test_a_deleted_game_keeps_its_day_in_a_format_that_older_releases_refuse():
    game = whole(TODAY, 2)
    player = after(game)
    player.app.library.delete_finished(game.id)
    data = player.device.storage.data
    del data["pygames:statistics"]
    assert "2 points better than par" in player.reloaded().text
    assert json.loads(data[f"pygames:history:{game.id}"])["format"] == 2
    assert record_data(game)["format"] == 2
    assert record_data(finished())["format"] == 1


def test_a_stored_day_opens_in_every_later_release():
    path = Path(__file__).parents[2] / "shell/fixtures/format-2/deal-of-the-day.json"
    player = Player(DAILY, storage=FakeStorage(json.loads(path.read_text("utf-8"))))
    assert "2 points better than par" in player.text
    assert "Streak: 1 day" in player.text
    player.go("/terror")
    assert "2 points better than par" in player.text


def test_another_game_with_a_days_notes_does_not_count_for_the_day():
    assert kinds(after(replace(finished(), notes=whole(TODAY).notes))) == {}


def test_noirs_results_gain_no_field_and_its_day_is_counted_apart():
    mystery = replace(finished(game="noir"), notes={"daily": TODAY})
    player = after(mystery, whole(TODAY))
    result = json.loads(player.device.storage.data[f"pygames:history:{mystery.id}"])["result"]
    assert list(result)[-3:] == ["daily", "case", "counted"]
    assert not result.keys() & {"par", "bots", "late"}
    assert played(player) == 2
