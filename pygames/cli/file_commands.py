"""The commands that read files: ``replay``, ``hint`` and ``deck``."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygames import registry
from pygames.cli import api, console
from pygames.cli.decks import read_deck
from pygames.core.errors import PygamesError
from pygames.core.reading import json_object, read_json_file
from pygames.core.record import MAX_BYTES

Answer = Mapping[str, Any]


def replay(flags: Namespace) -> int:
    def ask(path: str) -> Answer:
        return api.replay(_read_record(path))

    return _answer_each(flags.files, ask, _describe_game, as_json=flags.json)


def hint(flags: Namespace) -> int:
    def ask(path: str) -> Answer:
        return api.hint(_read_record(path), seat=flags.seat, level=flags.level, seed=flags.seed)

    return _answer_each(flags.files, ask, "{move}\n  {reason}".format_map, as_json=flags.json)


def deck(flags: Namespace) -> int:
    game = next(manifest.id for manifest in registry.GAMES.values() if manifest.decks)
    columns = registry.decks(game).columns

    def read(path: str) -> Answer:
        reading, warnings = read_deck(game, path, flags.encoding)
        answer: dict[str, Any] = {"deck": reading.rows, "warnings": warnings}
        if reading.story:
            answer["story"] = reading.story
        if reading.winnable:
            answer["winnable"] = [{"deal": n, "solution": moves} for n, moves in reading.winnable]
        return answer

    def describe(answer: Answer) -> str:
        rows = [[row.get(name, "") for name in columns] for row in answer["deck"]]
        about = [f"{part}: {text}" for part, text in answer.get("story", {}).items()]
        if deals := [str(won["deal"]) for won in answer.get("winnable", ())]:
            about.append(f"winnable deals: {', '.join(deals)}")
        cards = console.columns([columns, *rows])
        return "\n".join([f"{len(rows)} cards", cards, *map(console.printable, about)])

    return _answer_each([flags.file], read, describe, as_json=flags.json)


def _read_record(path: str) -> Answer:
    """Read a record's JSON. A warning about its encoding goes to standard error, not the answer."""
    parsed, warning = read_json_file(console.read_file(path), MAX_BYTES)
    if warning:
        console.warn(str(warning), subject=path)
    return json_object(parsed, "record")


def _answer_each(
    paths: Sequence[str],
    answer: Callable[[str], Answer],
    describe: Callable[[Answer], str],
    *,
    as_json: bool,
) -> int:
    """Print an answer for each file. One that cannot be used does not stop the others."""
    status = 0
    for path in paths:
        try:
            found = answer(path)
        except PygamesError as error:
            console.print_error(error, subject=path, as_json=as_json)
            status = console.BAD_INPUT
            continue
        if as_json:
            console.print_json(found)
        else:
            print(f"{console.printable(path)}: {describe(found)}", flush=True)
            for warning in found.get("warnings", ()):
                console.warn(warning, subject=path)
    return status


def _describe_game(summary: Answer) -> str:
    lines = ["the game is over" if summary["over"] else "the game is not over"]
    omitted = ["over"]
    if summary.get("resigned"):
        lines = ["the game was given up"]
        omitted += ["resigned", "legal", "legal_abridged"]
    for name, value in summary.items():
        if name not in omitted:
            lines.append(f"  {name.replace('_', ' ')}: {_format_value(value)}")
    return "\n".join(lines)


def _format_value(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {number}" for name, number in value.items()]
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return str(value)
