"""Measure the size of the built site as it is downloaded."""

from __future__ import annotations

import argparse
import gzip

from build.measure._figures import Block, Figures
from pygames.site.builder import site_files
from pygames.site.cache import Files

SIZE = Figures(
    name="size",
    title="Download size",
    command="measure size",
    method="The tool builds the site and compresses each file with gzip at level 6.",
    head=("Files", "Compressed size"),
)
HEADLINE = Block("README.md", "size")


def compressed_megabytes(files: Files) -> float:
    return sum(len(gzip.compress(data, 6)) for data in files.values()) / 1e6


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    site = site_files()
    whole = compressed_megabytes(site)
    without_relay = compressed_megabytes(site_files(relays=()))
    webassembly = compressed_megabytes({n: data for n, data in site.items() if n.endswith(".wasm")})
    rows = [
        ("The whole site", f"{whole:.2f} MB"),
        ("The whole site, built with `--relay none`", f"{without_relay:.2f} MB"),
        ("Pyodide's WebAssembly alone", f"{webassembly:.2f} MB"),
    ]
    SIZE.publish(rows, write=True)
    HEADLINE.publish(f"The first visit downloads {whole:.1f} MB.", write=True)


if __name__ == "__main__":
    main()
