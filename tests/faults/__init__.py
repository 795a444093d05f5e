"""Files that once showed a fault."""

from pathlib import Path

from pygames.records import record_from_json

FOLDER = Path(__file__).parent


def fault(name):
    return (FOLDER / name).read_bytes()


def faulty_game(name):
    return record_from_json(fault(f"{name}.json"))
