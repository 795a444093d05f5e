"""Why a move is not legal. Each move is checked by itself, never against a list of all moves."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.noir.options import MIN3_CLUES
from pygames.noir.rules.cards import Card, Deck
from pygames.noir.rules.case import Case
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
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import (
    ADVANCE_IN,
    DISCARD_FROM,
    DRAW_STEPS,
    QUESTIONS,
    SHUFFLE_FROM,
    SWAP_AREAS,
    TAKE_FROM,
    VICTIM_STEPS,
    Area,
    Step,
)


def case_of(position: Position, victim: Card) -> Case:
    """The open case of this victim, which must exist."""
    return next(case for case in position.cases if case.victim == victim)


def area_of(position: Position, card: Card) -> Area | None:
    """Where the card lies, if the expert can reach it there."""
    return next((area for area in SWAP_AREAS if card in position.pile(area)), None)


def case_refusal(case: Case, card: Card) -> Message | None:
    """Why the case does not take the card without the expert, in words for the player."""
    match case.obstacle(card):
        case "edge":
            return _no("edge", left=_edge(card.left), right=_edge(case.last.right))
        case "min3":
            return _no("min3", needed=MIN3_CLUES, count=len(case.clues))
        case "lock":
            spent = any(clue.key for clue in case.clues)
            return _no("keys_spent" if spent else "lock")
    return None


def why_no_expert(position: Position) -> Message:
    return _no("expert_used" if position.rules.expert else "expert_away")


def refusal(position: Position, move: Move) -> Message | None:
    """Why the move cannot be made now, or None if it can."""
    if not _is_well_formed(position.cards, move):
        return _no("unreadable")
    step = position.step
    if step is None:
        return Message("core.errors.after_end")
    match move:
        case Draw(card) if step in DRAW_STEPS:
            return _missing(position, card, "deck")
        case DrawVictim(victim) if step in VICTIM_STEPS:
            return None if victim in position.unseen_victims else _no("victim", id=victim.id)
        case Choose(card) if step in QUESTIONS and step not in SHUFFLE_FROM:
            return _missing(position, card, QUESTIONS[step])
        case Accept() if step in SHUFFLE_FROM:
            return None
        case Decline() if step in QUESTIONS and step not in DISCARD_FROM:
            return None
        case Draw() | DrawVictim() | Choose() | Accept() | Decline():
            return _not_now(step)
    return _turn_refusal(position, move) if step is Step.ACTION else _not_now(step)


def _is_well_formed(cards: Deck, move: Move) -> bool:
    """Whether it is a move at all, and names only cards of this deck."""
    named: tuple[object, ...] = ()
    match move:
        case Draw(card) | Choose(card) | DrawVictim(card) | Play(card, None, bool()):
            named = (card,)
        case Play(card, other, bool()) | Swap(card, other):
            named = (card, other)
        case Close(victim, puzzles):
            named = (victim, *puzzles)
        case _:
            return isinstance(move, Take | Pass | Accept | Decline)
    return all(isinstance(card, Card) and cards.by_id.get(card.id) == card for card in named)


def _turn_refusal(position: Position, move: Move) -> Message | None:
    match move:
        case Play(victim) | Close(victim) if all(case.victim != victim for case in position.cases):
            return _no("no_case", id=victim.id)
        case Play(key=True) | Swap() if not position.expert:
            return why_no_expert(position)
        case Play():
            return _play_refusal(position, move)
        case Close(victim, puzzles):
            return _close_refusal(case_of(position, victim), puzzles)
        case Swap(card, other):
            if not area_of(position, other):
                return _no("out_of_reach", id=other.id)
            return _missing(position, card, "hand")
    return None


def _play_refusal(position: Position, move: Play) -> Message | None:
    if move.card and (missing := _missing(position, move.card, "hand")):
        return missing
    case, card = case_of(position, move.victim), move.card or position.leads[0]
    if move.key and case.obstacle(card) == "lock":
        return None
    return case_refusal(case, card) or (_no("needless_key") if move.key else None)


def _close_refusal(case: Case, puzzles: tuple[Card, ...]) -> Message | None:
    if not case.closable:
        return _no("few_types", count=len(case.types))
    left = {puzzle.id for puzzle in case.puzzles}
    for puzzle in puzzles:
        if puzzle.id not in left:
            return _no("twice" if puzzle in case.puzzles else "not_a_puzzle", id=puzzle.id)
        left.remove(puzzle.id)
    return None if case.can_spare(puzzles) else _no("few_types_left")


def _missing(position: Position, card: Card, area: Area) -> Message | None:
    if card in position.pile(area):
        return None
    return _no("not_there", id=card.id, area=_no(f"area_{area}"))


def _not_now(step: Step) -> Message:
    """Say which kind of move is due instead."""
    if step is Step.ACTION:
        return _no("due_turn")
    if step in ADVANCE_IN:
        return _no("due_advance")
    if step in QUESTIONS:
        kind = "discard" if step in DISCARD_FROM else "take" if step in TAKE_FROM else "shuffle"
        return _no(f"due_{kind}", area=_no(f"area_{QUESTIONS[step]}"))
    return _no("due_victim" if step in VICTIM_STEPS else "due_draw")


def _edge(techniques: tuple[str, ...]) -> list[Message]:
    return [_no(technique) for technique in techniques]


def _no(name: str, /, **values: object) -> Message:
    return Message(f"noir.refusals.{name}", **values)
