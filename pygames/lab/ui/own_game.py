"""Lets the player try a rule set of the lab at a table."""

from __future__ import annotations

from pygames import registry
from pygames.core.bots import level_of
from pygames.core.record import Record, clean_rules_name
from pygames.kit.screen import Shell
from pygames.lab.study import Study


def start_own_game(shell: Shell, study: Study, table: int, variant: int) -> None:
    """Start a game under a variant's rules, with the player in the first seat."""
    game = registry.game(study.game)
    lineup = study.tables[table]
    rules, deck, _, name = study.variants[variant]
    seats = game.seats(len(lineup), shell.device.random_number(1000))
    bots = ("", *map(level_of, lineup[1:]))
    seats = tuple(seat._replace(bot=bot) for seat, bot in zip(seats, bots, strict=False))
    name = clean_rules_name(name) if registry.manifest(game.id).rule_names else ""
    shell.start(Record(game.id, dict(rules), seats, deck, rules_name=name))
