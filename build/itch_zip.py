"""Write the site as one zip, which itch.io takes as an HTML project."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.site.archives import pack
from pygames.site.builder import site_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", nargs="?", type=Path, default=Path("out/pygames-itch.zip"))
    path = parser.parse_args().zip
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pack(site_files()))
    except (OSError, PygamesError) as error:
        sys.exit(str(error))
    print(path)


if __name__ == "__main__":
    main()
