"""``#/noir/new``: the level, the deal, house rules and the deck."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.errors import RecordError
from pygames.core.record import Record
from pygames.kit.house_rules import changes_in_words, house_rules, preset_of, with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Screen, Shell, dispatch
from pygames.kit.widgets import button, choices, field, link_button, page
from pygames.noir import winnable
from pygames.noir.game import GAME
from pygames.noir.ui.art import cover
from pygames.noir.ui.daily import standing
from pygames.noir.ui.links import deal_number
from pygames.noir.ui.own_decks import OwnDecks

_DEAL_KINDS = ("any", "winnable", "numbered")


class SetUpScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        last = shell.last_game(GAME.id)
        self._rules = dict(last.rules) if last else {}
        self._deal_kind = "any"
        self._grade = 2
        self._number = ""
        self._decks = OwnDecks(shell, last.deck if last else None)

    def title(self) -> str:
        return self.t("noir.cover.title")

    def draw(self) -> Html:
        t, deck = self.t, self._decks.chosen
        lettering = (
            h("h2.n-title", t("noir.cover.short")),
            h("p.n-subtitle", self._say("subtitle")),
        )
        dossier = h(
            "div.n-dossier",
            h("p.n-flavour", self._say("prologue")),
            self._levels(),
            button(
                [self._say("start"), deck and h("small", deck.name)],
                "start",
                kind="primary n-start",
                data_play="start",
            ),
            h(
                "div.actions",
                link_button(t("kit.common.tutorial"), "/noir/tutorial"),
                link_button(t("kit.common.rules"), "/noir/rules"),
            ),
            h(
                "a.n-daily",
                h("b", self._say("daily")),
                " ",
                standing(self.shell),
                href="#/noir/daily",
            ),
            self._deals(),
            _fold(t("kit.common.house_rules"), house_rules(t, GAME, self._rules, "rule")),
            _fold(self._say("own_deck"), self._decks.draw()),
        )
        return page(t, self._say("new_case"), h("div.n-set-up", cover(*lettering), dossier))

    def _levels(self) -> Html:
        t, level = self.t, preset_of(GAME, self._rules)
        options = [(name, t(f"noir.options.preset_{name}")) for name in GAME.presets]
        note = " · ".join(changes_in_words(t, GAME, self._rules)) or self._say("standard_rules")
        return field(
            self._say("level"), choices(self._say("level"), "level", options, level or ""), note
        )

    def _deals(self) -> Html:
        say, kind = self._say, self._deal_kind
        options = [(name, say(f"deal_{name}")) for name in _DEAL_KINDS]
        detail, note = None, say(f"deal_{kind}_note")
        if kind == "numbered":
            detail = h(
                "input",
                type="text",
                inputmode="numeric",
                autocomplete="off",
                value=self._number,
                aria_label=say("number"),
                placeholder=say("number"),
                data_input="number",
            )
        elif kind == "winnable" and self._winnable_deals():
            grades = [(str(grade), say(f"grade_{grade}")) for grade in winnable.GRADES]
            detail = choices(say("grade"), "grade", grades, str(self._grade))
        elif kind == "winnable":
            note = say("no_winnable")
        control = h("div.stack", choices(say("deal"), "deal", options, kind), detail)
        return field(say("deal"), control, note)

    def _winnable_deals(self) -> Sequence[winnable.WinnableDeal]:
        """They are known only for the built-in deck, at some of the levels."""
        return () if self._decks.chosen else winnable.deals(preset_of(GAME, self._rules) or "")

    def act(self, name: str, arguments: Sequence[str]) -> None:
        if not dispatch(self, name, arguments):
            dispatch(self._decks, name, arguments)

    def on_level(self, level: str) -> None:
        self._rules = dict(GAME.presets[level])

    def on_rule(self, name: str, value: str) -> None:
        self._rules = with_rule(GAME, self._rules, name, value)

    def on_deal(self, kind: str) -> None:
        self._deal_kind = kind

    def on_grade(self, grade: str) -> None:
        self._grade = int(grade)

    def on_number(self, text: str) -> None:
        self._number = text

    def on_start(self) -> None:
        self.shell.start(Record(GAME.id, self._rules, deck=self._decks.rows, deal=self._deal()))

    def _deal(self) -> int | None:
        if self._deal_kind == "numbered":
            return deal_number(self._number)
        if self._deal_kind == "any":
            return None
        numbers = [deal.number for deal in self._winnable_deals() if deal.grade == self._grade]
        if not numbers:
            raise RecordError("noir.set_up.no_winnable")
        return numbers[self.shell.host.random_number(len(numbers))]

    def _say(self, key: str) -> str:
        return self.t(f"noir.set_up.{key}")


def _fold(title: str, content: Child) -> Html:
    return h("details.n-fold-out", h("summary", title), content)
