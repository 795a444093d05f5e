from dataclasses import replace

import pytest

from pygames.core.days import streak
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.game import GAME
from pygames.noir.rules.moves import Close
from pygames.noir.ui.narration import why_ended
from tests.fakes import Player
from tests.faults import fault
from tests.noir.positions import FIVE_TYPES, table
from tests.noir.ui.tabletop import (
    as_file,
    deck,
    read_deck,
    saved,
    seated,
    taps_through,
)
from tests.shell.games import pick, under_review


def test_one_button_starts_a_normal_game():
    player = Player("/noir")
    assert player.actions("data-play") == ["start"]
    player.tap("start")
    assert (saved(player).rules, saved(player).deck) == ({}, None)


def test_a_level_a_house_rule_and_a_number_make_a_link_to_the_same_deal():
    player = Player("/noir/new")
    player.tap("level veteran")
    player.tap("rule victims 4")
    player.tap("deal numbered")
    player.enter("number", " ＃１,２３４ ")
    for tap in ("start", "menu", "share"):
        player.tap(tap)
    mine = saved(player)
    assert (mine.deal, mine.rules) == (1234, {**GAME.options.presets["veteran"], "victims": 4})
    theirs = saved(Player(player.device.clipboard.partition("#")[2], seed=9))
    assert (theirs.deal, theirs.rules, theirs.moves) == (mine.deal, mine.rules, mine.moves)


