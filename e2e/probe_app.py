"""Takes the place of pygames/shell/app.py in test_host.py: it notes what the host tells it."""

import json

import js
from pyodide.ffi import create_proxy

from pygames.kit.device import Page
from pygames.kit.html import Html, h


class App:
    def __init__(self, device):
        self.device = device
        self.heard = []
        names = {"device": device, "app": self, "note": self.note}
        js.runPython = create_proxy(lambda code: json.dumps(eval(code, names)))

    def note(self, *values):
        self.heard.append(values)

    def show(self, html, version=1):
        self.device.show(Page(h("div", Html(html)), "ready", "en", "Probe", version))

    def navigate(self, route):
        self.note("navigate", route)
        self.show(f"<h1 data-focus tabindex=-1>{route}</h1><div style='height:300vh'></div>")

    def tap(self, action, version, value=None):
        self.note("tap", action, version, value)

    def signal(self, signal):
        self.note("signal", signal)

    def idle(self):
        pass

    def handle_event(self, callback, *, draw=True):
        callback()
        self.note("handle_event", draw)
