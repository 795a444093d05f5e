"""``def test_x(visit): tab = visit("/terror", size=DESKTOP)``: see driver.py."""

import pytest

from harness.driver import Visitor, chromium, serving
from pygames.site.builder import site_files

#: Most tabs close within seconds. Optimising their WebAssembly takes a quarter of a start's work.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"


@pytest.fixture(scope="session")
def site():
    """The built site's files, by path."""
    return site_files()


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url("127.0.0.1")


@pytest.fixture(scope="session")
def browser():
    with chromium(OPTIMISE_LATE) as started:
        yield started


@pytest.fixture
def visit(browser, site_url):
    """Opens tabs. The test fails if one logs an error or asks another host for anything."""
    visitor = Visitor(browser, site_url)
    yield visitor
    visitor.close()
