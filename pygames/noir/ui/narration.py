"""Events and moves in words."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.device import Cue
from pygames.kit.table import AnimationStep
from pygames.noir.rules import events
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, SHUFFLE_FROM
from pygames.noir.ui.card_faces import name
from pygames.noir.view import View

#: How long each kind of animation step lasts, in milliseconds.
_DEALT, _DRAWN, _FLIGHT, _NOTICE, _OVERLAY = 160, 320, 400, 800, 1900


def animation_step(view: View, event: object, t: Translator) -> AnimationStep:
    """The words, time and sound of an event. ``view`` is the one just after it."""
    match event:
        case events.TurnBegan(turn):
            return _animate("turn", 0, turn=turn)._replace(heading=True)
        case events.VictimFound(victim, cause):
            found = _animate(f"victim_{cause}", _OVERLAY, "toll", name=name(victim, t))
            return found._replace(milliseconds=_FLIGHT, cue="card") if cause == "setup" else found
        case events.CheckCalled(step):
            return _animate(step, _FLIGHT)
        case events.Reversed():
            return _animate("reversed", _NOTICE, "flip")
        case events.Advanced(card):
            return _animate("advanced", _NOTICE, "card", name=name(card, t))
        case events.Checked(card, True):
            count, limit = len(view.madness), view.rules.madness_limit
            return _animate("mad", 1400, "bad", name=name(card, t), count=count, limit=limit)
        case events.Checked(card):
            return _animate("sane", 1000, "flip", name=name(card, t))
        case events.Closed(case):
            key = "closed_keeping" if case.kept else "closed"
            return _animate(key, 2400, "stamp", name=name(case.victim, t), count=len(case.kept))
        case events.Shuffled("deck"):
            return _animate("shuffled_deck", _FLIGHT, "card")
        case events.Shuffled(source, count):
            return _animate("shuffled", _NOTICE, "card", area=_area(source), count=count)
        case events.TimeCleared(count):
            return _animate("time_cleared", _NOTICE, "card", count=count)
        case events.Declined():
            return _animate("declined", 0)
        case events.Ended(result):
            return AnimationStep(why_ended(view), 1400, "win" if result == "won" else "lose")
    return _card_moved(view, event, t)._replace(routine=True)


def why_ended(view: View) -> Message:
    """Say why the game ended. One that is not over was given up."""
    return Message(f"noir.ending.why_{view.last_cause or view.result or 'resigned'}")


def _card_moved(view: View, event: object, t: Translator) -> AnimationStep:
    match event:
        case events.Drawn(card, to):
            return _animate(
                f"drawn_{to}", _DRAWN if view.turn else _DEALT, "card", name=name(card, t)
            )
        case events.Taken(card, source):
            return _animate("taken", _FLIGHT, "card", name=name(card, t), area=_area(source))
        case events.Played(card, victim, _, expert):
            key = "played_expert" if expert else "played"
            played = _animate(key, _FLIGHT, "card", name=name(card, t), victim=name(victim, t))
            return played._replace(milliseconds=_NOTICE, cue="good") if card.puzzle else played
        case events.Discarded(card, _, "time"):
            count, limit = len(view.time), view.rules.time_limit
            return _animate("timed", _NOTICE, "toll", name=name(card, t), count=count, limit=limit)
        case events.Discarded(card):
            return _animate("discarded", _FLIGHT, "card", name=name(card, t))
    assert isinstance(event, events.Swapped)
    return _animate(
        "swapped", _NOTICE, "flip", name=name(event.card, t), other=name(event.other, t)
    )


def _animate(key: str, duration: int, cue: Cue | None = None, **values: object) -> AnimationStep:
    return AnimationStep(_say(key, **values), duration, cue)


def describe(view: View, move: Move, t: Translator) -> Message:
    """Put a move from this view into words."""
    match move:
        case Take():
            return _say("do_take", name=name(view.leads[0], t))
        case Pass():
            return _say("do_pass")
        case Play(victim, held, key):
            card = name(held or view.leads[0], t)
            return _say("do_play_expert" if key else "do_play", name=card, victim=name(victim, t))
        case Close(victim, puzzles):
            key_name = "do_close_keeping" if puzzles else "do_close"
            return _say(key_name, victim=name(victim, t), count=len(puzzles))
        case Swap(held, other):
            return _say("do_swap", name=name(held, t), other=name(other, t))
        case Choose(chosen) if view.step in ADVANCE_IN:
            return _say("do_advance", name=name(chosen, t))
        case Choose(chosen) if view.step in DISCARD_FROM:
            return _say("do_discard", name=name(chosen, t))
        case Choose(chosen):
            return _say("do_take", name=name(chosen, t))
        case Accept() if view.step in SHUFFLE_FROM:
            return _say("do_shuffle", area=_area(SHUFFLE_FROM[view.step]))
    return _say("do_decline")


def _area(area: str) -> Message:
    return Message(f"noir.refusals.area_{area}")


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.log.{key}", **values)
