"""Following a game: what the page asks, offers and says."""

import json

import pytest

from harness.positions import eventful_game
from harness.scribe import blank, companion_taps, entered_until
from pygames.cli.main import main
from pygames.records import record_json
from pygames.terror.companion.dummy import dummy_cards
from pygames.terror.options import HERO, Rules
from tests.fakes import Player
from tests.shell.games import listed, open_table, saved
from tests.terror.companion.real_table import asked, page_at, random_game, says, tap_all

GAME = eventful_game()


def offered(player):
    taps = player.actions("data-play")
    return [tap.removeprefix("confirm card ") for tap in taps if tap.startswith("confirm card ")]


@pytest.fixture(scope="module")
def questions():
    player = open_table(blank(GAME))
    seen = []
    for tap in companion_taps(GAME):
        seen.append(asked(player))
        player.tap(tap)
    return list(dict.fromkeys(seen))


def test_cards_are_asked_for_in_the_order_in_which_the_table_turns_them_over(questions):
    assert questions[:5] == ["1.1 top", "1.2 top", "1.3 top", "1.4 top", "1.1 bottom"]
    assert questions[8:10] == ["1.1 scotch first", "1.2 scotch first"]
    assert questions[27:31] == ["1.5 lloyd first", "1.5 top", "1.5 bottom", "1.1 scotch second"]
    assert questions.index("3.5 bottom") < questions.index("3.1 scotch first")
    assert questions.index("3.5 lloyd first") < questions.index("3.1 top")


def test_a_last_card_and_a_casualtys_cards_are_not_asked_for(questions):
    assert not [spot for spot in questions if spot and spot[2] == "5" and "second" in spot]
    assert "1.3 scotch second" in questions
    assert "1.4 scotch second" not in questions


def test_the_cards_that_a_casualty_never_showed_are_marked_as_unknown():
    record = entered_until(GAME, None)
    marked = [(record.moves[move - 1].split()[0], cards) for move, cards in record.unknown]
    assert marked == [("scotch", (4, 5)), ("wolf", (2, 3, 4, 5))]


@pytest.mark.parametrize(
    ("spot", "cards"),
    [
        ("1.5 scotch first", "0 1 2 3 4 5"),
        ("2.3 scotch second", "2 3 H"),
        ("2.3 bottom", "R2 R3 Y3 P3 R4 B4 G4 Y4 W4 R6 B6 Y2"),
    ],
)
def test_only_possible_cards_are_offered(spot, cards):
    assert sorted(offered(page_at(GAME, spot))) == sorted(cards.split())


def test_the_last_season_offers_the_discards_again_but_no_card_that_is_held():
    cards = offered(page_at(GAME, "3.1 bottom"))
    assert "P6" in cards
    assert "G6" not in cards


@pytest.mark.parametrize(
    ("spot", "sentence"),
    [
        ("2.2 hibachi throw", "Daisuke may not challenge."),
        ("2.2 hibachi throw", "Chiara may challenge."),
        ("2.2 hibachi throw", "A die succeeds on 3 or more. No throw can win a card."),
        ("2.2 hibachi throw", "There is no cover. 2 more damage makes Chiara a casualty."),
        ("1.1 wolf throw", "Ben needs +3 for 1st."),
        ("2.3 wolf throw", "Ben needs +4 for 2nd."),
        ("2.1 lloyd throw", "Cover stops the green die’s damage."),
        ("2.2 hibachi throw", "Ben is the lone hero!"),
        ("3.1 wolf throw", "2 more damage makes Ben a martyr."),
        ("2.3 scotch second", "Ben is 1st and takes Gunfight 6"),
        ("1.5 open", "Ben swaps Hijacking 2 for an assist."),
        ("1.5 open", "Ben is a casualty"),
        ("3.2 scotch second", "Martyr’s bonus: 12."),
        ("2.5 hibachi stand", "The mastermind Gunfight 6 escapes: Ben swaps it for an assist."),
        ("2.5 hibachi stand", "Chiara arrests the mastermind Bioterror 6"),
        ("2.3 hibachi throw", "Chiara is 1st, and cannot climb."),
        ("3.3 lloyd throw", "Cover stops all damage."),
        ("3.2 scotch second", "Ben’s unset cards go to Coop."),
        ("1.5 wolf stand", "All choose their piles in secret"),
        ("1.3 scotch throw", "Hero Times clash: Aiko, Daisuke."),
        ("2.1 top", "Skills apply from now on."),
        ("2.1 scotch first", "Daisuke may look at the face-down incidents."),
        ("3.1 bottom", "Shuffle the discards back into the deck."),
    ],
)
def test_the_table_is_told(spot, sentence):
    player = page_at(GAME, spot)
    assert says(player, sentence), player.text


