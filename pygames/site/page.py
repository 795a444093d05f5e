"""Builds index.html, which shows the loading screen and says where the other files are."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Sequence
from string import Template

from pygames.core.messages import LANGUAGES, Translator
from pygames.kit.html import Html, escape, fragment, h
from pygames.party.relay_address import OWN_RELAY, RelayAddress
from pygames.shell.splash import returning_boxes, splash
from pygames.site.assets import sprite
from pygames.site.cache import Files
from pygames.site.runtime import STDLIB
from pygames.site.tools import WEB, web_files

BACKGROUND = "#0d1220"
_FAILURES = ("download", "wasm", "old", "disk", "crash")


def index(files: Files, app: str, runtime: str, relays: Sequence[RelayAddress] | None) -> bytes:
    """Build index.html for these files. ``app`` and ``runtime`` are the names of their folders."""
    t = Translator("en")
    boot = (WEB / "boot.js").read_text("utf-8")
    welcome = (WEB / "welcome.js").read_text("utf-8")
    large = (name for name in files if name.endswith((".wasm", f"/{STDLIB}", ".whl")))
    sizes = {name: len(files[name]) for name in large}
    wheel = next(name for name in sizes if name.startswith(app))
    preloaded = [name for name in files if name.startswith(runtime) and name.endswith(".js")]
    build_info = {
        "relays": None if relays is None else [relay.written() for relay in relays],
        "release": app,
        "runtime": runtime,
        "wheel": wheel,
        "sizes": sizes,
    }
    page = Template((WEB / "index.html").read_text("utf-8")).substitute(
        app=app,
        background=BACKGROUND,
        boot=boot,
        connect=_connect_sources(relays),
        description=escape(t("site.page.description")),
        build_info=json.dumps(build_info, sort_keys=True),
        loading=_loading(t),
        name=escape(t("shell.home.title")),
        no_script=fragment(map(_no_script, LANGUAGES)),
        preloads=fragment(h("link", rel="modulepreload", href=name) for name in sorted(preloaded)),
        script_hashes=" ".join(map(_script_hash, (boot, welcome))),
        splash=splash(t),
        sprite=sprite(web_files("icons/*.txt")),
        templates=fragment(map(_translation, LANGUAGES[1:]), map(_returning, LANGUAGES)),
        welcome=welcome,
    )
    return page.encode()


def _connect_sources(relays: Sequence[RelayAddress] | None) -> str:
    """List what the Content-Security-Policy lets the page connect to."""
    if relays is None:
        return "'self' wss:"
    return " ".join(["'self'", *(relay.url for relay in relays if relay != OWN_RELAY)])


def _script_hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _returning(language: str) -> Html:
    return h("template", returning_boxes(Translator(language)), id=f"returning-{language}")


def _translation(language: str) -> Html:
    t = Translator(language)
    parts = h("div", splash(t)), h("div", _loading(t))
    return h("template", parts, id=f"splash-{language}")


def _no_script(language: str) -> Html:
    return h("p", Translator(language)("site.page.no_script"), lang=language)


def _loading(t: Translator) -> Html:
    label = t("site.page.loading")
    return fragment(
        h("progress", max=1, value=0, aria_label=label),
        h("p.starting", label, data_when="loading"),
        h("p.waking", t("site.page.waking"), data_when="loading"),
        h(
            "div",
            [
                h("p", t(f"site.page.{reason}"), data_when=reason, hidden=True)
                for reason in ("slow", *_FAILURES)
            ],
            role="alert",
        ),
        h(
            "button",
            t("site.page.retry"),
            type="button",
            data_when="slow download crash",
            hidden=True,
        ),
    )
