"""A season's cards as they lie on the real table. A tap on one that was entered corrects it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.terror.companion.choices import ROWS
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.words import (
    ACTION_KINDS,
    answer_picture,
    entry_in_words,
    row_name,
    say,
)
from pygames.terror.options import ACTION_NAMES, INCIDENTS
from pygames.terror.rules.cards import VALUE
from pygames.terror.rules.entries import Spot
from pygames.terror.rules.position import dealt_face_down
from pygames.terror.ui import pieces
from pygames.terror.view import View

_NUMBERS = range(1, INCIDENTS + 1)


class EntryBoard(NamedTuple):
    scene: Scene[View]
    follower: Follower
    asked: Spot
    #: The later entries that wait behind a correction. They are drawn faint.
    waiting: Mapping[Spot, str]

    def draw(self) -> Html:
        """Draw the incidents, and under them the detectives' cards, unless an incident is asked."""
        asked = self.asked
        rows = [self._incident_row(row) for row in ROWS]
        if asked.kind not in ROWS:
            seats = enumerate(self.scene.view.detectives)
            rows += (self._detective_row(seat) for seat, each in seats if not each.martyr)
        numbers = (h("b", number, cls={"asked": number == asked.incident}) for number in _NUMBERS)
        title = h("span", self.scene.t(say("incident")))
        head = h(".t-entry-row.numbers", title, numbers, aria_hidden=True)
        return h(".t-entry-board", head, rows, cls={"only-incidents": asked.kind in ROWS})

    def _incident_row(self, row: str) -> Html:
        def cell(number: int) -> Html:
            spot = Spot(self.asked.season, number, row)
            is_face_down = dealt_face_down(spot.season, ROWS.index(row), number - 1)
            back = is_face_down and pieces.incident_card(self.scene.view.rules, None)
            return self._cell([spot], back)

        return h(".t-entry-row", h("span", self.scene.t(row_name(row))), map(cell, _NUMBERS))

    def _detective_row(self, seat: int) -> Html:
        detective = self.scene.view.detectives[seat]
        role = detective.role

        def cell(number: int) -> Html:
            return self._cell(
                [Spot(self.asked.season, number, kind, role) for kind in ACTION_KINDS]
            )

        name = h("span.t-name", pieces.shown_name(self.scene, seat))
        head = h("span", pieces.badge(detective.persona), name)
        classes = {f"role-{detective.persona}": True, "asked": role == self.asked.role}
        return h(".t-entry-row", head, map(cell, _NUMBERS), cls=classes)

    def _picture(self, spot: Spot) -> Child:
        if spot == self.asked:
            return h("span.t-wanted", "?", aria_hidden=True)
        if answer := self.follower.known.get(spot):
            return answer_picture(self.scene, spot, answer)
        # The rules have not checked a waiting answer yet, and a file may hold anything.
        answer = self.waiting.get(spot, "")
        is_a_card = answer in (VALUE if spot.kind in ROWS else ACTION_NAMES)
        return is_a_card and h("span.t-waiting", answer_picture(self.scene, spot, answer))

    def _cell(self, spots: list[Spot], back: Child = None) -> Html:
        t = self.scene.t
        follower = self.follower
        pictures = list(filter(None, map(self._picture, spots)))
        classes = {"pair": len(pictures) > 1}
        known = [spot for spot in spots if spot in follower.known]
        words = [entry_in_words(self.scene, spot, follower.known[spot]) for spot in known]
        entered = [spot for spot in known if spot not in follower.filled]
        if not entered:
            told = h("span.sr-only", t.sentences(words))
            return h(".t-entry-cell", pictures or back, told, cls=classes)
        if len(entered) == 1:
            action = f"correct {entered[0]}"
        else:
            action = f"explain entries {self.asked.season} {entered[0].incident}"
        return h(
            "button.t-entry-cell",
            pictures,
            h("span.sr-only", t.sentences([*words, say("tap_to_correct")])),
            cls=classes,
            type="button",
            data_act=action,
        )
