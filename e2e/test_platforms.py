"""What other browsers do differently, acted out in Chromium. Most tests start no Python."""

import pytest

from harness.driver import DESKTOP, HURRY, LANDSCAPE, PHONE, serving
from harness.tour import STOPS, show
from pygames.site.tools import web_files

#: WebKit's rules, from its WakeLock.cpp and AudioContext.cpp. Playwright's own calls count as
#: gestures, so this keeps its own account: a gesture lasts from a press until ``rest()``.
WEBKIT = """{
    let isGesture = false;
    for (const type of ["pointerup", "keydown"]) {
        addEventListener(type, () => isGesture = true, true);
    }
    window.rest = () => new Promise(done => setTimeout(() => done(isGesture = false), 100));

    let wasGranted = false;
    window.locks = [];
    navigator.wakeLock.request = async () => {
        wasGranted ||= isGesture;
        if (!wasGranted) throw new DOMException("Permission was denied", "NotAllowedError");
        const lock = Object.assign(new EventTarget(), {released: false});
        lock.release = async () => {
            lock.released = true;
            lock.dispatchEvent(new Event("release"));
        };
        locks.push(lock);
        return lock;
    };

    window.notes = 0;
    AudioScheduledSourceNode.prototype.stop = () => notes++;
    window.AudioContext = class extends OfflineAudioContext {
        state = "suspended";
        waiting = [];
        constructor() {
            super(1, 1, 44100);
            window.speaker = this;
        }
        resume() {
            const resumed = new Promise(done => this.waiting.push(done));
            if (isGesture) {
                this.state = "running";
                for (const done of this.waiting.splice(0)) done();
            }
            return resumed;
        }
    };
}"""
DESKTOP_IPAD = """Object.defineProperties(navigator, {
    platform: {value: "MacIntel"}, maxTouchPoints: {value: 5}})"""
#: It keeps its clicks to itself, as a dragged card does.
PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<script type="application/json" id="build-info">{"runtime": "runtime", "wheel": "wheel"}</script>
<button onclick="event.stopPropagation()">Tap</button>"""
#: Pyodide looks at the device as soon as it is imported. This one only says what it has found.
PYODIDE = b"""const found = `${navigator.platform} ${navigator.maxTouchPoints}`;
export const loadPyodide = () => ({unpackArchive() {}, runPython: () => () => found});"""


@pytest.fixture(scope="module")
def scripts_url():
    """A page with our scripts beside it."""
    runtime = {"runtime/pyodide.js": PYODIDE, "runtime/pyodide.asm.js": b"export default null"}
    with serving(web_files("scripts/*.js") | runtime | {"index.html": PAGE, "wheel": b"-"}) as site:
        yield site.url("127.0.0.1")


@pytest.fixture
def open_scripts(visit, scripts_url):
    def opened(script=WEBKIT, **options):
        page = visit(url=scripts_url, script=script, wait=False, **options).page
        page.wait_for_load_state()
        page.evaluate(
            """async () => {
                for (const name of ["bridge", "device", "sound", "workers"]) {
                    Object.assign(window, await import(`./scripts/${name}.js`));
                }
                watchDevice();
                watchSound();
            }"""
        )
        return page

    return opened


def tap(page):
    """Tap, and wait until the gesture is over."""
    page.tap("button")
    page.evaluate("rest()")


def locks_held(page):
    return page.evaluate("locks.filter(lock => !lock.released).length")


def test_a_wake_lock_refused_on_arrival_is_taken_at_the_next_tap(open_scripts):
    page = open_scripts()
    page.evaluate("keepAwake(true)")
    assert locks_held(page) == 0
    tap(page)
    assert locks_held(page) == 1
    tap(page)
    assert page.evaluate("locks.length") == 1


def test_a_wake_lock_that_the_browser_took_back_is_taken_again_at_a_key_press(open_scripts):
    page = open_scripts()
    page.evaluate("keepAwake(true)")
    tap(page)
    page.evaluate("locks[0].release()")
    page.keyboard.press("a")
    assert locks_held(page) == 1


def test_a_tap_takes_no_wake_lock_once_the_game_is_over(open_scripts):
    page = open_scripts()
    page.evaluate("keepAwake(true)")
    tap(page)
    page.evaluate("keepAwake(false)")
    tap(page)
    assert locks_held(page) == 0


def test_a_silent_tap_lets_later_sounds_play(open_scripts):
    page = open_scripts()
    tap(page)
    page.evaluate("playSound('tap'), rest()")
    assert page.evaluate("notes") == 1


def test_the_app_starts_its_audio_at_the_first_tap(visit):
    page = visit(script=WEBKIT).page
    page.tap("h1")
    page.wait_for_function("() => window.speaker?.state === 'running'", timeout=10_000)


def test_sounds_that_had_to_wait_for_a_tap_are_dropped(open_scripts):
    page = open_scripts()
    tap(page)
    page.evaluate("playSound('tap'), rest()")
    page.evaluate("speaker.state = 'interrupted', notes = 0")  # As by a phone call.
    page.evaluate("playSound('win'), playSound('siren')")
    page.wait_for_timeout(700)
    page.evaluate("addEventListener('click', () => playSound('tap'), true)")
    tap(page)
    assert page.evaluate("notes") == 1


def test_a_tap_opens_no_audio_device_while_sound_is_off(open_scripts):
    page = open_scripts(storage={"pygames:settings": {"sound": False}})
    tap(page)
    assert not page.evaluate("'speaker' in window")


def test_a_worker_knows_an_ipad_that_passes_for_a_mac(open_scripts):
    heard = open_scripts(DESKTOP_IPAD).evaluate(
        """() => new Promise(done => {
            connect((...message) => done(message));
            startWorker(1);
            askWorker(1, "");
        })"""
    )
    assert heard == ["worker_answer", 1, "MacIntel 5"]


#: The classes of all that moves or changes its size when the @property rules are taken out.
_NEEDS_PROPERTY_RULES = """() => {
    const [sheet] = document.styleSheets;
    const elements = [...document.querySelectorAll("#app *")];
    const boxes = () => elements.map(element => element.getBoundingClientRect());
    const before = boxes();
    const rules = [...sheet.cssRules].filter(rule => rule instanceof CSSPropertyRule);
    const texts = rules.map(rule => rule.cssText);
    for (const rule of rules) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
    const after = boxes();
    for (const text of texts) sheet.insertRule(text);
    const differs = at => ["x", "y", "width", "height"]
        .some(side => Math.abs(before[at][side] - after[at][side]) > 0.5);
    return elements.filter((_, at) => differs(at)).map(element => element.getAttribute("class"));
}"""


def test_noirs_cards_are_the_same_without_property_rules(visit):
    """Firefox has them only from 128."""
    tab = visit(script=HURRY)
    stops = {stop.name: stop for stop in STOPS}
    for name in ("noir-rules", "noir-closing", "noir-closed"):
        show(tab, stops[name])
        for size in (DESKTOP, LANDSCAPE, PHONE):
            assert tab.resize(size).page.evaluate(_NEEDS_PROPERTY_RULES) == [], (name, size)
