"""The entry point: runs one command, and turns whatever stops it into one line and a status."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from pygames.cli import console, file_commands
from pygames.cli.parser import make_parser
from pygames.core.errors import PygamesError
from pygames.core.messages import Message


def main(arguments: Sequence[str] | None = None) -> int:
    console.escape_unencodable_output()
    flags = make_parser().parse_args(arguments)
    subject = f"pygames {flags.command}"
    as_json = getattr(flags, "json", False)
    try:
        try:
            status = _COMMANDS[flags.command](flags)
        except PygamesError as error:
            console.print_error(error, subject=subject, as_json=as_json)
            status = console.BAD_INPUT
        sys.stdout.flush()
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return console.BROKEN_PIPE
    except OSError as error:
        cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        failure = PygamesError("cli.errors.system", cause=cause)
        console.print_error(failure, subject=subject, as_json=as_json)
        return console.BAD_INPUT
    return status


def _drop_output() -> None:
    """Discard further output, or Python's flush at exit would report the broken pipe again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


# These import their machinery late, so that replay and hint start at once.
def _build(flags: Namespace) -> int:
    from pygames.cli.relay_flags import named_relays
    from pygames.site.builder import build_site

    relays = named_relays(flags.relay)
    build_site(Path(flags.directory), relays)
    if any(relay.user for relay in relays or ()):
        console.warn(str(Message("cli.errors.public_login")), subject="pygames build")
    print(f"The site is in {console.printable(flags.directory)}")
    return 0


def _serve(flags: Namespace) -> int:
    from pygames.site.server import serve

    serve(flags.host, flags.port)
    return 0


def _simulate(flags: Namespace) -> int:
    from pygames.cli.simulate import simulate

    return simulate(flags)


def _playtests(flags: Namespace) -> int:
    from pygames.cli.playtests import playtests

    return playtests(flags)


def _tune(flags: Namespace) -> int:
    from pygames.cli.tune import tune

    return tune(flags)


_COMMANDS = {
    "replay": file_commands.replay,
    "hint": file_commands.hint,
    "deck": file_commands.deck,
    "build": _build,
    "serve": _serve,
    "simulate": _simulate,
    "tune": _tune,
    "playtests": _playtests,
}