@pytest.mark.parametrize(
    "route", ["/noir/deal/0", "/noir/deal/7/veteran", "/noir/deal/7/puzzles=2"]
)
def test_a_link_is_shared_as_it_was_opened(route):
    player = Player(route)
    player.tap("menu")
    player.tap("share")
    assert player.device.clipboard.endswith(f"#{route}")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("-1", "not a deal number"),
        ("9" * 5000, "not a deal number"),
        ("7/expert", "no level “expert”"),
        ("7/victims=9", "Victims cannot be 9"),
        ("7/ghosts=1", "no rule option “ghosts”"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_link_says_why_and_leaves_the_game(path, cause):
    player = Player("/noir/deal/3")
    before = saved(player)
    player.go(f"/noir/deal/{path}")
    assert cause in player.text
    assert saved(player) == before


def test_a_deck_is_loaded_kept_through_a_faulty_file_and_played():
    player = Player("/noir/new")
    pick(player, "load_deck", as_file(deck(), "utf-16", ";"), "my deck.csv")
    player.tap("keep")
    pick(player, "load_deck", as_file(deck(left="reserch")), "my deck.csv")
    assert "Row 8, column “left”" in player.text
    assert "“research”" in player.text
    player.tap("start")
    assert saved(player).deck == deck()
    assert saved(player).story == {"title": "my deck"}


def test_a_winnable_deal_has_its_grade_and_shows_its_solution_once_given_up():
    difficulty = winnable.deals("veteran")[0].difficulty
    player = Player("/noir/new")
    for tap in ("level veteran", "deal winnable", f"grade {difficulty}", "start", "menu"):
        player.tap(tap)
    assert (saved(player).deal, difficulty) in winnable.deals("veteran")
    assert "solution" not in player.actions()
    for tap in ("ask resign", "answer 0", "more", "solution"):
        player.tap(tap)
    assert replay(under_review(player.reloaded())).result == "won"


def test_no_deal_is_passed_off_as_winnable_under_other_rules():
    player = Player("/noir/new")
    for tap in ("deal winnable", "level nightmare", "start"):
        player.tap(tap)
    assert "pygames:noir" not in player.device.storage.data
    assert "choose Normal or Veteran" in player.text


def test_the_daily_case_resumes_starts_a_streak_and_shares_no_card():
    player = Player("/noir/daily")
    player.tap("start")
    begun = saved(player)
    assert begun.deal == winnable.daily(player.device.date)
    player.go("/noir/daily")
    player.tap("start")
    assert saved(player) == begun
    for taps in taps_through(winnable.solution(begun)):
        for tap in taps:
            player.tap(tap)
    player.tap("share")
    assert player.device.clipboard == (
        f"Arkham Noir 2027-01-15 ■■■■■ Solved in {replay(saved(player)).turn} turns."
        f" https://games.example/#/noir/deal/{begun.deal}"
    )
    player.go("/noir/daily")
    assert "Solved today! Streak: 1 day." in player.text


def test_the_template_is_the_built_in_deck():
    player = Player("/noir/studio")
    player.tap("template csv")
    assert read_deck(player.device.downloads[0][1]) == FIRST_DECK.rows


@pytest.mark.parametrize(
    ("today", "expected"), [("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)]
)
def test_a_streak_lasts_until_a_day_is_missed(today, expected):
    assert streak(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"], today) == expected


def test_a_dailys_ending_shows_the_streak_and_later_names_its_day():
    player = Player("/noir/daily")
    player.tap("start")
    for taps in taps_through(winnable.solution(saved(player))):
        for tap in taps:
            player.tap(tap)
    assert "Solved today! Streak: 1 day." in player.text
    player.device.date = "2027-01-16"
    player.go("/noir")
    assert "the daily mystery of 2027-01-15. Streak: 1 day." in player.text


def test_a_solution_is_titled_as_one_but_not_a_players_own_win():
    given_up = Record("noir", deal=winnable.daily("2027-01-15"), id="a1", resigned=True)
    player = seated(given_up)
    assert "Streak" not in player.text
    player.tap("more")
    player.tap("solution")
    assert "A solution" in player.text
    assert "A solution" in player.reloaded().text
    player = seated(replace(winnable.solution(given_up), id="a2"))
    player.go("/review/a2")
    assert "Review" in player.text
    assert "A solution" not in player.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_rules_show_real_cards(language):
    card = FIRST_DECK.cards.by_id["c01"]
    text = Player("/noir/rules", languages=[language]).text
    name = card.name_ja if language == "ja" else card.name
    assert name.replace(" ", "") in text.replace(" ", "")


def load(player, name):
    pick(player, "load_deck", fault(name), name)


@pytest.mark.parametrize(("answer", "name"), [(0, "D騁ective Roux"), (1, "Détective Roux")])
def test_an_ambiguous_file_is_shown_both_ways_and_read_as_the_player_says(answer, name):
    player = Player("/noir/new")
    load(player, "windows-1252.csv")
    assert "Which text looks right?" in player.text
    assert not player.app.storage("noir").items("deck")
    assert "D騁ective Roux" in player.text
    assert "Détective Roux" in player.text
    player.tap(f"answer {answer}")
    player = player.reloaded()
    player.tap("play")
    assert name in [row["name"] for row in saved(player).deck]


def test_a_deck_that_cannot_be_won_is_warned_of_for_as_long_as_that_is_so():
    player = Player("/noir/new")
    load(player, "four-puzzle-types.csv")
    assert "This deck cannot be won at the Normal level" in player.text
    assert "cannot be won under these rules" in player.reloaded().text
    player.tap("keep")
    assert "cannot be won under these rules" in player.text
    player.tap("level easy")
    assert "cannot be won under these rules" not in player.text


def test_a_kept_deck_shows_in_another_tab():
    player = Player("/noir/new")
    other = Player("/noir/new", storage=player.device.storage)
    pick(player, "load_deck", fault("quoted-word.tsv"), "Harbour.csv")
    player.tap("keep")
    other.app.signal("storage")
    assert "Harbour" in other.text


def test_an_ending_names_the_empty_deck():
    rules = {"victims": 2, "time_limit": 10}
    games = (play_out(Record("noir", rules, deal=n, bot_seed=1), ["normal"]) for n in range(99))
    record = next(record for record, end in games if end.result == "victims" and not end.deck)
    assert "the deck ran out" in seated(record).text


def test_an_ending_names_the_lack_of_an_open_case():
    state = table(cases=[FIVE_TYPES], victims_left=0)
    state.apply(Close(state.cases[0].victim))
    assert "no case was open" in str(why_ended(GAME.view(state, 0)))


def test_the_rules_sheet_has_the_numbers_in_force():
    player = Player("/noir/deal/1/veteran/victims=3/puzzles=2/madness_limit=7/time_limit=9")
    for action in ("menu", "rules"):
        player.tap(action)
    for true in (
        "uses 3 of the six victims",
        "has 2 types of piece",
        "madness area holds 7 or more",
        "time area holds 9 or more",
        "Once a case has 7 clues",
        "uses up the key",
    ):
        assert true in player.text
    assert "has 5 types of piece" not in player.text
