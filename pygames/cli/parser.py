"""Defines the commands, their flags and their ``--help`` texts."""

from __future__ import annotations

import textwrap
from argparse import ArgumentParser, RawDescriptionHelpFormatter

from pygames.cli.console import Parser, text_encoding, whole_number
from pygames.core.bots import BOT_LEVELS, LEVELS
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.reading import normalise
from pygames.core.record import MAX_NUMBER
from pygames.party.relay_address import MOST_RELAYS
from pygames.registry import GAMES

_SEED = whole_number(0, MAX_NUMBER)
_ENCODING_HELP = "how the deck was saved, such as cp932 or cp1252 (default: told from the file)"


def make_parser() -> ArgumentParser:
    t = Translator("en")
    games = " and ".join(f"{t(f'{game}.cover.title')} ({game})" for game in GAMES)
    examples = {name: text for game in GAMES.values() for name, text in game.examples.items()}
    parser = Parser(
        prog="pygames",
        description=f"Play, replay and study {games}.",
        epilog="To play, run 'pygames serve'. Each command has a --help of its own.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary, example, add_flags in (
        ("serve", "Serve the site, to play in a browser.", "--port 8080", _serve),
        ("build", "Write the whole static site into a directory.", "out", _build),
        ("replay", "Check recorded games and print how they stand.", "game.json", _replay),
        ("hint", "Print what a bot would play next.", "game.json", _hint),
        ("deck", "Check a deck file and print it in clean form.", "my-deck.csv", _deck),
        ("simulate", "Let bots play many games, and measure or compare rules.", "GAME", _simulate),
        ("tune", "Search for the smallest changes that even out the skills.", "GAME", _tune),
        ("playtests", "Add up the games that people have played.", "replies --bots", _playtests),
    ):
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=f"example:\n  pygames {name} {examples.get(name, example)}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        add_flags(command)
    return parser


def _serve(command: ArgumentParser) -> None:
    command.add_argument(
        "--port", type=whole_number(0, 65535), default=8000, metavar="N",
        help="the port; 0 takes any free one (default: 8000)",
    )  # fmt: skip
    command.add_argument(
        "--host", default="127.0.0.1", metavar="H",
        help="the address to listen on; 0.0.0.0 lets phones on your network in (default: loopback)",
    )  # fmt: skip


def _build(command: ArgumentParser) -> None:
    command.add_argument("directory", metavar="DIR", help="where the site goes")
    command.add_argument(
        "--relay", action="append", default=[], metavar="URL",
        help="an MQTT broker for tables with a phone each, as wss://[USER:PASSWORD@]HOST/PATH. "
        "The user name and password are public: every visitor can read them. "
        f"Repeat the flag for up to {MOST_RELAYS} brokers; the site allows no others. "
        "'none' forbids all (default: a table's host chooses one)",
    )  # fmt: skip


def _replay(command: ArgumentParser) -> None:
    command.add_argument("files", nargs="+", metavar="FILE", help="a game record, in JSON")
    command.add_argument("--json", action="store_true", help="print one JSON object a file")


def _hint(command: ArgumentParser) -> None:
    _replay(command)
    roles = "|".join(game.role_field.upper() for game in GAMES.values() if game.role_field)
    command.add_argument(
        "--seat", metavar=roles, help="whose move (default: the first who is to decide)"
    )
    command.add_argument(
        "--level",
        type=normalise,
        choices=LEVELS,
        default="normal",
        help="the bot (default: normal)",
    )
    command.add_argument(
        "--seed", type=_SEED, default=0, metavar="N", help="the bot's own luck (default: 0)"
    )


