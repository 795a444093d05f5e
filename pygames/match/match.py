"""A record and its state, kept in step."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Advice, Bot, Thinking
from pygames.core.game import DEALER, TABLE
from pygames.core.record import Record
from pygames.match.headless import apply_recorded, bot, bot_rng
from pygames.match.importing import import_in_steps
from pygames.match.protocol import Frame


class Past(NamedTuple):
    """Who made a move, whether it was made in secret, and whether it revealed something."""

    seat: int
    secret: bool
    reveals: bool


class Match:
    """A game in progress. Making one replays the record and tidies its notation, or raises."""

    def __init__(self, record: Record) -> None:
        self.game = game = registry.game(record.game)
        self.state = state = game.start(record)
        self.past: list[Past] = []
        moves = []
        for number, text in enumerate(record.moves, 1):
            events: list[object] = []
            secret = game.is_secret(state)
            move = apply_recorded(game, state, number, text, events.append)
            self._remember(move, secret, events)
            moves.append(game.notation(state, move))
        self.record = replace(record, moves=tuple(moves))
        if record.real_cards and moves and not record.entries and not self.over:
            # A real table goes on from its entries, so moves that were typed up go on here instead.
            self.amend(real_cards=False, unknown=())

    def play(self, move: Any, audiences: Collection[int]) -> dict[int, list[Frame]]:
        """Make a move, and return what each audience is to be shown."""
        frames: dict[int, list[Frame]] = {audience: [] for audience in audiences}
        events: list[object] = []

        def tell(event: object) -> None:
            events.append(event)
            for audience, shown in frames.items():
                shown.append(Frame(event, self.view(audience)))

        secret = self.game.is_secret(self.state)
        self.state.apply(move, tell)
        self._remember(move, secret, events)
        self.amend(moves=(*self.record.moves, self.game.notation(self.state, move)))
        return frames

    def _remember(self, move: Any, secret: bool, events: list[object]) -> None:
        seat = self.game.seat_of(move)
        self.past.append(Past(seat, secret, seat == DEALER or any(map(self.game.reveals, events))))

    def ask_bot(self, seat: int, name: str) -> Thinking[Advice]:
        """Find the move that a bot, named ``level`` or ``style:level``, would make in a seat."""
        return self._ask(seat, lambda: bot(self.game, seat, name))

    def ask_for_hint(self, seat: int) -> Thinking[Advice]:
        """Find a move to suggest: the hard bot's, unless this game has a bot of its own for it."""
        manifest = registry.manifest(self.game.id)
        progress = manifest.progress
        return self._ask(seat, lambda: progress.hint_bot(self.record) or manifest.bot("hard"))

    def _ask(self, seat: int, load_bot: Callable[[], Bot]) -> Thinking[Advice]:
        view = self.view(seat)
        luck = bot_rng(self.record, seat)
        yield  # The tap that has set the bot thinking is answered first.
        think = yield from import_in_steps(load_bot)
        return (yield from think(view, luck))

    def moves_of(self, seat: int) -> list[int]:
        """Return the indexes of the moves that a seat has made."""
        return [made for made, past in enumerate(self.past) if past.seat == seat]

    def first_of(self, seats: Collection[int]) -> int:
        """Pick who decides first at one phone: whoever holds it, or the next seat from there."""
        secrets = (past.seat for past in reversed(self.past) if past.secret)
        holder = next((seat for seat in secrets if seat in self.record.people), 0)
        return min(seats, key=lambda seat: (seat < holder, seat))

    def record_at(self, moves: int) -> Record:
        return replace(self.record, moves=self.record.moves[:moves])

    @property
    def over(self) -> bool:
        """Whether the game has been played to its end or given up."""
        return bool(self.state.over or self.record.resigned)

    @property
    def shared(self) -> bool:
        """Whether the phone is passed around, so that secrets need a curtain."""
        return self.record.shared

    @property
    def allows_hints(self) -> bool:
        return self.record.hints or not self.shared

    @property
    def audience(self) -> int:
        """The seat whose view may be on the screen without a curtain."""
        return TABLE if self.shared or not self.record.people else self.record.people[0]

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def amend(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)


def frames_of(record: Record, audience: int) -> tuple[Frame, ...]:
    """Replay a record, and return every event as this audience saw it."""
    game = registry.game(record.game)
    state = game.start(record)
    frames: list[Frame] = []

    def tell(event: object) -> None:
        frames.append(Frame(event, game.view(state, audience)))

    for number, text in enumerate(record.moves, 1):
        apply_recorded(game, state, number, text, tell)
    return tuple(frames)
