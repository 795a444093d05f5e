"""Whole games of 24 through the built site, by real taps and keys."""

import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from harness.driver import DESKTOP, ENABLED, HURRY, PHONE, act
from harness.positions import NAMES, on_table, position, squad
from pygames.core.record import Record
from pygames.terror.rules.position import Phase
from pygames.terror.rules.skills import DETECTIVES

CURTAIN = ".curtain strong"
#: It taps at random as far as a confirm, and returns each call to the phone that it meets.
#: Real taps take much longer.
MAKE_A_MOVE = f"""([selector, lucks]) => {{
    const calls = [];
    for (const luck of lucks) {{
        if (document.body.dataset.state !== "ready") break;
        const call = document.querySelector("{CURTAIN}") ?? document.querySelector(".summons");
        if (call) calls.push(call.textContent);
        const buttons = [...document.querySelectorAll(selector)];
        const confirm = buttons.find(button => button.dataset.play === "confirm");
        (confirm ?? buttons[Math.floor(luck * buttons.length)]).click();
        if (confirm) break;
    }}
    return calls;
}}"""


def scores_on(tab):
    totals = tab.page.locator("[data-score]").all()
    return {total.get_attribute("data-score"): int(total.inner_text()) for total in totals}


def replayed(save, folder):
    (folder / "save.json").write_text(json.dumps(save))
    command = [sys.executable, "-m", "pygames.cli", "replay", folder / "save.json", "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def needs_scrolling(tab):
    return tab.page.evaluate(
        """() => [document.documentElement, document.querySelector(".stage")]
            .some(box => box.scrollHeight > box.clientHeight + 1)"""
    )


def start_and_reload(tab, seats):
    """Start a game from the home page, play a little, and see a reload change nothing."""
    tab.tap(".box-terror a[href='#/terror/new']")
    if seats != 4:
        tab.tap(act(f"count {seats}"))
    tab.tap("[data-play]")
    tab.play(seed=seats, taps=16)
    before = tab.save("terror")
    assert tab.state == "ready"
    assert len(before["seats"]) == seats
    assert not needs_scrolling(tab)
    assert tab.reload().save("terror") == before


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_newcomer_plays_two_taps_after_new_game_without_scrolling(warm, language):
    tab = warm("/", language=language, hurry=True).tap(".box-terror a[href='#/terror/new']")
    tab.page.evaluate("document.fonts.ready")
    assert tab.page.evaluate("document.documentElement.scrollHeight") == PHONE[1]
    tab.tap(act("pick dokaben")).tap("[data-play=start]")
    assert tab.save("terror")["seats"][0] == {"detective": "dokaben"}


def finish_and_check_scores(tab, folder):
    assert tab.play().state == "over"
    assert scores_on(tab) == replayed(tab.save("terror"), folder)["scores"]


@pytest.mark.long
def test_a_whole_game_with_a_reload_scores_as_its_save_replays(visit, tmp_path):
    tab = visit("/", script=HURRY)
    start_and_reload(tab, 4)
    finish_and_check_scores(tab, tmp_path)


@pytest.mark.parametrize(("seats", "size"), [(3, DESKTOP), (5, PHONE), (5, DESKTOP)])
def test_other_tables_start_and_end_in_the_same_way(warm, tmp_path, seats, size):
    options = {"size": size, "hurry": True, "motion": seats == 3}
    start_and_reload(warm("/", **options), seats)
    start = Record("terror", seats=squad(seats))
    late = position(start, lambda s: s.season == 3 and s.incident >= 4 and 0 in s.deciders())
    finish_and_check_scores(warm("/terror", storage=on_table(late), **options), tmp_path)


@pytest.mark.long
@pytest.mark.parametrize(("people", "most", "language"), [(5, 33, "ja"), (3, 17, "en")])
def test_five_seats_pass_one_phone_seldom(warm, people, most, language):
    tab = warm("/terror", language=language, hurry=True)
    tab.tap(act("mode friends")).tap(act("count 5"))
    for seat, name in enumerate(NAMES):
        if seat < people:
            tab.page.fill(f"[data-input='name {seat}']", name)
        else:
            role = DETECTIVES[seat]
            tab.tap(act(f"edit {role}")).tap(act(f"player {role} easy"))
            tab.tap(act("close_sheet") + ".primary")
    tab.tap("[data-play]")
    choices, holders = random.Random(people), [None]
    # Taking cards from the hand only keeps the game short.
    buttons = f"{ENABLED}:not([data-play=slot])"
    while tab.wait().state != "over":
        lucks = [choices.random() for _ in range(10)]
        for call in tab.page.evaluate(MAKE_A_MOVE, [buttons, lucks]):
            name = next(name for name in NAMES if name in call)
            if name != holders[-1]:
                holders.append(name)
    assert set(holders[1:]) == set(NAMES[:people])
    assert len(holders) - 1 <= most


def test_saves_that_differ_only_in_secrets_draw_the_same_dom_at_each_seat(warm):
    start = Record("terror", seats=squad(4, people=4), deal=1, bot_seed=1, id="same")
    saves = [
        ("deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 P2", "scotch place 0 0 1 2 3"),
        ("deal R4 B4 G4 Y4 W6 / B2 R2 G2 Y2 G3", "scotch place H 6 5 4 3"),
    ]
    seen = []
    for secret, moves in enumerate(saves):
        tab = warm(
            "/terror", storage=on_table(replace(start, moves=moves, deal=secret)), hurry=True
        )
        pages = []
        for seat in range(1, 4):
            pages.append(tab.page.inner_html("#app"))
            pages.append(tab.tap(act("lift")).page.inner_html("#app"))
            for card in range(5):
                tab.tap(act(f"card {card + 5 * secret}"))
            if seat < 3:
                tab.tap(act("confirm"))
        seen.append(pages)
    assert seen[0] == seen[1]
    assert len(set(seen[0])) == 6


def test_the_curtain_survives_a_double_tap_and_returns_after_leaving(warm):
    tab = warm("/", storage=on_table(Record("terror", seats=squad(3, people=3))), size=DESKTOP)
    tab.tap(".box-terror .cover").tap(act("lift"))
    for card in range(5):
        tab.tap(act(f"card {card}"))
    tab.page.evaluate(
        """() => ["confirm", "lift"].forEach(
            name => document.querySelector(`[data-play=${name}]`).click())"""
    )
    assert tab.wait().page.inner_text(CURTAIN) == NAMES[1]

    def switch_apps():
        tab.page.evaluate(
            """() => ["hidden", "visible"].forEach(value => {
                const set = (name, value) =>
                    Object.defineProperty(document, name, {value, configurable: true});
                set("visibilityState", value);
                set("hidden", value == "hidden");
                document.dispatchEvent(new Event("visibilitychange"));
            })"""
        )

    def back_and_forward():
        tab.page.go_back()
        tab.page.wait_for_selector(".home")
        tab.page.go_forward()

    for leave in (switch_apps, back_and_forward, tab.reload):
        tab.tap(act("lift"))
        assert tab.page.locator(".t-hand").count() == 1
        leave()
        assert tab.page.inner_text(CURTAIN) == NAMES[1]
        assert tab.wait().page.locator(".t-action, .t-card").count() == 0


def test_a_season_is_finished_by_keyboard_alone_with_a_live_region(warm):
    start = Record("terror", seats=squad(3, level="easy"))
    late = position(start, lambda s: s.phase is Phase.STYLE and s.season == 2 and 0 in s.deciders())
    tab = warm("/terror", storage=on_table(late), size=DESKTOP, hurry=True)
    tab.page.evaluate(
        """() => {
            window.heard = "";
            const region = document.querySelector("#announcer");
            const listener = new MutationObserver(() => heard += region.textContent);
            listener.observe(region, {childList: true});
        }"""
    )
    focused = """() => {
        const button = document.activeElement, group = button.closest(".t-style");
        if (!button.matches("[data-play]:not([data-play=slot])")) return false;
        if (document.querySelector("[data-play=confirm]:enabled")) {
            return button.dataset.play == "confirm";
        }
        return !group?.querySelector("[aria-pressed=true]");
    }"""
    for _ in range(1500):
        if tab.wait().state == "over":
            break
        tab.page.keyboard.press("Enter" if tab.page.evaluate(focused) else "Tab")
    assert tab.state == "over"
    assert tab.page.evaluate("document.activeElement.tagName") == "H2"
    heard = tab.page.evaluate("heard")
    assert "Season 3" in heard
    assert "Wolf" in heard
    assert " takes " in heard
