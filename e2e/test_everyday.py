"""What people really do: a second tab, a reload, Back, a night's sleep, a link from a chat."""

import json
from datetime import datetime

from playwright.sync_api import expect

from harness.driver import DESKTOP, HURRY, act
from harness.positions import on_table, squad
from pygames.core.record import Record
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant

FRIENDS = Record("terror", seats=squad(3, people=3), deal=5, bot_seed=5, id="friends")
SHEET = "[role=dialog]"


def back(tab):
    tab.page.evaluate("history.back()")
    return tab.page


def test_games_finished_beside_an_open_home_page_are_all_counted(visit):
    tab = visit("/noir/new", script=HURRY, size=DESKTOP).tap(act("start"))
    home = visit.beside(tab, "/")
    for games in range(1, 6):
        tab.tap(act("menu")).tap(act("ask resign")).tap(act("answer 0"))
        expect(home.page.locator(".stats-table td").first).to_have_text(str(games))
        tab.tap(act("rematch"))
    expect(tab.go("/").page.locator(".stats-table td").first).to_have_text("5")


def test_a_reload_keeps_placed_cards_behind_the_curtain_and_a_half_typed_name(warm):
    tab = warm("/terror", storage=on_table(FRIENDS))
    tab.tap(act("lift")).tap(act("card 3")).tap(act("card 8")).reload()
    assert tab.page.locator(".t-action").count() == 0
    assert tab.tap(act("lift")).page.locator(".t-in-hand.played").count() == 2

    name = tab.go("/terror/new").tap(act("count 4")).page.locator("[data-input='name 3']")
    name.press_sequentially("Aoi")
    tab.reload()
    expect(name).to_have_value("Aoi")
    name.press("End")
    name.press_sequentially("ko")
    back(tab).wait_for_selector(".curtain")
    tab.go("/terror/new")
    expect(name).to_have_value("Aoiko")


def test_a_reload_keeps_the_labs_results_and_an_outlier(warm):
    study = Study("terror", (Variant(),), (("random",) * 3,), 20)
    tab = warm(route_of(study), size=DESKTOP).tap(act("run")).reload()
    assert "20 games played" in tab.page.inner_text("main")
    tab.tap(act("details")).tap(act("topic outliers")).tap(".lab-outlier").reload()
    assert tab.page.locator(".review").count() == 1
    back(tab).wait_for_selector(".lab-outlier")


def test_back_closes_a_sheet_before_it_leaves_and_never_takes_a_step_in_vain(warm):
    tab = warm(size=DESKTOP).go("/noir/new").tap(act("start"))
    page, at_the_table = tab.page, tab.page.url
    tab.tap(act("menu")).tap(act("rules"))
    expect(back(tab).locator(SHEET)).to_have_count(0)
    assert page.url == at_the_table
    assert page.locator(".n-table").count() == 1

    for _ in range(2):
        tab.tap(act("log")).tap(act("close_sheet"))
    back(tab).wait_for_selector(".home")

    tab.go("/noir").tap(act("menu")).tap(f"{SHEET} a")
    back(tab).wait_for_selector(".n-table")
    back(tab).wait_for_selector(".home")


def test_back_from_a_rule_sets_sheet_keeps_what_was_changed_in_it(warm):
    tab = warm("/lab", size=DESKTOP).tap(act("design")).tap(act("add"))
    tab.tap(act("rule 1 assist_value 3"))
    expect(back(tab).locator(SHEET)).to_have_count(0)
    assert "assist: 3" in tab.reload().page.inner_text(".lab-variants")
    back(tab).wait_for_selector(".lab-menu-list")


def test_the_daily_page_turns_over_at_midnight(visit):
    tab = visit("/about")
    tab.page.clock.install(time=datetime(2027, 1, 15, 23, 0))
    subtitle = tab.reload().go("/noir/daily").page.locator(".n-subtitle")
    expect(subtitle).to_have_text("2027-01-15")
    tab.page.clock.fast_forward("02:00:00")
    expect(subtitle).to_have_text("2027-01-16")


def test_a_link_from_a_chat_opens_its_deal(visit, warm):
    assert visit("/noir/deal/４２。").save("noir")["deal"] == 42
    assert warm("/noir/deal/42?fbclid=x").save("noir")["deal"] == 42


def test_enter_in_the_deal_field_starts_the_game(warm):
    tab = warm("/noir/new", size=DESKTOP).tap(act("deal numbered"))
    tab.page.locator("[data-input=number]").press_sequentially("4711\n")
    tab.page.wait_for_selector(".n-table")
    assert tab.wait().save("noir")["deal"] == 4711


def test_a_draft_is_not_called_saved_while_its_note_is_being_typed(warm):
    tab = warm("/terror/draft").tap(act("save"))
    save, note = tab.page.locator('[data-act="save"]'), tab.page.locator("textarea")
    assert save.is_disabled()
    note.press_sequentially("one ")
    tab.page.wait_for_selector('[data-act="save"]:enabled', timeout=10_000)
    note.press_sequentially("two")
    assert note.input_value() == "one two"
    tab.tap(act("save"))
    assert (
        json.loads(tab.stored("pygames:rule_set:terror:Draft 15"))["rule_set"]["note"] == "one two"
    )
