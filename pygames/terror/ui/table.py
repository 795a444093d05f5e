"""The table of 24: a dock that asks or tells, and the board."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet
from pygames.kit.table import Beat, Scene, Table
from pygames.kit.widgets import confirm_button
from pygames.terror.rules.cards import action_name, without
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.ui import controls, narration
from pygames.terror.ui.board import board
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.roster import roster
from pygames.terror.ui.selection import Selection
from pygames.terror.view import View


class TerrorTable(Table[View, Decision]):
    def __init__(self) -> None:
        self._selection = Selection()

    def draw(self, scene: Scene[View]) -> Html:
        seat, selection = scene.decider, self._selection
        if seat is not None and scene.view.phase is Phase.STYLE:
            middle = h(
                ".t-board.styling", roster(scene), controls.style_sheet(scene, selection, seat)
            )
        else:
            middle = board(scene, selection)
        # The dock comes first for keyboards and screen readers, and last on the screen.
        return h(
            ".t-table",
            self._telling(scene) if seat is None else self._asking(scene, seat),
            h(".t-desk", middle, narration.moment(scene)),
            style=f"--seats:{len(scene.seats)}",
        )

    def _asking(self, scene: Scene[View], seat: int) -> Html:
        t, selection = scene.t, self._selection
        complete = selection.move(scene.view, seat) is not None
        return h(
            ".t-dock.asking",
            _prompt(t(controls.prompt(scene, selection, seat))),
            controls.controls(scene, selection, seat),
            confirm_button(t("kit.common.confirm"), enabled=complete),
            cls=f"phase-{scene.view.phase.value}",
        )

    def _telling(self, scene: Scene[View]) -> Html:
        t, view = scene.t, scene.view
        if beat := self.beat(scene):
            text = t(beat.text)
        elif view.waiting:
            waiting = (
                view.waiting[:1]
                if view.incident and view.phase is not Phase.STYLE
                else view.waiting
            )
            text = t("terror.prompts.waiting", who=[name_of(scene, s) for s in waiting])
        else:
            text = t("terror.log.game_ended" if view.phase is Phase.OVER else "terror.prompts.deal")
        picture = h(".t-picture", narration.picture(scene), aria_hidden=True)
        return h(".t-dock.telling", _prompt(text), picture)

    def actions(self) -> Actions:
        selection = self._selection
        return {
            "card": lambda scene, index: selection.tap_card(int(index)),
            "slot": lambda scene, slot: selection.tap_slot(int(slot)),
            "option": lambda scene, option: selection.tap_option(option),
            "style": lambda scene, index, where: selection.tap_style(int(index), where == "stand"),
        }

    def move(self, scene: Scene[View]) -> Decision | None:
        assert scene.decider is not None
        return self._selection.move(scene.view, scene.decider)

    def select(self, view: View, move: Decision) -> None:
        self._selection = Selection.of(view, move)

    def clear(self) -> None:
        self._selection = Selection()

    def heading(self, scene: Scene[View]) -> str:
        return scene.t("terror.table.heading", season=max(scene.view.season, 1))

    def beat(self, scene: Scene[View]) -> Beat | None:
        return narration.beat(scene)

    def describe(self, scene: Scene[View], move: Decision) -> Message:
        view = scene.view

        def did(what: str, **values: object) -> Message:
            when = {"season": view.season, "number": view.incident}
            return Message(f"terror.prompts.did_{what}", **when, **values)

        match move:
            case Placement():
                cards = "\N{NO-BREAK SPACE}".join(map(action_name, move.cards))
                return did(view.phase.value, cards=cards)
            case Challenge():
                return did(move.dice)
            case Take():
                return did("take", card=card_name(view.prizes(view.incident)[move.row]))
            case Discard():
                return did("discard", card=card_name(move.card))
            case Stand():
                coop = narration.card_list(without(view.detectives[move.seat].unset, move.cards))
                return did("style", stand=narration.card_list(move.cards), coop=coop)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        from pygames.terror.ui.explain import explain

        return explain(scene, topic)

    def ending(self, scene: Scene[View], record: Record) -> Html:
        from pygames.terror.ui.ending import ending

        return ending(scene)


def _prompt(text: str) -> Html:
    return h("p.t-prompt", text, tabindex=-1, data_focus=True)
