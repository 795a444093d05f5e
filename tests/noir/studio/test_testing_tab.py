"""The Test tab, with few games in each trial."""

import pytest

from pygames.core.errors import quote
from pygames.noir.decks import saved
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.letters import wins
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.studio import deck_report, edits, proposals
from pygames.noir.studio.bot_games import Wins, rules_of
from pygames.noir.studio.card_changes import Change
from pygames.noir.studio.kept_results import KeptResults, read_advice
from pygames.noir.ui.deck_routes import studio_route
from tests.fakes import Player

BELL = OwnDeck(FIRST_DECK.rows, {"title": "Mine"})
EASY = BELL._replace(
    rows=tuple(
        {**row, "effects": "", "marks": row["marks"].replace("clock", "")} for row in BELL.rows
    )
)
OUT_OF_DATE = "This result is out of date"
RESULT = "The normal bot played"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(deck_report, "DEALS", 8)
    monkeypatch.setattr(deck_report, "SUSPECT_DEALS", 1)
    monkeypatch.setattr(deck_report, "CONFIRMING_DEALS", 1)
    monkeypatch.setattr(deck_report, "MOST_WON_DEALS", 2)
    monkeypatch.setattr(proposals, "SCREENING_DEALS", 1)
    monkeypatch.setattr(proposals, "FRESH_DEALS", 2)


def opened(deck=EASY, **options):
    player = Player(**options)
    saved.keep(player.app.storage("noir"), "Mine", deck)
    player.go(studio_route("Mine"))
    player.tap("tab test")
    return player


def after_a_test(deck=EASY):
    player = opened(deck)
    player.tap("test_deck")
    return player


def work_of(player):
    return player.app._screen._work


def edit(player, card_id="c50", **cells):
    work = work_of(player)
    work.change(edits.with_cells(work.deck, card_id, cells))
    player.tap("tab test", wait=False)


def test_a_test_keeps_won_deals_that_people_can_type():
    player = after_a_test()
    deck = work_of(player).deck
    assert f"This deck has {len(deck.winnable)} deals" in player.text
    assert all(6 <= len(str(deal.number)) <= 9 for deal in deck.winnable)
    assert all(wins(deck.record(number), solution) for number, solution in deck.winnable)


def test_the_hard_bot_finds_the_deals_that_the_normal_one_does_not(monkeypatch):
    monkeypatch.setattr(deck_report, "DEALS", 1)
    player = after_a_test()
    assert "The hard bot, which plans ahead, won" in player.text
    assert len(work_of(player).deck.winnable) >= 2


def test_a_result_outlasts_a_reload_and_a_new_name():
    player = after_a_test()
    edit(player, name="Renamed")
    work_of(player).save()
    text = player.reloaded().text
    assert RESULT in text
    assert OUT_OF_DATE not in text


def test_a_result_is_out_of_date_until_a_change_of_rules_is_undone():
    player = after_a_test()
    edit(player, marks="key")
    assert OUT_OF_DATE in player.text
    assert "may no longer be winnable" in player.text
    player.tap("undo")
    assert OUT_OF_DATE not in player.text


def test_an_undo_brings_back_the_earlier_decks_result():
    player = after_a_test()
    earlier = player.text
    edit(player, marks="key")
    player.tap("test_deck")
    player.tap("undo")
    assert player.text == earlier


def test_an_edit_during_a_test_gets_neither_its_figures_nor_its_deals():
    player = opened()
    player.tap("test_deck", wait=False)
    # The old solutions would still win, as no card of this deck has a check that draws madness.
    edit(player, marks="")
    assert "as it was before your last change" in player.text
    player.wait()
    assert OUT_OF_DATE in player.text
    assert not work_of(player).deck.won_deals


def test_stopping_keeps_the_finished_result():
    player = after_a_test()
    finished = player.text
    player.tap("test_deck", wait=False)
    player.device.tick()
    assert RESULT in player.text
    player.tap("stop_bots")
    assert player.text == finished


