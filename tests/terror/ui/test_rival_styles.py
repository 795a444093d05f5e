"""Which bots get which playing styles, and how a record keeps them."""

import json
from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.bots import finish
from pygames.core.errors import RecordError
from pygames.core.record import Handover, Record, Seat
from pygames.match.analysis import Analysis
from pygames.match.credit import handed_over
from pygames.match.links import pack
from pygames.records import record_data, record_from_data, record_from_json, record_json
from pygames.shell.storage.backup import read_backup, write_backup
from pygames.shell.storage.restore import Restore
from pygames.terror.manifest import MANIFEST
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.rival_styles import STYLES, with_styles
from tests.fakes import Player
from tests.party.phones import Evening
from tests.shell.games import make_a_move, open_table, resign, saved
from tests.terror.ui.story import tap
from tests.terror.ui.test_setup import tapped, with_old_form

BOTS = Record("terror", seats=tuple(Seat(role, bot="easy") for role in DETECTIVES))
SOLO = with_styles(Record("terror", seats=squad(4, level="easy")), 1)


def styles(record):
    return [seat.style for seat in record.seats]


@pytest.mark.parametrize(
    ("seed", "dealt"),
    [
        (0, "worrier glory_seeker bluffer show_off gambler"),
        (1, "bluffer glory_seeker gambler show_off worrier"),
        (20270101, "worrier bluffer glory_seeker gambler show_off"),
    ],
)
def test_a_seed_deals_the_same_styles_for_ever(seed, dealt):
    assert styles(with_styles(BOTS, seed)) == dealt.split()


def test_the_styles_that_are_dealt_are_the_games_characters():
    assert set(STYLES) == set(MANIFEST.styles.characters)


def test_rivals_differ_and_each_detective_can_have_each_style():
    tables = [styles(with_styles(BOTS, seed)) for seed in range(100)]
    assert all(len(set(table)) == 5 for table in tables)
    assert all(set(column) == set(STYLES) for column in zip(*tables, strict=True))


def test_people_stand_ins_and_dummies_get_no_style():
    seats = (
        Seat("scotch", style="gambler"),
        Seat("wolf", "Aoi", "hard"),
        Seat("hibachi", bot="hard"),
        Seat("lloyd", bot="hard"),
        Seat("dokaben", bot="hard"),
    )
    record = Record("terror", {"dummies": 1}, seats, handovers=(Handover(2, 0, "", ""),))
    assert list(map(bool, styles(with_styles(record, 3)))) == [False, False, False, True, False]


def test_a_bot_that_plays_at_random_gets_no_style():
    seats = (*squad(3)[:2], Seat("hibachi", bot="random"))
    assert styles(with_styles(replace(BOTS, seats=seats), 3))[2] == ""


def begun():
    return position(SOLO, lambda state: state.incident == 2 and 0 in state.deciders())


def has_a_style(player):
    return list(map(bool, styles(saved(player))))


# The set-up


def test_each_new_solo_game_draws_its_rivals_afresh_even_on_one_deal():
    tables = set()
    for seed in range(4):
        player = tapped("more", player=Player("/terror/new", seed=seed))
        player.enter("deal", "7")
        tapped("close_sheet", "level easy", "start", player=player)
        assert has_a_style(player) == [False, True, True, True]
        tables.add(tuple(styles(saved(player))))
    assert len(tables) > 1


def test_plain_rivals_stay_chosen_after_a_reload_and_a_game_until_they_are_switched_back():
    player = tapped("level easy", "more", "rivals plain").reloaded()
    assert not any(has_a_style(tapped("start", player=player)))
    player.go("/terror/new")
    assert not any(has_a_style(tapped("start", player=player)))
    player.go("/terror/new")
    assert any(has_a_style(tapped("more", "rivals styled", "close_sheet", "start", player=player)))


def test_a_table_of_people_is_not_asked_about_styles():
    assert "rivals plain" not in tapped("mode friends", "more").actions()


def test_at_one_phone_the_bots_have_styles_and_a_dummy_has_none():
    player = tapped("mode friends", "edit lloyd", "player lloyd easy", "close_sheet")
    tapped("more", "rule dummies 1", "close_sheet", "start", player=player)
    assert has_a_style(player) == [False, False, False, True, False]


