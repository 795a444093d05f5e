"""The review in a browser: a finding fits a phone, and Back leads out of practice."""

import pytest

from harness.driver import act
from harness.positions import on_table, position, squad
from pygames.core.record import Record

HIDDEN_HEIGHT = """() => {
    const main = document.querySelector("main");
    return main.scrollHeight - main.clientHeight;
}"""
FINISHED = position(Record("terror", seats=squad(5, level="easy")), lambda s: s.over, "random")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_finding_fits_a_phone_without_scrolling(warm, language):
    tab = warm("/terror", storage=on_table(FINISHED), language=language)
    tab.go(f"/review/{FINISHED.id}/moves").page.wait_for_selector("[data-judged=true]")
    hidden = []
    while tab.page.locator(act("next_mistake")).count():
        hidden.append(tab.tap(act("next_mistake")).page.evaluate(HIDDEN_HEIGHT))
    assert set(hidden) == {0}


def test_back_leaves_practice_in_one_step_however_far_it_has_got(warm):
    tab = warm("/terror", storage=on_table(FINISHED), has_touch=False)
    tab.go(f"/review/{FINISHED.id}").tap("a[href$='/learn']")
    tab.tap(act("go_on")).tap(act("show_answer"))
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector(".review-errors")
    assert tab.page.url.endswith(f"#/review/{FINISHED.id}")