def test_leaving_stops_the_workers(monkeypatch):
    player = opened()
    workers = []
    start = player.device.start_worker

    def start_worker(*callbacks):
        workers.append(start(*callbacks))
        return workers[-1]

    monkeypatch.setattr(player.device, "start_worker", start_worker)
    player.tap("test_deck", wait=False)
    player.go("/")
    assert [worker.stopped for worker in workers] == [True, True]


def test_a_workers_failure_is_shown_until_the_next_try(monkeypatch):
    player = opened()
    start = player.device.start_worker

    def start_failing(on_answer, on_failure):
        return start(lambda answer: on_failure("no memory"), on_failure)

    monkeypatch.setattr(player.device, "start_worker", start_failing)
    player.tap("test_deck")
    assert f"could not play ({quote('no memory')})" in player.text
    monkeypatch.setattr(player.device, "start_worker", start)
    player.tap("test_deck")
    assert "could not play" not in player.text


def test_an_unfinished_deck_cannot_be_tested():
    player = opened(edits.without_card(BELL, "v1"))
    assert "not finished" in player.text
    assert not {"test_deck", "make_easier", "make_harder"} & set(player.actions())


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("action", ["test_deck", "make_easier", "make_harder"])
def test_a_deck_without_pieces_gets_an_answer(action, language):
    rows = tuple({**row, "marks": row["marks"].replace("puzzle ", "")} for row in BELL.rows)
    player = opened(BELL._replace(rows=rows), languages=[language])
    player.tap(action)
    answers = {
        "en": ("never won", "made a clear difference"),
        "ja": ("一度も勝てません", "はっきりした差が出ません"),
    }
    assert answers[language][action != "test_deck"] in player.text


def test_a_named_card_opens_the_editor(monkeypatch):
    monkeypatch.setattr(deck_report, "_rare", lambda *_: {"c28": 0})
    player = after_a_test()
    player.tap("tested_card c28")
    assert player.device.page.has_sheet


def test_a_deleted_decks_result_does_not_pass_to_its_namesake():
    player = after_a_test()
    player.tap("tab share")
    player.tap("delete_deck")
    player.tap("answer 0")
    assert RESULT not in opened(BELL, storage=player.device.storage).text


@pytest.fixture
def advised():
    player = opened(BELL)
    rules = {row["id"]: rules_of(row) for row in BELL.rows}
    change = Change("remove", "effects", "check")
    listed = [
        proposals.Proposal(card, rules[card], change, Wins(won, 100), Wins(22, 100), won > 25)
        for card, won in (("c01", 31), ("c02", 24))
    ]
    kept = KeptResults(player.app, "advice", "Mine", read_advice)
    kept.keep(BELL.rules_checksum, proposals.Advice("easier", listed))
    player.tap("tab test")
    return player


def test_a_proposal_says_what_was_measured(advised):
    assert "Remove one “Sanity check” from “Deacon Thrale”." in advised.text
    assert "won 31 in 100 with this change, and 22 without it" in advised.text
    assert advised.text.count("may be luck") == 1


def test_accepting_is_one_step_and_dates_the_other_figures(advised):
    advised.tap("accept_change c01")
    assert work_of(advised).deck == edits.with_cells(BELL, "c01", {"effects": "check"})
    assert "as it was before: 24 wins" in advised.text
    assert "accept_change c01" not in advised.actions()
    advised.tap("undo")
    assert work_of(advised).deck == BELL
    assert "won 24 in 100 with this change" in advised.text


def test_a_refusal_changes_nothing_and_is_remembered(advised):
    advised.tap("refuse_change c01")
    assert work_of(advised).deck == BELL
    offered = [action for action in advised.reloaded().actions() if "accept" in action]
    assert offered == ["accept_change c02"]


def test_a_proposal_goes_when_its_card_is_changed_by_hand(advised):
    edit(advised, "c01", effects="")
    assert "accept_change c01" not in advised.actions()
