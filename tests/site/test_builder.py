import gzip
import io
import json
import re
import zipfile

import pytest

from pygames.core.errors import PygamesError
from pygames.site.assets import sprite
from pygames.site.builder import browser_sources, site_files
from pygames.site.relay_address import checked_relay
from pygames.site.tools import WEB


@pytest.fixture(scope="module")
def site():
    return site_files()


def test_the_whole_site_fits_its_download_budget(site):
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) <= 7_200_000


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
        "mqtt 5",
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


def test_only_a_site_with_a_relay_holds_its_code_and_may_reach_it(site):
    url = "wss://broker.example:8884/mqtt"
    relayed = site_files(relay=url)
    for files, has_one in ((site, False), (relayed, True)):
        assert any(name.endswith("/relay.js") for name in files) == has_one
        allowed = re.findall(r"connect-src ([^;]*);", files["index.html"].decode())
        assert allowed == [f"'self' {url}"] * has_one


@pytest.mark.parametrize(
    ("given", "clean"),
    [
        ("", ""),
        (" WSS://Broker.Example ", "wss://broker.example/"),
        ("ws://10.0.0.2:9001/A", "ws://10.0.0.2:9001/A"),
    ],
)
def test_a_relays_address_is_cleaned(given, clean):
    assert checked_relay(given) == clean


@pytest.mark.parametrize(
    "url",
    [
        "relay",
        "https://a.example",
        "wss://",
        "wss://*",
        "wss://a:0",
        "wss://a:99999",
        "wss://u:p@a",
        "wss://a/?x",
        "wss://a; script-src *",
        'wss://a/"><',
        "wss://[::1]",
    ],
)
def test_what_a_policy_cannot_name_is_refused_as_a_relay(url):
    with pytest.raises(PygamesError, match="not a relay’s address"):
        checked_relay(url)
