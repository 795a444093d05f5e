"""The table of 24: the board, the showdown or the final count, above the hand bar."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.comparison import ShownPair
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet
from pygames.kit.table import AnimationStep, Scene, Table
from pygames.terror.bots.idle_dice import has_nothing_to_decide
from pygames.terror.rules import events
from pygames.terror.rules.moves import Challenge, Decision, Placement, Stand
from pygames.terror.rules.position import Phase
from pygames.terror.ui import bids, controls, hand_bar, narration, pieces, showdown, tips
from pygames.terror.ui.board import board
from pygames.terror.ui.detective_row import detective_row
from pygames.terror.ui.finale import finale
from pygames.terror.ui.overlays import overlay
from pygames.terror.ui.selection import Selection, hand_of
from pygames.terror.ui.stand_or_coop import stand_or_coop
from pygames.terror.view import View

if TYPE_CHECKING:
    from pygames.terror.ui.history import GameHistory


class TerrorTable(Table[View, Decision]):
    explains_in_replay = True

    def __init__(self) -> None:
        self._selection = Selection()
        self._last_history: tuple[Record, GameHistory] | None = None

    def draw(self, scene: Scene[View]) -> Html:
        seat = scene.decider
        is_showdown = scene.view.phase in showdown.PHASES
        on_top = overlay(scene)
        middle: Html | None = None
        if is_showdown:
            middle = showdown.showdown(scene)
        elif not on_top:
            middle = h(".t-board-area", self._board_area(scene), id="t-board-area")
        # The hand bar comes first for keyboards and screen readers, and last on the screen.
        return h(
            ".t-table",
            hand_bar.telling(scene) if seat is None else self._asking(scene, seat),
            middle,
            on_top,
            cls={"t-showdown": is_showdown, "points-at-rivals": self._tip(scene) == tips.DOSSIER},
            style=f"--seats:{len(scene.seats)}",
        )

    def _board_area(self, scene: Scene[View]) -> Html:
        if isinstance(scene.event, events.GameEnded) and scene.step_index:
            return finale(scene)
        if scene.decider is not None and scene.view.phase is Phase.STYLE:
            sheet = stand_or_coop(scene, self._selection, scene.decider)
            return h(".t-board.choosing-style", detective_row(scene), sheet)
        return board(scene, self._selection)

    def _asking(self, scene: Scene[View], seat: int) -> Html:
        prompt = controls.prompt(scene, self._selection, seat)
        tip = self._tip(scene)
        return h(
            ".t-hand-bar.asking",
            hand_bar.caption(scene.t(prompt), tip and tips.tip_line(scene.t, scene.view, tip)),
            scene.view.phase is Phase.SECOND and bids.legend(scene),
            controls.controls(scene, self._selection, seat),
            cls=f"phase-{scene.view.phase.value}",
            inert=scene.is_replay,
        )

    def _tip(self, scene: Scene[View]) -> str | None:
        """Return the tip to show. One on placing has the prompt's room, until a card is placed."""
        return scene.tip if all(slot is None for slot in self._selection.slots) else None

    def tip(self, view: View, learnt: Container[str]) -> str | None:
        return tips.tip(view, learnt)

    def actions(self) -> Actions:
        selection = self._selection

        def hand(scene: Scene[View]) -> list[int]:
            assert scene.decider is not None
            return hand_of(scene.view, scene.decider)

        def drop(scene: Scene[View], index: str, where: str) -> None:
            selection.drop(hand(scene), int(index), None if where == "hand" else int(where))

        def all_stand(scene: Scene[View]) -> None:
            assert scene.decider is not None
            selection.to_stand = set(range(len(scene.view.detectives[scene.decider].unset)))

        return {
            "card": lambda scene, index: selection.tap_card(hand(scene), int(index)),
            "slot": lambda scene, slot: selection.tap_slot(hand(scene), int(slot)),
            "drop": drop,
            "option": lambda scene, option: selection.tap_option(option),
            "style": lambda scene, index, where: selection.tap_style(int(index), where == "stand"),
            "all_stand": all_stand,
        }

    def move(self, scene: Scene[View]) -> Decision | None:
        assert scene.decider is not None
        return self._selection.move(scene.view, scene.decider)

    def select(self, view: View, move: Decision) -> None:
        self._selection = Selection.of(view, move)

    def obvious_move(self, view: View) -> Decision | None:
        if view.phase is Phase.CHALLENGE and has_nothing_to_decide(view):
            return Challenge(view.seat, "pass")
        return None

    def has_many_parts(self, move: Decision) -> bool:
        return isinstance(move, Placement | Stand)

    def clear(self) -> None:
        self._selection = Selection()

    def heading(self, scene: Scene[View]) -> str:
        return scene.t(
            "terror.table.heading", season=max(scene.view.season, scene.view.rules.first_season)
        )

    def animation_steps(self, scene: Scene[View]) -> list[AnimationStep]:
        return narration.animation_steps(scene)

    def describe(self, scene: Scene[View], move: Decision) -> Message:
        from pygames.terror.ui.comparison import in_words

        return in_words(scene, move)

    def moment(self, scene: Scene[View]) -> str:
        from pygames.terror.ui.comparison import moment

        return scene.t(moment(scene.view))

    def compare(self, scene: Scene[View], pair: ShownPair) -> Html:
        from pygames.terror.ui.comparison import comparison

        return comparison(scene, pair)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        from pygames.terror.ui.explain import explain

        return explain(scene, topic)

    def needs_past(self, topic: Sequence[str]) -> bool:
        return topic[0] == "detective"

    def ending(self, scene: Scene[View], record: Record) -> Html:
        from pygames.terror.ui.ending import ending

        return ending(scene, self._history(record))

    def own_story(self, scene: Scene[View], record: Record) -> Html | None:
        from pygames.terror.ui.own_story import own_story

        return own_story(scene, self._history(record))

    def picture(self, scene: Scene[View], record: Record, date: str) -> Html | None:
        from pygames.terror.ui.front_page import front_page

        return None if record.resigned else front_page(scene, self._history(record), date)

    def portrait(self, scene: Scene[View], seat: int) -> Html:
        return pieces.badge(scene.seats[seat].role)

    def _history(self, record: Record) -> GameHistory:
        from pygames.terror.ui.history import GameHistory

        if self._last_history is None or self._last_history[0] != record:
            self._last_history = record, GameHistory(record)
        return self._last_history[1]
