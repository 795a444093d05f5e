"""Play a game of each kind to its end in Firefox and in WebKit, with a reload on the way.

Then both are guests at a shared table, whose host is Chromium and whose relay is behind wss://.

Needs firefox and geckodriver on the PATH, and WebKitWebDriver (Debian: webkit2gtk-driver), which
wants a display: xvfb-run python3 build/run.py release browsers
"""

from __future__ import annotations

import argparse
import random
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from harness.driver import ENABLED, HURRY, PATIENCE_MS, choose, serving, visiting
from harness.party_tabs import (
    histories_agree,
    invitation,
    play_to,
    play_together,
    wait_until_seated,
)
from harness.relay_proxy import RelayProxy, embedded_broker
from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.records import record_from_json
from pygames.registry import GAMES
from pygames.site.builder import site_files

MOST_TAPS = 5000
RELOAD_AT_TAP = 15
RELOAD_AT_MOVE = 10
SHARED = "shared"
BUTTONS = """return [...document.querySelectorAll(arguments[0])]
    .filter(button => button.getClientRects().length)
    .map(button => [button, button.dataset.play])"""
# WebDriver refuses to click a button that a flying card passes over.
COME_TO_REST = """const [button, done] = arguments;
for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}
button.scrollIntoView({block: "center", behavior: "instant"});
requestAnimationFrame(done)"""
NOTE_ERRORS = """window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", event => errors.push(event.blockedURI))"""


def program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    sys.exit(f"{names[0]} is not on the PATH.\n\n{__doc__}")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.accept_insecure_certs = True  # The relay's certificate is made for the occasion.
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


BROWSERS = {"firefox": firefox, "webkit": webkit}


@contextmanager
def started(name: str) -> Iterator[WebDriver]:
    with BROWSERS[name]() as browser:
        browser.set_window_size(1280, 900)
        yield browser


def click(browser: WebDriver, button: WebElement) -> None:
    browser.execute_async_script(COME_TO_REST, button)
    button.click()


def prepare_page(browser: WebDriver) -> None:
    """Shorten the page's pauses, and have it collect its errors."""
    # Firefox gives a WebDriver script a global object of its own, so replacing setTimeout there
    # would leave the page's as it is. The page's eval runs the script among the page's globals.
    browser.execute_script("window.eval(arguments[0])", HURRY + NOTE_ERRORS)
    if "[native code]" in browser.execute_script("return window.eval('String(setTimeout)')"):
        sys.exit("The speed-up has not reached the page's own timers.")


def settled(browser: WebDriver) -> str:
    def state(browser: WebDriver) -> str:
        now = browser.execute_script("return document.body?.dataset.state")
        return now if now in ("ready", "over", "error") else ""

    reached = WebDriverWait(browser, PATIENCE_MS / 1000, 0.05).until(state)
    if errors := browser.execute_script("return window.errors") or reached == "error":
        sys.exit(f"{errors}\n{browser.execute_script('return document.body.innerText')}")
    return reached


def play(browser: WebDriver, url: str, game: str) -> Record:
    choices = random.Random(0)
    browser.get("about:blank")
    browser.get(f"{url}#/{game}")
    prepare_page(browser)
    for tap in range(MOST_TAPS):
        if settled(browser) == "over":
            break
        if tap == RELOAD_AT_TAP:
            browser.refresh()
            prepare_page(browser)
            continue
        buttons = browser.execute_script(BUTTONS, ENABLED)
        click(browser, buttons[choose([kind for _, kind in buttons], choices)][0])
    return record_from_json(browser.execute_script(f"return localStorage['pygames:{game}']"))


def play_alone(name: str, screenshots: Path) -> None:
    with serving(site_files()) as server, started(name) as browser:
        for game in GAMES:
            try:
                record = play(browser, server.url("127.0.0.1"), game)
            finally:
                browser.save_screenshot(screenshots / f"{name}-{game}.png")
            label = f"{name} {browser.capabilities['browserVersion']}, {game}"
            if not replay(record).over:
                sys.exit(f"{label}: the game did not end in {MOST_TAPS} taps")
            print(f"{label}: played to the end in {len(record.moves)} moves", flush=True)


class Guest:
    """A guest at a shared table, in a browser that WebDriver drives."""

    def __init__(self, browser: WebDriver) -> None:
        self.browser = browser

    def evaluate(self, function: str, argument: object = None) -> Any:
        call = "return window.eval(`(${arguments[0]})`)(arguments[1])"
        return self.browser.execute_script(call, function, argument)

    def join(self, link: str, name: str) -> None:
        self.browser.get(link)
        prepare_page(self.browser)
        self._find("[data-input=name]").send_keys(name)
        click(self.browser, self._find("[data-play=confirm]"))

    def reload(self) -> None:
        self.check_for_errors()
        self.browser.refresh()
        prepare_page(self.browser)
        self._find(".play")

    def check_for_errors(self) -> None:
        if errors := self.browser.execute_script("return window.errors"):
            sys.exit(f"{self.browser.name}: {errors}")

    def _find(self, selector: str) -> WebElement:
        wait = WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.05)
        return wait.until(lambda browser: browser.find_element(By.CSS_SELECTOR, selector), selector)


def play_shared(screenshots: Path) -> None:
    with (
        embedded_broker() as broker,
        RelayProxy(broker) as proxy,
        visiting([proxy.address]) as visit,
        ExitStack() as browsers,
    ):
        host = visit("/terror/host", script=HURRY, ignore_https_errors=True)
        guests = []
        for name in BROWSERS:
            browser = browsers.enter_context(started(name))
            browsers.callback(browser.save_screenshot, screenshots / f"{name}-{SHARED}.png")
            guests.append(guest := Guest(browser))
            guest.join(f"{visit.url}#{invitation(host)}", name)
            wait_until_seated(host, name)
        host.page.click("[data-play=start]")
        play_to(RELOAD_AT_MOVE, host, guests)
        for guest in guests:
            guest.reload()
        play_together([host, *guests])
        for guest in guests:
            guest.check_for_errors()
        if not histories_agree(host, guests):
            sys.exit("A shared table: the three histories differ")
        moves = len(host.save("terror")["moves"])
    print(f"A shared table: played to the end in {moves} moves, and the three histories agree")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=[*BROWSERS, SHARED])
    parser.add_argument(
        "--screenshots", type=Path, default=Path("out"), help="a folder for each game's last screen"
    )
    flags = parser.parse_args()
    flags.screenshots.mkdir(parents=True, exist_ok=True)
    for name in BROWSERS:
        if flags.only in (None, name):
            play_alone(name, flags.screenshots)
    if flags.only in (None, SHARED):
        play_shared(flags.screenshots)


if __name__ == "__main__":
    main()
