"""Events and moves in words."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.table import AnimationStep
from pygames.noir.rules import events
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, SHUFFLE_FROM
from pygames.noir.ui.pieces import name
from pygames.noir.view import View

#: How long each kind of animation step lasts, in milliseconds.
_DEALT, _FLIGHT, _NOTICE, _MOMENT = 160, 400, 800, 1900


def animation_step(view: View, event: object, t: Translator) -> AnimationStep:
    """The words, time and sound of an event. ``view`` is the one just after it."""
    match event:
        case events.TurnBegan(turn):
            return AnimationStep(_say("turn", turn=turn), 0, heading=True)
        case events.VictimFound(victim, cause):
            text = _say(f"victim_{cause}", name=name(victim, t))
            return (
                AnimationStep(text, _FLIGHT, "card")
                if cause == "setup"
                else AnimationStep(text, _MOMENT, "toll")
            )
        case events.CheckCalled(step):
            return AnimationStep(_say(step), _FLIGHT)
        case events.Reversed():
            return AnimationStep(_say("reversed"), _NOTICE, "flip")
        case events.Advanced(card):
            return AnimationStep(_say("advanced", name=name(card, t)), _NOTICE, "card")
        case events.Checked(card, True):
            count, limit = len(view.madness), view.rules.madness_limit
            return AnimationStep(
                _say("mad", name=name(card, t), count=count, limit=limit), 1400, "bad"
            )
        case events.Checked(card):
            return AnimationStep(_say("sane", name=name(card, t)), 1000, "flip")
        case events.Closed(case):
            key = "closed_keeping" if case.kept else "closed"
            return AnimationStep(
                _say(key, name=name(case.victim, t), count=len(case.kept)), 2400, "stamp"
            )
        case events.Shuffled("deck"):
            return AnimationStep(_say("shuffled_deck"), _FLIGHT, "card")
        case events.Shuffled(source, count):
            return AnimationStep(_say("shuffled", area=_area(source), count=count), _NOTICE, "card")
        case events.TimeCleared(count):
            return AnimationStep(_say("time_cleared", count=count), _NOTICE, "card")
        case events.Declined():
            return AnimationStep(_say("declined"), 0)
        case events.Ended(result):
            return AnimationStep(why_ended(view), 1400, "win" if result == "won" else "lose")
    return _card_moved(view, event, t)._replace(routine=True)


def why_ended(view: View) -> Message:
    """Say why the game ended. One that is not over was given up."""
    return Message(f"noir.ending.why_{view.last_cause or view.result or 'resigned'}")


def _card_moved(view: View, event: object, t: Translator) -> AnimationStep:
    match event:
        case events.Drawn(card, to):
            return AnimationStep(
                _say(f"drawn_{to}", name=name(card, t)), _DEALT * (1 + bool(view.turn)), "card"
            )
        case events.Taken(card, source):
            return AnimationStep(
                _say("taken", name=name(card, t), area=_area(source)), _FLIGHT, "card"
            )
        case events.Played(card, victim, _, expert):
            key = "played_expert" if expert else "played"
            text = _say(key, name=name(card, t), victim=name(victim, t))
            return (
                AnimationStep(text, _NOTICE, "good")
                if card.puzzle
                else AnimationStep(text, _FLIGHT, "card")
            )
        case events.Discarded(card, _, "time"):
            count, limit = len(view.time), view.rules.time_limit
            return AnimationStep(
                _say("timed", name=name(card, t), count=count, limit=limit), _NOTICE, "toll"
            )
        case events.Discarded(card):
            return AnimationStep(_say("discarded", name=name(card, t)), _FLIGHT, "card")
    assert isinstance(event, events.Swapped)
    return AnimationStep(
        _say("swapped", name=name(event.card, t), other=name(event.other, t)), _NOTICE, "flip"
    )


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
        case Choose(chosen):
            return _say(
                "do_discard" if view.step in DISCARD_FROM else "do_take", name=name(chosen, t)
            )
        case Accept() if view.step in SHUFFLE_FROM:
            return _say("do_shuffle", area=_area(SHUFFLE_FROM[view.step]))
    return _say("do_decline")


def _area(area: str) -> Message:
    return Message(f"noir.refusals.area_{area}")


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.log.{key}", **values)
