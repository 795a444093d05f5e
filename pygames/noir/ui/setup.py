"""``#/noir/new``: level, deal, house rules and deck. ``#/noir/decks`` opens on own decks.

A deck and rules may follow either address, as in a link to a deal. They fill in the form.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygames.core.days import DAILY
from pygames.core.errors import RecordError
from pygames.core.options import Value
from pygames.core.record import DeckChoice, Record, deal_number
from pygames.kit.decks import saved_decks
from pygames.kit.device import Signal
from pygames.kit.house_rules import changes_in_words, house_rules, with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.kit.widgets import button, choices, field, link_button, page
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS, FIRST_DECK, built_in
from pygames.noir.decks.daily import days
from pygames.noir.game import GAME
from pygames.noir.options import EPISODE, ID, OPTIONS
from pygames.noir.ui.art import cover
from pygames.noir.ui.daily import standing
from pygames.noir.ui.deals import dated, winnable_deal
from pygames.noir.ui.episode_parts import SMALL_LINK, tutorial_link
from pygames.noir.ui.links import read_rules
from pygames.noir.ui.own_decks import OwnDecks
from pygames.noir.ui.print_routes import built_in_route, own_deck_route

_DEAL_KINDS = ("any", "winnable", "numbered")
_AUTOSAVE = "set_up:noir"


class SetupScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell, linked: Sequence[str], *, own_decks_first: bool) -> None:
        super().__init__(shell)
        self._own_decks_first = own_decks_first
        self._last = shell.storage(ID).last_game()
        form = shell.autosaved(_AUTOSAVE) or _form_like(shell, self._last)
        self._rules: dict[str, Value] = form["rules"]
        self._deal_kind: str = form["deal"]
        self._difficulty: int = form["grade"]
        self._number: str = form["number"]
        self._built_in = DECKS[form.get("built_in", FIRST_DECK.id)]
        self._decks = OwnDecks(shell, form["deck"], self._autosave, lambda: self._built_in)
        self._tried_to_start = False
        self._is_linked = bool(linked)
        address = f"/{ID}/decks" if own_decks_first else f"/{ID}/new"
        if linked:
            self._fill_in(linked)
            # Otherwise a reload would undo what the player changes next.
            shell.device.set_route(address, replace=True)
        self._back = WayBack(shell, "/", at=address, own=address, origin="/lab/study")

    def _fill_in(self, linked: Sequence[str]) -> None:
        self._rules = dict(read_rules(linked).rules)
        for deck_id in (part for part in linked if part in DECKS):
            self.on_built_in(deck_id)
        self._autosave()

    def signal(self, signal: Signal) -> None:
        if signal == "storage":
            self._decks.reload()

    def leave(self) -> None:
        """Forget the autosave if a game has started, so that the next set-up copies that game."""
        if self._tried_to_start and self.shell.storage(ID).last_game() != self._last:
            self.shell.autosave(_AUTOSAVE, None)

    def _autosave(self) -> None:
        deck = self._decks.chosen
        form = {
            "rules": self._rules,
            "deal": self._deal_kind,
            "grade": self._difficulty,
            "number": self._number,
            "built_in": self._built_in.id,
            "deck": deck.name if deck else "",
        }
        self.shell.autosave(_AUTOSAVE, form)

    def title(self) -> str:
        return self.t("noir.cover.title")

    def draw(self) -> Html:
        t, deck = self.t, self._decks.chosen
        lettering = (
            h("h2.n-title", t("noir.cover.short")),
            h("p.n-subtitle", self._built_in.story("subtitle", t.language)),
        )
        decks_first = self._own_decks_first
        own_decks = _fold(
            self._say("own_deck"),
            self._decks.draw(),
            is_open=decks_first,
            is_target=self._is_linked and decks_first,
        )
        body = h(
            "div.n-page-body",
            h("p.n-flavour", self._built_in.story("prologue", t.language)),
            self._built_in_decks(),
            decks_first and own_decks,
            self._levels(),
            self._decks.caution(self._rules),
            button(
                [self._say("start"), deck and h("small", deck.name)],
                "start",
                kind="primary n-start",
                data_play="start",
            ),
            h(
                "div.n-small-links",
                tutorial_link(self.shell)
                or link_button(t("kit.common.tutorial"), "/noir/tutorial", kind=SMALL_LINK),
                link_button(t("kit.common.rules"), "/noir/rules", kind=SMALL_LINK),
                link_button(self._say("print"), self._print_route, kind=SMALL_LINK),
            ),
            h(
                "a.n-daily",
                h("b", self._say("daily")),
                " ",
                standing(t, days(self.shell.storage(ID).lists()), self.shell.device.today()),
                href="#/noir/daily",
            ),
            h(
                "div.actions",
                link_button(t("noir.today.casebook"), "/noir/casebook"),
                link_button(t("noir.puzzles.title"), "/noir/puzzle"),
            ),
            self._deals(),
            _fold(
                t("kit.common.house_rules"),
                house_rules(t, GAME, self._rules, "rule"),
                is_open=self._is_linked and not decks_first,
                is_target=self._is_linked and not decks_first,
            ),
            not decks_first and own_decks,
        )
        art = cover(*lettering, deck_id=self._built_in.id)
        return page(t, self._say("new_case"), h("div.n-set-up", art, body), back=self._back.route)

    def _built_in_decks(self) -> Html:
        options = [(deck_id, self.t(f"noir.cover.deck_{deck_id}")) for deck_id in DECKS]
        chosen = "" if self._decks.chosen else self._built_in.id
        return choices(self._say("deck"), "built_in", options, chosen)

    @property
    def _deck(self) -> DeckChoice:
        return self._decks.rows or self._built_in.choice

    @property
    def _print_route(self) -> str:
        own = self._decks.chosen
        return own_deck_route(own.name) if own else built_in_route(self._built_in.id)

    def _levels(self) -> Html:
        t = self.t
        level = OPTIONS.preset_of(self._rules)
        options = [(name, t(f"noir.options.preset_{name}")) for name in OPTIONS.presets]
        note = " · ".join(changes_in_words(t, GAME, self._rules)) or self._say("standard_rules")
        return field(
            self._say("level"), choices(self._say("level"), "level", options, level or ""), note
        )

    def _deals(self) -> Html:
        say, kind = self._say, self._deal_kind
        options = [(name, say(f"deal_{name}")) for name in _DEAL_KINDS]
        detail = None
        note = say(f"deal_{kind}_note")
        if kind == "numbered":
            detail = h(
                "input",
                type="text",
                inputmode="numeric",
                autocomplete="off",
                value=self._number,
                aria_label=say("number"),
                placeholder=say("number"),
                enterkeyhint="go",
                data_input="number",
                data_enter="start",
            )
        elif kind == "winnable" and self._winnable_deals():
            difficulties = [
                (str(difficulty), say(f"grade_{difficulty}"))
                for difficulty in winnable.DEAL_DIFFICULTIES
            ]
            detail = choices(say("grade"), "grade", difficulties, str(self._difficulty))
        elif kind == "winnable":
            note = say("no_winnable")
        control = h("div.stack", choices(say("deal"), "deal", options, kind), detail)
        return field(say("deal"), control, note)

    def _winnable_deals(self) -> Sequence[winnable.WinnableDeal]:
        return winnable.deals(OPTIONS.preset_of(self._rules) or "", self._deck)

    def actions(self) -> Actions:
        return {
            **self._decks.actions(),
            "built_in": self.on_built_in,
            "level": self.on_level,
            "rule": self.on_rule,
            "deal": self.on_deal,
            "grade": self.on_difficulty,
            "number": self.on_number,
            "start": self.on_start,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        if name != "start":
            self._autosave()

    def on_built_in(self, deck_id: str) -> None:
        self._built_in = DECKS[deck_id]
        self._decks.on_deck("")

    def on_level(self, level: str) -> None:
        self._rules = dict(OPTIONS.presets[level])

    def on_rule(self, name: str, value: str) -> None:
        self._rules = with_rule(GAME, self._rules, name, value)

    def on_deal(self, kind: str) -> None:
        self._deal_kind = kind

    def on_difficulty(self, difficulty: str) -> None:
        self._difficulty = int(difficulty)

    def on_number(self, text: str) -> None:
        self._number = text

    def on_start(self) -> None:
        record = Record(ID, self._rules, deck=self._deck, deal=self._deal())
        self._tried_to_start = True
        self.shell.start(dated(self.shell, record))

    def _deal(self) -> int | None:
        if self._deal_kind == "numbered":
            return deal_number(self._number)
        if self._deal_kind == "any":
            return None
        if not self._winnable_deals():
            raise RecordError("noir.setup.no_winnable")
        level = OPTIONS.preset_of(self._rules) or ""
        return winnable_deal(self.shell, level, self._difficulty, self._deck)

    def _say(self, key: str) -> str:
        return self.t(f"noir.setup.{key}")


def _form_like(shell: Shell, last: Record | None) -> dict[str, Any]:
    """The form filled in like the last game, unless the casebook chose that game's rules."""
    last = last if last and EPISODE not in last.notes else Record(ID)
    known = None if DAILY in last.notes else winnable.listed(last)
    return {
        "rules": dict(last.rules),
        "deal": "winnable" if known else "any",
        "grade": known[1] if known else 2,
        "number": "",
        "built_in": (built_in(last.deck) or FIRST_DECK).id,
        "deck": next(
            (deck.name for deck in saved_decks(shell.storage(ID)) if deck.rows == last.deck), ""
        ),
    }


def _fold(title: str, content: Child, *, is_open: bool, is_target: bool) -> Html:
    return h(
        "details.n-fold-out",
        h("summary", title),
        content,
        open=is_open,
        data_opens_at=is_target or None,
    )
