"""Drives the built site in a real browser. Tests get a ``Tab`` from the ``visit`` fixture.

From a script, for screenshots::

    with visiting() as visit:
        visit("/terror", size=DESKTOP, language="ja").screenshot("table.png")
"""

from __future__ import annotations

import json
import os
import random
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright

from pygames.party.relay_address import OWN_RELAY, RelayAddress
from pygames.site.builder import site_files
from pygames.site.cache import Files
from pygames.site.server import SiteHandler, SiteServer
from pygames.site.tools import node_modules

PHONE = (360, 640)
LANDSCAPE = (844, 390)
TABLET = (820, 1180)
DESKTOP = (1440, 900)
PATIENCE_MS = 90_000
#: Taps that are closer together than this may count as a double tap.
DOUBLE_TAP_MS = 350
ENABLED = "button[data-play]:enabled:not([aria-disabled=true]):not([inert] *)"
PLAYABLE = f"{ENABLED}:visible"
#: Chromium reads only one such list, so this one repeats Playwright's.
DISABLED_FEATURES = [
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
    "ThirdPartyStoragePartitioning",
    # Each new profile would load the address bar's pop-ups, in a process of their own.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]
HOST_RULES = "MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
ARGUMENTS = [
    "--disable-gpu",
    "--no-proxy-server",
    # A browser trusts 127.0.0.1 as it does HTTPS. Under the name plain.test it does not.
    # No other name resolves, so that no test can reach a public broker.
    f"--host-resolver-rules={HOST_RULES}",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
]
#: Most tabs close within seconds. Optimising their WebAssembly takes a quarter of a start's work.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"
#: A script that makes the app's pauses pass at once.
HURRY = """{
    const wait = setTimeout;
    setTimeout = (call, ms, ...rest) => wait(call, rest[0] === "timer" ? ms / 50 : ms, ...rest);
}"""

#: Playwright's own waiting looks only twice a second, once it has waited a while.
_REACH_STATE = """states => new Promise(done => {
    const look = () => {
        const state = document.body?.dataset.state;
        if (!states.includes(state)) return;
        observer.disconnect();
        done(state);
    };
    const observer = new MutationObserver(look);
    observer.observe(document, {subtree: true, attributeFilter: ["data-state"]});
    look();
})"""
_STATE_AFTER_A_FRAME = """() => new Promise(done => {
    requestAnimationFrame(() => setTimeout(() => done(document.body?.dataset.state)));
})"""
_PLAYERS_STATES = ("ready", "over")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def chromium_path() -> str | None:
    """The setting PYGAMES_CHROMIUM, or a browser on the PATH. None means Playwright's own."""
    found = filter(None, map(shutil.which, _BROWSERS))
    return os.environ.get("PYGAMES_CHROMIUM") or next(found, None)


@contextmanager
def chromium(*more_arguments: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        arguments = [*ARGUMENTS, *more_arguments]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=arguments)
        yield browser
        browser.close()


@contextmanager
def serving(
    files: Files, handler: type[SiteHandler] = SiteHandler, port: int = 0
) -> Iterator[SiteServer]:
    with SiteServer("127.0.0.1", port, handler) as server:
        server.files = files
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def act(action: str) -> str:
    """The selector of the button that sends this action."""
    return f'button[data-act="{action}"]:visible'


def choose(kinds: list[str], choices: random.Random) -> int:
    """Which to tap of the buttons that have these values of ``data-play``."""
    return kinds.index("confirm") if "confirm" in kinds else choices.randrange(len(kinds))


class Tab:
    """One page of the site. ``page`` is Playwright's, for whatever is not here."""

    def __init__(self, page: Page, url: str, *, touch: bool = False) -> None:
        self.page = page
        self.url = url
        self.touch = touch
        #: Console errors and requests to other hosts. A test that expects some clears them.
        self.problems: list[str] = []
        origin = "/".join(url.split("/")[:3]) + "/"
        own = (origin, f"blob:{origin}", "data:")
        note = self.problems.append
        page.on("console", lambda line: note(line.text) if line.type == "error" else None)
        page.on("pageerror", lambda error: note(str(error)))
        page.on("request", lambda sent: None if sent.url.startswith(own) else note(sent.url))

    @property
    def state(self) -> str | None:
        return self.page.get_attribute("body", "data-state")

    def wait(self, *states: str) -> Tab:
        """Wait for one of these body states: by default, until it is a person's turn or over."""
        states = states or _PLAYERS_STATES
        reached = self.page.wait_for_function(_REACH_STATE, arg=[*states, "error"]).json_value()
        if reached not in states:
            shown = self.page.locator("#app, #loading").all_inner_texts()
            details = self.page.locator("#app pre").all_text_contents()
            raise AssertionError("\n".join([*shown, *details, *self.problems]))
        return self

    def go(self, route: str) -> Tab:
        """Change the address without starting Python again."""
        self.page.evaluate(
            """route => location.hash === `#${route}` || new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = route;
            })""",
            route,
        )
        return self.wait()

    def reload(self) -> Tab:
        self.page.reload()
        return self.wait()

    def tap(self, target: str | Locator) -> Tab:
        """Tap (at phone and tablet size) or click the first match, and wait for a person's turn."""
        element = (self.page.locator(target) if isinstance(target, str) else target).first
        if len(self.page.context.pages) > 1:  # A tab at the back gets one frame a second.
            self.page.bring_to_front()
        if self.touch:
            element.tap()
        else:
            element.click()
        # A link's new address, and a touch's click, arrive a moment after the tap itself.
        state = self.page.evaluate(_STATE_AFTER_A_FRAME)
        return self if state in _PLAYERS_STATES else self.wait()

    def download(self, action: str) -> Path:
        """Tap a button, and return the file that it saves."""
        with self.page.expect_download() as started:
            self.tap(act(action))
        return started.value.path()

    def pick(self, action: str, *files: Path) -> Tab:
        """Tap a button, and choose these files in the picker that it opens."""
        with self.page.expect_file_chooser() as chooser:
            self.page.click(act(action))
        chooser.value.set_files(files)
        return self

    def play(self, *, seed: int = 0, taps: int = 3000, until: str = "over") -> Tab:
        """Tap ``data-play`` buttons at random, confirming when possible, until a body state."""
        choices = random.Random(seed)
        self.wait()
        for _ in range(taps):
            if self.state == until:
                break
            buttons = self.page.locator(PLAYABLE)
            kinds = buttons.evaluate_all("all => all.map(button => button.dataset.play)")
            if not kinds:
                raise AssertionError(f"Nothing to tap:\n{self.page.inner_text('#app')}")
            self.tap(buttons.nth(choose(kinds, choices)))
        return self

    def move(self, game: str) -> list[str]:
        """Play until the game's save has more moves, and return them all."""
        before = len((self.save(game) or {}).get("moves", ()))
        for seed in range(300):
            moves: list[str] = self.play(seed=seed, taps=1).save(game)["moves"]
            if len(moves) > before:
                return moves
        raise AssertionError(f"No move was made:\n{self.page.inner_text('#app')}")

    def evaluate(self, function: str, argument: object = None) -> Any:
        """Call a JavaScript function in the page, and return its result."""
        return self.page.evaluate(function, argument)

    def stored(self, key: str) -> str | None:
        text: str | None = self.page.evaluate("key => localStorage.getItem(key)", key)
        return text

    def save(self, game: str) -> Any:
        """The record of the game on that table, or None."""
        return json.loads(self.stored(f"pygames:{game}") or "null")

    def screenshot(self, path: str | Path, *, full_page: bool = False) -> Tab:
        self.page.evaluate("document.fonts.ready.then(() => {})")
        self.page.screenshot(path=path, full_page=full_page, animations="disabled")
        return self

    def resize(self, size: tuple[int, int]) -> Tab:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def scrolls_sideways(self) -> bool:
        root = "document.documentElement"
        return bool(self.page.evaluate(f"{root}.scrollWidth > {root}.clientWidth"))

    def axe(self) -> list[str]:
        """What axe-core finds against WCAG 2.2 AA and its best practices: ideally ``[]``."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((node_modules(dev=True) / "axe-core/axe.min.js").read_text("utf-8"))
        result = self.page.evaluate(
            "tags => axe.run({runOnly: tags, preload: false, resultTypes: ['violations']})", _WCAG
        )
        return [
            f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
            for rule in result["violations"]
            for node in rule["nodes"]
        ]


class Visitor:
    """Opens tabs, each in a browser profile of its own."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser = browser
        self.url = url
        self.tabs: list[Tab] = []
        self._contexts: list[BrowserContext] = []

    def __call__(
        self,
        route: str = "/",
        *,
        storage: Mapping[str, object] | None = None,
        language: str = "en",
        size: tuple[int, int] = PHONE,
        motion: bool = False,
        script: str | None = None,
        wait: bool = True,
        url: str | None = None,
        **options: Any,
    ) -> Tab:
        """``storage`` fills localStorage, with JSON for what is not a string. ``script`` runs
        before the page's own. Further options go to Playwright's ``new_context``."""
        url = url or self.url
        items = [
            {"name": key, "value": value if isinstance(value, str) else json.dumps(value)}
            for key, value in (storage or {}).items()
        ]
        origin = {"origin": "/".join(url.split("/")[:3]), "localStorage": items}
        defaults: dict[str, Any] = {
            "viewport": {"width": size[0], "height": size[1]},
            "locale": language,
            "has_touch": size[0] < 1000,
            "reduced_motion": "no-preference" if motion else "reduce",
            "service_workers": "block",
            "storage_state": {"origins": [origin]} if items else None,
        }
        settings = defaults | options
        context = self.browser.new_context(**settings)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if script:
            context.add_init_script(script)
        return self._open(Tab(context.new_page(), url, touch=settings["has_touch"]), route, wait)

    def beside(self, tab: Tab, route: str = "/") -> Tab:
        """Another tab that shares the storage of this one."""
        return self._open(Tab(tab.page.context.new_page(), tab.url, touch=tab.touch), route, True)

    def close(self) -> None:
        problems = [problem for tab in self.tabs for problem in tab.problems]
        for context in self._contexts:
            context.close()
        if problems:
            raise AssertionError("\n".join(["The page had errors:", *problems]))

    def _open(self, tab: Tab, route: str, wait: bool) -> Tab:
        self.tabs.append(tab)
        tab.page.goto(f"{tab.url}#{route}", wait_until="commit")
        return tab.wait() if wait else tab


@contextmanager
def visiting(relays: Sequence[RelayAddress] | None = (OWN_RELAY,)) -> Iterator[Visitor]:
    """Build the site, serve it and start a browser, for use outside pytest."""
    with serving(site_files(relays=relays)) as server, chromium() as browser:
        visitor = Visitor(browser, server.url("127.0.0.1"))
        yield visitor
        visitor.close()
