"""Starts the app. The page's ``<script type="py">`` calls it."""

from __future__ import annotations

import gc

from js import pygamesPage
from pyodide.ffi import create_proxy


def start() -> None:
    try:
        # Imported here so that a module that fails to load is reported like any failed start.
        from pygames.browser.device import BrowserDevice
        from pygames.shell.app import App

        device = BrowserDevice(pygamesPage)
        device.app = App(device)
        pygamesPage.connect(create_proxy(device.receive))
        device.on_route()
    except BaseException:
        pygamesPage.failed("crash")
        raise
    # What the start has made lives as long as the page, so no collection need look at it.
    gc.freeze()
    pygamesPage.started()