def test_a_fall_is_mentioned_only_if_one_throw_can_bring_it():
    assert not says(page_at(random_game(1, {"damage_limit": 4}), "1.1 hibachi throw"), "casualty")


def test_an_incidents_result_stays_on_the_towers_until_the_next_card_is_entered():
    player = page_at(GAME, "2.3 scotch second")
    assert "t-towers" in player.html
    player.tap("confirm card 3")
    assert "t-towers" not in player.html
    assert not says(player, "takes")


def test_nobody_is_called_the_winner_before_the_final_count():
    player = page_at(GAME, None)
    player.tap("explain scores")
    assert "t-stamp won" not in player.html


def test_nobody_else_throws_is_one_tap_and_one_undo():
    player = page_at(GAME, "2.2 hibachi throw")
    player.tap("confirm nobody")
    assert asked(player) == "2.3 scotch second"
    player.tap("confirm undo")
    assert asked(player) == "2.2 hibachi throw"


def test_the_last_challenger_has_only_one_way_not_to_throw():
    assert "confirm nobody" not in page_at(GAME, "1.1 wolf throw").actions()


def test_the_phone_throws_the_same_faces_after_an_undo_and_a_reload():
    player = page_at(GAME, "2.2 hibachi throw")
    tap_all(player, ["confirm dice both", "confirm phone_throws"])
    thrown = saved(player).entries[-1]
    _, green, red = thrown.partition(": ")[2].split()
    assert says(player, f"green die {green}")
    assert says(player, f"red die {red}")
    player.tap("confirm undo")
    player = player.reloaded()
    tap_all(player, ["confirm dice both", "confirm phone_throws"])
    assert saved(player).entries[-1] == thrown


def test_a_dummys_cards_are_named_only_once_everybody_else_has_shown_theirs():
    game = random_game(5, {"dummies": 1}, seats=3)
    assert dummy_cards(Rules.of({}), 5, 1, 2) == (5, 0, 1, HERO, 4, 3, 3, 2, 0, 6)
    before = page_at(game, "1.5 wolf first")
    assert not says(before, "Dummy’s first card")
    assert says(
        page_at(game, "1.1 scotch second"), "drawn Dummy’s first cards: 5, 0, 1, Hero Time, 4."
    )
    player = page_at(game, "1.1 wolf second")
    assert not says(player, "Dummy’s second card")
    player.tap(f"confirm card {offered(player)[0]}")
    assert says(player, "Dummy’s second card is 3.")


def test_the_next_entry_never_waits_and_the_screen_stays_awake_until_the_end():
    player = open_table(blank(GAME))
    *entries, count = companion_taps(GAME)
    for tap in entries:
        player.tap(tap, wait=False)
        assert player.state == "ready"
        assert player.device.awake
    player.tap(count, wait=False)
    assert "t-overlay" in player.html
    player.wait()
    assert not player.device.awake


@pytest.mark.parametrize("tap", ["confirm dice both", "confirm dice pass"])
def test_the_second_half_of_a_double_tap_does_nothing(tap):
    player = page_at(GAME, "2.2 hibachi throw")
    version = player.device.page.version
    player.tap(tap)
    html = player.html
    player.app.tap(player.actions("data-play")[0], version)
    assert player.html == html


