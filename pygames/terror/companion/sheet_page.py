"""The score sheet's page: one detective's piles at a time, over the keys of the whole deck."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button, glyph
from pygames.terror.companion import escapes, keys, working
from pygames.terror.companion.keys import key, keypad
from pygames.terror.companion.sheet_selection import SheetSelection
from pygames.terror.companion.words import say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import score_sheet
from pygames.terror.rules.cards import Card
from pygames.terror.rules.entries import END
from pygames.terror.rules.names import card_name
from pygames.terror.rules.score_sheet import ASSIST
from pygames.terror.ui import pieces
from pygames.terror.view import View

#: An incident brings a detective at most one assist, or one card that may be swapped for one.
_MOST_ASSISTS = SEASONS * INCIDENTS


class SheetPage:
    def __init__(
        self, scene: Scene[View], selection: SheetSelection, *, shows_points: bool
    ) -> None:
        self._scene = scene
        self._rules = scene.view.rules
        self._selection = selection
        self._cursor = selection.cursor
        self._shows_points = shows_points

    def draw(self) -> Html:
        seat = self._cursor.seat
        piles = h(
            ".t-sheet-piles",
            (self._pile_button(pile) for pile in self._selection.piles),
            self._rules.has_martyrs and self._martyr_button(),
            working.notes(self._scene, seat, shows_points=self._shows_points),
        )
        prompt, pad = self._question()
        return h(
            ".t-companion.t-sheet",
            h(".t-sheet-top", self._tabs(), piles),
            keys.entry_bar(h("p", h("b", self._scene.t(prompt)), " ", self._reminder()), pad),
        )

    def _reminder(self) -> Child:
        is_coop = self._selection.pile == "coop"
        takes_last_cards = self._rules.joins_coop(SEASONS)
        return is_coop and takes_last_cards and h("small", self._scene.t(say("last_cards_in_coop")))

    def _tabs(self) -> Html:
        tabs = (
            h(
                "button",
                h(
                    "span",
                    pieces.badge(self._scene.seats[seat].role),
                    self._shows_points and h("b", points),
                ),
                h("span.t-name", pieces.shown_name(self._scene, seat)),
                type="button",
                data_act=f"detective {seat}",
                data_play="choose",
                aria_pressed=seat == self._cursor.seat,
            )
            for seat, points in enumerate(self._scene.view.scores())
        )
        return h(".t-sheet-tabs", tabs, role="group", aria_label=self._scene.t(say("detectives")))

    def _pile_button(self, pile: str) -> Html:
        return h(
            "button.t-sheet-pile",
            h("b", self._scene.t(f"terror.names.{pile}")),
            working.pile(self._scene, self._cursor.seat, pile, shows_points=self._shows_points),
            type="button",
            data_act=f"pile {pile}",
            data_play="choose",
            aria_pressed=pile == self._selection.pile,
        )

    def _martyr_button(self) -> Html:
        t = self._scene.t
        death = score_sheet.death_of(
            self._rules, self._selection.game.answers, self._selection.role
        )
        bonus = self._scene.view.detectives[self._cursor.seat].martyr_bonus
        points = self._shows_points and bonus > 0 and h("b", f" +{bonus}")
        words = say("died", number=death.incident, card=card_name(death.top)) if death else None
        return h(
            "button.t-sheet-pile",
            h("b", t("terror.names.martyr")),
            h("span", t(words or say("not_dead")), points),
            type="button",
            data_act="martyr",
            data_play="choose",
            aria_pressed=self._selection.death is not None,
        )

    def _question(self) -> tuple[Message, Child]:
        t = self._scene.t
        who = pieces.name_of(self._scene, self._cursor.seat)
        if pile := self._selection.pile:
            deck = keys.incident_keys(
                t, self._rules, lambda card: not self._selection.refusal(card)
            )
            name = Message(f"terror.names.{pile}")
            return say("ask_pile", who=who, pile=name), [deck, self._last_row()]
        is_martyr = self._scene.view.detectives[self._cursor.seat].martyr
        ways_out = h(
            ".t-key-row",
            button(t("kit.common.back"), "cancel"),
            is_martyr and key(t(say("alive")), "alive"),
        )
        match self._selection.death:
            case []:
                return say("ask_death", who=who), [_numbers(range(1, INCIDENTS + 1)), ways_out]
            case [number]:
                deck = keys.incident_keys(t, self._rules, lambda card: True)
                return say("ask_death_card", number=number), [deck, ways_out]
        seasons = _numbers(score_sheet.seasons_of_death(self._rules))
        return say("ask_death_season", who=who), [seasons, ways_out]

    def _last_row(self) -> Html:
        t = self._scene.t
        detective = self._scene.view.detectives[self._cursor.seat]
        is_full = detective.coop_assists + detective.unset_assists >= _MOST_ASSISTS
        label = [pieces.assist_card(self._rules), t("terror.names.assist")]
        assist = key(label, f"card {ASSIST}", disabled=is_full)
        has_cards = any(map(self._selection.cards_in, self._selection.piles))
        take_out = button(t(say("take_out")), "explain take_out", disabled=not has_cards)
        return h(".t-key-row.of-sheet", assist, take_out, self._onward_key())

    def _onward_key(self) -> Html:
        """Draw the key that leads to the next pile, the next detective, or the final count."""
        t, view = self._scene.t, self._scene.view
        seat, index = self._cursor

        def onward(name: Message | str, tap: str) -> Html:
            label = h("span.t-name", t(say("next", what=name))), glyph("next")
            return key(label, tap, cls="primary")

        if index + 1 < len(self._selection.piles):
            pile = self._selection.piles[index + 1]
            return onward(Message(f"terror.names.{pile}"), f"pile {pile}")
        if seat + 1 < len(view.scores()):
            return onward(pieces.name_of(self._scene, seat + 1), f"detective {seat + 1}")
        return h(
            "button.t-key.primary",
            t(say("count")),
            type="button",
            data_act="explain escapes" if escapes.all_escaping(view) else f"confirm {END}",
            data_play="confirm",
            disabled=not any(view.scores()),
        )

    # Sheets

    def cards_to_take_out(self) -> Sheet:
        t = self._scene.t

        def draw(pile: str, card: str) -> Html:
            if card == ASSIST:
                picture = pieces.assist_card(self._rules)
                name = t("terror.names.assist")
            else:
                picture = pieces.incident_card(self._rules, card)
                name = t(card_name(card))
            return key(picture, f"take_out {pile} {card}", aria_label=name, data_play=None)

        sections = (
            h(
                "section",
                h("h3", t(f"terror.names.{pile}")),
                h(".t-take-out", (draw(pile, card) for card in cards)),
            )
            for pile in self._selection.piles
            if (cards := self._selection.cards_in(pile))
        )
        who = pieces.name_of(self._scene, self._cursor.seat)
        body = h(".stack", h("p", t(say("which_to_take_out", who=who))), sections)
        return Sheet(t(say("take_out")), body)

    def ruled_out(self, card: Card) -> Sheet:
        t = self._scene.t
        seats = dict.fromkeys(self._selection.holders(card))
        holders = [pieces.name_of(self._scene, seat) for seat in seats]
        sentences = [*filter(None, [self._selection.refusal(card)]), say("held_by", who=holders)]
        return Sheet(t(say("ruled_out", card=card_name(card))), h("p", t.sentences(sentences)))


def _numbers(numbers: range) -> Html:
    drawn = (key(h("b", number), f"card {number}") for number in numbers)
    return keypad(len(numbers), drawn, kind="of-actions")
