"""The sizes of the long seeded tests, which build/release/fuzz.py runs in full."""

import os


def size(*, usual, full):
    """Return the size for an ordinary test run, or the full one under ``release fuzz``."""
    return full if os.environ.get("FUZZ_FULL_SIZE") else usual