def test_a_reload_keeps_half_a_throw():
    player = page_at(GAME, "2.2 hibachi throw")
    tap_all(player, ["confirm dice both", "confirm face 7"])
    player = player.reloaded()
    assert says(player, "The green die shows 7.")
    player.tap("confirm face 2")
    assert saved(player).entries[-1] == "2.2 hibachi throw: both 7 2"


def test_running_scores_are_one_tap_away_and_stay_hidden_once_hidden():
    player = page_at(GAME, "3.4 scotch second")
    assert "t-total" not in player.html
    player.tap("explain scores")
    assert '<b class="t-total">25</b>' in player.html
    player.tap("hide True")
    player.back()
    player.tap("confirm card H")
    player = player.reloaded()
    player.tap("explain scores")
    assert "t-total" not in player.html
    assert says(player, "Stand")


def test_a_finished_game_is_an_ordinary_record_in_the_history_and_the_standings(tmp_path, capsys):
    player = page_at(GAME, None)
    assert listed(player) == ["on_table"]
    player.tap("confirm end")
    assert "t-front-page" in player.html
    (result,) = player.app.library.history.results().values()
    assert [placing.score for placing in result.placings] == [36, 31, 38, 42]
    record = saved(player)
    assert record.real_cards
    (tmp_path / "game.json").write_text(record_json(record), "utf-8")
    assert main(["replay", str(tmp_path / "game.json"), "--json"]) == 0
    assert '"lloyd": 42' in capsys.readouterr().out


@pytest.mark.parametrize("tool", ["companion", "score"])
def test_both_tools_are_on_the_home_page_and_in_the_set_up(tool):
    assert f'href="#/terror/{tool}"' in Player("/").html
    player = Player("/terror/new")
    player.tap("real_cards")
    assert f'href="#/terror/{tool}"' in player.html


def test_the_set_up_seats_only_people_and_dummies_and_leaves_the_usual_one_alone():
    player = Player("/terror/companion")
    player.tap("edit wolf")
    assert "player wolf hard" not in player.actions()
    tap_all(player, ["close_sheet", "count 3", "count 2", "preset fair"])
    assert says(player.reloaded("/terror/new"), "4 players")
    player.tap("start")
    record = saved(player)
    assert [seat.bot for seat in record.seats] == ["", "", "random"]
    assert record.rules_name == "fair"
    assert "deal" not in json.loads(player.device.storage.get("pygames:terror"))


@pytest.mark.parametrize("tool", ["companion", "score"])
def test_a_tools_address_goes_on_with_its_game_even_if_that_was_parked(tool):
    player = Player(f"/terror/{tool}")
    tap_all(player, ["start", "confirm card R4"])
    record = saved(player)
    player.go(f"/terror/{tool}")
    assert player.device.address == "/terror"
    player.go(f"/terror/{tool}/new")
    assert "start" in player.actions()
    player.go("/terror/new")
    player.tap("start")
    assert not saved(player).real_cards
    player.go(f"/terror/{tool}")
    player.tap("resume")
    assert saved(player) == record
    assert "t-companion" in player.html


def test_a_second_tab_follows_and_a_late_tap_in_it_loses_neither_entry():
    player = page_at(GAME, "1.3 top")
    other = player.reloaded()
    player.tap("confirm card R4")
    other.app.signal("storage")
    assert says(other, "Incident 4: which card is on top?")
    player.tap("confirm card R2")
    other.tap("confirm card Y2")
    assert saved(other).entries[-1] == "1.4 top: R2"
    assert [each.record.entries[-1] for each in other.app.library.parked()] == ["1.4 top: Y2"]


def test_entries_go_on_while_storage_is_full_and_are_saved_once_there_is_room():
    player = page_at(GAME, "1.3 top")
    player.device.storage.capacity = 0
    tap_all(player, ["confirm card R4", "confirm card R2"])
    assert asked(player) == "1.3 top"
    player.device.storage.capacity = None
    player.tap("confirm card Y2")
    assert asked(player) == "1.2 bottom"
