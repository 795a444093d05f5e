"""One visit is enough to play offline, and a new release arrives whole or not at all."""

import pytest
from playwright.sync_api import expect

from e2e.faults import INSTALL_WORKER, Careless, cutting, holding, under
from e2e.offline import clear_http_cache, install
from harness.driver import PATIENCE_MS, serving
from pygames.site.builder import browser_sources, site_files

UPDATE = "[data-act=update]"
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise(settled => worker.addEventListener("statechange", settled));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_release():
    """A real build whose wheel has the same name, and other words on the home page."""
    sources = browser_sources()
    sources["pygames/shell/text/home.py"] += b'MESSAGES["offline_ready"] = ("Release two",) * 2\n'
    return site_files(sources)


@pytest.fixture(scope="module")
def bad_release():
    return site_files(browser_sources() | {"pygames/shell/app.py": b"raise RuntimeError"})


def is_second_release(tab):
    return "Release two" in tab.go("/").page.inner_text(".offline-ready")


def install_and_crash(visit, url):
    tab = visit(url=url, service_workers="allow", wait=False).wait("error")
    tab.page.evaluate(INSTALL_WORKER, "./")
    return tab


def try_again(tab, timeout=PATIENCE_MS):
    with tab.page.expect_navigation(wait_until="commit", timeout=timeout):
        tab.page.get_by_role("button", name="Try again").click()
    return tab


def test_after_one_visit_everything_works_without_the_server(visit, site):
    with serving(under("some/sub path", site), Careless) as server:
        tab = install(visit, server.url("127.0.0.1") + "some/sub%20path/", "/about")
    clear_http_cache(tab)
    tab.reload()
    for game in ("terror", "noir"):
        assert tab.go(f"/{game}").move(game)
    tab.go("/noir/studio").tap("summary:has-text('template')")
    assert tab.download("template xlsx").read_bytes().startswith(b"PK")
    tab.go("/lab").page.locator("[data-act^=run]").first.click()
    tab.page.wait_for_function("() => document.querySelector('#app progress')?.value > 0")
    sizes = "names => Promise.all(names.map(async n => (await (await fetch(n)).blob()).size))"
    names = [name for name in site if name != "sw.js"]
    assert tab.page.evaluate(sizes, names) == [len(site[name]) for name in names]


def test_the_browser_would_install_it(visit):
    tab = visit(wait=False, script="delete window.WebAssembly").wait("error")
    devtools = tab.page.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {objection["errorId"] for objection in objections} <= {"in-incognito"}
    sizes = """async () => {
        const {icons} = await (await fetch("manifest.webmanifest")).json();
        return Promise.all(icons.map(async ({src, sizes}) => {
            const {width, height} = await createImageBitmap(await (await fetch(src)).blob());
            return sizes === `${width}x${height}`;
        }));
    }"""
    assert tab.page.evaluate(sizes) == [True] * 4


def test_a_new_release_is_offered_and_the_game_goes_on_in_it(visit, site, next_release):
    with serving(site, Careless) as server:
        tab = install(visit, server.url("127.0.0.1"))
        before = tab.go("/terror").move("terror")
        server.files = next_release
        tab.page.evaluate("window.undisturbed = true; dispatchEvent(new Event('online'))")
        expect(tab.page.locator(UPDATE)).to_be_visible(timeout=PATIENCE_MS)
    assert tab.page.evaluate("window.undisturbed")
    assert not is_second_release(tab)
    clear_http_cache(tab)
    with tab.go("/terror").page.expect_navigation():
        tab.page.click(UPDATE)
    assert tab.wait().save("terror")["moves"] == before
    assert tab.move("terror")[: len(before)] == before
    assert is_second_release(tab)
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_an_update_that_is_cut_off_leaves_the_old_release_whole(visit, site, next_release):
    handler = cutting(".whl")
    handler.mended = True
    with serving(site, handler) as server:
        tab = install(visit, server.url("127.0.0.1"))
        server.files, handler.mended = next_release, False
        assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
        server.files = {"sw.js": site["sw.js"]}
        clear_http_cache(tab)
        assert not is_second_release(tab.reload())
        assert tab.page.locator(UPDATE).count() == 0
        server.files, handler.mended = next_release, True
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        with tab.page.expect_navigation():
            tab.page.click(UPDATE)
        assert is_second_release(tab.wait())


def test_a_release_that_is_only_half_uploaded_is_refused(visit, site, next_release):
    with serving(site) as server:
        tab = install(visit, server.url("127.0.0.1"))
        server.files = site | next_release | {"index.html": site["index.html"]}
        assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
        assert len(tab.page.evaluate("caches.keys()")) == 1


def test_caches_that_another_app_clears_are_missed_and_then_refilled(visit, site):
    with serving(site) as server:
        tab = install(visit, server.url("127.0.0.1"))
        claim = expect(tab.page.locator(".offline-ready"))
        server.files = site | {"licences.txt": b"Not what the release names"}
        tab.page.evaluate(CLEAR_CACHES)
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        claim.to_be_hidden()
        tab.reload().page.wait_for_timeout(1000)
        claim.to_be_hidden()
        server.files = site
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        claim.to_be_visible(timeout=PATIENCE_MS)
    clear_http_cache(tab)
    stored = tab.reload().page.evaluate("fetch('licences.txt').then(file => file.text())")
    assert stored == site["licences.txt"].decode("utf-8-sig")


def test_a_worker_that_another_app_removes_is_installed_again(visit, site):
    with serving(site) as server:
        tab = install(visit, server.url("127.0.0.1"))
        tab.page.evaluate("""async () => {
            await (await navigator.serviceWorker.getRegistration()).unregister();
            dispatchEvent(new Event("online"));
            const poll = async () => window.back = await navigator.serviceWorker.getRegistration();
            setInterval(poll, 100);
        }""")
        tab.page.wait_for_function("() => window.back?.active", timeout=20_000)
        expect(tab.page.locator(".offline-ready")).to_be_visible(timeout=PATIENCE_MS)
    clear_http_cache(tab)
    tab.reload()


def test_a_worker_too_old_to_check_its_cache_earns_no_claim(visit, site, next_release):
    deaf = site | {"sw.js": site["sw.js"].replace(b'"check"', b'"unheard of"')}
    with serving(deaf) as server:
        tab = visit(url=server.url("127.0.0.1"), service_workers="allow")
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
        tab.page.evaluate(CLEAR_CACHES)
        server.files = next_release
        expect(tab.reload().page.locator(UPDATE)).to_be_visible(timeout=PATIENCE_MS)
        assert tab.page.locator(".offline-ready").count() == 0
        with tab.page.expect_navigation():
            tab.page.click(UPDATE)
        assert is_second_release(tab.wait())


def test_trying_again_after_a_bad_release_fetches_the_fixed_one(visit, site, bad_release):
    handler = holding("sw.js")
    handler.go_on.set()
    with serving(bad_release, handler) as server:
        tab = install_and_crash(visit, server.url("127.0.0.1"))
        handler.go_on.clear()
        try_again(tab, timeout=10_000)  # A server that does not answer is not waited for.
        handler.go_on.set()
        tab.wait("error")
        server.files = site
        try_again(tab).wait().problems.clear()


def test_trying_again_offline_starts_the_fixed_release_that_waits(visit, site, bad_release):
    with serving(bad_release) as server:
        tab = install_and_crash(visit, server.url("127.0.0.1"))
        server.files = site
        assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    try_again(tab).wait().problems.clear()
