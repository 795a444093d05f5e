"""The tutorial: five tiny games, each of which teaches one idea and ends in a win."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.core.record import DeckRows, Record
from pygames.kit.table import Lesson, LessonStep
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.game import GAME
from pygames.noir.options import ID
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import VICTIM_STEPS
from pygames.noir.ui.lesson_ending import lesson_ending

#: The parts of the table that no game of the tutorial has. Tips explain them in a real game.
_LEFT_FOR_LATER = frozenset({"deck", "expert", "plan"})


class TinyGame(NamedTuple):
    name: str
    #: The parts of the table, and the cards' marks and effects, that appear from this game on.
    teaches: str
    rules: dict[str, int]
    #: The cards in the order in which they are drawn: five leads, the hand, and then the deck.
    victims: str
    clues: str
    #: The moves that were made before the learner sits down.
    earlier_moves: str
    #: The learner's moves, each under the key of its instruction.
    steps: dict[str, str]


_GAMES = (
    TinyGame(
        "case",
        teaches="close",
        rules={},
        victims="v1 v2",
        clues="c49 c28 c26 c39 c42  c43 c44 c46  c29 c22 c48",
        earlier_moves="play v1, play v2, play v1",
        steps={
            "case_first": "play v1",
            "case_match": "play v2",
            "case_type": "play v1",
            "case_drag": "play v1",
            "case_close": "close v1",
        },
    ),
    TinyGame(
        "hand",
        teaches="queue hand take pass discard",
        rules={"first_cases": 1},
        victims="v3",
        clues="c15 c39 c46 c50 c24  c19 c38 c28  c35 c31 c32 c49 c43",
        earlier_moves="play v3 c19, play v3 c38, play v3 c28",
        steps={
            "hand_pass": "pass",
            "hand_take": "take",
            "hand_play": "play v3",
            "hand_from_hand": "play v3 c24",
            "hand_close": "close v3",
        },
    ),
    TinyGame(
        "piece",
        teaches="picture puzzle key",
        rules={"first_cases": 1},
        victims="v4",
        clues="c15 c39 c46 c04 c17  c49 c50 c45  c48 c28 c38 c47 c43 c44 c35 c30",
        earlier_moves="play v4 c49, play v4 c50, play v4 c45",
        steps={
            "piece_take": "take",
            "piece_key": "play v4",
            "piece_piece": "play v4 c04",
            "piece_spare": "play v4",
            "piece_close": "close v4 c04",
        },
    ),
    TinyGame(
        "time",
        teaches="time victims clock",
        rules={"first_cases": 1, "victims": 2, "time_limit": 2},
        victims="v6 v5",
        clues="c15 c39 c46 c04 c20  c11 c19 c24  c48 c47 c32 c22 c29 c43 c45 c30 c50",
        earlier_moves="play v6 c11, play v6 c19, play v6 c24, play v6, play v6, pass",
        steps={
            "time_pass": "pass",
            "time_take": "take",
            "time_spare": "play v6",
            "time_close": "close v6 c04",
        },
    ),
    TinyGame(
        "madness",
        teaches="madness check take_madness",
        rules={"first_cases": 1, "madness_limit": 3},
        victims="v2",
        clues="c15 c31 c46 c03 c25  c11 c30 c28  c29 c22 c50  c39 c20  c43 c45 c47",
        earlier_moves="play v2 c11, play v2 c30, play v2 c28",
        steps={
            "madness_piece": "play v2",
            "madness_cure": "play v2",
            "madness_choose": "choose c39",
            "madness_spare": "play v2 c39",
            "madness_close": "close v2 c03",
        },
    ),
)
_ALL_TAUGHT = frozenset(word for game in _GAMES for word in game.teaches.split())


@cache
def lessons() -> tuple[Lesson, ...]:
    taught: set[str] = set()
    made = []
    for game in _GAMES:
        taught.update(game.teaches.split())
        made.append(_lesson(game, frozenset(taught)))
    return tuple(made)


def _lesson(game: TinyGame, taught: frozenset[str]) -> Lesson:
    record = Record(ID, {"puzzles": 1, "expert": False, **game.rules}, deck=_deck(taught))
    dealer = _Dealer(game, GAME.start(record))
    opening = dealer.deal()
    for move in game.earlier_moves.split(", "):
        opening += dealer.play(move)
    steps: list[LessonStep] = []
    for key, move in game.steps.items():
        is_last = len(steps) == len(game.steps) - 1  # Nothing is dealt after the win.
        steps.append(LessonStep(_say(key), (move,) if is_last else dealer.play(move)))
    return Lesson(
        replace(record, moves=opening),
        tuple(steps),
        summary=_say(f"{game.name}_summary"),
        title=_say(f"{game.name}_title"),
        untaught=(_LEFT_FOR_LATER | _ALL_TAUGHT) - taught,
        ending=lesson_ending,
    )


def _deck(taught: frozenset[str]) -> DeckRows:
    """The first deck, without the marks and effects that have not been taught."""

    def known(words: str) -> str:
        return " ".join(word for word in words.split() if word in taught)

    return tuple(
        row | {"marks": known(row["marks"]), "effects": known(row["effects"])}
        for row in FIRST_DECK.rows
    )


class _Dealer:
    """Plays a tiny game through, to write down the draws that follow each move."""

    def __init__(self, game: TinyGame, state: State) -> None:
        self._state = state
        self._victims = iter(game.victims.split())
        listed = game.clues.split()
        others = [card.id for card in state.cards.clues if card.id not in listed]
        self._clues = iter(listed + [name for name in others if not state.cards.by_id[name].puzzle])

    def play(self, move: str) -> tuple[str, ...]:
        self._state.apply(GAME.parse(self._state, move))
        return move, *self.deal()

    def deal(self) -> tuple[str, ...]:
        state = self._state
        draws = []
        while not (state.over or state.deciders()):
            is_victim = state.step in VICTIM_STEPS
            draws.append(
                f"victim {next(self._victims)}" if is_victim else f"draw {next(self._clues)}"
            )
            state.apply(GAME.parse(state, draws[-1]))
        return tuple(draws)


def _say(key: str) -> Message:
    return Message(f"noir.lesson.{key}")
