import io
import json
import re
import zipfile

import pytest

from build.measure import size
from pygames.core.errors import PygamesError
from pygames.party.relay_address import OWN_RELAY, RelayAddress
from pygames.site.assets import sprite
from pygames.site.builder import browser_sources, site_files
from pygames.site.tools import WEB


@pytest.fixture(scope="module")
def site():
    return site_files()


def test_the_whole_site_fits_its_download_budget(site):
    assert size.compressed_size(site) < size.WHOLE_SITE_BUDGET


def test_what_a_first_visit_waits_for_fits_its_download_budget(site):
    assert size.compressed_size(size.before_ready(site)) <= size.BEFORE_READY_BUDGET


def test_the_start_downloads_no_library_for_workbooks(site):
    large = sorted(name.partition("/")[2].partition("-")[0] for name in build_info(site)["sizes"])
    assert large == ["micropip", "pygames", "pyodide.asm.wasm", "python_stdlib.zip"]


def test_the_wheel_holds_what_the_browser_runs_and_no_more(site):
    wheel = next(data for name, data in site.items() if "/pygames-" in name)
    package = zipfile.ZipFile(io.BytesIO(wheel)).read("pygames.zip")
    names = zipfile.ZipFile(io.BytesIO(package)).namelist()
    assert "pygames/browser/start.pyc" in names
    assert not [name for name in names if name.startswith(("pygames/site", "pygames/cli"))]


def test_changed_code_gets_new_addresses_and_shares_the_runtime(site):
    changed = site_files(browser_sources() | {"pygames/extra.py": b""})
    assert {name.partition("-")[0] for name in changed.keys() - site.keys()} == {"app"}
    assert changed["sw.js"] != site["sw.js"]


def test_the_service_worker_lists_every_file(site):
    release = json.loads(re.match(rb"const RELEASE = (.*?);", site["sw.js"], re.S)[1])
    assert release["files"].keys() == site.keys() - {"sw.js"}


@pytest.mark.parametrize(
    "notice",
    [
        "Mozilla Public License",
        "Apache License",
        "SIL Open Font",
        "Python Software",
        "game-icons",
        "charset_normalizer",
        "et_xmlfile",
        "openpyxl",
        "fflate 0",
        "mqtt-packet 9",
        "@noble/curves",
        "segno",
    ],
)
def test_licences_are_included(site, notice):
    assert notice in site["licences.txt"].decode()


def test_an_icon_listed_twice_is_drawn_once_and_an_unknown_one_is_refused():
    assert sprite({"a.txt": b"key\n", "b.txt": b"key\r\n"}).count('<symbol id="i-key"') == 1
    with pytest.raises(PygamesError, match=r"a\.txt lists the icon “no-such”"):
        sprite({"a.txt": b"no-such"})


def test_the_lock_pins_every_package_and_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    assert all(
        "integrity" in entry and "resolved" not in entry for n, entry in packages.items() if n
    )


def allowed_connections(files):
    return re.search(r"connect-src ([^;]*);", files["index.html"].decode())[1]


def build_info(files):
    return json.loads(re.search(r'id="build-info">(.*?)</script>', files["index.html"].decode())[1])


def test_a_site_that_names_no_relay_may_reach_any_encrypted_one(site):
    assert allowed_connections(site) == "'self' wss:"
    assert build_info(site)["relays"] is None
    assert f"{build_info(site)['release']}/relay.js" in site


def test_a_site_that_forbids_relays_holds_no_code_for_them():
    files = site_files(relays=())
    assert allowed_connections(files) == "'self'"
    assert build_info(files)["relays"] == []
    assert not [name for name in files if name.endswith("/relay.js")]


def test_a_site_may_reach_only_the_relays_that_it_names_and_its_policy_holds_no_login():
    locked = RelayAddress("wss://a.example:8884/mqtt", "ann", '</script>"; $x')
    relays = [locked, RelayAddress("wss://b.example/"), OWN_RELAY]
    files = site_files(relays=relays)
    assert allowed_connections(files) == "'self' wss://a.example:8884/mqtt wss://b.example/"
    assert list(map(RelayAddress.read, build_info(files)["relays"])) == relays
    assert f"{build_info(files)['release']}/relay.js" in files
