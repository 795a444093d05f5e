"""The table of a game with real cards. It passes taps to the tool in use, and draws its page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.companion import CompanionTable, Entry
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.table import AnimationStep, Scene
from pygames.kit.widgets import button, glyph_button
from pygames.terror.companion import entry_list, escapes, scores
from pygames.terror.companion.carry_over import sheet_entry
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.follow_page import FollowPage
from pygames.terror.companion.follow_selection import FollowSelection
from pygames.terror.companion.sheet_page import SheetPage
from pygames.terror.companion.sheet_selection import Cursor, SheetSelection
from pygames.terror.companion.words import say
from pygames.terror.rules import events
from pygames.terror.rules.entries import END, UNDO, Spot
from pygames.terror.ui.table import TerrorTable
from pygames.terror.view import View

_TAPS_OF_SELECTIONS = (
    *("card", "dice", "other_dice", "face", "phone_throws", "nobody", "stand", "set_cards"),
    *("detective", "pile", "take_out", "swap", "martyr", "alive"),
)
#: Only these sounds are played, since all that an entry leads to is told at once.
_CUES = ("siren", "toll")


class RealTable(CompanionTable):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        #: The final count and the ending are those of any other game.
        self._usual = TerrorTable()
        self._selection: FollowSelection | SheetSelection | None = None
        self._cursor = Cursor()
        self._entry: str | None = None

    def _selection_in(self, game: EnteredGame) -> FollowSelection | SheetSelection:
        if self._selection is None:
            if game.is_sheet:
                self._selection = SheetSelection(game, self._cursor)
            else:
                self._selection = FollowSelection(game)
        return self._selection

    def clear(self) -> None:
        self._selection = self._entry = None

    def saved_plan(self) -> Any:
        return None if self._cursor == Cursor() else list(self._cursor)

    def restore_plan(self, view: EnteredGame, saved_plan: Any) -> None:
        self._cursor = Cursor(*saved_plan or ())
        self.clear()

    def keys_shown(self, scene: Scene[Any]) -> object:
        return isinstance(scene.view, EnteredGame) and self._selection_in(scene.view).keys_shown

    # Taps

    def actions(self) -> Actions:
        return {
            **{name: partial(self._pass_on, name) for name in _TAPS_OF_SELECTIONS},
            "correct": self._correct,
            "cancel": lambda scene: self.clear(),
            "undo": self._undo,
            "end": lambda scene: self._enter(END),
            "to_sheet": lambda scene: self._enter(sheet_entry(scene.view.follower)),
            "hide": lambda scene, state: scores.hide(self._shell, is_hidden=state == "True"),
        }

    def _enter(self, entry: str | None) -> None:
        self._entry = entry

    def _pass_on(self, name: str, scene: Scene[EnteredGame], *words: str) -> None:
        selection = self._selection_in(scene.view)
        self._enter(selection.handlers()[name](*words))
        if isinstance(selection, SheetSelection):
            self._cursor = selection.cursor

    def _correct(self, scene: Scene[EnteredGame], *words: str) -> None:
        self._shell.close_sheet()
        self._selection = FollowSelection(scene.view, correcting=Spot.of(words))

    def _undo(self, scene: Scene[EnteredGame]) -> None:
        """Drop a half-made entry, or else take back the last one."""
        if self._selection_in(scene.view).is_half_made:
            self.clear()
        else:
            self._enter(UNDO)

    def move(self, scene: Scene[EnteredGame]) -> Entry | None:
        return None if self._entry is None else Entry(self._entry)

    def select(self, view: EnteredGame, move: Entry) -> None:
        self._enter(move.text)

    # Drawing

    def draw(self, scene: Scene[Any]) -> Html:
        if not isinstance(scene.view, EnteredGame):
            return self._usual.draw(scene)
        return self._page(scene).draw()

    def _page(self, scene: Scene[EnteredGame]) -> FollowPage | SheetPage:
        selection = self._selection_in(scene.view)
        if isinstance(selection, FollowSelection):
            return FollowPage(scene, selection)
        return SheetPage(_now(scene), selection, shows_points=not scores.are_hidden(self._shell))

    def heading(self, scene: Scene[Any]) -> str:
        if not isinstance(scene.view, EnteredGame):
            return scene.t("terror.show.the_count")
        page = self._page(scene)
        return scene.t(page.heading() if isinstance(page, FollowPage) else say("sheet"))

    def tools(self, scene: Scene[EnteredGame]) -> Child:
        t, game = scene.t, scene.view
        can_undo = game.can_undo or self._selection_in(game).is_half_made
        return [
            glyph_button("undo", t("shell.play.undo"), "confirm undo", disabled=not can_undo),
            not game.is_sheet and button(t(say("correct")), "explain entries", kind="quiet small"),
            button(t(say("scores")), "explain scores", kind="quiet small"),
        ]

    def menu_buttons(self, scene: Scene[EnteredGame]) -> Child:
        return not scene.view.is_sheet and button(scene.t(say("to_sheet")), "explain to_sheet")

    def list_of_entries(self, scene: Scene[EnteredGame]) -> Sheet:
        game = scene.view
        latest = max((spot.season for spot in game.follower.known), default=0)
        return entry_list.entry_list(_now(scene), game, latest)

    def explain(self, scene: Scene[Any], topic: Sequence[str]) -> Sheet:
        game = scene.view
        if not isinstance(game, EnteredGame):
            return self._usual.explain(scene, topic)
        page = self._page(scene)
        now = _now(scene)
        match topic, page:
            case ["entries"], _:
                return self.list_of_entries(scene)
            case ["entries", *when], _:
                return entry_list.entry_list(now, game, *map(int, when))
            case ["ruled_out", card], _:
                return page.ruled_out(card)
            case ["take_out"], SheetPage():
                return page.cards_to_take_out()
            case ["escapes"], _:
                return escapes.offer_to_swap(now)
            case ["to_sheet"], _:
                go_on = button(scene.t(say("to_sheet")), "confirm to_sheet", kind="primary")
                body = h(".stack", h("p", scene.t(say("to_sheet_note"))), go_on)
                return Sheet(scene.t(say("sheet")), body)
        return scores.scores_sheet(self._shell, now)

    def needs_past(self, topic: Sequence[str]) -> bool:
        return self._usual.needs_past(topic)

    def animation_steps(self, scene: Scene[Any]) -> Sequence[AnimationStep]:
        """Only the final count takes time. All else is read out, and then stands in the news."""
        steps = self._usual.animation_steps(scene)
        if isinstance(scene.event, events.GameEnded):
            return steps
        return [AnimationStep(s.text, 0, s.cue if s.cue in _CUES else None) for s in steps[:1]]

    def describe(self, scene: Scene[Any], move: Entry) -> Message:
        return Message("kit.common.text", text=move.text)

    def ending(self, scene: Scene[Any], record: Record) -> Html:
        return self._usual.ending(scene, record)

    def picture(self, scene: Scene[Any], record: Record, date: str) -> Html | None:
        return self._usual.picture(scene, record, date)


def _now(scene: Scene[EnteredGame]) -> Scene[View]:
    """Return the scene with the game's own view, after all the entries."""
    return Scene(scene.view.view, scene.t, scene.seats)
