"""Measure the size of the built site as it is downloaded."""

from __future__ import annotations

import argparse
import gzip
import re

from build.measure._figures import Block, Figures
from pygames.site.builder import site_files
from pygames.site.cache import Files

SIZE = Figures(
    name="size",
    title="Download size",
    command="measure size",
    method=(
        "The tool builds the site and compresses each file with gzip at level 6. Before the page"
        " is ready, it counts every font and all the code that the start needs. The rest is"
        " fetched afterwards, for offline play, or when it is first used."
    ),
    head=("Files", "Compressed size", "Budget"),
)
HEADLINE = Block("README.md", "size")
WHOLE_SITE_BUDGET = 8_000_000
#: What ``before_ready`` came to at commit 3b99c84, and 3% more.
BEFORE_READY_BUDGET = 6_944_459 * 103 // 100
#: The files that the page asks for only when it is ready. A browser test checks this list.
_LATER = re.compile(
    r"sw\.js|licences\.txt|icon-(180|512)\.png"
    r"|[\w-]+/(relay\.js|worker\.js|zip-writer\.js|emblems\.svg|libraries/.*)"
)


def before_ready(site: Files) -> Files:
    """Return the files that a first visit may download before the page is ready."""
    return {name: data for name, data in site.items() if not _LATER.fullmatch(name)}


def compressed_size(files: Files) -> int:
    return sum(len(gzip.compress(data, 6)) for data in files.values())


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.2f} MB"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    site = site_files()
    whole = compressed_size(site)
    first = compressed_size(before_ready(site))
    without_relay = compressed_size(site_files(relays=()))
    webassembly = compressed_size({n: data for n, data in site.items() if n.endswith(".wasm")})
    rows = [
        ("The whole site", _megabytes(whole), _megabytes(WHOLE_SITE_BUDGET)),
        ("Before the page is ready", _megabytes(first), _megabytes(BEFORE_READY_BUDGET)),
        ("The whole site, built with `--relay none`", _megabytes(without_relay), ""),
        ("Pyodide's WebAssembly alone", _megabytes(webassembly), ""),
    ]
    SIZE.publish(rows, write=True)
    headline = (
        f"The first visit downloads {first / 1e6:.1f} MB before it is ready,"
        f" and {whole / 1e6:.1f} MB in all."
    )
    HEADLINE.publish(headline, write=True)


if __name__ == "__main__":
    main()
