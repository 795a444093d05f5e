"""Builds the web app manifest and the service worker, for installing and offline play."""

from __future__ import annotations

import base64
import hashlib
import json

from pygames.core.messages import Translator
from pygames.site.cache import Files, digest
from pygames.site.page import BACKGROUND
from pygames.site.tools import WEB


def manifest() -> bytes:
    t = Translator("en")
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    fields = {"name": t("shell.home.title"), "description": t("site.page.description")}
    places = {"start_url": "./", "scope": "./", "display": "standalone"}
    look = {"background_color": BACKGROUND, "theme_color": BACKGROUND, "icons": icons}
    return json.dumps(fields | places | look, indent=1).encode()


def service_worker(files: Files, app: str) -> bytes:
    """Build sw.js. It lists every file with its hash, so any change makes a new release."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(files[name]).digest()).decode()
        for name in sorted(files)
    }
    release = json.dumps({"id": digest(files), "page": f"{app}/page.js", "files": hashes}, indent=1)
    return f"const RELEASE = {release};\n\n".encode() + (WEB / "sw.js").read_bytes()
