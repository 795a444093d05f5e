"""Assembles all the files of the static site."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_STORED

from pygames.party.relay_address import RelayAddress
from pygames.site import offline
from pygames.site.archives import pack, wheel
from pygames.site.assets import app_icons, bundle, emblems_file
from pygames.site.bytecode import WHEEL_TAG, compiled
from pygames.site.cache import Files, digest, read_tree
from pygames.site.licences import notices
from pygames.site.output import write_site
from pygames.site.page import index
from pygames.site.runtime import STDLIB, runtime_folder
from pygames.site.tools import PACKAGE

_NOT_FOR_THE_BROWSER = ("__main__.py", "cli/", "site/")


def build_site(directory: Path, relays: Sequence[RelayAddress] | None = None) -> None:
    """Write the site into a folder. Files there that no build wrote are left alone."""
    write_site(directory, site_files(relays=relays))


def site_files(
    sources: Files | None = None, *, relays: Sequence[RelayAddress] | None = None
) -> Files:
    """Build the site's files, from the installed package unless other Python sources are given.

    The site may use only ``relays``, which may be empty. With None, a table's host chooses.
    Nearly all files are in two folders named for their contents, so no cache can mix releases.
    """
    runtime = runtime_folder()
    runtime_name, files = _named_folder("runtime", read_tree(runtime))
    code = compiled(sources or browser_sources(), runtime / STDLIB)
    wheel_name, wheel_data = wheel("pygames", version("pygames"), WHEEL_TAG, _as_one_zip(code))
    scripts = bundle() | emblems_file()
    if relays is not None and not relays:
        del scripts["relay.js"]
    app_name, app = _named_folder("app", scripts | {wheel_name: wheel_data})
    files |= app | app_icons()
    files["licences.txt"] = notices()
    files["manifest.webmanifest"] = offline.manifest()
    files["index.html"] = index(files, app_name, runtime_name, relays)
    files["sw.js"] = offline.service_worker(files, app_name)
    return files


def browser_sources() -> Files:
    return {
        f"pygames/{name}": data
        for name, data in read_tree(PACKAGE, "**/[!.]*").items()
        if not name.startswith(_NOT_FOR_THE_BROWSER) and "__pycache__" not in name
    }


def _as_one_zip(code: Files) -> Files:
    """Put the package into a zip that Python imports from, with a .pth file that names it.

    micropip takes a tenth of a second longer to install some 400 files than one.
    """
    return {"pygames.zip": pack(code, ZIP_STORED), "pygames.pth": b"pygames.zip\n"}


def _named_folder(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{digest(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}
