"""The bots at a study's table: how they are written, and which styles the mixed ones get."""

from __future__ import annotations

from pygames import registry
from pygames.core.bots import BOT_LEVELS, LEVELS, level_of, style_of
from pygames.core.errors import RecordError, quote
from pygames.core.luck import Rng, mix

#: Stands in a style's place for a bot whose character changes with the deal.
MIXED = "mixed"
#: Keeps the order of the characters apart from the deals and the bots' luck.
_ORDER_KEY = 2

#: One bot a seat: a level, ``style:level`` or ``mixed:level``.
Lineup = tuple[str, ...]


def usual_style(game: str) -> str:
    """Return the style that the lab's bots have unless asked otherwise: mixed, or none."""
    return MIXED if registry.manifest(game).styles.characters else ""


def usual_bot(game: str) -> str:
    return styled(usual_style(game), "normal")


def styled(style: str, level: str) -> str:
    """Write the bot of this style and level. One that plays at random has no style."""
    return f"{style}:{level}" if style and level in LEVELS else level


def style_choices(game: str) -> list[str]:
    """Return all that may stand before a level in a study of this game."""
    return [style for style in (usual_style(game), *registry.manifest(game).styles.all) if style]


def check_bot(game: str, bot: str) -> None:
    """Raise a RecordError that names the choices, unless a study can seat this bot."""
    if bot in BOT_LEVELS:
        return
    styles = style_choices(game)
    style, level = style_of(bot), level_of(bot)
    if bot in styles:
        choices = [styled(bot, each) for each in LEVELS]
        raise RecordError("lab.errors.style_alone", style=bot, choices=choices)
    if not (style and styles):
        raise RecordError("core.errors.bot_level", level=quote(bot), choices=BOT_LEVELS)
    if style not in styles:
        raise RecordError("core.errors.bot_style", style=quote(style), choices=styles)
    if level == "random":
        raise RecordError("lab.errors.random_style")
    if level not in LEVELS:
        raise RecordError("core.errors.bot_level", level=quote(level), choices=LEVELS)


def with_characters(game: str, lineup: Lineup, seed: int, number: int) -> Lineup:
    """Give each mixed bot its character for deal ``number``, one that no other seat has.

    A seat keeps its character until it has had every role, and then the characters move on by one
    seat. So each has every role in every seat equally often. Once all have been round, they are
    put in a new order, which varies who meets whom.
    """
    styles = [style_of(bot) for bot in lineup]
    if MIXED not in styles:
        return lineup
    characters = [each for each in registry.manifest(game).styles.characters if each not in styles]
    turn = number // max(len(registry.game(game).roles), 1)
    lap, shift = divmod(turn, len(characters))
    order = Rng(mix(seed, lap, _ORDER_KEY)).shuffled(characters)
    dealt = iter(order[shift:] + order[:shift])
    return tuple(
        styled(next(dealt), level_of(bot)) if style_of(bot) == MIXED else bot for bot in lineup
    )
