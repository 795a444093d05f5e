"""Runs a game without a screen: seeds a record, replays it, or lets bots finish it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pygames import registry
from pygames.core.bots import Advice, Bot, Thinking, finish, level_of, style_of
from pygames.core.errors import IllegalMoveError, RecordError, quote
from pygames.core.game import AnyGame, Listener, ignore_event
from pygames.core.luck import Rng, mix
from pygames.core.messages import Message
from pygames.core.record import MAX_NUMBER, Record

#: A deal number is short enough to read out to a friend.
_DEAL_NUMBERS = 10**9


def with_id_and_seeds(record: Record, draw: Callable[[int], int]) -> Record:
    """Return the record with an id, a deal number and a bot seed, drawing those that it lacks."""
    needs_deal = record.deal is None and not record.real_cards
    return replace(
        registry.game(record.game).seated(record),
        id=record.id or f"{draw(2**52):013x}",
        deal=1 + draw(_DEAL_NUMBERS - 1) if needs_deal else record.deal,
        bot_seed=draw(MAX_NUMBER) if record.bot_seed is None else record.bot_seed,
    )


def apply_recorded(
    game: AnyGame, state: Any, number: int, text: str, tell: Listener = ignore_event
) -> Any:
    """Make a record's move ``number``, counted from 1, and return it. An error names the move."""
    try:
        if state.over:
            raise IllegalMoveError("core.errors.after_end")
        move = game.parse(state, text)
        state.apply(move, tell)
    except IllegalMoveError as refusal:
        error = RecordError(
            "core.errors.bad_move", number=number, text=quote(text), reason=refusal.message
        )
        error.move = number
        raise error from None
    return move


def replay(record: Record, tell: Listener = ignore_event) -> Any:
    """The state after all of a record's moves."""
    game = registry.game(record.game)
    state = game.start(record)
    for number, text in enumerate(record.moves, 1):
        apply_recorded(game, state, number, text, tell)
    return state


def bot(game: AnyGame, seat: int, name: str) -> Bot:
    """Return the bot for a seat. Its name is one of BOT_LEVELS, or ``style:level``."""
    manifest = registry.manifest(game.id)
    if style := style_of(name):
        return manifest.styles.bot(style, level_of(name))
    if name != "random":
        return manifest.bot(name)

    def at_random(view: Any, rng: Rng) -> Thinking[Advice]:
        yield
        move = game.random_move(game.sample(view, rng), seat, rng)
        return Advice(move, Message("core.errors.at_random"))

    return at_random


def bot_rng(record: Record, seat: int) -> Rng:
    """Return the random numbers for a bot that takes a seat at the record's last position.

    The lab calls this once a game. The page calls it at each decision, so that neither a reload
    nor an undo changes a move.
    """
    assert record.bot_seed is not None
    seed = mix(record.bot_seed, seat)
    return Rng(mix(seed, len(record.moves)) if record.moves else seed)


def play_out(
    record: Record,
    players: Sequence[str | Bot],
    tell: Listener = ignore_event,
    before_move: Callable[[Any, Any], None] | None = None,
) -> tuple[Record, Any]:
    """Let bots finish a seeded record, and return the whole record and its last state.

    ``players`` has a bot or its name for each seat. ``before_move`` gets each state and its move.
    """
    assert record.deal is not None
    game = registry.game(record.game)
    state = replay(record, tell)
    rngs = [bot_rng(record, seat) for seat in range(len(players))]
    contenders = game.contenders(record.rules, len(players))
    moves = list(record.moves)
    while not state.over:
        if deciders := state.deciders():
            seat = deciders[0]
            player = players[seat] if seat < contenders else "random"
            move = _decide(game, state, seat, player, rngs[seat])
        else:
            move = game.chance(state, record.deal)
        if before_move:
            before_move(state, move)
        moves.append(game.notation(state, move))
        state.apply(move, tell)
    return replace(record, moves=tuple(moves)), state


def _decide(game: AnyGame, state: Any, seat: int, player: str | Bot, rng: Rng) -> Any:
    if player == "random":
        return game.random_move(state, seat, rng)
    think = bot(game, seat, player) if isinstance(player, str) else player
    return finish(think(game.view(state, seat), rng)).move
