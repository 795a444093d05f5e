"""The layout in hard conditions: a fixed frame, a notch, forced colours and large text."""

from harness.driver import DESKTOP, HURRY, LANDSCAPE, PHONE, TABLET, act, serving
from harness.tour import STOPS, show
from pygames.registry import GAMES

SMALL_PHONE = (320, 568)
STOP = {stop.name: stop for stop in STOPS}
NOTCH = {"top": 0, "left": 47, "right": 47, "bottom": 21}
TALLY = {"played": 128, "won": 64, "streak": 3, "best_streak": 12, "best_score": 104}
#: Statistics for the home page, and a damaged save, which brings up the banner.
TROUBLED = {
    "pygames:noir": "{",
    "pygames:statistics": {
        "format": 1,
        "tallies": [{"game": "noir", "level": "nightmare", "assisted": True} | TALLY],
        "played_rules": [],
        "standings": {},
        "tries": {},
        **{name: {} for game in GAMES.values() for name in game.progress.lists},
        **dict.fromkeys(("results", "size", "checksum", "latest"), 0),
    },
}

#: Each match of a pattern in the visible text within a selector, with a box for each of its lines.
_TEXTS = """(selector, pattern) => [...document.querySelectorAll(`:is(${selector}):not(.sr-only)`)]
    .filter(element => element.checkVisibility({visibilityProperty: true}))
    .flatMap(element => [...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
    .flatMap(node => [...node.data.matchAll(pattern)].map(({0: text, index}) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        return {text, element: node.parentElement, lines: [...range.getClientRects()]};
    }))"""
# What follows a dot belongs to a web address, which may be longer than a line.
_BROKEN_WORDS = f"""() => ({_TEXTS})("#app *", /(?<![.\\w])[A-Za-z]+/g)
    .filter(({{lines}}) => lines.some(line => line.top !== lines[0].top))
    .map(({{text, element}}) => `breaks ${{text}} in ${{element.closest("[class]").className}}`)"""
# What passes under the bottom inset is fine, if scrolling to the end brings it out.
_UNDER_INSETS = f"""({{left, right, bottom}}) => {{
    for (const box of document.querySelectorAll("*")) box.scrollTop = box.scrollHeight;
    const texts = ({_TEXTS})("#app *", /\\S.*/g);
    const controls = [...document.querySelectorAll("#app :is(a, button, input, select)")]
        .filter(element => element.checkVisibility())
        .map(element => ({{text: element.outerHTML, lines: [...element.getClientRects()]}}));
    const covered = box => 1 < Math.max(
        left - box.left, box.right + right - innerWidth, box.bottom + bottom - innerHeight);
    return [...texts, ...controls]
        .filter(({{lines}}) => lines.some(covered)).map(({{text}}) => text.slice(0, 60));
}}"""
_SUBTITLE_ON_ART = f"""() => ({_TEXTS})(".n-subtitle", /\\S/g)
    .filter(({{lines: [box]}}) => [box.top, box.bottom].some(y => document
        .elementsFromPoint(box.x + box.width / 2, y).some(under => under.matches("svg *"))))
    .map(({{text}}) => text).join("")"""
# Forced colours keep a fill's opacity, and the page's own colour shows alike at any opacity.
_LOOK = """element => {
    const {backgroundColor: fill, boxShadow, borderStyle, outlineStyle} = getComputedStyle(element);
    return [fill.match(/\\d+/g).slice(0, 3), boxShadow, borderStyle, outlineStyle].join();
}"""


def tour(tab, *names):
    for name in names:
        show(tab, STOP[name])
        yield name


def test_pages_scroll_in_a_frame_that_forbids_it(visit, site):
    frame = '<iframe src="index.html" scrolling=no width=340 height=400></iframe>'
    host = f'<link rel=icon href="data:,">{frame}'.encode()
    with serving({**site, "host.html": host}) as server:
        page = visit(url=server.url("127.0.0.1") + "host.html", wait=False).page
        inside = page.wait_for_selector("iframe").content_frame()
        inside.wait_for_selector("body[data-state=ready]")
        devtools = page.context.new_cdp_session(page)

        def swipe():
            for kind, y in ("Start", 350), ("Move", 300), ("Move", 200), ("Move", 200), ("End", 0):
                points = [{"x": 20, "y": y}] if y else []
                event = {"type": f"touch{kind}", "touchPoints": points}
                devtools.send("Input.dispatchTouchEvent", event)
                page.wait_for_timeout(100)  # A finger that rests before it lifts flings nothing.

        page.mouse.move(20, 300)
        top = "document.querySelector('.screen').getBoundingClientRect().top"
        for route, scroll in ("/noir/rules", lambda: page.mouse.wheel(0, 200)), ("/lab", swipe):
            inside.evaluate("route => { location.hash = route }", route)
            inside.wait_for_selector(".lab" if route == "/lab" else ".n-rulebook")
            assert inside.evaluate(top) == 0
            scroll()
            inside.wait_for_function(f"() => {top} < -100", timeout=10_000)


