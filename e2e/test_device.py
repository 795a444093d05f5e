"""The real Host and the page's scripts, under an app that only takes notes."""

import ast
import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import Error, expect

from harness.driver import DESKTOP, Visitor, serving
from pygames.kit.html import h
from pygames.kit.lettering import CONDENSED_BOLD, TYPEWRITER, Pen
from pygames.kit.printed_cards import emblem, placed
from pygames.site.builder import browser_sources, site_files

DIVIDING_WORKER = b"def answer(request):\n    return str(1 // int(request))\n"


class Probe:
    def __init__(self, tab):
        self.tab = tab
        self.page = tab.page

    def python(self, expression):
        return json.loads(self.page.evaluate("code => runPython(code)", expression))

    def show(self, html, version=1):
        self.python(f"app.show({html!r}, {version})")

    def hears(self, *event):
        self.page.wait_for_function(
            "event => runPython('app.heard').includes(event)", arg=json.dumps(event), polling=50
        )

    def taps(self):
        return [event[1:] for event in self.python("app.heard") if event[0] == "tap"]

    def focused(self):
        return self.page.evaluate("document.activeElement.textContent")


@pytest.fixture(scope="module")
def visitor(browser):
    sources = browser_sources()
    sources["pygames/shell/app.py"] = Path(__file__).with_name("probe_app.py").read_bytes()
    sources["pygames/lab/worker.py"] += DIVIDING_WORKER
    with serving(site_files(sources)) as server:
        visitor = Visitor(browser, server.url("127.0.0.1"))
        yield visitor
        visitor.close()


