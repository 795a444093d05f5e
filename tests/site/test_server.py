from http.client import HTTPConnection

import pytest
from ifaddr import IP, Adapter

from harness.driver import serving
from pygames.core.errors import PygamesError
from pygames.site.banner import banner, qr_code
from pygames.site.server import serve


@pytest.fixture(scope="module")
def port():
    with serving({"index.html": b"page", "runtime-1/python.wasm": b"code"}) as server:
        yield server.server_address[1]


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_the_page_is_asked_for_afresh_and_the_runtime_is_kept(port):
    _, page, content = get(port, "/?from=qr")
    assert (content, page["Cache-Control"]) == (b"page", "no-cache")
    _, runtime, _ = get(port, "/runtime-1/python.wasm")
    assert runtime["Content-Type"] == "application/wasm"
    assert runtime["Cache-Control"].startswith("max-age")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/runtime-1/", "/%ff"])
def test_nothing_but_the_site_is_served(port, path):
    assert get(port, path)[0] == 404


def test_a_busy_or_impossible_port_is_named(port):
    with pytest.raises(PygamesError, match=f"Port {port} is in use"):
        serve("127.0.0.1", port)
    with pytest.raises(PygamesError, match="port 70000"):
        serve("127.0.0.1", 70000)


def test_loopback_gets_only_its_address():
    assert banner("127.0.0.1", 80) == "http://127.0.0.1:80/"
    assert banner("::1", 80) == "http://[::1]:80/"


def test_a_phone_gets_a_qr_code_of_the_home_networks_address(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.1.20"]
    adapter = Adapter("eth", "eth", [IP(address, 24, "eth") for address in addresses])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    text = banner("0.0.0.0", 8000)
    url = "http://192.168.1.20:8000/"
    assert text.startswith(f"{url}\n{qr_code(url)}\n")
    assert text.endswith("\nhttp://172.17.0.1:8000/")
    assert qr_code(url).count("\n") > 12
