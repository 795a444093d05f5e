"""Storage faults, caused for real in a browser: nothing that a player stored is lost."""

import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from harness.driver import DESKTOP
from pygames.core.reading import MEGABYTE
from pygames.core.record import Seat
from pygames.match.headless import replay
from pygames.match.links import pack
from pygames.records import record_from_json, record_json
from tests.shell.storage.games import Tab, begun, finished

SAVE = replace(begun(game="noir"), id="mine")
ON_TABLE = {"pygames:noir": record_json(SAVE)}
FILL_UP = """() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
NOTE_CALLS = """
    window.calls = [];
    for (const name of ["getItem", "setItem", "removeItem", "key"]) {
        const real = Storage.prototype[name];
        Storage.prototype[name] = function (...values) {
            calls.push(`${name} ${values[0]}`);
            return real.apply(this, values);
        };
    }
"""


def act(action):
    return f'[data-act="{action}"]'


def download(tab, action):
    return tab.download(action).read_bytes()


def upload(tab, action, data, expected):
    with TemporaryDirectory() as folder:  # Playwright is slow to send megabytes by itself.
        file = Path(folder, "a.json")
        file.write_bytes(data)
        tab.pick(action, file)
        tab.page.locator("#app").get_by_text(expected).filter(visible=True).first.wait_for()
    tab.wait()


def make_a_move(tab, key="noir"):
    """Tap until the record under a key changes, and return its moves."""
    before = tab.save(key)
    for seed in range(30):
        if tab.play(seed=seed, taps=1).save(key) != before:
            return tab.save(key)["moves"]
    raise AssertionError(f"nothing was saved under {key}")


def game_in_backup(tab):
    (game,) = json.loads(download(tab.go("/history"), "backup"))["tables"]
    return game


def test_full_storage_is_reported_and_play_goes_on(warm):
    tab = warm("/noir", storage=ON_TABLE)
    tab.page.evaluate(FILL_UP)
    saved = tab.save("noir")
    tab.play(taps=12)
    assert tab.save("noir") == saved
    tab.tap(".banner a")
    assert "storage is full" in tab.page.inner_text("main")
    in_memory = game_in_backup(tab)
    assert len(in_memory["moves"]) > len(saved["moves"])
    assert tab.axe() == []

    tab.page.evaluate("localStorage.removeItem('filler')")
    tab.go("/settings").tap(act("setting speed fast"))
    assert tab.save("noir") == in_memory
    assert tab.page.locator(".banner").count() == 0


@pytest.mark.parametrize(
    "getter", ["throw new DOMException('Denied', 'SecurityError')", "return undefined"]
)
def test_without_storage_a_game_is_played_and_exported(visit, getter):
    script = f"Object.defineProperty(window, 'localStorage', {{get() {{ {getter} }}}})"
    tab = visit(f"/import/{pack(SAVE)}", script=script).play(taps=8)
    tab.tap(".banner a")
    assert "does not let the page store" in tab.page.inner_text("main")
    exported = record_from_json(download(tab.tap(act("offer_export 0")), "export file"))
    assert len(exported.moves) > len(SAVE.moves)
    assert replay(exported)


def test_unreadable_and_newer_data_is_set_aside_for_download(warm):
    faulty = {
        "pygames:noir": record_json(SAVE)[:-20],
        "pygames:settings": '{"format": 1, "speed": []}',
        "pygames:terror": '{"format": 2, "game": "terror", "turns": ["葵"]}',
    }
    tab = warm("/terror", storage=faulty).play(taps=1)
    assert tab.save("terror")["format"] == 1
    tab.go("/settings").tap(act("setting sound false")).go("/history").reload()
    downloads = {download(tab, f"download_aside {place}").decode() for place in range(3)}
    assert downloads == set(faulty.values())
    assert tab.axe() == []
    assert not tab.scrolls_sideways()


def test_two_tabs_follow_each_other_and_never_overwrite(visit):
    first = visit("/noir", storage=ON_TABLE)
    second = visit.beside(first, "/noir")
    progress = make_a_move(first)
    # The notice passes, but what was announced stays.
    second.page.get_by_text("another tab").first.wait_for(state="attached")
    later = make_a_move(second)
    assert len(later) > len(progress)
    assert later[: len(progress)] == progress

    # A tab hears nothing of its own writes, just as a frozen one hears nothing of another's.
    other = record_json(replace(begun(2, game="noir"), id="other"))
    second.page.evaluate("text => localStorage.setItem('pygames:noir', text)", other)
    first.page.close()
    make_a_move(second, key="parked:mine")
    assert second.save("parked:mine")["moves"][: len(later)] == later
    assert second.save("noir")["id"] == "other"


def test_a_backup_outlives_cleared_storage_and_persistence_is_asked_for(visit):
    script = "navigator.storage.persist = async () => (window.asked = true)"
    tab = visit("/noir", storage=ON_TABLE, script=script)
    assert not tab.page.evaluate("window.asked")
    tab.tap(act("menu")).tap(act("ask resign")).tap(act("answer 0"))
    tab.page.wait_for_function("() => window.asked")
    backup = download(tab.go("/history"), "backup")
    assert "seven days" in tab.page.inner_text("main")

    tab.page.evaluate("localStorage.clear()")
    assert tab.reload().page.locator(".game-row").count() == 0
    upload(tab, "restore", backup, "1 game and 0 other items added")
    assert tab.tap(".game-row-open").page.url.endswith("#/review/mine")
    assert tab.go("/").page.locator(".stats-table td").first.inner_text() == "1"


def test_absurd_imports_are_refused_and_the_game_stays(warm):
    tab = warm("/history", storage=ON_TABLE, size=DESKTOP)
    upload(tab, "import", record_json(SAVE).encode().ljust(MEGABYTE + 1), "limit of 1 MB")
    upload(tab, "restore", b" " * (20 * MEGABYTE + 1), "limit of 20 MB")
    upload(tab, "import", b"[" * MEGABYTE, "levels deep")
    upload(tab, "import", b'{"format": ' + b"9" * 50_000 + b"}", "out of all range")
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 50 * MEGABYTE)).decode()
    assert "limit of 1 MB" in tab.go(f"/import/1.{bomb}").page.inner_text("main")
    assert tab.stored("pygames:noir") == record_json(SAVE)

    name = "<img src=x>"
    named = replace(finished(), seats=(Seat("scotch", name), *finished().seats[1:]))
    upload(tab.go("/history"), "import", record_json(named).encode("utf-16"), name)
    assert name in tab.go("/history").page.inner_text("main")
    assert tab.page.locator("#app img").count() == 0


def test_opening_and_saving_touch_the_same_keys_beside_1000_games_as_beside_10(visit):
    library, state, calls = Tab(), replay(finished()), []
    library.start(SAVE)
    for games in (10, 1000):
        for number in range(games):
            library.finish(replace(finished(), id=f"old{number}"), state)
        assert not library.needs_attention
        fill = f"Object.assign(localStorage, {json.dumps(library.disk.data)});"
        tab = visit("/noir", script=fill + NOTE_CALLS)
        assert tab.page.evaluate("localStorage.length") > games
        make_a_move(tab)
        # Whether the table's picture has been kept yet depends on the clock.
        calls.append({call for call in tab.page.evaluate("calls") if "picture" not in call})
    assert calls[0] == calls[1]
    assert "setItem pygames:noir" in calls[0]
    assert "1 / 125" in tab.go("/history").page.inner_text(".pager")
