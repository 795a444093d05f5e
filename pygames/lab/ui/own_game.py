"""Lets the player try a rule set of the lab at a table."""

from __future__ import annotations

from pygames import registry
from pygames.core.bots import level_of, style_of
from pygames.core.record import Record, Seat, clean_rules_name
from pygames.kit.screen import Shell
from pygames.lab.study import Study


def start_own_game(shell: Shell, study: Study, table: int, variant: int) -> None:
    """Start a game under a variant's rules, with the player in the first seat."""
    game = registry.game(study.game)
    number = shell.device.random_number(1000)
    bots = ("", *study.bots(table, number)[1:])
    rules, deck, _, name = study.variants[variant]
    players = zip(game.seats(len(bots), number), bots, strict=False)
    seats = tuple(_taken_by(seat, bot, game.id) for seat, bot in players)
    name = clean_rules_name(name) if registry.manifest(game.id).rule_names else ""
    shell.start(Record(game.id, dict(rules), seats, deck, rules_name=name))


def _taken_by(seat: Seat, bot: str, game: str) -> Seat:
    """Seat a bot with its character. A style that only serves a study is left behind."""
    is_character = style_of(bot) in registry.manifest(game).styles.characters
    return seat._replace(bot=level_of(bot), style=style_of(bot) if is_character else "")
