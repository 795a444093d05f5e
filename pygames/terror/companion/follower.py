"""Plays a table's entries through the rules, as far as the first thing that is still to enter.

Each tap adds an entry to the record, as a move of the seat ``DEALER``. All the entries are then
played again, and the first thing that is missing is the next question. So a correction needs no
code of its own.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pygames.core.record import Record, UnknownCards
from pygames.terror.companion import choices
from pygames.terror.companion.choices import OPENED, PASS, ROWS
from pygames.terror.companion.dummy import dummy_cards
from pygames.terror.game import GAME
from pygames.terror.options import ACTION_NAMES, INCIDENTS
from pygames.terror.rules import events
from pygames.terror.rules.cards import BOTTOM, TOP, Card, still_held
from pygames.terror.rules.entries import END, Answers, Spot
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.position import Phase, dealt_face_down
from pygames.terror.rules.score_sheet import Death
from pygames.terror.rules.state import State

_INCIDENT_NUMBERS = range(1, INCIDENTS + 1)


class Question(NamedTuple):
    spot: Spot
    #: The answers that are possible.
    choices: tuple[str, ...]
    #: What had been entered here, if a correction has made it impossible.
    lapsed: str | None


class _UnansweredError(Exception):
    """Stops the follower at a question."""


class Follower:
    """A game as far as it has been entered. Answers that do not fit it are passed over."""

    def __init__(self, record: Record, answers: Answers) -> None:
        self._record = record
        self._answers = answers
        self.state = GAME.start(replace(record, entries=()))
        #: What is asked next. It is None once the game is over.
        self.question: Question | None = None
        #: All that is known, in the order in which the table turned it over.
        self.known: dict[Spot, str] = {}
        #: The spots among those that nobody entered: a dummy's cards, or the only possibility.
        self.filled: set[Spot] = set()
        #: The events since the last spot that was entered, each with the state just after it.
        self.news: list[tuple[object, State]] = []
        #: Where each martyr died, by seat.
        self.deaths: dict[int, Death] = {}
        self._moves: list[Move] = []
        #: The index of each seat's second placement of this season among the moves.
        self._second_moves: dict[int, int] = {}
        #: For each second placement, by its index, how many of its cards have been turned over.
        self._turned: dict[int, int] = {}
        #: The last move may have led to cards that are still to enter, or to the final count.
        self._is_last_move_open = False
        with suppress(_UnansweredError):
            while not self.state.over:
                self._play_phase()
        self._is_last_move_open |= self.state.over and END not in answers

    def record(self) -> Record:
        """Return the record with the moves that the entries give, and its unknown cards marked."""
        moves = self._moves[:-1] if self._is_last_move_open else self._moves
        unknown = []
        for index, move in enumerate(moves):
            if isinstance(move, Placement) and index in self._turned:
                turned = self._turned[index]
                # If the face-down cards are all alike, elimination gives them.
                if len(set(move.cards[turned:])) > 1:
                    unknown.append(UnknownCards(index + 1, tuple(_INCIDENT_NUMBERS[turned:])))
        texts = tuple([GAME.notation(self.state, move) for move in moves])
        return replace(self._record, moves=texts, unknown=tuple(unknown))

    def _learn(self, spot: Spot, possible: tuple[str, ...]) -> str:
        """Return what is at a spot. It needs no entry if only one answer is possible."""
        if len(possible) > 1:
            return self._ask(spot, possible)
        self.filled.add(spot)
        self.known[spot] = possible[0]
        return possible[0]

    def _ask(self, spot: Spot, possible: tuple[str, ...]) -> str:
        answer = self._answers.get(str(spot))
        if answer is None or answer not in possible:
            self.question = Question(spot, possible, lapsed=answer)
            raise _UnansweredError
        self.known[spot] = answer
        self.news = []
        return answer

    def _make(self, move: Move) -> None:
        self._moves.append(move)
        self._is_last_move_open = True
        self.state.apply(move, self._hear, before_reveal=self._turn_second_cards)
        self._is_last_move_open = False

    def _hear(self, event: object) -> None:
        state = self.state
        self.news.append((event, state.copy()))
        if isinstance(event, events.Martyred):
            self.deaths[event.seat] = Death(state.incident, state.prizes()[TOP], state.season)

    def _play_phase(self) -> None:
        state = self.state
        if state.phase is Phase.DEAL:
            self._begin_season()
            return
        seat = state.deciders()[0]
        detective = state.detectives[seat]

        def spot(kind: str) -> Spot:
            return Spot(state.season, state.incident, kind, detective.role)

        match state.phase:
            case Phase.CHALLENGE:
                answer = self._ask(spot("throw"), choices.throw_answers(state.rules))
                dice, faces = choices.read_throw(answer)
                self._make(Challenge(seat, dice))
                if dice != PASS:
                    self._make(Roll(faces))
            case Phase.TAKE:
                self._make(Take(seat, ROWS.index(self._ask(spot("take"), ROWS))))
            case Phase.DISCARD:
                cards = choices.distinct(sorted(detective.unset))
                self._make(Discard(seat, self._learn(spot("discard"), cards)))
            case Phase.STYLE:
                answer = self._ask(spot("stand"), choices.stand_answers(detective.unset))
                self._make(Stand(seat, choices.read_stand(answer)[0]))

    # The deal and the placements

    def _begin_season(self) -> None:
        """Learn the deal and the first cards. The second cards get stand-ins until they turn."""
        state = self.state
        season = state.next_season
        deck = list(state.dealable())
        living = [seat for seat, d in enumerate(state.detectives) if not d.martyr]
        self._learn_incident_cards(season, deck, face_down=False)
        firsts = {seat: self._learn_first_cards(season, seat) for seat in living}
        self._learn_incident_cards(season, deck, face_down=True)
        top, bottom = (
            tuple(self.known[Spot(season, number, row)] for number in _INCIDENT_NUMBERS)
            for row in ROWS
        )
        self._make(Deal(top, bottom))
        for seat, cards in firsts.items():
            self._make(Placement(seat, cards))
        self._second_moves = {}
        for seat, cards in firsts.items():
            self._second_moves[seat] = len(self._moves)
            self._turned[len(self._moves)] = 0
            self._make(Placement(seat, tuple(still_held(state.rules, cards))))

    def _learn_incident_cards(self, season: int, deck: list[Card], *, face_down: bool) -> None:
        for row in (TOP, BOTTOM):
            for column in range(INCIDENTS):
                if dealt_face_down(season, row, column) == face_down:
                    spot = Spot(season, column + 1, ROWS[row])
                    deck.remove(self._learn(spot, choices.distinct(deck)))

    def _learn_first_cards(self, season: int, seat: int) -> tuple[int, ...]:
        role = self.state.detectives[seat].role
        placed: list[int] = []
        for number in _INCIDENT_NUMBERS:
            held = still_held(self.state.rules, placed)
            placed.append(self._learn_action(Spot(season, number, "first", role), seat, held))
        return tuple(placed)

    def _learn_action(self, spot: Spot, seat: int, held: list[int]) -> int:
        if self.state.detectives[seat].dummy:
            drawn = dummy_cards(self.state.rules, self._record.bot_seed or 0, spot.season, seat)
            row = drawn[:INCIDENTS] if spot.kind == "first" else drawn[INCIDENTS:]
            held = [row[spot.incident - 1]]
        return ACTION_NAMES.index(self._learn(spot, choices.action_answers(held)))

    def _turn_second_cards(self) -> None:
        """Learn the next incident's second cards, and put them in place of their stand-ins."""
        state = self.state
        column = state.incident
        spots = {
            seat: Spot(state.season, column + 1, "second", detective.role)
            for seat, detective in enumerate(state.detectives)
            if detective.present
        }
        for seat, spot in spots.items():
            detective = state.detectives[seat]
            face_down = detective.second[column:]
            card = self._learn_action(spot, seat, sorted(face_down))
            rest = list(face_down)
            rest.remove(card)
            detective.second = (*detective.second[:column], card, *rest)
            index = self._second_moves[seat]
            self._moves[index] = Placement(seat, detective.second)
            self._turned[index] = column + 1
        # With nothing to enter, the next showdown would hide the last one's result unseen.
        if spots and self.filled.issuperset(spots.values()):
            self._ask(Spot(state.season, column + 1, "open"), (OPENED,))
