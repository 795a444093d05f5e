"""The built site with thinker.py in place of the app."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from harness.driver import Tab, Visitor, serving
from pygames.site.builder import browser_sources, site_files


@contextmanager
def thinking_page(browser: Browser) -> Iterator[Tab]:
    thinker = Path(__file__).with_name("thinker.py").read_bytes()
    with serving(site_files(browser_sources() | {"pygames/shell/app.py": thinker})) as server:
        visitor = Visitor(browser, server.url("127.0.0.1"))
        yield visitor()
        visitor.close()


def think_in_page(
    tab: Tab, game_id: str, level: str, deal: int, moves: list[str]
) -> list[dict[str, Any]]:
    """``thinker.think_through``, run by the browser's Python."""
    request = json.dumps([game_id, level, deal, moves])
    return list(json.loads(tab.page.evaluate("request => thinkThrough(request)", request)))
