"""What a player who comes back sees while Python is starting."""

import json

import pytest
from playwright.sync_api import expect

from e2e.faults import holding
from harness.driver import serving
from harness.positions import crowded_table, on_table, position, squad
from pygames.core.record import Record

#: The page then does all that it does before Python starts, and no more.
NO_PYTHON = (
    "WebAssembly.instantiateStreaming = () => {}; window.fetch = () => new Promise(() => {})"
)
GAMES = {
    "noir": crowded_table,
    "terror": lambda: position(Record("terror", seats=squad(4)), lambda s: 0 in s.deciders()),
}
PLACES = """selector => [...document.querySelectorAll(selector)].map(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return [element.localName, ...[x, y, width, height].map(Math.round)];
})"""
#: Gives the live table a long entrance, which the picture's pace of 0 leaves out.
SLOW_ENTRANCE = """() => document.styleSheets[0].insertRule(
    `.app:not([style="--pace:0"]) .stage { animation: rise 600s }`)"""
UNSAFE = """<p id="build-info" onclick="a()" py-click="a">Kept</p><script type="py">a</script>
    <py-script>a</py-script><iframe srcdoc="a"></iframe><meta http-equiv="refresh" content="0">
    <form><input name="remove"></form><style>p {}</style><a href="javascript:a()">too</a>"""


def left_at_the_table(warm, game):
    """Return a tab at a solo table, and its storage once the picture is kept."""
    tab = warm(f"/{game}", storage=on_table(GAMES[game]()))
    tab.page.wait_for_function(f"() => localStorage['pygames-picture:{game}']")
    return tab, tab.page.evaluate("({...localStorage})")


def before_python(visit, route, storage, **options):
    tab = visit(route, storage=storage, script=NO_PYTHON, wait=False, **options)
    tab.page.wait_for_selector("#app:not([hidden])")
    return tab


def places(tab, selector):
    tab.page.evaluate("document.fonts.ready.then(() => {})")
    return tab.page.evaluate(PLACES, selector)


@pytest.mark.parametrize("game", GAMES)
def test_continue_shows_the_table_as_it_was_and_back_shows_the_covers(warm, visit, game):
    live, storage = left_at_the_table(warm, game)
    tab = before_python(visit, "/", storage)
    tab.page.get_by_text("Continue").tap()
    expect(tab.page.get_by_text("Waking up")).to_be_visible()
    tab.page.wait_for_selector(".play")
    assert places(tab, "#app[inert] *") == places(live, "#app *")
    tab.page.go_back()
    expect(tab.page.locator("#app:not([inert]) a.cover")).to_have_count(2)


def test_a_picture_is_shown_only_for_its_own_save_release_language_and_address(warm, visit):
    _, storage = left_at_the_table(warm, "noir")
    key = "pygames-picture:noir"
    tab = before_python(visit, "/", storage)
    for route, changes in [
        ("/noir", {"pygames:noir": storage["pygames:noir"] + " "}),
        ("/noir", {key: "another-" + storage[key]}),
        ("/noir", {"pygames:settings": json.dumps({"format": 1, "language": "ja"})}),
        ("/noir/new", {}),
        ("/terror", {}),
    ]:
        tab.page.evaluate("items => Object.assign(localStorage, items)", storage | changes)
        tab.page.evaluate("route => history.replaceState(null, '', `#${route}`)", route)
        tab.page.reload()
        assert tab.page.locator("#app a.cover").count() == 2, (route, list(changes))


def test_a_picture_keeps_nothing_that_could_run_or_load(warm, visit):
    _, storage = left_at_the_table(warm, "noir")
    heading = storage["pygames-picture:noir"].partition("<div")[0]
    tab = before_python(visit, "/noir", storage | {"pygames-picture:noir": heading + UNSAFE})
    assert "".join(tab.page.inner_html("#app").split()) == "<p>Kept</p><a>too</a>"
    tab.problems.clear()  # The Content-Security-Policy reports the handler as it is parsed.


def test_a_failed_start_is_reported_over_the_picture(warm, visit):
    _, storage = left_at_the_table(warm, "noir")
    tab = visit("/noir", storage=storage, script="delete window.WebAssembly", wait=False)
    expect(tab.page.get_by_text("WebAssembly turned off")).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_text("Waking up")).to_be_hidden()


def test_the_table_wakes_without_moving_and_ignores_a_finger_that_was_down(warm, visit, site):
    _, storage = left_at_the_table(warm, "terror")
    handler = holding(".wasm")
    with serving(site, handler) as server:
        url = server.url("127.0.0.1")
        tab = visit("/terror", storage=storage, url=url, motion=True, wait=False)
        card = tab.page.locator("[data-act^=card]").first
        card.wait_for()
        before = places(tab, "#app *")
        tab.page.evaluate(SLOW_ENTRANCE)
        handler.go_on.set()
        assert places(tab.wait(), "#app *") == before
        html = tab.page.inner_html("#app")
        # This is all that the live table gets of a touch that began on the picture.
        card.dispatch_event("click", {"detail": 1})
        assert tab.page.inner_html("#app") == html
        assert tab.tap(card).page.inner_html("#app") != html
        tab.page.close()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_covers_stay_in_view_and_in_place_as_python_starts(warm, visit, language):
    for storage in ({}, on_table(crowded_table())):
        live = warm("/", storage=storage, language=language)
        tab = before_python(visit, "/", storage, language=language)
        assert places(tab, ".box, a[href$=rules]") == places(live, ".box, a[href$=rules]")
        expect(live.page.locator(".box").last).to_be_in_viewport(ratio=1)
    assert tab.page.get_attribute(".box-noir .cover", "href") == "#/noir/play"
