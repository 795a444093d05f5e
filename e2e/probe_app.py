"""Takes the place of pygames/shell/app.py in test_host.py: it notes what the host tells it."""

import json

import js
from pyodide.ffi import create_proxy

from pygames.kit.host import Page
from pygames.kit.html import Html, h


class App:
    def __init__(self, host):
        self.host = host
        self.heard = []
        names = {"host": host, "app": self, "note": self.note}
        js.runPython = create_proxy(lambda code: json.dumps(eval(code, names)))

    def note(self, *values):
        self.heard.append(values)

    def show(self, html, stamp=1):
        self.host.show(Page(h("div", Html(html)), "ready", "en", "Probe", stamp))

    def navigate(self, route):
        self.note("navigate", route)
        self.show(f"<h1 data-focus tabindex=-1>{route}</h1><div style='height:300vh'></div>")

    def tap(self, action, stamp, value=None):
        self.note("tap", action, stamp, value)

    def signal(self, signal):
        self.note("signal", signal)

    def guarded(self, callback, *, draw=True):
        callback()
        self.note("guarded", draw)
