"""24's tips: one for each kind of decision in a player's first game, and one on the dossiers."""

from __future__ import annotations

from collections.abc import Container, Iterator

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.learning import BASICS
from pygames.terror.options import SEASONS
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

DOSSIER = "dossier"


def tip(view: View, learnt: Container[str]) -> str | None:
    topics = [] if BASICS in learnt else list(_basic_topics(view))
    if _is_time_for_dossiers(view):
        topics.append(DOSSIER)
    return next((topic for topic in topics if topic not in learnt), None)


def _basic_topics(view: View) -> Iterator[str]:
    """Name the kind of decision that is due, and then what is special about it."""
    yield view.phase.value
    if view.phase is Phase.CHALLENGE and view.me.flipped:
        yield "last_fall"
    if view.phase is Phase.CHALLENGE and view.seat in view.leaders:
        yield "lead"


def _is_time_for_dossiers(view: View) -> bool:
    """Whether the dossiers hold a season. A game of one season cannot wait for that."""
    season = min(view.rules.first_season + 1, SEASONS)
    return view.phase is Phase.FIRST and view.season >= season


def sentences(view: View, topic: str) -> list[str]:
    """Return the keys of a tip's sentences, which depend on the rules in force."""
    rules = view.rules
    if topic == "challenge":
        return ["challenge", "failure_hurts" if rules.has_damage else "failure_is_harmless"]
    if topic == "style":
        return [_use_of_stand(view), "coop_sets" if rules.set_points else "coop_plain"]
    return [topic]


def _use_of_stand(view: View) -> str:
    if view.rules.checks_masterminds(view.season + 1):
        return "stand_arrests"
    return "stand_covers" if view.rules.has_damage else "stand_idle"


def tip_line(t: Translator, view: View, topic: str) -> Html:
    numbers = view.rules._asdict() | {"mastermind": view.rules.mastermind}
    words = t.sentences(Message(f"terror.tips.{key}", **numbers) for key in sentences(view, topic))
    return h("span.t-tip", h("b", t("terror.tips.label")), " ", words)