def _deck(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a .xlsx or CSV file with one card a row")
    command.add_argument(
        "--json", action="store_true", help="print the rows as a record holds them"
    )
    command.add_argument("--encoding", type=text_encoding, metavar="NAME", help=_ENCODING_HELP)


# fmt: off
def _simulate(command: ArgumentParser) -> None:
    add = command.add_argument
    add("game", type=normalise, choices=list(GAMES), metavar="GAME", help=" or ".join(GAMES))
    add("--games", type=int, default=200, metavar="N",
        help="how many games each table plays under each set of rules (default: 200)")
    add("--seed", type=_SEED, default=0, metavar="N",
        help="picks the deals; the same seed gives the same figures (default: 0)")
    add("--jobs", type=whole_number(1, 256), metavar="N",
        help="how many processes play (default: one a core)")
    add("--study", type=normalise, default="", metavar="NAME",
        help="a ready-made study; an unknown NAME lists them")

    add = command.add_argument_group("who plays", _about_bots()).add_argument
    add("--bots", type=_bots, action="append", metavar="BOT,...",
        help="one a seat; repeat it for more tables")
    add("--seats", type=_numbers, metavar="N,...", help="instead: a table of each size...")
    add("--levels", type=_bots, metavar="BOT,...",
        help="...for each of these bots (default: mixed:normal, or normal without styles)")

    add = command.add_argument_group("rules").add_argument
    add("--rule", action="append", default=[], metavar="NAME=VALUE",
        help="set a rule option, or name a preset; may be repeated")
    add("--deck", metavar="FILE", help="play with this deck file, or a built-in deck's id")
    add("--compare", action="append", default=[], metavar="NAME=VALUE,...",
        help="also play the same deals with these changes, or this preset; may be repeated")
    add("--sweep", metavar="NAME[=V1,V2,...]",
        help="instead: play the same deals with each of these values of one option, or with all")
    add("--compare-deck", action="append", default=[], metavar="FILE",
        help="also play with this deck; may be repeated")
    add("--encoding", type=text_encoding, metavar="NAME", help=_ENCODING_HELP)

    output = command.add_argument_group("output (default: a table)")
    add = output.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--csv", action="store_true", help="print a row for each figure")
    add("--html", action="store_true", help="print a self-contained report with charts")
    add = output.add_argument
    add("--language", choices=LANGUAGES, default="en", help="of the table or the report")
    add("--records", metavar="DIR", help="also write every game into DIR")


def _tune(command: ArgumentParser) -> None:
    add = command.add_argument
    add("game", type=normalise, choices=list(GAMES), metavar="GAME", help="a game with skills")
    add("--rule", action="append", default=[], metavar="NAME=VALUE",
        help="set a rule option of the starting draft, or name a preset; may be repeated")
    add("--skills", type=_words, metavar="NAME,...",
        help="whose skills may change (default: everybody's)")
    add("--games", type=int, metavar="N",
        help="the most games to play in all (default: 30000 at four seats, more with fewer)")
    add("--seed", type=_SEED, metavar="N",
        help="picks the deals; the same seed gives the same drafts (default: 0)")
    add("--jobs", type=whole_number(1, 256), metavar="N",
        help="how many processes play (default: one a core)")
    add("--resume", metavar="FILE",
        help="keep the search in FILE, and go on with it if FILE exists")

    add = command.add_argument_group("who plays", _about_bots()).add_argument
    add("--bots", type=_bots, action="append", metavar="BOT,...", help="one a seat")
    add("--seats", type=_numbers, metavar="N", help="instead: this many seats (default: 4)...")
    add("--levels", type=_bots, metavar="BOT", help="...of this bot (default: mixed:normal)")

    add = command.add_argument_group("output (default: sentences)").add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--language", choices=LANGUAGES, default="en", help="of the sentences")


def _playtests(command: ArgumentParser) -> None:
    add = command.add_argument
    add("files", nargs="+", metavar="FILE",
        help="a reply to a playtest, a record, a backup, a text with links, or a folder of them")
    add("--count", type=_words, metavar="KIND,...",
        help="the unusual games that count: any of bots, dummies, assisted, resigned and "
        "unfinished, or none (default: dummies)")
    add("--bots", action="store_true", help="have bots play the same drafts, for comparison")

    output = command.add_argument_group("output (default: sentences and a table)")
    add = output.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object for each draft and table size")
    add("--csv", action="store_true", help="print a row for each figure, answer and flag")
    add("--html", action="store_true", help="print a self-contained report with charts")
    output.add_argument("--language", choices=LANGUAGES, default="en", help="of the sentences")
# fmt: on


def _about_bots() -> str:
    sentences = [f"A BOT is a level ({', '.join(BOT_LEVELS)}), or STYLE:LEVEL."]
    for name, game in GAMES.items():
        if game.styles.all:
            sentences.append(f"The playing styles of {name} are {', '.join(game.styles.all)}.")
    sentences.append("Bots written as mixed:LEVEL get different styles, which they take in turn.")
    return textwrap.fill(" ".join(sentences), 76)


def _bots(text: str) -> tuple[str, ...]:
    return tuple(":".join(part.strip() for part in bot.split(":")) for bot in _words(text))


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in normalise(text).split(","))


def _numbers(text: str) -> list[int]:
    return [whole_number(1, 99)(word) for word in _words(text)]
