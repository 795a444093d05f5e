"""Each workaround in web/scripts/patches.js is still needed by the libraries that the site ships.

When one of these tests fails after an upgrade, delete its patch or adapt it. None starts Python.
"""

import json
import re

import pytest

from harness.driver import PATIENCE_MS, serving
from pygames.site.cache import read_tree
from pygames.site.runtime import runtime_folder
from pygames.site.tools import web_files

BLANK_PAGE = b'<!doctype html><link rel="icon" href="data:,">'
#: The smallest valid WebAssembly module.
EMPTY_WASM = b"\0asm\1\0\0\0"
#: Starts Pyodide with no patch, and says what became of it once its WebAssembly had failed.
START_PYODIDE = """async () => {
    const seen = {fetched: [], outcome: "waiting"};
    const plainFetch = fetch;
    window.fetch = (url, options) => {
        seen.fetched.push(String(url).split("/").at(-1));
        return plainFetch(url, options);
    };
    const {instantiateStreaming} = WebAssembly;
    const failed = new Promise(done => {
        WebAssembly.instantiateStreaming = (...values) => {
            const result = instantiateStreaming(...values);
            result.catch(done);
            return result;
        };
        setTimeout(done, 30_000);
    });
    const {startPyodide} = await import("./scripts/patches.js");
    const ended = startPyodide(location.origin).catch(() => seen.outcome = "rejected");
    seen.error = String(await Promise.race([failed, ended]));
    await new Promise(done => setTimeout(done, 200));
    return seen;
}"""
#: It stands in for Pyodide, and only notes that PyScript has come as far as to ask for it.
INTERPRETER = b"""export function loadPyodide() {
    window.askedForPyodide = true;
    return new Promise(() => {});
}"""
COUNT_DATABASES = """window.databasesOpened = 0;
const {open} = IDBFactory.prototype;
IDBFactory.prototype.open = function (...values) {
    databasesOpened++;
    return open.apply(this, values);
}"""


@pytest.fixture(scope="module")
def runtime():
    return read_tree(runtime_folder())


@pytest.fixture
def page(browser):
    """A page that may log errors, as a library without its patch does."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def start_pyodide(page, runtime, *, wasm, media_type="application/wasm"):
    page.route("**/*.wasm", lambda route: route.fulfill(body=wasm, content_type=media_type))
    with serving(runtime | web_files("scripts/patches.js") | {"index.html": BLANK_PAGE}) as server:
        page.goto(server.url("127.0.0.1"))
        return page.evaluate(START_PYODIDE)


def start_pyscript(page, runtime):
    """Load PyScript with no patch, with its cache and all its plugins turned off for Pyodide."""
    source = web_files("scripts/python.js")["scripts/python.js"].decode()
    plugins = re.findall(r'"(.+?)"', re.search(r"UNUSED_PLUGINS = \[(.*?)\]", source, re.S)[1])
    config = {
        "interpreter": "/interpreter.js",
        "packages_cache": "never",
        "plugins": [f"!{name}" for name in plugins],
    }
    scripts = f"""<script type="py" config='{json.dumps(config)}'></script>
        <script type="module" src="pyscript/core.js"></script>"""
    files = {"index.html": BLANK_PAGE + scripts.encode(), "interpreter.js": INTERPRETER}
    with serving(runtime | files) as server:
        page.goto(server.url("127.0.0.1"))
        page.wait_for_function("() => window.askedForPyodide")


def test_pyodide_still_imports_its_second_script_as_mjs(runtime):
    """The reason for startPyodide."""
    assert b"pyodide.asm.mjs" in runtime["pyodide.js"]


def test_pyodide_still_waits_for_ever_when_its_webassembly_does_not_compile(page, runtime):
    """The first reason for watchCompilation."""
    seen = start_pyodide(page, runtime, wasm=b"cut off")
    assert "CompileError" in seen["error"]
    assert seen["outcome"] == "waiting"


def test_pyodide_still_needs_the_media_type_of_webassembly(page, runtime):
    """The second reason for watchCompilation."""
    seen = start_pyodide(page, runtime, wasm=EMPTY_WASM, media_type="application/octet-stream")
    assert "MIME type" in seen["error"]


def test_pyodide_still_downloads_its_large_files_with_the_global_fetch(page, runtime):
    """Otherwise reuseDownloads would hand over nothing, and each file would be downloaded twice."""
    seen = start_pyodide(page, runtime, wasm=b"cut off")
    assert {"pyodide.asm.wasm", "python_stdlib.zip"} <= set(seen["fetched"])


def test_pyodide_still_recognises_an_ipad_by_its_platform_and_touch_points(runtime):
    """The reason for overrideNavigator."""
    check = rb'isIOS=[^;]*navigator\.platform==="MacIntel"[^;]*navigator\.maxTouchPoints>1'
    assert re.search(check, runtime["pyodide.asm.js"])


def test_pyscript_still_opens_a_database_when_told_to_cache_nothing(page, runtime):
    """The reason for fakeIndexedDB."""
    page.add_init_script(f"{{ {COUNT_DATABASES} }}")
    start_pyscript(page, runtime)
    assert page.evaluate("databasesOpened") > 0


def test_pyscript_still_loads_plugins_for_micropython_that_no_script_uses(page, runtime):
    """The reason for configureMicroPython."""
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    start_pyscript(page, runtime)
    assert any("/py-terminal-" in url for url in requested)
