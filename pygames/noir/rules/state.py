"""The state: a position that accepts or refuses a move, and works through its agenda of steps."""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener, unheard
from pygames.noir.options import Rules
from pygames.noir.rules import events
from pygames.noir.rules.cards import Card, Deck, Pile
from pygames.noir.rules.case import Case, ClosedCase
from pygames.noir.rules.conditions import (
    is_overfull,
    is_solved,
    madness_room,
    steps_after,
    steps_after_closing,
    steps_after_discarding,
    steps_of_setup,
    time_is_up,
)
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
from pygames.noir.rules.position import Position, fields_of
from pygames.noir.rules.referee import area_of, case_of, refusal
from pygames.noir.rules.steps import (
    ADVANCE_IN,
    CHECKS,
    DISCARD_FROM,
    DRAW_STEPS,
    QUESTIONS,
    SHUFFLE_FROM,
    TAKE_FROM,
    VICTIM_STEPS,
    Area,
    Ending,
)


class State(Position):
    __slots__ = ()

    @classmethod
    def new(cls, rules: Rules, cards: Deck) -> State:
        unseen = (cards.clues, cards.victims, rules.victims)
        return cls(rules, cards, *unseen, steps_of_setup(rules), expert=rules.expert)

    def copy(self) -> State:
        return State(*fields_of(self))

    def apply(self, move: Move, tell: Listener = unheard) -> None:
        if reason := refusal(self, move):
            raise IllegalMoveError(reason.key, **reason.values)
        self._make(move, self._next_step(), tell)
        while self.agenda and not self._needs_move(self.agenda[0]):
            self._resolve(self._next_step(), tell)

    def _make(self, move: Move, step: str, tell: Listener) -> None:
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
            case Choose(card) if step in ADVANCE_IN:
                self.leads = (card, *_without(self.leads, card))
                tell(events.Advanced(card))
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

    def _play(self, move: Play, tell: Listener) -> None:
        card = move.card or self.leads[0]
        source: Area = "hand" if move.card else "leads"
        before = case_of(self, move.victim)
        case = before.extended(card, self.rules)
        # Planned first, so that a haunted lead's check comes before them.
        self._plan(*steps_after(self.rules, len(case.clues), card))
        if move.card:
            self._discard(self.leads[0], "leads", tell)
        self._remove(card, source)
        self.cases = tuple(case if other is before else other for other in self.cases)
        self.played = card
        if move.key:
            self.expert = False
        tell(events.Played(card, move.victim, source, move.key))

    def _close(self, move: Close, tell: Listener) -> None:
        case = case_of(self, move.victim)
        self._plan(*steps_after_closing(len(case.types), len(self.cases) - 1))
        self._discard(self.leads[0], "leads", tell)
        self.cases = tuple(other for other in self.cases if other is not case)
        self.big_picture += move.puzzles
        self.closed += tuple(clue for clue in case.clues if clue not in move.puzzles)
        self.closed_cases += (ClosedCase(case.victim, case.clues, move.puzzles, self.turn),)
        tell(events.Closed(self.closed_cases[-1]))

    def _swap(self, card: Card, other: Card, tell: Listener) -> None:
        area = area_of(self, other)
        assert area
        self.hand = _exchanged(self.hand, card, other)
        setattr(self, area, _exchanged(self.pile(area), other, card))
        self.expert = False
        self._plan("turn")
        tell(events.Swapped(card, other, area))

    # Steps used throughout

    def _discard(self, card: Card, source: Area, tell: Listener) -> None:
        to: Area = "time" if card.clock else "discard"
        self._move(card, source, to)
        self._plan(*steps_after_discarding(card))
        tell(events.Discarded(card, source, to))

    def _take(self, card: Card, source: Area, tell: Listener) -> None:
        self._move(card, source, "hand")
        if is_overfull(self.rules, len(self.hand)):
            self._plan("hand_limit")
        tell(events.Taken(card, source))

    def _draw(self, step: str) -> None:
        if self.deck:
            self._plan(step)
        else:
            self._plan("deck_victim", "new_deck", step)

    def _deal(self, card: Card, step: str, tell: Listener) -> None:
        if step == "draw_check":
            mad = card.mad
            self._move(card, "deck", "madness" if mad else "discard")
            tell(events.Checked(card, mad))
            return
        to: Area = "leads" if step == "draw_lead" else "hand"
        self._move(card, "deck", to)
        if to == "leads" and len(self.leads) < self.rules.leads:
            self._plan("refill")
        tell(events.Drawn(card, to))

    def _shuffle_in(self, source: Area, tell: Listener) -> None:
        cards = self.pile(source)
        setattr(self, source, ())
        self.deck = tuple(sorted(self.deck + cards))
        self.shuffles += 1
        tell(events.Shuffled(source, len(cards)))

    # What happens without a move

    def _needs_move(self, step: str) -> bool:
        """A step that would need one is skipped if its area is empty."""
        if step in DRAW_STEPS:
            return bool(self.deck)
        if step in QUESTIONS:
            return bool(self.pile(QUESTIONS[step]))
        if step in VICTIM_STEPS:
            return self.victims_left > 0
        return step == "turn"

    def _resolve(self, step: str, tell: Listener) -> None:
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
            case _ if step in CHECKS:
                self._draw("draw_check")
                tell(events.CheckCalled(step))
            case "reverse_leads" if len(self.leads) > 1:
                self.leads = self.leads[::-1]
                tell(events.Reversed())
            case "new_deck" if self.discard:
                self._shuffle_in("discard", tell)
            case "clear_time":
                count = len(self.time)
                self.discard, self.time = self.discard + self.time, ()
                tell(events.TimeCleared(count))
            case _ if step in VICTIM_STEPS:
                self.last_cause = VICTIM_STEPS[step]
                self._end("victims", tell)

    def _end_turn(self, tell: Listener) -> None:
        if is_solved(self.rules, self.pieces):
            self._end("won", tell)
        elif madness_room(self.rules, len(self.madness)) <= 0:
            self._end("madness", tell)
        elif time_is_up(self.rules, len(self.time)):
            self._plan("time_victim", "clear_time", "refill", "begin_turn")
        elif not self.cases:
            self._plan("idle_victim", "refill", "begin_turn")
        else:
            self._plan("refill", "begin_turn")

    def _end(self, result: Ending, tell: Listener) -> None:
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