@pytest.fixture(scope="module")
def shared_tab(visitor):
    return visitor(size=DESKTOP, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def probe(shared_tab):
    probe = Probe(shared_tab)
    probe.show("")
    probe.python("app.heard.clear()")
    return probe


def test_clicks_and_changes_reach_the_app_with_the_stamp(probe):
    probe.show(
        "<button data-act='pick 3'><b>3</b></button><input type=checkbox data-input=loud>"
        "<select data-input='level 2'><option>a<option>b</select>",
        version=7,
    )
    probe.page.click("b")
    probe.page.check("input")
    probe.page.select_option("select", "b")
    assert probe.taps() == [["pick 3", 7, None], ["loud", 7, "true"], ["level 2", 7, "b"]]


def test_a_press_belongs_to_the_screen_on_which_it_began(probe):
    probe.show("<button data-act=first>go</button>", version=1)
    probe.page.hover("button")
    probe.page.mouse.down()
    probe.show("<button data-act=second>go</button>", version=2)
    probe.page.mouse.up()
    assert probe.taps() == [["second", 1, None]]


def test_the_second_half_of_a_double_tap_belongs_to_the_first_screen(probe):
    probe.show("<button data-act=confirm>go</button>", version=1)
    probe.page.evaluate(
        """() => [1, 2].forEach(detail => {
            document.querySelector("button").dispatchEvent(
                new MouseEvent("click", {bubbles: true, detail}));
            runPython("app.show('<button data-act=next>go</button>', 2)");
        })"""
    )
    assert probe.taps() == [["confirm", 1, None], ["next", 1, None]]


def test_a_field_keeps_what_is_being_typed_until_python_has_had_it(probe):
    probe.show("<input data-input=name value=old><p>1</p>")
    probe.page.fill("input", "new")
    probe.show("<input data-input=name value=old><p>2</p>")
    expect(probe.page.locator("input")).to_have_value("new")
    probe.page.press("input", "Enter")
    assert probe.taps() == [["name", 1, "new"]]
    probe.show("<input data-input=name value=old><p>2</p>")
    expect(probe.page.locator("input")).to_have_value("old")


def test_focus_enters_a_sheet_stays_there_and_returns_to_the_opener(probe):
    screen = "<div {}><button data-act=a>A</button><button data-act=open>Open</button></div>"
    sheet = (
        "<div role=dialog><h2 data-focus tabindex=-1>Title</h2><button>One</button>"
        "<button data-act=close data-escape>Two</button></div>"
    )
    probe.show(screen.format(""))
    probe.page.click("text=Open")
    probe.show(screen.format("inert") + sheet, version=2)
    visited = [probe.focused()]
    for key in ("Tab", "Tab", "Tab", "Shift+Tab"):
        probe.page.keyboard.press(key)
        visited.append(probe.focused())
    assert visited == ["Title", "One", "Two", "One", "Two"]
    probe.page.keyboard.press("Escape")
    assert probe.taps()[-1] == ["close", 2, None]
    probe.show(screen.format(""), version=3)
    assert probe.focused() == "Open"


def test_focus_follows_its_button_and_lands_when_that_is_gone(probe):
    landing = "<p data-focus tabindex=-1>Prompt</p>"
    probe.show(f"{landing}<button data-act=a>A</button><button data-act=b>B</button>")
    probe.page.focus("[data-act=b]")
    probe.show(f"{landing}<button data-act=b>B</button><button data-act=c>C</button>")
    assert probe.focused() == "B"
    probe.show("<div inert>Wait</div>", version=2)
    probe.show(landing, version=2)
    assert probe.focused() == "Prompt"


@pytest.mark.parametrize(("pace", "flights"), [(100, ["0px -200px", "0px -220px"]), (0, [])])
def test_cards_fly_from_where_they_or_their_source_were(probe, pace, flights):
    table = f"<div style='--pace:{pace};line-height:20px;padding-top:{{}}px'>{{}}</div>"
    probe.show(table.format(0, "<p data-fly=a>a</p>"))
    probe.show(table.format(200, "<p data-fly=a>a</p><p data-fly=b data-fly-from=a>b</p>"))
    starts = "document.getAnimations().flatMap(one => one.effect.getKeyframes()[0].translate ?? [])"
    assert probe.page.evaluate(starts) == flights


def test_a_link_navigates_and_scrolls_to_the_top_but_set_route_calls_nobody(probe):
    probe.show("<div style='height:200vh'></div><a href='#/far'>far</a>")
    probe.page.click("text=far")
    probe.hears("navigate", "/far")
    assert (probe.page.evaluate("scrollY"), probe.focused()) == (0, "/far")
    probe.python("device.set_route('/quiet', replace=False)")
    assert probe.python("device.link(device.route())") == f"{probe.tab.url}#/quiet"
    probe.python("device.set_route('/quieter', replace=True)")
    probe.page.go_back()
    probe.page.wait_for_function("() => runPython('len(app.heard)') > 1")
    assert probe.python("app.heard") == [["navigate", "/far"]] * 2


def test_a_timer_draws_nothing_by_itself(probe):
    probe.python("device.later(1, lambda: note('rang'))")
    probe.hears("rang")
    assert probe.python("app.heard") == [["rang"], ["handle_event", False]]


def test_the_live_region_keeps_the_latest_announcements_as_text(probe):
    probe.python("[device.announce(f'<b>{n}') for n in range(20)]")
    assert probe.page.locator("#announcer p").all_text_contents()[-2:] == ["<b>18", "<b>19"]
    assert probe.page.locator("#announcer p").count() < 10


def test_files_go_out_whole_and_come_in_up_to_the_limit(probe):
    with probe.page.expect_download() as started:
        probe.python("device.download('記録.json', bytes(range(256)), 'application/json')")
    assert started.value.path().read_bytes() == bytes(range(256))
    with probe.page.expect_file_chooser() as chooser:
        probe.python("device.pick_file('.json', 4, lambda name, data: note(name, data.decode()))")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"0123456789"})
    probe.hears("a.json", "01234")


def test_text_is_copied_also_where_the_clipboard_api_refuses(probe):
    probe.page.bring_to_front()
    for text in ("directly", "by selection"):
        probe.python(f"device.copy({text!r}, lambda worked: note({text!r}, worked))")
        probe.hears(text, True)
        assert probe.page.evaluate("navigator.clipboard.readText()") == text
        probe.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    probe.page.evaluate("delete navigator.clipboard.writeText")


def test_every_cue_has_a_sound_and_a_vibration(probe):
    cues = "__import__('pygames.kit.device').kit.device.Cue.__args__"
    probe.page.evaluate(
        """() => {
            window.notes = 0; window.buzzes = [];
            AudioScheduledSourceNode.prototype.stop = () => notes++;
            navigator.vibrate = pattern => buzzes.push(pattern.length);
        }"""
    )
    probe.page.mouse.click(5, 5)
    # On a busy machine the audio may start so late that the first sounds are dropped.
    probe.page.wait_for_function("() => notes > 0 || pygamesPage.playSound('tap')", polling=200)
    for cue in probe.python(cues):
        probe.page.evaluate("notes = 0")
        probe.python(f"device.play_sound({cue!r}) or device.vibrate({cue!r})")
        probe.page.wait_for_function("() => notes > 0 && buzzes.pop() > 0")


