"""The site in a frame, over plain HTTP, and kept to its own origin."""

import subprocess
import sys
from pathlib import Path

from e2e.driver import PLAYABLE, serving
from e2e.faults import Careless, under
from pygames.site.archives import unpack

ROOT = Path(__file__).parent.parent
# What itch.io allows a game's frame.
SANDBOX = "allow-scripts allow-same-origin allow-downloads allow-forms allow-modals allow-popups"


def test_the_itch_zip_plays_in_a_frame_of_another_site(visit, tmp_path):
    archive = tmp_path / "itch.zip"
    subprocess.run([sys.executable, ROOT / "build" / "itch_zip.py", archive], check=True)
    with serving(under("html/123", unpack(archive)), Careless) as server:
        game = server.url("127.0.0.1") + "html/123/index.html"
        frame = f'<iframe src="{game}" sandbox="{SANDBOX}" width=340 height=620></iframe>'
        server.files["index.html"] = f'<link rel=icon href="data:,">{frame}'.encode()
        tab = visit(url=server.url("localhost"), wait=False)
        inside = tab.page.frame_locator("iframe")
        inside.locator("a.cover[href='#/terror']").click()
        inside.locator(PLAYABLE).first.click()
        inside.locator("[data-play=confirm]").wait_for()
        framed = server.url("127.0.0.1")
    tab.problems[:] = [problem for problem in tab.problems if not problem.startswith(framed)]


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
