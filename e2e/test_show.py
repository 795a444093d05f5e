"""The gestures and the picture of 24, which only a browser can make."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from harness.driver import DESKTOP, PHONE, act
from harness.film import STOP_TIME, shots
from harness.positions import eventful_game, on_table, position, squad
from harness.tour import STOPS, show, small_text
from pygames.core.record import Record
from pygames.terror.rules.position import Phase

SOLO = Record("terror", seats=squad(4, level="easy"))


def centre(tab, selector):
    box = tab.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(tab, start, end):
    """With a finger on a phone, and otherwise with the mouse."""
    path = [[a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)] for step in range(5)]
    if tab.touch:
        devtools = tab.page.context.new_cdp_session(tab.page)
        for kind, (x, y) in zip(("Start", "Move", "Move", "Move", "Move"), path, strict=True):
            devtools.send(
                "Input.dispatchTouchEvent",
                {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}]},
            )
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        tab.page.mouse.move(*start)
        tab.page.mouse.down()
        tab.page.mouse.move(*end, steps=4)
        tab.page.mouse.up()
    tab.page.wait_for_timeout(100)
    tab.wait()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_cards_are_dragged_swapped_and_taken_back(warm, size):
    tab = warm("/terror", storage=on_table(position(SOLO, lambda s: s.season == 1)), size=size)

    def drag(source, place):
        stroke(tab, centre(tab, source), centre(tab, place))
        assert tab.page.locator(".carried, .hovered, .sheet").count() == 0
        return "".join(
            slot.locator(".t-action").inner_text()[0] for slot in tab.page.locator(".t-slot").all()
        )

    assert drag(act("card 8"), act("slot 3")) == "+++6+"
    assert drag(act("card 2"), "[data-drop='0'] .t-prize") == "1++6+"
    assert drag(act("slot 3"), act("slot 0")) == "6++1+"
    assert drag(act("card 3"), ".t-detective") == "6++1+"
    assert drag(act("slot 3"), act("card 4")) == "6++++"
    assert tab.reload().tap(act("card 4")).page.locator(".t-in-hand.played").count() == 2


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_dice_are_thrown_by_a_flick_upwards_only(warm, size):
    record = position(SOLO, lambda s: s.phase is Phase.CHALLENGE and s.waiting[0] == 0)
    tab = warm("/terror", storage=on_table(record), size=size, hurry=True)
    x, y = centre(tab, act("confirm option red"))
    stroke(tab, (x, y), (x, y + 45))
    assert len(tab.save("terror")["moves"]) == len(record.moves)
    stroke(tab, (x, y), (x + 10, y - 120))
    assert tab.save("terror")["moves"][len(record.moves)] == "scotch challenge red"


def test_tapping_the_show_along_throws_nobodys_dice(warm):
    friends = Record("terror", seats=squad(4, people=4))
    record = position(friends, lambda s: s.phase is Phase.CHALLENGE and len(s.waiting) == 3)
    tab = warm("/terror", storage=on_table(record))
    spot = centre(tab, act("confirm option green"))
    taps_on_the_next_decision = 0
    tab.page.touchscreen.tap(*spot)
    while taps_on_the_next_decision < 2:
        tab.page.wait_for_timeout(400)
        taps_on_the_next_decision += tab.state == "ready"
        tab.page.touchscreen.tap(*spot)
    assert len(tab.save("terror")["moves"]) == len(record.moves) + 2
    tab.page.wait_for_timeout(1000)
    tab.tap(act("confirm option green"))
    assert len(tab.save("terror")["moves"]) == len(record.moves) + 4


def test_the_front_page_is_saved_and_shared_as_a_picture_with_its_words(visit):
    sharing = """navigator.canShare = () => true;
        navigator.share = async ({files: [file]}) => { window.shared = [file.type, file.size] }"""
    tab = visit("/terror", storage=on_table(eventful_game()), script=sharing)
    with tab.page.expect_download() as download:
        tab.tap(act("picture save"))
    data = download.value.path().read_bytes()
    picture = Image.open(BytesIO(data)).convert("RGB")
    assert picture.size == (1200, 1600)
    assert download.value.suggested_filename.endswith(".png")

    def colours(*box):
        return {colour for _, colour in picture.crop(box).getcolors(10**6)}

    assert (0x17, 0x13, 0x0C) in colours(100, 290, 1100, 440)  # the winner's name
    assert (0xFF, 0xC9, 0x4D) in colours(100, 620, 1100, 1000)  # the sun
    tab.tap(act("picture share"))
    assert tab.page.wait_for_function("() => window.shared").json_value() == [
        "image/png",
        len(data),
    ]
    tab.page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()) }")
    tab.tap(act("picture share")).page.wait_for_selector(".notice")


@pytest.mark.long
def test_no_step_of_a_whole_game_scrolls_or_has_small_text_on_a_phone(visit):
    whole, found = eventful_game(), set()
    tab = visit(
        "/terror",
        storage=on_table(replace(whole, moves=())),
        language="ja",
        script=STOP_TIME,
        wait=False,
    )
    scrolls = "stage => stage.scrollHeight > stage.clientHeight + 1"
    for shot in shots(tab.wait("busy"), whole):
        if shot.milliseconds or shot.tap.startswith("confirm"):
            found.update(small_text(tab))
            if tab.page.locator(".stage").evaluate(scrolls):
                found.add(f"scrolls: {tab.page.inner_text('.t-prompt')}")
    assert tab.state == "over"
    assert found == set()


_OUT_OF_VIEW = """() => [...document.querySelectorAll(
        ".t-attack-name b, .t-prize, .t-worth, .t-rivals, .t-bid, .t-hand-bar button")]
    .filter(element => {
        const {left, right, top, bottom} = element.getBoundingClientRect();
        const isCut = element.scrollWidth > element.clientWidth + 1;
        return isCut || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map(element => element.textContent)"""


@pytest.mark.parametrize("language", ["en", "ja"])
def test_all_that_a_bidder_needs_is_in_view_on_a_phone(warm, language):
    tab = warm("/about", storage={"pygames:settings": f'{{"format": 2, "language": "{language}"}}'})
    for stop in STOPS:
        if stop.name in ("terror-first", "terror-second", "terror-draft-cards", "terror-challenge"):
            show(tab, stop)
            assert tab.page.evaluate(_OUT_OF_VIEW) == [], stop.name
