"""Slow starts show progress, and failed ones say why."""

import pytest
from playwright.sync_api import expect

from e2e.faults import cutting, holding
from harness.driver import PATIENCE_MS, serving
from pygames.site.cache import write_tree

WITHOUT_CSS = """{
    const {supports} = CSS;
    CSS.supports = (...query) => !query.join().includes("%s") && supports(...query);
}"""
WITHOUT_LOOKBEHIND = """RegExp = new Proxy(RegExp, {
    construct: (Plain, [source, flags]) => new Plain(`${source}`.replace("(?<=", "(?"), flags),
})"""


def failure(tab):
    tab.wait("error").problems.clear()
    return tab.page.inner_text("#loading")


def test_a_slow_start_shows_the_covers_and_progress_and_keeps_a_tap(visit, site):
    handler = holding(".wasm")
    with serving(site, handler) as server:
        tab = visit(url=server.url("127.0.0.1"), wait=False)
        tab.page.wait_for_function("() => document.querySelector('progress')?.value > 0.3")
        assert tab.page.evaluate("document.querySelector('progress').value") < 0.8
        expect(tab.page.locator("a.cover:visible")).to_have_count(2)
        assert tab.axe() == []
        tab.page.tap("a[href='#/terror/new']")
        assert tab.state == "loading"
        handler.go_on.set()
        tab.wait()
    expect(tab.page.locator(".theme-terror button[data-play]").first).to_be_visible()
    assert tab.page.locator("#loading").count() == 0


@pytest.mark.parametrize("suffix", [".wasm", "stdlib.zip", ".whl", "page.js", "asm.js", "core.js"])
def test_a_cut_download_is_named_and_trying_again_works(visit, site, suffix):
    handler = cutting(suffix)
    with serving(site, handler) as server:
        tab = visit(url=server.url("127.0.0.1"), wait=False)
        assert "download was cut off" in failure(tab)
        handler.mended = True
        with tab.page.expect_navigation():
            tab.page.get_by_role("button", name="Try again").click()
        tab.wait().problems.clear()


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("delete window.WebAssembly", "WebAssembly turned off"),
        ("delete WebAssembly.Tag", "too old"),
        ("delete Object.hasOwn", "too old"),
        pytest.param(WITHOUT_LOOKBEHIND, "Safari 16.4", id="Safari 16.3"),
        pytest.param(WITHOUT_CSS % "animation-composition", "Edge 112", id="Chrome 111"),
        pytest.param(WITHOUT_CSS % ":has(", "Firefox 121", id="Firefox 120"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_so(visit, script, reason):
    assert reason in failure(visit(script=script, wait=False))


def test_a_runtime_that_does_not_compile_means_an_old_browser(visit, site):
    files = {name: data[::-1] if name.endswith(".wasm") else data for name, data in site.items()}
    with serving(files) as server:
        assert "too old" in failure(visit(url=server.url("127.0.0.1"), wait=False))


@pytest.mark.parametrize("suffix", ["page.js", "pyodide.js", "asm.js", "core.js"])
def test_a_script_that_does_not_parse_means_an_old_browser(visit, site, suffix):
    newer = {
        name: data + b"\nfuture syntax" for name, data in site.items() if name.endswith(suffix)
    }
    with serving(site | newer) as server:
        tab = visit(url=server.url("127.0.0.1"), wait=False)
        assert "too old" in failure(tab)
        tab.page.close()  # Everything that imports the script goes on to report the same error.
        tab.problems.clear()


def test_python_starts_where_indexeddb_is_blocked(visit):
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    assert visit(script=blocked).state == "ready"


def test_a_page_opened_from_disk_says_how_to_serve_it(visit, site, tmp_path):
    write_tree(tmp_path, site)
    assert "pygames serve" in failure(visit(url=(tmp_path / "index.html").as_uri(), wait=False))


def test_without_javascript_the_page_says_so(visit):
    tab = visit(java_script_enabled=False, wait=False)
    expect(tab.page.locator("#loading [lang=en]")).to_be_visible(timeout=PATIENCE_MS)


@pytest.mark.parametrize(
    ("browser_language", "settings", "shown"),
    [("ja-JP", "{", "ja"), ("en", {"language": "ja"}, "ja"), ("ja", {"language": "en"}, "en")],
)
def test_the_first_paint_is_in_the_players_language(visit, browser_language, settings, shown):
    tab = visit(
        language=browser_language,
        storage={"pygames:settings": settings},
        script="delete window.WebAssembly",
        wait=False,
    )
    assert ("ブラウザ" in failure(tab)) == (shown == "ja")
    assert ("ゲーム" in tab.page.inner_text("#app")) == (shown == "ja")
    assert tab.page.get_attribute("html", "lang") == shown
