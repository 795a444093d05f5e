"""``#/noir/new``: level, deal, house rules and deck. ``#/noir/decks`` opens on own decks.

A deck and rules may follow either address, as in a link to a deal, or else a saved deck's name.
They fill in the form.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pygames.core.days import DAILY
from pygames.core.errors import RecordError
from pygames.core.options import Value
from pygames.core.packing import pack_text
from pygames.core.record import Record, deal_number
from pygames.kit.device import Signal
from pygames.kit.house_rules import changes_in_words, house_rules, with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.kit.widgets import button, chips, choices, field, link_button, page
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS, FIRST_DECK, built_in
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.decks.daily import days
from pygames.noir.decks.saved import (
    SavedDeck,
    deck_at,
    name_of_games_deck,
    playable_decks,
    unpack_name,
    winnable_like,
)
from pygames.noir.decks.story import told
from pygames.noir.game import GAME
from pygames.noir.options import EPISODE, ID, OPTIONS, Rules
from pygames.noir.ui.art import deck_cover
from pygames.noir.ui.daily import standing
from pygames.noir.ui.deals import dated, one_of, winnable_deal
from pygames.noir.ui.deck_routes import (
    OWN,
    STUDIO,
    built_in_print_route,
    own_print_route,
    studio_route,
)
from pygames.noir.ui.episode_parts import SMALL_LINK, tutorial_link
from pygames.noir.ui.links import read_rules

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
        self._own_decks = playable_decks(shell.storage(ID), shell.t)
        self._own_name: str = form["deck"]
        self._tried_to_start = False
        self._has_linked_rules = bool(linked) and not linked[0].startswith(OWN)
        address = f"/{ID}/decks" if own_decks_first else f"/{ID}/new"
        if linked:
            self._fill_in(linked)
            # Otherwise a reload would undo what the player changes next.
            shell.device.set_route(address, replace=True)
        self._back = WayBack(shell, "/", at=address, own=address, origin="/lab/study")

    def _fill_in(self, linked: Sequence[str]) -> None:
        if self._has_linked_rules:
            self._rules = dict(read_rules(linked).rules)
        else:
            self._own_name = deck_at(self.shell.storage(ID), self.t, linked[0][len(OWN) :]).name
        for deck_id in (part for part in linked if part in DECKS):
            self.on_built_in(deck_id)
        self._autosave()

    def signal(self, signal: Signal) -> None:
        if signal == "storage":
            self._own_decks = playable_decks(self.shell.storage(ID), self.t)

    def leave(self) -> None:
        """Forget the autosave if a game has started, so that the next set-up copies that game."""
        if self._tried_to_start and self.shell.storage(ID).last_game() != self._last:
            self.shell.autosave(_AUTOSAVE, None)

    def _autosave(self) -> None:
        form = {
            "rules": self._rules,
            "deal": self._deal_kind,
            "grade": self._difficulty,
            "number": self._number,
            "built_in": self._built_in.id,
            "deck": self._own_name,
        }
        self.shell.autosave(_AUTOSAVE, form)

    def title(self) -> str:
        return self.t("noir.cover.title")

    def draw(self) -> Html:
        t = self.t
        own = self._own
        cards = own.deck.cards if own else self._built_in.cards
        decks_first = self._own_decks_first
        own_decks = _fold(
            self._say("own_deck"),
            self._ways_to_own_decks(),
            is_open=decks_first,
            is_target=self._has_linked_rules and decks_first,
        )
        why = why_unwinnable(cards, Rules.of(self._rules)) if own else None
        body = h(
            "div.n-page-body",
            h("p.n-flavour", told(cards.story, "introduction", t), dir="auto"),
            self._deck_choice(),
            decks_first and own_decks,
            self._levels(),
            why is not None and h("p.caution", t("noir.deck_checks.not_with_these_rules", why=why)),
            button(self._say("start"), "start", kind="primary n-start", data_play="start"),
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
                is_open=self._has_linked_rules and not decks_first,
                is_target=self._has_linked_rules and not decks_first,
            ),
            not decks_first and own_decks,
        )
        content = h("div.n-set-up", deck_cover(cards, t), body)
        return page(t, self._say("new_case"), content, back=self._back.route)

    @property
    def _own(self) -> SavedDeck | None:
        """The chosen deck, if it is one of the player's own."""
        return next((saved for saved in self._own_decks if saved.name == self._own_name), None)

    def _deck_choice(self) -> Child:
        own = self._own
        built_ins = [(deck_id, self.t(f"noir.cover.deck_{deck_id}")) for deck_id in DECKS]
        saved = [(pack_text(each.name), each.label) for each in self._own_decks]
        chosen = [pack_text(own.name)] if own else []
        return [
            choices(self._say("deck"), "built_in", built_ins, "" if own else self._built_in.id),
            bool(saved) and chips(self._say("own_deck"), "own_deck", saved, chosen),
        ]

    def _ways_to_own_decks(self) -> Html:
        own = self._own
        ways = (
            own and link_button(self._say("edit"), studio_route(own.name), kind="small"),
            link_button(self._say("studio"), STUDIO, kind="small"),
            button(self._say("load"), "load_deck", kind="small"),
        )
        return h("div.stack", h("p.note", self._say("deck_note")), h("div.actions", ways))

    @property
    def _print_route(self) -> str:
        own = self._own
        return own_print_route(own.name) if own else built_in_print_route(self._built_in.id)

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
        elif kind == "winnable" and not self._has_winnable_deals():
            note = self.t(self._why_no_winnable())
        elif kind == "winnable" and not self._own:
            difficulties = [
                (str(difficulty), say(f"grade_{difficulty}"))
                for difficulty in winnable.DEAL_DIFFICULTIES
            ]
            detail = choices(say("grade"), "grade", difficulties, str(self._difficulty))
        control = h("div.stack", choices(say("deal"), "deal", options, kind), detail)
        return field(say("deal"), control, note)

    def _has_winnable_deals(self) -> bool:
        level = OPTIONS.preset_of(self._rules) or ""
        if own := self._own:
            return level == "normal" and bool(own.deck.winnable)
        return bool(winnable.deals(level, self._built_in.choice))

    def _why_no_winnable(self) -> str:
        return "noir.setup.no_own_winnable" if self._own else "noir.setup.no_winnable"

    def actions(self) -> Actions:
        return {
            "own_deck": self.on_own_deck,
            "load_deck": self.on_load_deck,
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
        self._own_name = ""

    def on_own_deck(self, packed_name: str) -> None:
        self._own_name = unpack_name(packed_name)

    def on_load_deck(self) -> None:
        from pygames.noir.ui.deck_files import open_deck_file

        open_deck_file(self.shell)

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
        own = self._own
        record = own.deck.record() if own else Record(ID, deck=self._built_in.choice)
        record = replace(record, rules=self._rules, deal=self._deal())
        self._tried_to_start = True
        self.shell.start(dated(self.shell, record))

    def _deal(self) -> int | None:
        if self._deal_kind == "numbered":
            return deal_number(self._number)
        if self._deal_kind == "any":
            return None
        if not self._has_winnable_deals():
            raise RecordError(self._why_no_winnable())
        if own := self._own:
            return one_of(self.shell, own.deck.winnable)
        level = OPTIONS.preset_of(self._rules) or ""
        return winnable_deal(self.shell, level, self._difficulty, self._built_in.choice)

    def _say(self, key: str) -> str:
        return self.t(f"noir.setup.{key}")


def _form_like(shell: Shell, last: Record | None) -> dict[str, Any]:
    """The form filled in like the last game, unless the casebook chose that game's rules."""
    last = last if last and EPISODE not in last.notes else Record(ID)
    known = None if DAILY in last.notes else winnable.listed(last)
    storage = shell.storage(ID)
    return {
        "rules": dict(last.rules),
        "deal": "winnable" if known or winnable_like(storage, last) else "any",
        "grade": known[1] if known else 2,
        "number": "",
        "built_in": (built_in(last.deck) or FIRST_DECK).id,
        "deck": name_of_games_deck(storage, shell.t, last),
    }


def _fold(title: str, content: Child, *, is_open: bool, is_target: bool) -> Html:
    return h(
        "details.n-fold-out",
        h("summary", title),
        content,
        open=is_open,
        data_opens_at=is_target or None,
    )
