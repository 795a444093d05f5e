"""Files that once showed a fault."""

from pathlib import Path

from pygames.core.record import Record

FOLDER = Path(__file__).parent


def fault(name):
    return (FOLDER / name).read_bytes()


def faulty_game(name):
    return Record.from_json(fault(f"{name}.json"))
