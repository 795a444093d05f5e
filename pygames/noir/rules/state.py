"""The rules, as a state machine that works through an agenda of steps."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygames.core.errors import IllegalMoveError
from pygames.noir.options import FIRST_CASES, HAND_LIMIT, LEADS, Rules
from pygames.noir.rules import events
from pygames.noir.rules.cards import TYPES, Card, Deck, types_of
from pygames.noir.rules.case import Case, ClosedCase
from pygames.noir.rules.events import Tell
from pygames.noir.rules.moves import (
    Accept,
    Choose,
    Close,
    Decline,
    Draw,
    DrawVictim,
    Move,
    Pass,
    Play,
    Swap,
    Take,
)
from pygames.noir.rules.referee import area_of, case_of, refusal
from pygames.noir.rules.steps import (
    DISCARD_FROM,
    DRAW_STEPS,
    QUESTIONS,
    SHUFFLE_FROM,
    TAKE_FROM,
    VICTIM_STEPS,
    Area,
    Cause,
    Result,
)
from pygames.noir.view import Pile

_SET_UP = (*["first_victim"] * FIRST_CASES, "refill", *["draw_hand"] * HAND_LIMIT, "begin_turn")


@dataclass(slots=True)
class State:
    """The fields are those of a View. Each holds an immutable value, so copying is shallow."""

    rules: Rules
    cards: Deck
    deck: Pile
    unseen_victims: Pile
    victims_left: int
    agenda: tuple[str, ...] = _SET_UP
    cases: tuple[Case, ...] = ()
    leads: Pile = ()
    hand: Pile = ()
    discard: Pile = ()
    time: Pile = ()
    madness: Pile = ()
    closed: Pile = ()
    big_picture: Pile = ()
    closed_cases: tuple[ClosedCase, ...] = ()
    expert: bool = True
    played: Card | None = None
    turn: int = 0
    shuffles: int = 0
    result: Result | None = None
    last_cause: Cause | None = None

    @classmethod
    def new(cls, rules: Rules, cards: Deck) -> State:
        return cls(rules, cards, cards.clues, cards.victims, rules.victims)

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def step(self) -> str:
        return self.agenda[0] if self.agenda else ""

    def pile(self, area: Area) -> Pile:
        cards: Pile = getattr(self, area)
        return cards

    def deciders(self) -> tuple[int, ...]:
        step = self.step
        return (0,) if step == "turn" or step in QUESTIONS else ()

    def copy(self) -> State:
        return replace(self)

    def apply(self, move: Move, tell: Tell | None = None) -> None:
        if reason := refusal(self, move):
            raise IllegalMoveError(reason.key, **reason.values)
        tell = tell or _ignore
        self._make(move, self._next_step(), tell)
        while self.agenda and not self._needs_move(self.agenda[0]):
            self._resolve(self._next_step(), tell)

    def _make(self, move: Move, step: str, tell: Tell) -> None:
        match move:
            case Draw(card):
                self._deal(card, step, tell)
            case Take():
                self._take(self.leads[0], "leads", tell)
            case Pass():
                self._discard(self.leads[0], "leads", tell)
            case Play():
                self._play(move, tell)
            case Choose(card) if step in DISCARD_FROM:
                self._discard(card, DISCARD_FROM[step], tell)
            case Choose(card):
                self._take(card, TAKE_FROM[step], tell)
                if step == "search":
                    self._shuffle_in("deck", tell)
            case Accept():
                self._shuffle_in(SHUFFLE_FROM[step], tell)
            case Decline():
                tell(events.Declined(step))
            case DrawVictim(victim):
                self.unseen_victims = _without(self.unseen_victims, victim)
                self.victims_left -= 1
                self.cases += (Case(victim),)
                tell(events.VictimFound(victim, VICTIM_STEPS[step]))
            case Close():
                self._close(move, tell)
            case Swap(card, other):
                self._swap(card, other, tell)

    # The actions

    def _play(self, move: Play, tell: Tell) -> None:
        card = move.card or self.leads[0]
        source: Area = "hand" if move.card else "leads"
        if move.card:
            self._discard(self.leads[0], "leads", tell)
        self._remove(card, source)
        before = case_of(self, move.victim)
        case = before.extended(card, self.rules.keys_spent)
        self.cases = tuple(case if other is before else other for other in self.cases)
        self.played = card
        if move.key:
            self.expert = False
        self._plan(*card.effects)
        if 0 < self.rules.long_case < len(case.clues):
            self._plan("long_case")
        tell(events.Played(card, move.victim, source, move.key))

    def _close(self, move: Close, tell: Tell) -> None:
        self._discard(self.leads[0], "leads", tell)
        case = case_of(self, move.victim)
        self.cases = tuple(other for other in self.cases if other is not case)
        self.big_picture += move.puzzles
        self.closed += tuple(clue for clue in case.clues if clue not in move.puzzles)
        self.closed_cases += (ClosedCase(case.victim, case.clues, move.puzzles, self.turn),)
        if not self.cases:
            self._plan("return_time")
        if len(case.types) == len(TYPES):
            self._plan("bonus")
        tell(events.Closed(self.closed_cases[-1]))

    def _swap(self, card: Card, other: Card, tell: Tell) -> None:
        area = area_of(self, other)
        assert area
        self.hand = _exchanged(self.hand, card, other)
        setattr(self, area, _exchanged(self.pile(area), other, card))
        self.expert = False
        self._plan("turn")
        tell(events.Swapped(card, other, area))

    # Steps used throughout

    def _discard(self, card: Card, source: Area, tell: Tell) -> None:
        to: Area = "time" if "clock" in card.marks else "discard"
        self._move(card, source, to)
        tell(events.Discarded(card, source, to))

    def _take(self, card: Card, source: Area, tell: Tell) -> None:
        self._move(card, source, "hand")
        if len(self.hand) > HAND_LIMIT:
            self._plan("hand_limit")
        tell(events.Taken(card, source))

    def _draw(self, step: str) -> None:
        if self.deck:
            self._plan(step)
        else:
            self._plan("deck_victim", "new_deck", step)

    def _deal(self, card: Card, step: str, tell: Tell) -> None:
        if step == "draw_check":
            mad = "madness" in card.marks
            self._move(card, "deck", "madness" if mad else "discard")
            tell(events.Checked(card, mad))
            return
        to: Area = "leads" if step == "draw_lead" else "hand"
        self._move(card, "deck", to)
        if to == "leads" and len(self.leads) < LEADS:
            self._plan("refill")
        tell(events.Drawn(card, to))

    def _shuffle_in(self, source: Area, tell: Tell) -> None:
        cards = self.pile(source)
        setattr(self, source, ())
        self.deck = tuple(sorted(self.deck + cards))
        self.shuffles += 1
        tell(events.Shuffled(source, len(cards)))

    # What happens without a move

    def _needs_move(self, step: str) -> bool:
        """A step that would need one is skipped if its place is empty."""
        if step in DRAW_STEPS:
            return bool(self.deck)
        if step in QUESTIONS:
            return bool(self.pile(QUESTIONS[step]))
        if step in VICTIM_STEPS:
            return self.victims_left > 0
        return step == "turn"

    def _resolve(self, step: str, tell: Tell) -> None:
        match step:
            case "end_turn":
                self._end_turn(tell)
            case "refill":
                self._draw("draw_lead")
            case "begin_turn" if not self.leads:
                self._end("leads", tell)
            case "begin_turn":
                self.turn += 1
                self.played = None
                self._plan("turn", "end_turn")
                tell(events.TurnBegan(self.turn))
            case "check" | "long_case":
                self._draw("draw_check")
                tell(events.CheckCalled(step == "long_case"))
            case "new_deck" if self.discard:
                self._shuffle_in("discard", tell)
            case "clear_time":
                count = len(self.time)
                self.discard, self.time = self.discard + self.time, ()
                tell(events.TimeCleared(count))
            case _ if step in VICTIM_STEPS:
                self.last_cause = VICTIM_STEPS[step]
                self._end("victims", tell)

    def _end_turn(self, tell: Tell) -> None:
        if len(types_of(self.big_picture)) >= self.rules.puzzles:
            self._end("won", tell)
        elif len(self.madness) >= self.rules.madness_limit:
            self._end("madness", tell)
        elif len(self.time) >= self.rules.time_limit:
            self._plan("time_victim", "clear_time", "refill", "begin_turn")
        elif not self.cases:
            self._plan("idle_victim", "refill", "begin_turn")
        else:
            self._plan("refill", "begin_turn")

    def _end(self, result: Result, tell: Tell) -> None:
        self.result = result
        self.agenda = ()
        tell(events.Ended(result))

    # Bookkeeping

    def _plan(self, *steps: str) -> None:
        """Put steps before all that are waiting."""
        self.agenda = steps + self.agenda

    def _next_step(self) -> str:
        step, self.agenda = self.agenda[0], self.agenda[1:]
        return step

    def _remove(self, card: Card, source: Area) -> None:
        setattr(self, source, _without(self.pile(source), card))

    def _move(self, card: Card, source: Area, to: Area) -> None:
        self._remove(card, source)
        setattr(self, to, (*self.pile(to), card))


def _without(pile: Pile, card: Card) -> Pile:
    at = pile.index(card)
    return pile[:at] + pile[at + 1 :]


def _exchanged(pile: Pile, old: Card, new: Card) -> Pile:
    return tuple(new if card == old else card for card in pile)


def _ignore(event: object) -> None:
    pass
