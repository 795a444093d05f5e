"""One person's game on the real table, in a fake browser."""

from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames import registry
from pygames.core.record import Record
from pygames.kit.learning import is_newcomer
from pygames.match.headless import replay
from pygames.terror.bots.idle_dice import has_nothing_to_decide
from pygames.terror.game import GAME
from pygames.terror.rules.position import Phase
from tests.any_rules import any_rules
from tests.fakes import Dom, Player
from tests.shell.games import make_a_move, open_table, saved

NEW = Record("terror", seats=squad(3, level="easy"), deal=5, bot_seed=5, id="new")
EVERY_GAME = pytest.mark.parametrize("game", registry.GAMES)


def started(game, **device_options):
    player = Player(f"/{game}", **device_options)
    player.tap(player.actions("data-play")[0])
    return player


def challenging(also=bool):
    return position(NEW, lambda s: s.phase is Phase.CHALLENGE and s.deciders() == (0,) and also(s))


@EVERY_GAME
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_game_is_played_to_its_end_and_counted(game, language):
    player = started(game, languages=[language])
    assert player.device.awake
    player.play_to_the_end(Random(1))
    assert replay(saved(player, game)).over
    assert not player.device.awake
    assert (
        sum(stats.played for stats in player.app.library.history.totals().level_stats.values()) == 1
    )
    assert player.reloaded().state == "over"


@pytest.mark.parametrize("seed", range(6))
def test_everything_on_the_table_explains_itself_under_any_rules(seed):
    rng = Random(seed)
    rules = any_rules(GAME, 3 + seed % 3, rng)
    seats = [
        seat._replace(bot="random" if n else "")
        for n, seat in enumerate(GAME.seats(3 + seed % 3, seed))
    ]
    player = open_table(
        replace(NEW, rules=rules, seats=tuple(seats), deal=seed), languages=[("en", "ja")[seed % 2]]
    )
    while player.state != "over":
        topics = [action for action in player.actions() if action.startswith("explain")]
        for topic in rng.sample(topics, 3):
            player.tap(topic)
            assert 'role="dialog"' in player.html
            player.tap("close_sheet")
        make_a_move(player, rng)
    shown = [e["data-score"] for e in Dom(player.html).elements if "data-score" in e]
    assert sorted(shown) == sorted(seat.role for seat in seats[: len(seats) - rules["dummies"]])


def test_a_placement_can_be_changed_freely_before_it_is_confirmed():
    player = open_table(NEW)
    for action in ("card 8", "card 7", "card 6", "card 5"):
        player.tap(action)
    assert "confirm" not in player.actions()
    swap, take_back, lift = (
        ("slot 0", "slot 1"),
        ("slot 2", "slot 2", "card 0"),
        ("card 2", "slot 3"),
    )
    for action in ("card 9", *swap, *take_back, *lift, "confirm"):
        player.tap(action)
    assert "scotch place 5 6 0 1 H" in saved(player).moves


def test_no_result_shows_while_its_dice_tumble():
    player = open_table(challenging())
    player.tap("confirm option both", wait=False)
    assert "tumbling" in player.html
    assert "landed" not in player.html
    while "tumbling" in player.html:
        player.device.tick()
    assert "landed" in player.html


def test_a_reload_takes_back_no_roll():
    record = challenging()
    patient, hasty = open_table(record), open_table(record)
    for player in (patient, hasty):
        player.tap("confirm option both", wait=player is patient)
    assert saved(hasty.reloaded()).moves == saved(patient).moves
    assert saved(patient).moves[len(record.moves) + 1].startswith("roll")


def test_a_game_resumed_on_a_bots_turn_goes_on_by_itself():
    record = position(NEW, lambda state: state.deciders() == (1,))
    player = open_table(record)
    assert player.state == "ready"
    assert len(saved(player).moves) > len(record.moves)


def test_a_typed_record_gets_its_numbers_once():
    player = open_table(Record("terror", seats=NEW.seats))
    first = saved(player)
    assert first.deal
    assert first.id
    assert saved(player.reloaded()) == first


def test_a_double_tap_makes_one_move_and_a_stale_tap_none():
    record = challenging()
    player = open_table(record)
    version = player.device.page.version
    player.tap("confirm option pass", wait=False)
    shown = player.html
    for action in ("confirm option pass", "skip_all", "skip"):
        player.app.tap(action, player.device.page.version)
    assert player.html == shown
    player.wait()
    before = saved(player), player.html
    player.app.tap(player.actions("data-play")[0], version)
    assert (saved(player), player.html) == before


