"""Web servers that behave as badly as real ones."""

import threading

from pygames.site.server import SiteHandler


def cutting(suffix):
    """A handler that hangs up halfway through the files whose names end so, until ``mended``."""

    class Cutting(SiteHandler):
        mended = False

        def do_GET(self):  # noqa: N802
            content = self._send_head() or b""
            cut = self.path.endswith(suffix) and not self.mended
            self.wfile.write(content[: len(content) // 2] if cut else content)

    return Cutting


def holding(suffix):
    """A handler that pauses halfway through such files until ``go_on`` is set."""

    class Holding(SiteHandler):
        go_on = threading.Event()

        def do_GET(self):  # noqa: N802
            content = self._send_head() or b""
            self.wfile.write(content[: len(content) // 2])
            if self.path.endswith(suffix):
                self.go_on.wait(120)
            self.wfile.write(content[len(content) // 2 :])

    return Holding


class Careless(SiteHandler):
    """Knows only the oldest media types, and lets browsers keep everything for a year."""

    def send_header(self, keyword, value):
        if keyword == "Cache-Control":
            value = "max-age=31536000"
        if keyword == "Content-Type" and value.startswith(("application/", "font/")):
            value = "application/octet-stream"
        super().send_header(keyword, value)


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


#: A script that installs the worker in a folder, where no page of ours would have done so.
INSTALL_WORKER = """async folder => {
    const worker = (await navigator.serviceWorker.register(`${folder}sw.js`)).installing;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise(changed => worker.addEventListener("statechange", changed));
    }
}"""
