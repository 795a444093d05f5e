"""The scene with the player's selection: what every part of the table is drawn from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from pygames.core.messages import Translator
from pygames.noir.rules import events
from pygames.noir.rules.cards import VICTIM, Card
from pygames.noir.rules.preview import is_unseen
from pygames.noir.rules.steps import Area, Step
from pygames.noir.ui.card_faces import fly_key
from pygames.noir.ui.costs import Assessment
from pygames.noir.ui.planning import ShownPlan
from pygames.noir.ui.selection import Selection
from pygames.noir.view import View


class Display(NamedTuple):
    #: The real view or, while planning, the view after the planned moves.
    view: View
    t: Translator
    selection: Selection
    event: object = None
    #: Whether taps make moves now.
    live: bool = False
    assessment: Assessment = Assessment()
    plan: ShownPlan | None = None
    #: While a card is dragged, the selection that dropping it on each place would make.
    drops: Mapping[str, Selection] = {}
    untaught: frozenset[str] = frozenset()
    gives_advice: bool = True
    tip: str | None = None
    #: Whether this is an episode that has a star for not using the expert.
    expert_costs_a_star: bool = False

    def shows(self, part: str) -> bool:
        """Whether a meter, a pile, a row or a button is on the table. A lesson leaves some out."""
        return part not in self.untaught

    @property
    def planning(self) -> bool:
        return bool(self.plan and self.plan.is_open)

    @property
    def step(self) -> Step | None:
        """The step that the table asks about, or None while an event plays."""
        return None if self.event else self.view.step

    @property
    def asked_area(self) -> Area | None:
        return None if self.event else self.view.asked_area

    @property
    def lead(self) -> Card | None:
        """The lead that this turn is about, or None if no action is due or the lead is unseen."""
        if self.step is not Step.ACTION or is_unseen(self.view.leads[0]):
            return None
        return self.view.leads[0]

    @property
    def in_play(self) -> Card | None:
        return self.selection.in_play(self.view) if self.live and self.lead else None

    @property
    def selected(self) -> Card | None:
        """The clue that the table shows the fits of: the one in play, or else any chosen one."""
        if not (self.live and self.step):
            return None
        selection = self.selection
        card = self.in_play or selection.looked_at or selection.chosen
        card = card or selection.grabbed or selection.held
        return card if card and card.type != VICTIM else None

    @property
    def overlay_card(self) -> Card | None:
        """The card shown large in the middle of the table, before it goes to its area."""
        match self.event:
            case events.Checked(card):
                return card
            case events.VictimFound(victim, cause) if cause != "setup":
                return victim
        return None

    def could_be_followed(self, card: Card) -> bool:
        """Whether the card that is looked at could follow this one in a case."""
        follower = self.selection.looked_at
        if self.event or follower is None or follower == card:
            return False
        return bool(follower.left_bits & card.right_bits)

    def intends(self, intent: str) -> bool:
        return bool(self.step) and self.selection.intent == intent

    def say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.table.{key}", **values)

    def tap_attributes(
        self, action: str, *, pressed: bool, commits: bool = False
    ) -> dict[str, Any]:
        """The attributes of a button that selects. With ``commits``, a second tap confirms."""
        if not self.live:
            return {"data_picked": pressed or None}
        is_ready = (
            commits and pressed and self.assessment.move and not self.assessment.needs_confirming
        )
        return {
            "data_act": action,
            # A plan takes each tap at once, so every tap needs the guard against a double tap.
            "data_again": action if self.planning else "confirm" if is_ready else None,
            "data_play": None if self.planning else action.split()[0],
            "aria_pressed": pressed,
            "data_picked": pressed or None,
        }

    def drag_attributes(self, card: Card) -> dict[str, object]:
        """The attributes of a card that can be dragged."""
        if not self.live or is_unseen(card):
            return {}
        return {
            "data_grab": f"grab {card.id}",
            "data_drag": f"confirm drop {card.id}",
            "data_release": "release",
        }

    def drop_attributes(self, name: str) -> dict[str, object]:
        """The attributes of a place to drop a card on, other than the place that it came from."""
        dropped = self.drops.get(name)
        if self.drops and not dropped:
            return {}
        takes_it = dropped and (dropped.move(self.view) or dropped.intent == "swap")
        return {"data_drop": name, "data_lit": True if takes_it else None}

    def fly_attributes(self, card: Card) -> dict[str, object]:
        """The attributes that make a card fly to where it is drawn."""
        if card == self.overlay_card or is_unseen(card):
            return {}
        match self.event:
            case events.Drawn(moved) if moved == card:
                return {"data_fly": fly_key(card), "data_fly_from": pile_key("deck")}
            case events.Taken(moved, source) | events.Swapped(_, moved, source) if moved == card:
                return {"data_fly": fly_key(card), "data_fly_from": pile_key(source)}
        return {"data_fly": fly_key(card)}


def pile_key(area: str) -> str:
    return f"pile:{area}"
