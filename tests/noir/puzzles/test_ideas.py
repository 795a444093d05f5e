"""Each kind of sentence about a solved puzzle is true of the game that the engine played."""

from itertools import islice
from typing import NamedTuple, get_args

import pytest

from pygames.core.messages import LANGUAGES, Translator
from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.puzzles.ideas import Closing, Means, Role, idea_of
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Choose, Close, Pass, Play, Swap, Take
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import TAKE_FROM, Step
from pygames.noir.ui.card_faces import name
from pygames.noir.ui.puzzle_ending import idea_sentence
from tests.noir.puzzles.solving import winning_lines
from tests.sizes import size


class Made(NamedTuple):
    before: State
    move: object
    after: State

    @property
    def case(self):
        return case_of(self.before, self.move.victim)


def case_of(state, victim):
    return next(case for case in state.cases if case.victim == victim)


def types(cards):
    return {card.type for card in cards}


class Line:
    """The moves of a solution, and the claims that a sentence can make about them."""

    def __init__(self, position, won):
        state = replay(position)
        self.moves = []
        for text in won.moves[len(position.moves) :]:
            before, move = state.copy(), GAME.parse(state, text)
            state.apply(move)
            self.moves.append(Made(before, move, state.copy()))

    def of(self, *kinds):
        return [made for made in self.moves if isinstance(made.move, kinds)]

    def play(self, clue):
        return next(m for m in self.of(Play) if (m.move.card or m.before.leads[0]) == clue)

    def closing(self, clue):
        return next(made for made in self.of(Close) if clue in made.case.clues)

    def action(self, turn):
        return next(m for m in self.of(Take, Pass, Play, Close) if m.before.turn == turn)

    def fetches(self, clue):
        chosen = [made for made in self.of(Choose) if made.move.card == clue]
        return [made for made in chosen if made.before.step in TAKE_FROM]

    def left_by(self, clue):
        closing = self.closing(clue)
        return [card for card in closing.case.clues if card not in closing.move.puzzles]

    # What the clue was needed as

    def as_piece(self, clue):
        closing = self.closing(clue)
        return clue in closing.after.big_picture and closing.before.needs(clue)

    def as_type(self, clue):
        left = self.left_by(clue)
        return clue in left and len(types(set(left) - {clue})) < 5

    def as_spare(self, clue):
        return self.as_type(clue) and clue.type in types(self.closing(clue).move.puzzles)

    # How it reached its case

    def swap(self, clue):
        return any(made.move.other == clue for made in self.of(Swap))

    def bonus(self, clue):
        turn = next(m.before.turn for m in self.fetches(clue) if m.before.step is Step.BONUS)
        return len(self.action(turn).case.types) == 6

    def fetch(self, first, clue):
        fetches = self.fetches(clue)
        return any(m.before.played == first and m.before.step in first.effects for m in fetches)

    def reorder(self, first, clue):
        play = self.play(first)
        following = self.action(play.before.turn + 1).before
        moves_leads = any("lead" in effect for effect in first.effects)
        return moves_leads and following.leads.index(clue) < play.before.leads[1:].index(clue)

    def unlock(self, clue):
        return self.play(clue).move.key

    def key(self, first, clue):
        opening, play = self.play(first), self.play(clue)
        is_opened = opening.move.victim == play.move.victim and not play.move.key
        return is_opened and first.key and clue.locked and opening.case.keys == 0

    def edge(self, first, clue):
        return self.play(first).case.obstacle(clue) == "edge" and self.play(clue).case.last == first

    def wait(self, clue):
        earlier = self.action(self.play(clue).before.turn - 1)
        is_idle = isinstance(earlier.move, Take | Pass)
        return is_idle and earlier.before.leads[1] == clue and self.lead(clue)

    def hand(self, clue):
        play = self.play(clue)
        return clue in play.before.hand and play.before.leads[0] not in play.after.leads

    def lead(self, clue):
        return self.play(clue).before.leads[0] == clue

    # How a case was closed

    def both_cases(self, first, last):
        are_apart = self.closing(first).move.victim != self.closing(last).move.victim
        return are_apart and self.as_piece(first) and self.as_piece(last)

    def other_has_none(self, victim, piece):
        other = case_of(self.closing(piece).before, victim)
        return self.as_piece(piece) and not any(clue.puzzle for clue in other.clues)

    def other_is_stuck(self, victim, piece):
        state = self.closing(piece).before
        closings = [m for m in legal_moves(state) if isinstance(m, Close) and m.victim == victim]
        can_keep = any(state.needs(kept) for move in closings for kept in move.puzzles)
        has_one = any(map(state.needs, case_of(state, victim).clues))
        return self.as_piece(piece) and has_one and bool(closings) and not can_keep

    def several_pieces(self, *pieces):
        kept = self.closing(pieces[0]).move.puzzles
        return len(pieces) > 1 and set(pieces) <= set(kept)

    def one_stays(self, stays, piece):
        clues = set(self.closing(piece).case.clues)
        return self.as_piece(piece) and stays in clues and len(types(clues - {stays})) < 5

    def has_spare(self, spare, piece):
        return self.as_piece(piece) and spare.type == piece.type and spare in self.left_by(piece)

    def six_types(self, piece):
        has_six = len(self.closing(piece).case.types) == 6
        return self.as_piece(piece) and has_six and len(types(self.left_by(piece))) == 5


@pytest.fixture(scope="module")
def told():
    """The idea of every puzzle's solution, and of other lines that a player could take."""
    found = []
    for number, puzzle in puzzles().items():
        position = puzzle.position()
        others = islice(winning_lines(puzzle), size(usual=0 if number % 7 else 5, full=None))
        for won in {won.moves: won for won in (puzzle.solution(), *others)}.values():
            found.append((idea_of(won, len(position.moves)), Line(position, won)))
    return found


@pytest.mark.parametrize("kind", [*get_args(Means), *get_args(Closing)])
def test_each_kind_of_idea_is_true_wherever_it_is_told(told, kind):
    lines = [(idea, line) for idea, line in told if idea.kind == kind]
    assert lines
    for idea, line in lines:
        assert getattr(line, kind)(*idea.cards), idea


@pytest.mark.parametrize("role", get_args(Role))
def test_a_clue_was_played_and_needed_as_the_sentence_says(told, role):
    lines = [(idea.cards[-1], line) for idea, line in told if idea.role == role]
    assert lines
    for clue, line in lines:
        assert line.play(clue)
        assert getattr(line, f"as_{role}")(clue), clue


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sentence_names_its_cards(told, language):
    t = Translator(language)
    for idea, _ in told:
        sentence = t(idea_sentence(idea, t))
        if idea.kind == "several_pieces":
            assert str(len(idea.cards)) in sentence
        else:
            assert all(name(card, t) in sentence for card in idea.cards), sentence
