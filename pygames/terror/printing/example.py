"""The rulebook's worked example: one incident, played by the engine under the draft."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from pygames.core.game import TABLE
from pygames.core.luck import Rng
from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.core.record import Record, Seat
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.game import GAME
from pygames.terror.options import ID, Rules
from pygames.terror.rules import events
from pygames.terror.rules.moves import Challenge, Move
from pygames.terror.rules.position import Phase
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui import pieces
from pygames.terror.ui.narration import animation_steps
from pygames.terror.view import View

#: On the middle incident a die may well succeed, and may well fail.
INCIDENT = 3
_PLAYERS = 3
_DEALS_TRIED = 60
_COLUMNS = ("detective", "cards", "power", "dice", "final_power")


class Example(NamedTuple):
    #: The game up to the incident's end, and the incident's events, each with the view after it.
    record: Record
    frames: list[tuple[events.Event, View]]

    def lessons(self) -> tuple[bool, ...]:
        """Say which of the things worth showing happen here, the most important first."""
        happened = [event for event, _ in self.frames]
        opening = self.frames[0][1]
        throws = [t for event in happened if isinstance(event, events.Rolled) for t in event.throws]
        winners = [event.seat for event in happened if isinstance(event, events.Won)]
        return (
            any(throw.power for throw in throws),
            any(not throw.power for throw in throws),
            len(winners) == 2,
            not opening.heroes,
            bool(winners) and winners[0] not in opening.leaders,
        )


@lru_cache(maxsize=4)
def example(changed_rules: tuple[tuple[str, Value], ...]) -> Example:
    """Return the first of some deals whose incident shows all that it should, or else the best."""
    best = None
    for deal in range(_DEALS_TRIED):
        played = _play(dict(changed_rules), deal)
        best = max(best or played, played, key=Example.lessons)
        if all(best.lessons()):
            break
    assert best
    return best


def _play(rules: dict[str, Value], deal: int) -> Example:
    """Bid at random. Nobody throws before the incident, and there they take the dice in turn."""
    roles = DETECTIVES[: _PLAYERS + Rules.of(rules).dummies]
    start = Record(ID, rules, tuple(map(Seat, roles)), deal=deal)
    state = GAME.start(start)
    rng = Rng(deal)
    dice = cycle(("green", "red"))
    frames: list[tuple[events.Event, View]] = []
    moves = []

    def tell(event: events.Event) -> None:
        if state.incident == INCIDENT:
            frames.append((event, GAME.view(state, TABLE)))

    while state.incident <= INCIDENT:
        move: Move
        if not state.deciders():
            move = GAME.chance(state, deal)
        elif state.phase is Phase.CHALLENGE:
            move = Challenge(state.waiting[0], next(dice) if frames else "pass")
        else:
            move = GAME.random_move(state, state.waiting[0], rng)
        moves.append(GAME.notation(state, move))
        state.apply(move, tell)
    return Example(replace(start, moves=tuple(moves)), frames)


def example_section(t: Translator, changed_rules: Mapping[str, Value]) -> Html:
    record, frames = example(tuple(changed_rules.items()))
    scenes = [Scene(view, t, record.seats, event=event) for event, view in frames]
    # The table's own commentary tells the story, so it gives the reasons that the rules give.
    told = [t(step.text) for scene in scenes for step in animation_steps(scene)]
    first, last = scenes[0], scenes[-1]
    rules = first.view.rules
    prizes = (first.view.top[INCIDENT - 1], first.view.bottom[INCIDENT - 1])
    table = h(
        "table",
        h("tr", (h("th", t(f"terror.booklet.head_{head}")) for head in _COLUMNS)),
        (_row(first, last, seat) for seat in range(len(record.seats))),
    )
    column = (
        h(".t-captioned", h("b", t(pieces.place_name(place))), pieces.incident_card(rules, card))
        for place, card in enumerate(prizes, 1)
    )
    return h(
        "section.t-example",
        h("h3", t("terror.booklet.example")),
        h("p", t("terror.booklet.example_start", season=first.view.season, incident=INCIDENT)),
        h(".t-figure", h(".t-example-prizes", column), table),
        h("ol", (h("li", line) for line in told)),
    )


def _row(first: Scene[View], last: Scene[View], seat: int) -> Html:
    before, after = first.view.detectives[seat], last.view.detectives[seat]
    opening, second = map(pieces.action_card, before.cards_on(INCIDENT))
    return h(
        "tr",
        h("th", pieces.badge(before.persona), " ", pieces.shown_name(first, seat)),
        h("td", opening, " + ", second),
        h("td", before.powers[-1]),
        h("td", [pieces.die(throw.die, throw.face) for throw in after.throws] or "–"),
        h("td", after.powers[-1]),
        cls=f"role-{before.persona}",
    )
