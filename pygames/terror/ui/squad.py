"""The set-up's five cards, which say who plays each detective, and the sheet that changes that."""

from __future__ import annotations

from pygames.core.bots import LEVELS
from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.names import LONGEST_NAME
from pygames.kit.screen import Sheet
from pygames.kit.widgets import button, choices, field, stepper, text_input
from pygames.terror.options import Rules
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui import detective_cards
from pygames.terror.ui.next_game import PLAYER_COUNTS, NextGame

PERSON = "person"


class Squad:
    def __init__(self, t: Translator, next_game: NextGame) -> None:
        self._t = t
        self._next_game = next_game
        self._seats = next_game.seats
        self._rules = Rules.of(next_game.rules)
        self._is_shared = next_game.people > 1

    def cards(self) -> Html:
        t = self._t
        title = t("terror.setup.share_out" if self._is_shared else "terror.setup.pick")
        heading = detective_cards.heading(t, self._rules, title)
        return h(".t-profiles", heading, map(self._card, DETECTIVES))

    def _card(self, role: str) -> Html:
        """Draw a card. A player who is alone taps its face to become that detective."""
        t = self._t
        number = self._next_game.seat_of(role)
        is_person = number is not None and not self._seats[number].bot
        face = detective_cards.face(t, self._rules, role)
        if not self._is_shared:
            face = h("button", face, type="button", data_act=f"pick {role}", aria_pressed=is_person)
        name = number is not None and is_person and self._is_shared and self._name_field(number)
        player = self._player_button(role, number)
        return detective_cards.card(
            role, face, player, name, is_lit=is_person, is_out=number is None
        )

    def _player_button(self, role: str, number: int | None) -> Html:
        t = self._t
        words: Child
        if number is None:
            words = [h("b", "+", aria_hidden=True), t("terror.setup.add")]
        elif level := self._seats[number].bot:
            words = [h("b", t("terror.setup.rival")), " ", t(f"kit.common.level_{level}")]
        elif self._is_shared:
            words = h("span.t-stamp", t("terror.setup.seat", seat=number + 1))
        else:
            words = h("span.t-stamp", t("terror.setup.you"))
        return h(
            "button.t-profile-player",
            h("span.sr-only", t(detective_name(role)), " "),
            words,
            type="button",
            data_act=f"add {role}" if number is None else f"edit {role}",
        )

    def _name_field(self, number: int) -> Html:
        return text_input(
            self._t("terror.setup.name", seat=number + 1),
            f"name {number}",
            self._seats[number].name,
            maxlength=LONGEST_NAME,
            placeholder=self._t("terror.setup.name_hint"),
        )

    def size_and_level(self) -> Html:
        """Draw the number of players, and one level for all the bots if there are any."""
        t = self._t
        count = len(self._seats)
        dummies = self._next_game.dummies
        shown = h(
            "output",
            t("terror.setup.count", count=count),
            dummies > 0 and h("small", " +", t("terror.cover.dummies", count=dummies)),
        )
        levels = {seat.bot for seat in self._seats if seat.bot}
        shared_level = next(iter(levels)) if len(levels) == 1 else ""
        return h(
            ".t-squad-size",
            stepper(t, t("terror.setup.seats"), "count", PLAYER_COUNTS, count, shown),
            bool(levels)
            and choices(t("terror.setup.level"), "level", self._levels(), shared_level),
        )

    def _levels(self) -> list[tuple[str, str]]:
        return [(level, self._t(f"kit.common.level_{level}")) for level in LEVELS]

    def sheet(self, role: str) -> Sheet:
        """Draw the sheet of a detective who has a seat."""
        t = self._t
        number = self._next_game.seat_of(role)
        assert number is not None
        bot = self._seats[number].bot
        players = [(PERSON, t("terror.setup.person")), *self._levels()]
        order = [(str(seat), str(seat + 1)) for seat in range(len(self._seats))]
        who = t("terror.setup.played_by")
        where = t("terror.setup.order")
        body = h(
            ".stack",
            detective_cards.card(role, detective_cards.face(t, self._rules, role), is_lit=not bot),
            self._next_game.has_bots
            and field(who, choices(who, f"player {role}", players, bot or PERSON)),
            field(where, choices(where, f"move {role}", order, str(number))),
            not bot and self._name_field(number),
            h(
                ".actions",
                button(
                    t("terror.setup.leave_out"),
                    f"leave_out {role}",
                    disabled=len(self._seats) - 1 not in PLAYER_COUNTS,
                ),
                button(t("terror.setup.done"), "close_sheet", kind="primary"),
            ),
        )
        return Sheet(t("terror.setup.who_plays", detective=detective_name(role)), body)
