"""The web server of ``pygames serve``: the site, and the relay on the same port."""

from __future__ import annotations

import errno
import json
import socket
import socketserver
import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from pygames.core.errors import PygamesError, quote
from pygames.party.relay_address import OWN_RELAY
from pygames.site.banner import banner
from pygames.site.builder import site_files
from pygames.site.cache import Files
from pygames.site.network import network_sites, site_url

if TYPE_CHECKING:
    from pygames.site.broker import EmbeddedBroker

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        if self.path == f"/{OWN_RELAY.url}" and "Upgrade" in self.headers:
            self._hand_to_the_broker()
        elif content := self._send_head():
            self.wfile.write(content)

    def _hand_to_the_broker(self) -> None:
        """Give the broker the socket, and the request that has already been read from it."""
        lines = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items())]
        request = "\r\n".join([*lines, "", ""]).encode("latin_1")
        connection = socket.socket(fileno=self.connection.detach())
        self.server.broker().take_over(connection, request, self.headers.get("Host", ""))

    def do_HEAD(self) -> None:
        self._send_head()

    def log_message(self, format: str, *args: object) -> None:
        """Log no requests."""

    def _send_head(self) -> bytes | None:
        path = unquote(self.path.partition("?")[0])
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.sites_json() if name == OWN_RELAY.url else self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        immutable = name.startswith(("app-", "runtime-"))
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000" if immutable else "no-cache")
        self.end_headers()
        return content


class SiteServer(socketserver.ThreadingTCPServer):
    """Serves ``files`` from memory, so no request can reach anything else on the disk."""

    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: str, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        self.files: Files = {}
        self._broker: EmbeddedBroker | None = None
        self._lock = threading.Lock()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), handler)
        except (OSError, OverflowError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise PygamesError("site.errors.port_busy", port=port) from error
            reason = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise PygamesError(
                "site.errors.address", host=quote(host), port=port, reason=reason
            ) from error

    def url(self, host: str) -> str:
        return site_url(host, self.socket.getsockname()[1])

    def sites_json(self) -> bytes:
        """The site's addresses on the network, as JSON, for the page to put into invitations."""
        return json.dumps({"sites": network_sites(*self.socket.getsockname()[:2])}).encode()

    def broker(self) -> EmbeddedBroker:
        """The relay's broker, which is started on first use."""
        from pygames.site.broker import EmbeddedBroker

        with self._lock:
            self._broker = self._broker or EmbeddedBroker()
            return self._broker

    def server_close(self) -> None:
        super().server_close()
        if self._broker:
            self._broker.stop()

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser hangs up whenever a tab is closed during a download.
        if not isinstance(sys.exception(), ConnectionError):
            print(f"A request failed: {sys.exception()}", file=sys.stderr)


def serve(host: str, port: int) -> None:
    """Build the site, print its address and serve it until interrupted."""
    with SiteServer(host, port) as server, suppress(KeyboardInterrupt):
        server.files = site_files(relays=[OWN_RELAY])
        print(banner(*server.socket.getsockname()[:2]), flush=True)
        server.serve_forever()