def test_skipping_ahead_loses_nothing_for_a_screen_reader_or_the_log():
    record = challenging()
    patient, hasty = open_table(record), open_table(record)
    for player in (patient, hasty):
        player.tap("confirm option pass", wait=player is patient)
    hasty.device.now += 0.3
    hasty.tap("skip_all")
    assert hasty.device.announced == patient.device.announced
    assert hasty.device.now < patient.device.now
    hasty.tap("log")
    assert any("Wolf" in line or "Hibachi" in line for line in hasty.device.announced)
    assert all(line in hasty.text for line in hasty.device.announced if "“" not in line)


def test_a_flipped_detective_who_cannot_gain_a_rank_is_still_asked():
    record = challenging(lambda s: s.detectives[0].flipped and s.heroes == (0,))
    player = open_table(record)
    assert saved(player).moves == record.moves
    assert "confirm option both" in player.actions()
    assert "you die a martyr" in player.text


@EVERY_GAME
def test_undo_past_a_reveal_marks_the_game_and_redo_brings_the_same_cards(game):
    player, rng = started(game), Random(2)
    before = saved(player, game).moves
    make_a_move(player, rng)
    make_a_move(player, rng)
    after = saved(player, game)
    for _ in range(2):
        player.tap("undo")
        if "count as assisted" in player.text:
            player.agree()
    assert saved(player, game).moves == before
    assert "undo" not in player.actions()
    assert saved(player, game).assisted
    assert not after.assisted
    player = player.reloaded()
    player.tap("redo")
    player.go(f"/{game}/rules")
    player.go(f"/{game}")
    player.tap("redo")
    assert saved(player, game).moves == after.moves


def test_undo_that_uncovers_nothing_is_no_help():
    seats = tuple(seat._replace(bot="" if seat.role == "hibachi" else "easy") for seat in NEW.seats)

    def passes_before_his_choice(state):
        if state.phase is not Phase.CHALLENGE or state.waiting != (2,):
            return False
        after = state.copy()
        after.apply(GAME.parse(state, "hibachi pass"))
        return after.phase is Phase.TAKE and has_nothing_to_decide(GAME.view(state, 2))

    record = position(replace(NEW, seats=seats), passes_before_his_choice)
    player = open_table(record)
    assert saved(player).moves == (*record.moves, "hibachi pass")
    player.tap("undo")
    assert saved(player) == record


@EVERY_GAME
def test_a_restart_deals_the_same_cards_and_counts_as_assisted(game):
    player = started(game)
    first = saved(player, game)
    make_a_move(player, Random(3))
    for action in ("menu", "ask restart", "answer 0"):
        player.tap(action)
    assert saved(player, game) == replace(first, assisted=True)


def test_resigning_is_a_loss_and_a_rematch_keeps_only_seats_and_options():
    player = open_table(replace(NEW, rules={"assist_value": 1}, assisted=True))
    for action in ("menu", "ask resign", "answer 0"):
        player.tap(action)
    assert player.state == "over"
    assert [
        (t.played, t.won) for t in player.app.library.history.totals().level_stats.values()
    ] == [(1, 0)]
    player.tap("rematch")
    again = saved(player)
    assert (again.seats, again.rules) == (NEW.seats, {"assist_value": 1})
    assert again.deal != NEW.deal
    assert again.id != NEW.id
    assert not (again.assisted)
    assert not (again.resigned)


@EVERY_GAME
def test_a_hint_lights_a_move_with_its_reason_and_marks_the_game(game):
    player = started(game)
    player.tap("hint")
    player.agree()
    assert 'class="coach"' in player.html
    assert saved(player, game).assisted
    before = len(saved(player, game).moves)
    player.tap("confirm")
    assert len(saved(player, game).moves) > before


@EVERY_GAME
def test_a_new_game_parks_the_last_which_resumes_from_home(game):
    player = started(game)
    make_a_move(player, Random(4))
    first = saved(player, game)
    player.go(f"/{game}/tutorial")
    player.go(f"/{game}/new")
    player.tap(player.actions("data-play")[0])
    assert saved(player, game).id != first.id
    player.go("/")
    player.tap(f"resume {first.id}")
    assert saved(player, game) == first


@EVERY_GAME
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_tutorial_plays_to_its_end_and_leaves_the_table_alone(game, language):
    player = Player(f"/{game}/tutorial", languages=[language])
    for lesson in registry.manifest(game).lessons():
        if "next_lesson" in player.actions():
            player.tap("next_lesson")
        for _ in lesson.steps:
            for action in ("show_me", "confirm") if "show_me" in player.actions() else ("next",):
                player.tap(action)
    assert not is_newcomer(player.app, game)
    assert player.state == "over"
    assert player.device.storage.get(f"pygames:{game}") is None


def test_the_tutorial_steers_a_stray_move_back():
    player = Player("/terror/tutorial")
    for action in ("next", "card 0", "card 1", "card 2", "card 3", "card 4", "confirm"):
        player.tap(action)
    assert "this lesson needs another" in player.text
    assert "Lesson 2" in player.text
    player.tap("confirm")
    assert "Lesson 3" in player.text
