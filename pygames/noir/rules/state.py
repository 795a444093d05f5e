"""The rules of play: what each move and each step does to the position."""

from __future__ import annotations

from typing import assert_never

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener, ignore_event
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
    DECISIONS,
    DISCARD_FROM,
    DRAW_STEPS,
    QUESTIONS,
    SHUFFLE_FROM,
    TAKE_FROM,
    VICTIM_STEPS,
    Area,
    Ending,
    Step,
)


class State(Position):
    """A position that takes moves. After each, it runs the steps up to the next that needs one."""

    __slots__ = ()

    @classmethod
    def new(cls, rules: Rules, cards: Deck) -> State:
        unseen = (cards.clues, cards.victims, rules.victims)
        return cls(rules, cards, *unseen, steps_of_setup(rules), expert=rules.expert)

    def copy(self) -> State:
        return State(*fields_of(self))

    def apply(self, move: Move, tell: Listener = ignore_event) -> None:
        if reason := refusal(self, move):
            raise IllegalMoveError(reason.key, **reason.values)
        self._make(move, self._next_step(), tell)
        while self.agenda and not self._needs_move(self.agenda[0]):
            self._run(self._next_step(), tell)

    def _needs_move(self, step: Step) -> bool:
        """Whether the step waits for the player or the dealer, who must have a card to move."""
        if step in DRAW_STEPS:
            return bool(self.deck)
        if step in QUESTIONS:
            return bool(self.pile(QUESTIONS[step]))
        if step in VICTIM_STEPS:
            return self.victims_left > 0
        return step in DECISIONS

    def _run(self, step: Step, tell: Listener) -> None:
        """Run a step that needs no move. The three of every turn come first, for speed."""
        match step:
            case Step.BEGIN_TURN:
                self._begin_turn(tell)
            case Step.END_TURN:
                self._end_turn(tell)
            case Step.REFILL_LEADS:
                self._call_for_draw(Step.DRAW_LEAD)
            case Step.LONG_CASE | Step.CHECK | Step.HAUNTING:
                self._call_for_check(step, tell)
            case Step.REVERSE_LEADS:
                self._reverse_leads(tell)
            case Step.NEW_DECK:
                self._make_new_deck(tell)
            case Step.CLEAR_TIME:
                self._clear_time(tell)
            case (
                Step.FIRST_VICTIM | Step.EMPTY_DECK_VICTIM | Step.TIME_VICTIM | Step.NO_CASE_VICTIM
            ):
                self._run_out_of_victims(step, tell)
            case (
                Step.DRAW_HAND | Step.DISCARD_HAND | Step.DISCARD_LEAD | Step.TAKE_LEAD
                | Step.TAKE_DISCARD | Step.TAKE_TIME | Step.TAKE_MADNESS | Step.TAKE_CLOSED
                | Step.SEARCH | Step.RESHUFFLE | Step.ADVANCE_LEAD | Step.BONUS | Step.RETURN_TIME
                | Step.HAND_LIMIT | Step.DRAW_FOR_CHECK | Step.DRAW_LEAD
            ):  # fmt: skip
                pass  # The step's area is empty, so it is skipped.
            case Step.ACTION:
                raise AssertionError("an action always needs a move")
            case _:
                assert_never(step)

    def _make(self, move: Move, step: Step, tell: Listener) -> None:
        """Make the legal move that this step was waiting for."""
        match move:
            case Draw(card):
                self._deal(card, step, tell)
            case Take():
                self._take(self.leads[0], "leads", tell)
            case Pass():
                self._discard(self.leads[0], "leads", tell)
            case Play():
                self._play(move, tell)
            case Choose(card):
                self._choose(card, step, tell)
            case Accept():
                self._shuffle_in(SHUFFLE_FROM[step], tell)
            case Decline():
                tell(events.Declined(step))
            case DrawVictim(victim):
                self._open_case(victim, step, tell)
            case Close():
                self._close(move, tell)
            case Swap(card, other):
                self._swap(card, other, tell)
            case _:
                assert_never(move)

    # A turn

    def _begin_turn(self, tell: Listener) -> None:
        if not self.leads:
            self._end_game("leads", tell)
            return
        self.turn += 1
        self.played = None
        self._do_next(Step.ACTION, Step.END_TURN)
        tell(events.TurnBegan(self.turn))

    def _take(self, card: Card, source: Area, tell: Listener) -> None:
        self._move(card, source, "hand")
        if is_overfull(self.rules, len(self.hand)):
            self._do_next(Step.HAND_LIMIT)
        tell(events.Taken(card, source))

    def _play(self, move: Play, tell: Listener) -> None:
        card = move.card or self.leads[0]
        source: Area = "hand" if move.card else "leads"
        before = case_of(self, move.victim)
        case = before.extended(card, self.rules)
        # The effects are queued first, so that a haunted lead's check goes in before them.
        self._do_next(*steps_after(self.rules, len(case.clues), card))
        if move.card:
            self._discard(self.leads[0], "leads", tell)
        self._remove(card, source)
        self.cases = tuple(case if other is before else other for other in self.cases)
        self.played = card
        if move.key:
            self.expert = False
        tell(events.Played(card, move.victim, source, move.key))

    def _choose(self, card: Card, step: Step, tell: Listener) -> None:
        if step in DISCARD_FROM:
            self._discard(card, DISCARD_FROM[step], tell)
        elif step in ADVANCE_IN:
            self._advance_lead(card, tell)
        else:
            self._take(card, TAKE_FROM[step], tell)
            if step is Step.SEARCH:
                self._shuffle_in("deck", tell)

    def _reverse_leads(self, tell: Listener) -> None:
        if len(self.leads) > 1:
            self.leads = self.leads[::-1]
            tell(events.Reversed())

    def _advance_lead(self, card: Card, tell: Listener) -> None:
        self.leads = (card, *_without(self.leads, card))
        tell(events.Advanced(card))

    def _close(self, move: Close, tell: Listener) -> None:
        case = case_of(self, move.victim)
        self._do_next(*steps_after_closing(len(case.types), len(self.cases) - 1))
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
        self._do_next(Step.ACTION)
        tell(events.Swapped(card, other, area))

    # At any time

    def _discard(self, card: Card, source: Area, tell: Listener) -> None:
        to: Area = "time" if card.clock else "discard"
        self._move(card, source, to)
        self._do_next(*steps_after_discarding(card))
        tell(events.Discarded(card, source, to))

    def _call_for_check(self, step: Step, tell: Listener) -> None:
        self._call_for_draw(Step.DRAW_FOR_CHECK)
        tell(events.CheckCalled(step))

    def _call_for_draw(self, step: Step) -> None:
        if self.deck:
            self._do_next(step)
        else:
            self._do_next(Step.EMPTY_DECK_VICTIM, Step.NEW_DECK, step)

    def _deal(self, card: Card, step: Step, tell: Listener) -> None:
        if step is Step.DRAW_LEAD:
            self._move(card, "deck", "leads")
            if len(self.leads) < self.rules.leads:
                self._do_next(Step.REFILL_LEADS)
            tell(events.Drawn(card, "leads"))
        elif step is Step.DRAW_FOR_CHECK:
            self._move(card, "deck", "madness" if card.mad else "discard")
            tell(events.Checked(card, card.mad))
        else:
            self._move(card, "deck", "hand")
            tell(events.Drawn(card, "hand"))

    def _make_new_deck(self, tell: Listener) -> None:
        if self.discard:
            self._shuffle_in("discard", tell)

    def _shuffle_in(self, source: Area, tell: Listener) -> None:
        cards = self.pile(source)
        setattr(self, source, ())
        self.deck = tuple(sorted(self.deck + cards))
        self.shuffles += 1
        tell(events.Shuffled(source, len(cards)))

    def _open_case(self, victim: Card, step: Step, tell: Listener) -> None:
        self.unseen_victims = _without(self.unseen_victims, victim)
        self.victims_left -= 1
        self.cases += (Case(victim),)
        tell(events.VictimFound(victim, VICTIM_STEPS[step]))

    def _run_out_of_victims(self, step: Step, tell: Listener) -> None:
        self.last_cause = VICTIM_STEPS[step]
        self._end_game("victims", tell)

    # End of the turn

    def _end_turn(self, tell: Listener) -> None:
        if is_solved(self.rules, self.pieces):
            self._end_game("won", tell)
        elif madness_room(self.rules, len(self.madness)) <= 0:
            self._end_game("madness", tell)
        elif time_is_up(self.rules, len(self.time)):
            self._do_next(Step.TIME_VICTIM, Step.CLEAR_TIME, Step.REFILL_LEADS, Step.BEGIN_TURN)
        elif not self.cases:
            self._do_next(Step.NO_CASE_VICTIM, Step.REFILL_LEADS, Step.BEGIN_TURN)
        else:
            self._do_next(Step.REFILL_LEADS, Step.BEGIN_TURN)

    def _clear_time(self, tell: Listener) -> None:
        count = len(self.time)
        self.discard += self.time
        self.time = ()
        tell(events.TimeCleared(count))

    def _end_game(self, result: Ending, tell: Listener) -> None:
        self.result = result
        self.agenda = ()
        tell(events.Ended(result))

    # Bookkeeping

    def _do_next(self, *steps: Step) -> None:
        """Put these steps before all that are waiting."""
        self.agenda = steps + self.agenda

    def _next_step(self) -> Step:
        step = self.agenda[0]
        self.agenda = self.agenda[1:]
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
