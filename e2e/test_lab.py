"""The lab in a real browser, with real web workers."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.driver import DESKTOP, PATIENCE_MS, serving
from pygames.kit.rule_sets import RuleSet
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant
from pygames.lab.tuning import link as tuning_link
from pygames.lab.tuning.goal import Goal

RANDOM = Study("terror", (Variant(), Variant({"assist_value": 1})), (("random",) * 3,), 40)


def act(action):
    return f"[data-act='{action}']:visible"


def run(tab):
    tab.page.locator(act("run")).first.click()
    expect(tab.page.locator(".lab-status")).to_contain_text("played", timeout=PATIENCE_MS)
    return tab


def download(tab, action):
    return tab.download(action).read_bytes().decode("utf-8-sig")


def simulate(flags):
    command = [sys.executable, "-m", "pygames.cli", "simulate", *flags.split()]
    return subprocess.check_output(command).decode()


@pytest.mark.parametrize(
    ("study", "flags"),
    [
        (
            RANDOM.with_tables([3], ["random", "mixed:normal"]),
            "terror --seats 3 --levels random,mixed:normal --games 40 --compare assist_value=1",
        ),
        (
            Study("noir", (Variant(), Variant({"puzzles": 4})), (("easy",),), 30, seed=9),
            "noir --bots easy --games 30 --seed 9 --compare puzzles=4",
        ),
    ],
    ids=["terror", "noir"],
)
def test_the_page_finds_the_same_figures_as_the_command_line(warm, study, flags):
    tab = run(warm(route_of(study), size=DESKTOP))
    assert download(tab, "csv") == simulate(f"{flags} --csv")
    assert download(tab, "report") == simulate(f"{flags} --html")


def test_one_tap_asks_and_a_stop_keeps_what_is_done(warm):
    tab = warm("/lab", language="ja")
    assert tab.axe() == []
    tab.page.tap(act("run assist"))
    tab.page.wait_for_selector(".lab-chart .lab-bar", state="attached")
    assert tab.state == "busy"
    assert "残り約" in tab.page.inner_text(".lab-progress")
    assert tab.page.workers

    tab.tap(act("stop"))
    done = tab.page.evaluate("document.querySelector('#app progress').value")
    assert 0 < done < 400
    assert f",seat_wins,1,{done // 2}," in download(tab, "csv")
    assert tab.axe() == []
    assert not tab.scrolls_sideways()
    tab.page.wait_for_function("() => document.body.dataset.state === 'ready'")
    # A worker closes a moment after it is told to. One that was not told times out here.
    while workers := tab.page.workers:
        with workers[0].expect_event("close"):
            pass

    tab.tap(act("change"))
    assert tab.axe() == []
    assert not tab.scrolls_sideways()


def test_offline_a_study_runs_an_outlier_opens_and_its_rules_can_be_played(visit, site):
    with serving(site) as server:
        tab = visit("/", url=server.url("127.0.0.1"), service_workers="allow")
        expect(tab.page.locator(".offline-ready")).to_be_visible(timeout=PATIENCE_MS)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    run(tab.reload().go(route_of(RANDOM)))

    tab.tap(act("details")).tap(act("topic outliers")).tap(act("outlier 1 highest_score"))
    assert "#/review/" in tab.page.url
    tab.reload().tap(".top-bar a")
    expect(tab.page.locator(".lab-status")).to_have_text("80 games played", timeout=PATIENCE_MS)

    tab.tap(act("play 1"))
    assert tab.save("terror")["rules"] == {"assist_value": 1}


@pytest.mark.long
def test_a_draft_is_edited_compared_and_played(warm):
    tab = warm("/terror/draft", language="ja")
    fewer = tab.page.locator("#set-wolf_leads-less")
    fewer.focus()
    for left in (4, 3):
        tab.page.keyboard.press("Enter")
        expect(tab.page.locator("[data-option=wolf_leads] output")).to_have_text(str(left))
    tab.page.fill("[data-input='set suit_values']", "1 2 3 4 9")
    tab.page.fill("[data-input=note]", "ウルフを\n弱く")
    tab.tap(act("save")).reload()
    assert tab.page.input_value("[data-input=note]") == "ウルフを\n弱く"
    tab.page.locator(act("compare draft14")).last.click()
    expect(tab.page.locator(".lab-findings li")).to_have_count(2, timeout=4 * PATIENCE_MS)
    assert "草案14と草案15の比較" in tab.page.inner_text(".page-title")
    tab.reload().page.locator("[data-act^='more ']").click()
    tab.tap(act("stop"))
    assert "で中断" in tab.page.inner_text(".lab-status")
    tab.page.go_back()
    tab.tap(act("play"))
    assert tab.save("terror")["rules"] == {"wolf_leads": 3, "suit_values": "1 2 3 4 9"}


def test_the_editor_opens_at_the_options_that_bear_on_an_answer(warm):
    tab = warm(f"/terror/draft/{RuleSet().packed()}/wolf_leads")
    expect(tab.page.locator("[data-option=wolf_leads]")).to_be_in_viewport(ratio=1)


def test_the_editor_stays_where_it_is_while_a_draft_is_changed(warm):
    tab = warm("/terror/draft")
    tab.page.fill("[data-input=name]", "Tame")
    fewer = tab.page.locator("#set-wolf_leads-less")
    fewer.evaluate("button => button.scrollIntoView({block: 'center'})")
    place = fewer.bounding_box()
    tab.tap(fewer)
    expect(tab.page.locator("[data-option=wolf_leads] output")).to_have_text("4")
    assert fewer.bounding_box()["y"] == pytest.approx(place["y"], abs=30)


def test_a_search_finds_in_the_page_what_it_finds_on_the_command_line(visit):
    study = Study("terror", (Variant(),), (("random",) * 3,), 1)
    tab = visit(tuning_link.route_of(Goal.of(study, ["wolf", "lloyd"], 100)))
    tab.page.click(act("run"))
    tab.page.wait_for_selector(act("again"), timeout=PATIENCE_MS)
    flags = "terror --bots random,random,random --skills wolf,lloyd --games 100 --jobs 1"
    command = [sys.executable, "-m", "pygames.cli", "tune", *flags.split()]
    printed = subprocess.check_output(command, text=True, encoding="utf-8")
    for line in tab.page.locator(".tune-changes li, .tune-evidence").all_inner_texts():
        assert line in printed
    expect(tab.page.locator(".tune-chart li")).to_have_count(5)
