"""Turns the flags of ``simulate`` and ``tune`` into a study."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from pygames import registry
from pygames.cli import console
from pygames.cli.decks import read_deck
from pygames.core.errors import PygamesError, quote
from pygames.core.game import AnyGame
from pygames.core.options import Value
from pygames.core.reading import clean_text, normalise
from pygames.lab.lineups import usual_bot
from pygames.lab.study import Study, Variant, new_study, question_of


def study_from(flags: Namespace) -> Study:
    """Build the study that the flags ask for. Raises PygamesError with the valid choices."""
    game = registry.game(flags.game)
    study = replace(new_study(game.id, flags.games, flags.study), seed=flags.seed)

    study = with_table_flags(flags, study)

    base = Variant()
    if flags.deck is not None:
        base = _with_deck(game, base, flags.deck, flags.encoding)
    base = with_rule_flags(flags, base)
    if flags.sweep is not None:
        if flags.compare or flags.compare_deck:
            raise PygamesError("cli.errors.sweep_or_compare")
        name, equals, listed = normalise(flags.sweep).partition("=")
        values = map(game.options.named(name).parse, listed.split(",") if equals else ())
        study = replace(study, variants=(base,)).checked()
        return study.with_sweep(name, list(dict.fromkeys(values))).checked()
    variants = [_with_rules(game, base, dict(variant.rules)) for variant in study.variants]
    variants += [_with_rules(game, base, _rules(game, text)) for text in flags.compare]
    variants += [_with_deck(game, base, path, flags.encoding) for path in flags.compare_deck]
    return replace(study, variants=tuple(variants)).checked()


def with_table_flags(flags: Namespace, study: Study) -> Study:
    """Seat the bots that ``--bots``, or ``--seats`` and ``--levels``, ask for."""
    if flags.bots and (flags.seats or flags.levels):
        raise PygamesError("cli.errors.bots_or_levels")
    if flags.bots:
        return replace(study, tables=tuple(flags.bots))
    seats = flags.seats or [len(lineup) for lineup in study.tables]
    first_bot = question_of(study.game, study.question).first_bot if study.question else ""
    return study.with_tables(seats, flags.levels or [usual_bot(study.game)], first_bot)


def with_rule_flags(flags: Namespace, base: Variant) -> Variant:
    """Apply every ``--rule``."""
    game = registry.game(flags.game)
    return _with_rules(game, base, _rules(game, ",".join(flags.rule)) if flags.rule else {})


def _rules(game: AnyGame, text: str) -> dict[str, Value]:
    """Parse a comma-separated list of ``NAME=VALUE`` and preset names into options."""
    rules: dict[str, Value] = {}
    for part in normalise(text).split(","):
        found = game.options.parse(part)
        if found is None:
            names = list(game.options.defaults)
            presets = list(game.options.presets)
            raise PygamesError("cli.errors.rule", text=quote(part), names=names, presets=presets)
        # A preset also undoes what --rule has set.
        rules |= found if "=" in part else game.options.complete(found)
    return rules


def _with_rules(game: AnyGame, base: Variant, rules: dict[str, Value]) -> Variant:
    return base._replace(rules=game.options.changed({**base.rules, **rules}))


def _with_deck(game: AnyGame, base: Variant, path: str, encoding: str | None) -> Variant:
    decks = registry.manifest(game.id).decks
    if decks and path in decks.built_in and not Path(path).is_file():
        return base._replace(deck=decks.named(path), deck_name="")
    try:
        reading, warnings = read_deck(game.id, path, encoding)
    except PygamesError as error:
        raise PygamesError("cli.errors.in_file", file=path, reason=error.message) from None
    for warning in warnings:
        console.warn(warning, subject=path)
    return base._replace(deck=reading.rows, deck_name=clean_text(Path(path).stem))
