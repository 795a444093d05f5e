"""The site in a frame, over plain HTTP, and kept to its own origin."""

import subprocess
import sys
from pathlib import Path

import pytest

from e2e.faults import INSTALL_WORKER, Careless, under
from harness.driver import (
    ARGUMENTS,
    DISABLED_FEATURES,
    OPTIMISE_LATE,
    PATIENCE_MS,
    PLAYABLE,
    chromium_path,
    serving,
)
from pygames.site.archives import unpack

ROOT = Path(__file__).parent.parent
# What itch.io allows a game's frame.
SANDBOX = "allow-scripts allow-same-origin allow-downloads allow-forms allow-modals allow-popups"
KEPT = """async () => ({
    caches: (await caches.keys()).map(name => name.split(" ")[1]).sort(),
    workers: (await navigator.serviceWorker.getRegistrations()).map(({scope}) => scope).sort(),
})"""


@pytest.fixture
def partitioned_page(browser):
    """Playwright turns storage partitioning off, which leaves another site's frame no storage."""
    disabled = [name for name in DISABLED_FEATURES if name != "ThirdPartyStoragePartitioning"]
    arguments = [*ARGUMENTS, OPTIMISE_LATE, f"--disable-features={','.join(disabled)}"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=arguments) as stock:
        page = stock.new_page()
        page.set_default_timeout(PATIENCE_MS)
        yield page


def embedding(address):
    frame = f'<iframe src="{address}" sandbox="{SANDBOX}" width=340 height=620></iframe>'
    return f'<link rel=icon href="data:,">{frame}'.encode()


def test_the_itch_zip_plays_in_a_frame_of_another_site(visit, tmp_path):
    archive = tmp_path / "itch.zip"
    subprocess.run([sys.executable, ROOT / "build" / "itch_zip.py", archive], check=True)
    with serving(under("html/123", unpack(archive)), Careless) as server:
        game = server.url("127.0.0.1") + "html/123/index.html"
        server.files["index.html"] = embedding(game)
        tab = visit(url=server.url("localhost"), wait=False)
        inside = tab.page.frame_locator("iframe")
        inside.locator("a[href='#/terror/new']").click()
        inside.locator(PLAYABLE).first.click()
        inside.locator("[data-play=confirm]").wait_for()
        framed = server.url("127.0.0.1")
    tab.problems[:] = [problem for problem in tab.problems if not problem.startswith(framed)]


@pytest.mark.parametrize(
    ("embedder", "kept"),
    [
        ("localhost", ["games/", "html/7/"]),
        # Another port is the same site, whose frames share their storage with installed copies.
        ("127.0.0.1", ["games/", "html/122/", "html/7/"]),
    ],
)
def test_a_frame_installs_nothing_and_clears_only_earlier_uploads(
    partitioned_page, site, embedder, kept
):
    other_app = b"oninstall = event => event.waitUntil(caches.open(`other ${registration.scope}`))"
    files = under("games", site) | under("html/122", site) | under("html/123", site)
    files |= {"html/7/sw.js": other_app, "index.html": b"<title>Before the upload</title>"}
    with serving(files) as uploads, serving({}) as server:
        root = uploads.url("127.0.0.1")
        server.files["index.html"] = embedding(root)
        partitioned_page.goto(server.url(embedder))
        frame = partitioned_page.frames[1]
        for folder in ("games/", "html/122/", "html/7/"):
            frame.evaluate(INSTALL_WORKER, folder)
        frame.goto(f"{root}html/123/index.html")
        frame.wait_for_selector("body[data-state=ready]")
        scopes = [root + folder for folder in kept]
        for _ in range(10):
            frame.wait_for_timeout(1000)
            if (found := frame.evaluate(KEPT)) == {"caches": scopes, "workers": scopes}:
                break
        assert found == {"caches": scopes, "workers": scopes}
        assert frame.locator(".offline-ready").count() == 0


def test_a_phone_plays_over_plain_http(visit, site_url):
    tab = visit("/terror", url=site_url.replace("127.0.0.1", "plain.test"), service_workers="allow")
    missing = "[isSecureContext, navigator.serviceWorker, navigator.clipboard, navigator.wakeLock]"
    assert not any(tab.page.evaluate(missing))
    moves = tab.move("terror") and tab.move("terror")
    assert tab.reload().save("terror")["moves"] == moves
    assert tab.go("/").page.locator(".offline-ready").count() == 0


def test_the_page_can_reach_no_other_origin_and_runs_no_injected_script(visit, site_url):
    tab = visit()
    refused = tab.page.evaluate(
        """elsewhere => new Promise(done => {
            const refused = new Set();
            addEventListener("securitypolicyviolation", ({effectiveDirective}) => {
                if (refused.add(effectiveDirective).size === 3) done([...refused].sort());
            });
            setTimeout(done, 30000, []);
            fetch(elsewhere).catch(() => {});
            document.body.insertAdjacentHTML(
                "beforeend", `<img src="${elsewhere}icon.svg" onerror="window.ran = true">`);
        })""",
        site_url.replace("127.0.0.1", "localhost"),
    )
    assert refused == ["connect-src", "img-src", "script-src-attr"]
    assert not tab.page.evaluate("window.ran")
    tab.problems.clear()
