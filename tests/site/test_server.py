import json
from http.client import HTTPConnection

import pytest

from harness.driver import serving
from pygames.core.errors import PygamesError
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


def test_the_server_tells_its_page_where_phones_find_it(port, monkeypatch):
    assert json.loads(get(port, "/relay")[2]) == {"sites": []}
    # As if it listened on a network, which no test does.
    monkeypatch.setattr("pygames.site.server.network_sites", lambda _, port: [f"a:{port}", "b"])
    assert json.loads(get(port, "/relay")[2]) == {"sites": [f"a:{port}", "b"]}
