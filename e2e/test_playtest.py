"""A playtest from the designer's editor, through two friends' browsers, and back to the chart."""

import re

import pytest

from harness.driver import DESKTOP, DOUBLE_TAP_MS, HURRY, act
from harness.positions import eventful_game
from harness.scribe import sheet_taps

QUESTION = "Was it too long?"
ANSWER = "<b>No</b>, =1+1"
NOTE = "なぜここで振れないの？"
SEND = 'a[href$="/send"]:not([inert] *)'
SCORES = "() => [...document.querySelectorAll('[data-score]')].map(b => Number(b.textContent))"
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "again.txt"));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector("[data-takes-files]").dispatchEvent(event);
}"""


def type_in(tab, action, text):
    field = tab.page.locator(f'[data-input^="{action}"]:not([inert] *)').first
    field.fill(text)
    field.blur()
    tab.wait()


def ask_for_a_playtest(designer):
    designer.tap(act("set assist_value 3")).tap(act("ask"))
    type_in(designer, "name", "Draft 15")
    type_in(designer, "question 0", QUESTION)
    type_in(designer, "question 1", "Who won?")
    link = designer.page.get_attribute("[data-playtest]", "data-playtest")
    return link.partition("#")[2]


def start(friend, way):
    friend.tap(act(f"play {way}")).page.wait_for_timeout(DOUBLE_TAP_MS)
    return friend.tap(act("start"))


def answer_the_questions(friend, fun):
    friend.tap(act("playtest_questions"))
    friend.tap(f'button[data-act^="playtest_rate"][data-act$="fun {fun}"]')
    # The tap on the second box must take the focus there, although the first then redraws the page.
    for box, text in enumerate((ANSWER, "Wolf did.")):
        friend.tap(friend.page.locator("textarea").nth(box)).page.keyboard.type(text)
    friend.tap(SEND)


def play_alone_and_send_a_file(friend):
    start(friend, "alone").play(taps=8)
    friend.tap(act("menu")).tap(act("playtest_flag"))
    type_in(friend, "playtest_note", NOTE)
    best = max(friend.tap(act("close_sheet")).reload().play().evaluate(SCORES))
    answer_the_questions(friend, fun=2)
    return best, friend.download("file")


def score_a_real_game_and_copy_a_link(friend):
    start(friend, "score")
    for tap in sheet_taps(eventful_game()):
        friend.tap(act(tap))
    best = max(friend.wait("over").evaluate(SCORES))
    answer_the_questions(friend, fun=5)
    return best, friend.tap(act("link")).evaluate("() => navigator.clipboard.readText()")


@pytest.mark.long
def test_two_friends_games_come_back_to_the_designers_chart(visit):
    designer = visit("/terror/draft", size=DESKTOP)
    route = ask_for_a_playtest(designer)
    first, file = play_alone_and_send_a_file(visit(route, script=HURRY))
    clipboard = ["clipboard-read", "clipboard-write"]
    second, link = score_a_real_game_and_copy_a_link(
        visit(route, script=HURRY, language="ja", permissions=clipboard)
    )

    designer.tap('a[href="#/lab/playtests"]')
    designer.pick("pick_files", file).page.wait_for_selector("a.playtest-sample")
    type_in(designer, "paste", f"21:04 Aoi: here is ours {link} good night")
    designer.tap(act("add_pasted")).evaluate(DROP, file.read_text("utf-8"))
    designer.page.get_by_text("1 game was here already.").first.wait_for()

    designer.tap("a.playtest-sample").tap(act("count bots"))
    text = designer.page.inner_text("#app")
    assert "Draft 15" in text
    points = re.search(r"The winners, people or bots, had (\d+) points \(2 games\)", text)[1]
    assert int(points) == pytest.approx((first + second) / 2, abs=0.5)
    assert designer.page.locator(".chart").first.locator("circle").count() == 2
    assert text.count(ANSWER) == 2
    assert text.partition("Who won?")[2].count("Wolf did.") == 2
    assert NOTE in text
    assert designer.save("terror") is None
    designer.tap('button[data-act^="review"]')
    assert "/review/" in designer.page.url
    assert NOTE in designer.page.inner_text(".notice")