def test_a_person_who_takes_the_last_games_rival_does_not_take_his_style():
    player = open_table(begun())
    player.go("/terror/new")
    tapped("more", "rivals plain", "close_sheet", "pick wolf", "start", player=player)
    assert "style" not in player.device.storage.get("pygames:terror")


def test_an_older_set_up_opens_unchanged_and_starts_with_styles():
    player = tapped("start", player=with_old_form({}))
    assert [seat[:3] for seat in saved(player).seats[:2]] == [
        ("hibachi", "Aoi", ""),
        ("wolf", "", "easy"),
    ]
    assert has_a_style(player) == [False, True, True]


def test_an_older_save_goes_on_without_styles_and_the_next_set_up_has_them():
    player = open_table(replace(begun(), seats=squad(4, level="easy")))
    make_a_move(player, Random(1))
    assert not any(has_a_style(player))
    player.go("/terror/new")
    assert any(has_a_style(tapped("start", player=player)))


def test_with_a_phone_each_bots_are_plain():
    evening = Evening("Ben")
    evening.host.tap("add_bot")
    evening.start().host.answer("menu", "end_game")
    (entry,) = evening.host.history
    assert styles(evening.host.app.library.find(entry.result.id)) == ["", "", ""]


# Playing again


def test_a_restart_keeps_the_styles():
    player = open_table(begun())
    resign(player)
    player.tap("restart")
    player.agree()
    assert not saved(player).resigned
    assert saved(player).seats == SOLO.seats


def test_undo_and_redo_keep_the_styles():
    player = open_table(replace(begun(), assisted=True))
    make_a_move(player, Random(1))
    tap(player, "undo", "redo")
    assert saved(player).seats == SOLO.seats


def test_a_rematch_deals_new_styles_to_the_same_players():
    player = open_table(begun())
    resign(player)
    player.tap("rematch")
    assert [seat[:3] for seat in saved(player).seats] == [seat[:3] for seat in SOLO.seats]
    assert has_a_style(player) == [False, True, True, True]
    assert styles(saved(player)) != styles(SOLO)


def test_a_rematch_with_plain_rivals_stays_plain():
    player = open_table(replace(begun(), seats=squad(4, level="easy")))
    resign(player)
    player.tap("rematch")
    assert not any(has_a_style(player))


def test_a_person_who_plays_on_from_a_rivals_place_in_a_review_has_no_style():
    taken_over = Analysis(position(SOLO, lambda state: state.over), 1).record_at(5)
    assert taken_over.seats[1] == Seat("wolf")


@pytest.mark.parametrize(("bot", "style"), [("hard", "glory_seeker"), ("", ""), ("random", "")])
def test_a_rival_keeps_his_style_only_through_a_change_of_level(bot, style):
    assert handed_over(begun(), 1, "", bot).seats[1].style == style


def test_a_stand_in_has_no_style():
    assert handed_over(begun(), 0, "", "hard").seats[0].style == ""


# The record


def read_seat(**fields):
    data = record_data(SOLO)
    data["seats"][1] = {"detective": "wolf", **fields}
    return record_from_data(data).seats[1]


def test_a_style_is_written_only_where_there_is_one_and_is_read_back():
    written = json.loads(record_json(SOLO))["seats"]
    assert written[:2] == [
        {"detective": "scotch"},
        {"detective": "wolf", "bot": "easy", "style": "glory_seeker"},
    ]
    assert record_from_json(record_json(SOLO)).seats == SOLO.seats


def test_a_style_may_be_typed_in_capitals():
    assert read_seat(bot="hard", style=" Gambler ").style == "gambler"


@pytest.mark.parametrize("player", [{}, {"bot": "random"}])
def test_the_style_of_a_person_or_of_a_random_bot_is_dropped(player):
    assert read_seat(style="gambler", **player).style == ""


def test_an_unknown_style_is_refused_with_the_choices():
    with pytest.raises(RecordError, match=r"“coward”.*bluffer"):
        read_seat(bot="easy", style="coward")


def test_a_style_that_is_not_text_is_refused():
    with pytest.raises(RecordError, match="style"):
        read_seat(bot="easy", style=3)


def test_a_link_keeps_the_styles():
    assert saved(Player(f"/import/{pack(begun())}")).seats == SOLO.seats


def test_a_backup_keeps_the_styles():
    other = Player()
    backup = write_backup(open_table(begun()).app.library)
    finish(Restore(other.app.library).steps(finish(read_backup(backup))))
    assert saved(other).seats == SOLO.seats
