"""The table: it lays the parts out, and turns taps and drags into a move, or into a plan."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.comparison import ShownPair
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet
from pygames.kit.table import AnimationStep, Scene, Table
from pygames.noir.decks.story import tint_of, told
from pygames.noir.options import EPISODE
from pygames.noir.rules.moves import Choose, Move
from pygames.noir.ui import leads_and_hand, narration
from pygames.noir.ui.art import tint_class
from pygames.noir.ui.cases import about_the_cases, open_cases
from pygames.noir.ui.controls import controls
from pygames.noir.ui.costs import Assessment, assess
from pygames.noir.ui.display import Display
from pygames.noir.ui.drops import dropped, drops
from pygames.noir.ui.meters import meters, piles
from pygames.noir.ui.overlays import backdrop, overlay
from pygames.noir.ui.picker import closing_choices, picker
from pygames.noir.ui.planning import Planning
from pygames.noir.ui.prompt import about_button, drop_prompts, prompt
from pygames.noir.ui.selection import Intent, Selection
from pygames.noir.ui.tips import tip
from pygames.noir.view import View

#: With no more cases than this, a phone has room for larger cards.
_FEW_CASES = 3


class NoirTable(Table[View, Move]):
    undo_window_milliseconds = 600
    shows_turning_point = True

    def __init__(self) -> None:
        self._selection = Selection()
        self._planning = Planning()

    def draw(self, scene: Scene[View]) -> Html:
        display = self._display(scene)
        card_picker = picker(display)
        return h(
            "div.n-table",
            # The keyboard meets the parts in this order. The style sheet gives them their places.
            # The large ones have ids, so that they are not rebuilt when a neighbour comes or goes.
            prompt(display),
            h(
                "div.n-desk",
                backdrop(display.view),
                open_cases(display),
                card_picker,
                overlay(display),
                id="n-desk",
                data_cases=len(display.view.cases),
            ),
            closing_choices(display),
            controls(display),
            leads_and_hand.first_lead(display),
            leads_and_hand.hand(display),
            leads_and_hand.queue(display),
            piles(display),
            about_button(display),
            about_the_cases(display),
            meters(display),
            drop_prompts(display),
            cls={
                tint_class(tint_of(scene.view.cards.story)): True,
                "has-picker": card_picker is not None,
                "is-planning": display.planning,
                "is-overfull": leads_and_hand.hand_is_overfull(display),
                "has-few-cases": len(display.view.cases) <= _FEW_CASES,
                "has-one-card": not display.shows("queue"),
            },
            data_tip=display.tip,
        )

    def actions(self) -> Actions:
        def on(tap: Callable[..., Selection]) -> Callable[..., None]:
            def answer(scene: Scene[View], card_id: str = "", *place: str) -> None:
                view = self._planning.view(scene.view)
                self._selection = tap(self._selection, view, view.cards.by_id.get(card_id), *place)
                # Of several cases that could be closed, the player has yet to name one.
                if card_id or sum(case.closable for case in view.cases) < 2:
                    self._add_to_plan(scene)

            return answer

        def just(scene: Scene[View], intent: Intent) -> None:
            self._selection = Selection(intent)
            self._add_to_plan(scene)

        def release(_: Scene[View]) -> None:
            self._selection = self._selection.release()

        return {
            "just": just,
            "pick": on(Selection.pick),
            "aim": on(Selection.aim),
            "swap": on(Selection.swap),
            "choose": on(Selection.choose),
            "close": on(Selection.close),
            "keep": on(Selection.keep),
            "look": on(Selection.look),
            "grab": on(Selection.grab),
            "release": release,
            "drop": on(dropped),
            "plan": self._toggle_planning,
            "step_back": lambda scene: self._replace_plan(scene, self._planning.moves[:-1]),
            "erase": lambda scene: self._replace_plan(scene, ()),
        }

    def _toggle_planning(self, scene: Scene[View]) -> None:
        if self._planning.is_open:
            self._planning.close()
        else:
            self._planning.open(scene.view)
        self._select_the_plans_move()

    def _add_to_plan(self, scene: Scene[View]) -> None:
        planning = self._planning
        if planning.is_open and (move := self._selection.move(planning.view(scene.view))):
            self._replace_plan(scene, [*planning.moves, move, *self.follow_ups(scene)])

    def _replace_plan(self, scene: Scene[View], moves: Sequence[Move]) -> None:
        self._planning.replace_moves(scene.view, moves)
        self._selection = Selection()

    def _select_the_plans_move(self) -> None:
        moves = () if self._planning.is_open else self._planning.moves
        self._selection = Selection.of(moves[0]) if moves else Selection()

    def move(self, scene: Scene[View]) -> Move | None:
        return None if self._planning.is_open else self._selection.move(scene.view)

    def needs_confirming(self, scene: Scene[View]) -> bool:
        return assess(scene.view, self._selection, scene.t).needs_confirming

    def follow_ups(self, scene: Scene[View]) -> tuple[Move, ...]:
        return (Choose(to_discard),) if (to_discard := self._selection.to_discard) else ()

    def select(self, view: View, move: Move) -> None:
        self._planning.close()
        self._selection = Selection.of(move)

    def show_plan(self, view: View, moves: Sequence[Move]) -> None:
        """Show a hint's plan, unless the player has a plan of their own."""
        if self._planning.plan.hinted or not self._planning.moves:
            self._planning.replace_moves(view, moves, hinted=True)

    def saved_plan(self) -> Any:
        return self._planning.plan.saved_plan()

    def restore_plan(self, view: View, saved_plan: Any) -> None:
        self._planning.restore_plan(view, saved_plan)
        self._select_the_plans_move()

    def tip(self, view: View, learnt: Container[str]) -> str | None:
        return None if self._planning.shown else tip(view, learnt)

    def clear(self) -> None:
        self._planning.close()
        self._selection = Selection()

    def heading(self, scene: Scene[View]) -> str:
        t, deck = scene.t, scene.view.cards
        turn = t("noir.log.turn", turn=max(scene.view.turn, 1))
        if deck.id:
            return turn
        return t("noir.own_look.heading", turn=turn, title=told(deck.story, "title", t))

    def animation_steps(self, scene: Scene[View]) -> list[AnimationStep]:
        return [narration.animation_step(scene.view, scene.event, scene.t)]

    def describe(self, scene: Scene[View], move: Move) -> Message:
        return narration.describe(scene.view, move, scene.t)

    def moment(self, scene: Scene[View]) -> str:
        from pygames.noir.ui.comparison import moment

        return scene.t(moment(scene.view))

    def compare(self, scene: Scene[View], pair: ShownPair) -> Html:
        from pygames.noir.ui.comparison import comparison

        return comparison(scene.view, pair, scene.t)

    def explain(self, scene: Scene[View], topic: Sequence[str]) -> Sheet:
        from pygames.noir.ui.explain import explain

        return explain(self._display(scene), topic)

    def ending(self, scene: Scene[View], record: Record) -> Html:
        from pygames.noir.ui.ending import ending

        return ending(scene, record)

    def _display(self, scene: Scene[View]) -> Display:
        view = self._planning.view(scene.view)
        selection = self._selection
        is_real = not (scene.event or self._planning.is_open)
        return Display(
            view,
            scene.t,
            selection,
            scene.event,
            live=scene.decider is not None,
            assessment=assess(view, selection, scene.t) if is_real else Assessment(),
            plan=self._planning.shown,
            drops=drops(view, selection.grabbed) if selection.grabbed else {},
            untaught=scene.untaught,
            gives_advice=scene.gives_advice,
            # A tip gives way as soon as the player chooses anything.
            tip=scene.tip if is_real and selection == Selection() else None,
            expert_costs_a_star=_expert_costs_a_star(scene.notes),
        )


def _expert_costs_a_star(notes: Mapping[str, str]) -> bool:
    if EPISODE not in notes:
        return False
    from pygames.noir.casebook.book import book

    return any(goal.kind == "expert" for goal in book()[notes[EPISODE]].goals)
