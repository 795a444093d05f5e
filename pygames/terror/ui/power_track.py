"""The power track: each detective's badge stands on a tower that is as tall as the power."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.rules import contest, events
from pygames.terror.rules.dice import power_gained
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.detective_row import status_key
from pygames.terror.ui.pieces import place_name, shown_name
from pygames.terror.view import View

#: The track is at least this tall, so that most incidents share one scale.
_LEAST_HEIGHT = 10


class Participant(NamedTuple):
    """A detective who is present at the open incident."""

    power: int
    #: How many second cards turn over before this one. The best first card turns last.
    turn: int
    place: int | None
    tied: bool
    #: "barred", "passed", or nothing.
    status: str


def participants(scene: Scene[View]) -> dict[int, Participant]:
    view = scene.view
    standings = view.standings()
    places = contest.places(view.rules, standings)
    order = sorted(standings, key=lambda seat: view.detectives[seat].opening)
    found = {}
    for seat, (_, power, _) in standings.items():
        place = next((place for place, seats in enumerate(places, 1) if seat in seats), None)
        tied = place is not None and contest.is_dead_heat(places[place - 1])
        found[seat] = Participant(power, order.index(seat), place, tied, _status(scene, seat))
    return found


def _status(scene: Scene[View], seat: int) -> str:
    detective = scene.view.detectives[seat]
    if detective.dummy or detective.throws:
        return ""
    if contest.is_barred(seat, detective, scene.view.leaders):
        return "barred"
    return "passed" if _has_passed(scene, seat) else ""


def _has_passed(scene: Scene[View], seat: int) -> bool:
    view = scene.view
    is_to_come = view.phase in (Phase.CHALLENGE, Phase.ROLL) and seat in view.waiting
    return not is_to_come or scene.event == events.Declared(seat, "pass")


def taker_of(view: View, row: int) -> int | None:
    """Who has taken this card of the open incident."""
    return view.takers[-1][row] if len(view.takers) == view.incident else None


def power_track(scene: Scene[View]) -> Html:
    present = participants(scene)
    top = max([_LEAST_HEIGHT, *(participant.power for participant in present.values())])
    marks = (h("i", mark, style=f"--power:{mark}") for mark in range(0, top + 1, 5))
    return h(
        ".t-track",
        h(".t-scale", marks, aria_hidden=True),
        (_lane(scene, seat, present.get(seat)) for seat in range(len(scene.seats))),
        cls={"revealing": isinstance(scene.event, events.IncidentOpened) and not scene.step_index},
        style=f"--top:{top};--present:{len(present)}",
        role="group",
        aria_label=scene.t("terror.show.track"),
    )


def _lane(scene: Scene[View], seat: int, participant: Participant | None) -> Html:
    view, event = scene.view, scene.event
    detective = view.detectives[seat]
    acting = getattr(event, "seat", None) if event else next(iter(view.waiting), None)
    has_rolled = isinstance(event, events.Rolled) and event.seat == seat
    states = {
        f"role-{detective.persona}": True,
        "acting": seat == acting,
        "absent": participant is None,
        "thrown": has_rolled,
        "hit": has_rolled and any(throw.damage for throw in detective.throws),
    }
    heights = participant and (
        f"--power:{participant.power};--opening:{detective.opening};--turn:{participant.turn}"
    )
    return h(
        "button.t-lane",
        h("span.t-tower-area", _tower(scene, seat, participant), aria_hidden=True),
        _lane_foot(scene, seat, is_present=participant is not None),
        h("span.sr-only", ", ".join(_words(scene, seat, participant))),
        cls=states,
        style=heights,
        type="button",
        data_act=f"explain detective {seat}",
    )


def _place_name(participant: Participant) -> Message:
    assert participant.place
    place = place_name(participant.place)
    return Message("terror.show.tied", place=place) if participant.tied else place


def _tower(scene: Scene[View], seat: int, participant: Participant | None) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    if participant is None:
        gone = t("terror.names.martyr" if detective.martyr else "terror.show.absent")
        return h(
            "span.t-tower", h("span.t-tower-top", pieces.badge(detective.persona)), h("small", gone)
        )
    prizes = (
        pieces.incident_card(view.rules, card, f"prize-{row}")
        for row, card in enumerate(view.prizes(view.incident))
        if taker_of(view, row) == seat
    )
    is_hero = contest.is_lone_hero(seat, view.heroes)
    rider = h(
        "span.t-tower-top",
        pieces.badge(detective.persona),
        participant.place is not None
        and h(
            "span.t-medal",
            is_hero and icon("round-star"),
            t(_place_name(participant)),
            cls=f"place-{participant.place}",
        ),
        prizes,
    )
    note: Child = participant.status and t(f"terror.show.{participant.status}")
    gain = power_gained(detective.throws)
    if detective.throws:
        note = f"+{gain}" if gain else t("terror.show.missed")
    # The earlier figure fades out as the tower moves.
    before = participant.power - gain if detective.throws else detective.opening
    return h(
        "span.t-tower",
        rider,
        h("span.t-power", h("b.before", before), h("b.now", participant.power)),
        h("small", note, cls=participant.status or {"gain": gain > 0}),
    )


def _lane_foot(scene: Scene[View], seat: int, *, is_present: bool) -> Html:
    view = scene.view
    detective = view.detectives[seat]
    column = view.incident - 1
    pair = is_present and (
        pieces.action_card(detective.first[column]),
        h("span.t-turning", pieces.action_card(None), pieces.action_card(detective.second[column])),
    )
    cover = view.cover(seat, view.incident)
    insight = is_present and contest.insight(detective.skill, view.incident)
    return h(
        "span.t-lane-foot",
        h("span.t-pair", pair),
        insight > 0 and h("span.t-insight", f"+{insight}"),
        h("span.t-name", shown_name(scene, seat), cls={"own": seat == view.seat}),
        is_present
        and h(
            "span.t-health",
            pieces.damage_marks(detective),
            detective.flipped and icon("health-normal"),
            cover > 0 and h("span.t-shield", icon("shield"), cover),
        ),
        aria_hidden=True,
    )


def _words(scene: Scene[View], seat: int, participant: Participant | None) -> list[str]:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    if participant is None:
        return [shown_name(scene, seat), t("terror.table.absent")]
    cards = detective.cards_on(view.incident)
    status = status_key(detective)
    words = [
        shown_name(scene, seat),
        " + ".join(pieces.action_label(t, card) for card in cards),
        t("terror.table.power", power=participant.power),
        participant.place and t(_place_name(participant)),
        participant.status and t(f"terror.show.{participant.status}"),
    ]
    if not detective.dummy:
        words += [
            t("terror.table.cover", cover=view.cover(seat, view.incident)),
            t("terror.show.damage", damage=detective.damage, limit=detective.damage_limit),
            status and t(status),
        ]
    return [word for word in words if word and isinstance(word, str)]