def test_full_storage_is_our_own_error(probe):
    probe.python("device.storage.set('pygames:x', 'あ')")
    assert probe.python("[device.storage.get(key) for key in ('pygames:x', 'none')]") == [
        "あ",
        None,
    ]
    with pytest.raises(Error, match=r"StorageError: .*full"):
        probe.python("device.storage.set('pygames:x', 'x' * 12_000_000)")
    probe.python("device.storage.remove('pygames:x')")
    assert probe.python("device.storage.keys()") == []


def test_another_tab_writing_is_a_signal(probe):
    other = probe.page.context.new_page()
    other.goto(f"{probe.tab.url}licences.txt")
    other.evaluate("localStorage.setItem('pygames:y', '1'); localStorage.clear()")
    other.close()
    probe.hears("signal", "storage")


def test_a_worker_answers_in_order_and_reports_failure(probe):
    assert not probe.page.workers
    with probe.page.expect_worker() as started:
        probe.python("[w := device.start_worker(note, note), w.send('1'), w.send('0')] and None")
    probe.hears("ZeroDivisionError: division by zero")
    assert probe.python("app.heard")[:2] == [["1"], ["handle_event", True]]
    with started.value.expect_event("close"):
        probe.python("w.stop()")


def test_whatever_our_code_imports_is_in_the_browser(probe):
    modules = set()
    for path, source in browser_sources().items():
        if path.endswith(".py"):
            modules.add(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    modules.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    modules.add(node.module)
    modules -= {"pygames.cli", "pygames.cli.api"}  # pygames.replay(), for people at a prompt.
    probe.python("device.load_library('openpyxl', note)")
    probe.hears(True)
    assert len(probe.python(f"[__import__(name).__name__ for name in {sorted(modules)}]")) > 50


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-16-be", "shift_jis", "cp932"])
def test_japanese_files_can_be_decoded(probe, codec):
    assert probe.python(f"{'手がかり'.encode(codec)!r}.decode({codec!r})") == "手がかり"


def test_a_picture_in_a_zip_has_its_dpi_and_looks_as_the_drawing_does_on_the_page(probe):
    name = "oni"  # It comes from emblems.svg, and not with the page.
    probe.page.wait_for_selector(f"#sprite #i-{name}", state="attached")
    number = placed(4, 4, Pen(CONDENSED_BOLD, 40, "#00a").line(47, 0, 0), scale=0.3)
    svg = h(
        "svg",
        emblem(name, 8, 8, 20, "#a00"),
        Pen(TYPEWRITER, 2, "#000", "start").line("AVATAR  writes <small> letters far apart", 0, 24),
        placed(
            44,
            20,
            number,
            angle=180,
        ),
        viewBox="-3 -3 50 35",
        style="width:700px;height:490px;background:#fff;text-rendering:geometricPrecision",
    )
    probe.show(svg)
    probe.python("note(globals().update(z=device.start_zip(lambda: note('ready'), None)))")
    steps = ["start_picture(700, 490)", f"draw({svg!r}, (0, 0, 700, 490))"]
    for step in [*steps, "add_picture('絵.png', 350)", "finish()"]:
        probe.hears("ready")
        probe.python(f"app.heard.clear(), z.{step}")
    probe.hears("ready")
    with probe.page.expect_download() as download:
        probe.python("z.download('a.zip'), z.close()")
    picture = Image.open(BytesIO(zipfile.ZipFile(download.value.path()).read("絵.png")))
    assert picture.size == (700, 490)
    assert picture.info["dpi"] == pytest.approx((350, 350), abs=0.02)
    shown = Image.open(BytesIO(probe.page.locator("#app svg").screenshot()))
    blurred = [each.convert("L").filter(ImageFilter.BoxBlur(4)) for each in (picture, shown)]
    assert ImageChops.difference(*blurred).getextrema()[1] < 48
