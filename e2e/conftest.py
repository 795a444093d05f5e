"""The browser tests' fixtures. A test opens a tab with ``warm`` or ``visit``."""

import pytest

from e2e.warm import WarmTabs
from harness.driver import OPTIMISE_LATE, Visitor, chromium, serving
from pygames.site.builder import site_files


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes over 15 seconds, and so runs early")


def pytest_collection_modifyitems(items):
    """Start with the long tests, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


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


@pytest.fixture(scope="session")
def warm_tabs(browser, site_url):
    visitor = Visitor(browser, site_url)
    yield WarmTabs(visitor)
    visitor.close()


@pytest.fixture
def warm(warm_tabs, request):
    """Like ``visit``, without the seconds that Python takes to start.

    Later tests get the same page, so a test that changes more than its storage uses ``visit``.
    """
    failures = request.session.testsfailed
    yield warm_tabs.lend
    warm_tabs.take_back(failed=request.session.testsfailed > failures)
