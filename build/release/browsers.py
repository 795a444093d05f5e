"""Play a game of each kind to its end in Firefox and in WebKit, with a reload on the way.

Needs firefox and geckodriver on the PATH, and WebKitWebDriver (Debian: webkit2gtk-driver), which
wants a display: xvfb-run python3 build/run.py release browsers
"""

from __future__ import annotations

import argparse
import random
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from harness.driver import ENABLED, HURRY, PATIENCE_MS, choose, serving
from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.records import record_from_json
from pygames.registry import GAMES
from pygames.site.builder import site_files

MOST_TAPS = 5000
RELOAD_AT_TAP = 15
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
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS = {"firefox": firefox, "webkit": webkit}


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
        button = buttons[choose([kind for _, kind in buttons], choices)][0]
        browser.execute_async_script(COME_TO_REST, button)
        button.click()
    return record_from_json(browser.execute_script(f"return localStorage['pygames:{game}']"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=BROWSERS)
    parser.add_argument(
        "--screenshots", type=Path, default=Path("out"), help="a folder for each game's last screen"
    )
    flags = parser.parse_args()
    flags.screenshots.mkdir(parents=True, exist_ok=True)
    with serving(site_files()) as server:
        for name in [flags.only] if flags.only else BROWSERS:
            with BROWSERS[name]() as browser:
                browser.set_window_size(1280, 900)
                for game in GAMES:
                    try:
                        record = play(browser, server.url("127.0.0.1"), game)
                    finally:
                        browser.save_screenshot(flags.screenshots / f"{name}-{game}.png")
                    label = f"{name} {browser.capabilities['browserVersion']}, {game}"
                    if not replay(record).over:
                        sys.exit(f"{label}: the game did not end in {MOST_TAPS} taps")
                    print(f"{label}: played to the end in {len(record.moves)} moves", flush=True)


if __name__ == "__main__":
    main()