def test_nothing_lies_under_a_notch_and_both_tables_are_played_beside_it(visit):
    tab = visit(size=LANDSCAPE, storage=TROUBLED, script=HURRY)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    show(tab, STOP["home"])
    assert tab.page.evaluate(_UNDER_INSETS, NOTCH) == []
    tab.tap(act("close_banner storage"))
    for name in tour(tab, "terror-setup", "terror-menu", "noir-setup", "noir-won", "lab"):
        assert tab.page.evaluate(_UNDER_INSETS, NOTCH) == [], name
    for name in tour(tab, "terror-challenge", "noir-closing"):
        assert tab.page.locator(".stage").evaluate("e => e.scrollHeight <= e.clientHeight"), name
        assert tab.page.evaluate(_UNDER_INSETS, NOTCH) == [], name
        tab.move(name.split("-")[0])


def test_forced_colours_leave_pieces_and_choices_to_be_told_apart(visit):
    chosen = "[aria-pressed=true]", "[aria-pressed=false]"
    pairs = {
        "noir-closing": [
            (".n-pip.is-full", ".n-pip:not(.is-full)"),
            (".n-tab.n-interview", ".n-tab.n-research"),
            (".n-queue .n-face", ".n-queue"),
            (".n-card[data-picked] .n-face", ".n-hand .n-card:not([data-picked]) .n-face"),
        ],
        "terror-challenge": [(".t-medal.place-1", ".t-medal.place-2")],
        "terror-board": [(".t-incident.open", ".t-incident:not(.open)")],
        "terror-style": [chosen],
        "terror-ending": [(".t-card.suit-G", ".t-card.suit-P")],
        "noir-setup": [chosen],
    }
    tab = visit(forced_colors="active")
    alike = [
        (name, pair)
        for name in tour(tab, *pairs)
        for pair in pairs[name]
        if len({tab.page.locator(one).first.evaluate(_LOOK) for one in pair}) == 1
    ]
    assert alike == []


def test_doubled_text_breaks_no_word_and_leaves_room_under_the_banner(visit):
    tab, found = visit(storage=TROUBLED), []
    tab.page.add_style_tag(content=":root { font-size: 32px }")
    assert tab.page.locator(".stats-table").count() == 1

    def inspect(name):
        for size in PHONE, SMALL_PHONE:
            faults = tab.resize(size).page.evaluate(_BROKEN_WORDS)
            if tab.scrolls_sideways():
                faults.append("scrolls sideways")
            if tab.page.locator(".banner").bounding_box()["height"] > size[1] / 4:
                faults.append("a tall banner")
            found.extend(f"{name}: {fault}" for fault in faults)

    for name in tour(tab, "home", "terror-setup", "noir-setup", "noir-won", "settings", "about"):
        inspect(name)
    tab.go("/").tap(act("setting language ja"))
    inspect("home in Japanese")
    assert found + tab.axe() == []


def test_a_losers_whole_story_is_on_a_phones_first_screen(visit):
    tab = visit().resize(PHONE)
    show(tab, STOP["terror-lost"])
    story = tab.page.locator(".t-story").bounding_box()
    assert story["y"] > 0
    assert story["y"] + story["height"] <= tab.page.locator(".next-link").bounding_box()["y"]


def test_the_tower_keeps_clear_of_the_subtitle(warm):
    tab = warm("/noir/new")
    tab.page.evaluate("document.fonts.ready.then(() => {})")
    sizes = [(width, 844) for width in range(320, 480, 10)] + [LANDSCAPE, TABLET, DESKTOP]
    hidden = {size: tab.resize(size).page.evaluate(_SUBTITLE_ON_ART) for size in sizes}
    assert {size: letters for size, letters in hidden.items() if letters} == {}
