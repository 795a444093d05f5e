"""The pygames command, and the Python API that does the same."""
