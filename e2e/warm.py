"""Tabs whose Python is running already, so that a test need not wait for it to start."""

import json

from harness.driver import DOUBLE_TAP_MS, HURRY, PHONE

#: It keeps Python's device, and the page's own timer. Pauses stay hurried after a reload.
_KEEP_HANDLES = f"""{{
    Object.defineProperty(window, "pygamesPage", {{configurable: true, set(page) {{
        const {{connect}} = page;
        page.connect = receiver => {{
            window.pythonDevice = receiver.__self__;
            connect(receiver);
        }};
        Object.defineProperty(window, "pygamesPage", {{value: page}});
    }}}});
    const plainTimeout = setTimeout;
    window.resetTimers = () => {{
        window.setTimeout = plainTimeout;
        delete window.realTimeout;
        if (sessionStorage.hurry === "true") {HURRY}
    }};
    if (location.protocol === "http:") resetTimers();
}}"""
_START_NEW_APP = """({route, storage, hurry}) => {
    sessionStorage.hurry = hurry;
    resetTimers();
    localStorage.clear();
    Object.assign(localStorage, storage);
    document.getElementById("announcer").replaceChildren();
    // The new app numbers its screens from 1 again, so the page must forget the last one.
    pygamesPage.show("<div></div>", "loading", "en", "", -1);
    pygamesPage.setRoute(route, true);
    pythonDevice.app = pythonDevice.app.__class__(pythonDevice);
    pythonDevice.on_route();
}"""


class WarmTabs:
    """Lends a tab with a new app and new storage. One has a touch screen, and one a mouse."""

    def __init__(self, visitor):
        self._visitor = visitor
        self._tabs = {}
        self._lent = set()

    def lend(
        self,
        route="/",
        *,
        storage=None,
        language="en",
        size=PHONE,
        motion=False,
        hurry=False,
        has_touch=None,
    ):
        """Open a route as ``Visitor`` does. A second call in a test starts the same tab afresh."""
        tab = self._idle_tab(size[0] < 1000 if has_touch is None else has_touch)
        self._lent.add(tab)
        tab.resize(size).page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        items = dict(storage or {})
        if language != "en":
            items["pygames:settings"] = json.dumps({"format": 1, "language": language})
        tab.page.evaluate(_START_NEW_APP, {"route": route, "storage": items, "hurry": hurry})
        return tab.wait()

    def _idle_tab(self, has_touch):
        if tab := self._tabs.get(has_touch):
            tab.go("/about").page.wait_for_timeout(DOUBLE_TAP_MS)
        else:
            tab = self._visitor("/about", script=_KEEP_HANDLES, has_touch=has_touch)
            self._tabs[has_touch] = tab
        return tab

    def take_back(self, *, failed):
        """End a test. It fails if a page had errors, and no later test gets a tab that failed."""
        lent, self._lent = self._lent, set()
        problems = [problem for tab in lent for problem in tab.problems]
        for tab in lent:
            if failed or problems:
                del self._tabs[tab.touch]
                tab.page.context.close()
                tab.problems.clear()
            else:
                tab.go("/about")  # A game, or a study, would go on using the processor.
        assert problems == [], "The page had errors."
