"""``#/terror/new``: who plays, and by which rules."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.reading import clean_name
from pygames.core.record import deal_number
from pygames.kit.house_rules import with_rule
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import PHONE, button, choices, field, link_button, page, phones, text_input
from pygames.terror.game import GAME
from pygames.terror.options import ID, Rules
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.draft_names import draft_name
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.real_card_tiles import real_card_tiles
from pygames.terror.ui.squad import PERSON, Squad

_PERSON = "a3.5 3.5 0 100 7 3.5 3.5 0 100-7m-6 16c0-8 12-8 12 0"
#: A line drawing of each way to play at this device, 64 by 20 units.
_PICTURES = {
    "bots": f"M32 2{_PERSON}",
    "friends": f"M15 2{_PERSON}M28.5 2{PHONE}M49 2{_PERSON}",
    "real_cards": "M27 2h10v15H27zM23.5 4.5l-7 2 3.5 12 5-1.4M40.5 4.5l7 2-3.5 12-5-1.4",
}


class SetupScreen(Screen):
    theme = "terror"

    def __init__(self, shell: Shell, next_game: NextGame | None = None) -> None:
        super().__init__(shell)
        self._next_game = next_game or NextGame(shell)

    def leave(self) -> None:
        self._next_game.forget_if_started()

    def title(self) -> str:
        return self.t("terror.cover.title")

    def draw(self) -> Html:
        t = self.t
        next_game = self._next_game
        squad = Squad(t, next_game)
        form = next_game.rules_form()
        hours = sum(Rules.of(next_game.rules).numbers)
        links = h(
            ".t-setup-links",
            link_button(t("kit.common.tutorial"), f"/{ID}/tutorial", kind="quiet small"),
            button(t("kit.common.rules"), "rules", kind="quiet small"),
            button(t("kit.common.more_options"), "more", kind="quiet small"),
        )
        content = (
            h(".t-setup-sky", backdrop(1), h("p.t-intro", t("terror.setup.pitch", hours=hours))),
            self._modes(),
            squad.cards(),
            squad.size_and_level(),
            form.drafts(),
            links,
            h(".start-bar", self._start_button(t("terror.setup.start"), form.name)),
        )
        return h(".t-setup", page(t, self.title(), *content))

    def _modes(self) -> Html:
        t = self.t
        chosen = "friends" if self._next_game.people > 1 else "bots"

        def label(mode: str) -> list[Html]:
            picture = h("path", d=_PICTURES[mode])
            sign = h("svg.glyph", picture, viewBox="0 0 64 20", aria_hidden=True)
            return [sign, h("span", t(f"terror.setup.{mode}"))]

        at_this_device = (
            h(
                "button",
                label(mode),
                type="button",
                data_act=f"mode {mode}",
                aria_pressed=mode == chosen,
            )
            for mode in ("bots", "friends")
        )
        phone_each = h("a", phones(), h("span", t("terror.setup.phone_each")), href=f"#/{ID}/host")
        real_cards = h(
            "button",
            label("real_cards"),
            type="button",
            data_act="real_cards",
            aria_haspopup="dialog",
        )
        modes = at_this_device, phone_each, real_cards
        return h(".t-modes", modes, role="group", aria_label=t("terror.setup.mode"))

    def _real_cards(self) -> Sheet:
        t = self.t
        tools = (
            h(".t-real-tool", link_button(tile.title, tile.route), h("p.note", tile.detail))
            for tile in real_card_tiles(t)
        )
        return Sheet(t("terror.setup.real_cards"), h(".stack", tools))

    def _start_button(self, words: str, rules_name: str) -> Html:
        """Draw the main button. It names the rules and the deal, since some of that is folded."""
        t = self.t
        facts = [draft_name(self.shell, self._next_game.rules, rules_name)]
        if deal := self._next_game.deal:
            facts.append(t("kit.common.label_value", label=t("terror.setup.deal"), value=deal))
        label = [words, " ", h("small", " · ".join(facts))]
        return button(label, "start", kind="primary", data_play="start")

    def _more_options(self) -> Sheet:
        t = self.t
        next_game = self._next_game
        form = next_game.rules_form()
        switch = [(state, t(f"terror.setup.{state}")) for state in ("off", "on")]
        hints = choices(
            t("terror.setup.hints"), "hints", switch, "on" if next_game.hints else "off"
        )
        deal = text_input(
            t("terror.setup.deal"),
            "deal",
            next_game.deal,
            inputmode="numeric",
            placeholder=t("terror.setup.any_deal"),
        )
        body = h(
            ".stack",
            next_game.people > 1 and field(t("terror.setup.hints"), hints),
            next_game.people < len(next_game.seats) and self._styles_field(),
            form.table_options(next_game.possible_dummies()),
            field(t("terror.setup.deal"), deal, t("terror.setup.deal_note")),
            form.changes(),
            h(
                ".actions",
                form.editor_link(),
                button(t("terror.setup.done"), "close_sheet", kind="primary"),
            ),
        )
        return Sheet(t("kit.common.more_options"), body)

    def _styles_field(self) -> Html:
        t = self.t
        label = t("terror.setup.rivals")
        kinds = [(kind, t(f"terror.setup.rivals_{kind}")) for kind in ("styled", "plain")]
        chosen = "styled" if self._next_game.has_styles else "plain"
        note = t(f"terror.setup.rivals_{chosen}_note")
        return field(label, choices(label, "rivals", kinds, chosen), note)

    def actions(self) -> Actions:
        next_game = self._next_game
        return {
            "mode": lambda mode: next_game.set_shared(is_shared=mode == "friends"),
            "pick": next_game.pick,
            "count": lambda count: next_game.set_players(int(count)),
            "level": next_game.set_level,
            "add": next_game.add,
            "edit": self.on_edit,
            "player": self.on_player,
            "move": lambda role, seat: next_game.move(role, int(seat)),
            "leave_out": self.on_leave_out,
            "name": self.on_name,
            "preset": self.on_preset,
            "rules": self.on_rules,
            "more": lambda: self.shell.open_sheet(self._more_options),
            "real_cards": lambda: self.shell.open_sheet(self._real_cards),
            "hints": self.on_hints,
            "rivals": lambda kind: next_game.set_styles(has_styles=kind == "styled"),
            "rule": self.on_rule,
            "deal": self.on_deal,
            "start": self.on_start,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        if name not in ("start", "resume", "rules", "more", "edit", "real_cards"):
            self._next_game.keep()

    def on_edit(self, role: str) -> None:
        self.shell.open_sheet(lambda: Squad(self.t, self._next_game).sheet(role))

    def on_player(self, role: str, player: str) -> None:
        self._next_game.set_player(role, "" if player == PERSON else player)

    def on_leave_out(self, role: str) -> None:
        self.shell.close_sheet()
        self._next_game.leave_out(role)

    def on_name(self, number: str, name: str) -> None:
        seats = self._next_game.seats
        seats[int(number)] = seats[int(number)]._replace(name=clean_name(name))

    def on_hints(self, state: str) -> None:
        self._next_game.hints = state == "on"

    def on_preset(self, key: str) -> None:
        chosen = self._next_game.rules_form().with_preset(key)
        self._next_game.set_rules(chosen.rules, chosen.name)

    def on_rules(self) -> None:
        from pygames.terror.ui.rulebook import rulebook

        rules = Rules.of(self._next_game.rules)
        self.shell.open_sheet(lambda: Sheet(self.t("kit.common.rules"), rulebook(self.t, rules)))

    def on_rule(self, name: str, value: str) -> None:
        next_game = self._next_game
        next_game.set_rules(with_rule(GAME, next_game.rules, name, value), next_game.rules_name)

    def on_deal(self, text: str) -> None:
        self._next_game.deal = clean_name(text)

    def on_start(self) -> None:
        typed = self._next_game.deal
        self._next_game.start(deal_number(typed) if typed else None)
