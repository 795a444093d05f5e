"""The score sheet's page: one detective's piles at a time, over the keys of the whole deck."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button, glyph
from pygames.terror.companion import escapes, keys, working
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.keys import key, keypad
from pygames.terror.companion.words import say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import score_sheet, scoring
from pygames.terror.rules.cards import Card
from pygames.terror.rules.entries import END, MARTYR, entry_text
from pygames.terror.rules.names import card_name
from pygames.terror.rules.score_sheet import ASSIST, Death
from pygames.terror.ui import pieces
from pygames.terror.view import View

#: An incident brings a detective at most one assist, or one card that may be swapped for one.
_MOST_ASSISTS = SEASONS * INCIDENTS


class Cursor(NamedTuple):
    """Where the next card goes. It stays from one entry to the next."""

    seat: int = 0
    #: An index of the piles that the rules have.
    pile: int = 0


class SheetPage:
    """Builds up one entry from taps. Each handler returns the entry once it is complete."""

    def __init__(self, game: EnteredGame, cursor: Cursor) -> None:
        self._game = game
        self._rules = game.state.rules
        self._piles = score_sheet.piles_of(self._rules)
        self.cursor = cursor
        #: The incident, the top card and the season of a death, as far as they have been tapped.
        self._death: list[str] | None = None

    @property
    def keys_shown(self) -> object:
        return self.cursor, None if self._death is None else len(self._death)

    @property
    def is_half_made(self) -> bool:
        return self._death is not None

    @property
    def _role(self) -> str:
        return self._game.state.detectives[self.cursor.seat].role

    def _pile(self, pile: str) -> list[str]:
        return score_sheet.pile_of(self._game.answers, self._role, pile)

    def _holders(self, card: Card) -> list[int]:
        """Return the seat of each copy of a card that has been entered."""
        return [
            seat
            for seat, each in enumerate(self._game.state.detectives)
            for held in each.stand + each.coop + each.unset
            if held == card
        ]

    def _refusal(self, card: Card) -> Message | None:
        return score_sheet.copies_refusal(self._rules, card, len(self._holders(card)) + 1)

    # Taps

    def handlers(self) -> dict[str, Callable[..., str | None]]:
        return {
            "detective": self._choose_detective,
            "pile": self._choose_pile,
            "card": self._add,
            "take_out": self._take_out,
            "swap": lambda: escapes.swap_entry(self._game.view, self._game.answers),
            "martyr": self._begin_death,
            "alive": lambda: entry_text({f"{self._role} {MARTYR}": ""}),
        }

    def _choose_detective(self, seat: str) -> None:
        self.cursor = Cursor(int(seat))
        self._death = None

    def _choose_pile(self, pile: str) -> None:
        self.cursor = self.cursor._replace(pile=self._piles.index(pile))
        self._death = None

    def _add(self, card: str) -> str | None:
        if self._death is not None:
            return self._add_to_death(self._death, card)
        pile = self._piles[self.cursor.pile]
        if card == ASSIST and pile == "stand":
            pile = "coop"
        return entry_text({f"{self._role} {pile}": " ".join([*self._pile(pile), card])})

    def _take_out(self, pile: str, card: str) -> str:
        cards = self._pile(pile)
        cards.remove(card)
        return entry_text({f"{self._role} {pile}": " ".join(cards)})

    def _begin_death(self) -> None:
        self._death = []

    def _add_to_death(self, parts: list[str], part: str) -> str | None:
        parts.append(part)
        if len(parts) == 1 or (len(parts) == 2 and self._does_season_matter(*parts)):
            return None
        return entry_text({f"{self._role} {MARTYR}": " ".join(parts)})

    def _does_season_matter(self, incident: str, top: Card) -> bool:
        state = self._game.state
        martyr = state.detectives[self.cursor.seat]
        return score_sheet.does_season_matter(state, martyr, Death(int(incident), top))

    # Drawing

    def scene(self, scene: Scene[EnteredGame]) -> Scene[View]:
        return Scene(self._game.view, scene.t, scene.seats)

    def heading(self) -> Message:
        return say("sheet")

    def draw(self, scene: Scene[View], *, shows_points: bool) -> Html:
        seat = self.cursor.seat
        piles = h(
            ".t-sheet-piles",
            (self._pile_button(scene, pile, shows_points) for pile in self._piles),
            self._rules.has_martyrs and self._martyr_button(scene, shows_points),
            working.notes(scene, seat, shows_points=shows_points),
        )
        prompt, pad = self._question(scene)
        return h(
            ".t-companion.t-sheet",
            h(".t-sheet-top", self._tabs(scene, shows_points), piles),
            keys.entry_bar(h("p", h("b", scene.t(prompt)), " ", self._reminder(scene)), pad),
        )

    def _reminder(self, scene: Scene[View]) -> Child:
        is_coop = self._death is None and self._piles[self.cursor.pile] == "coop"
        takes_last_cards = self._rules.joins_coop(SEASONS)
        return is_coop and takes_last_cards and h("small", scene.t(say("last_cards_in_coop")))

    def _tabs(self, scene: Scene[View], shows_points: bool) -> Html:
        tabs = (
            h(
                "button",
                h("span", pieces.badge(scene.seats[seat].role), shows_points and h("b", points)),
                h("span.t-name", pieces.shown_name(scene, seat)),
                type="button",
                data_act=f"detective {seat}",
                data_play="choose",
                aria_pressed=seat == self.cursor.seat,
            )
            for seat, points in enumerate(scene.view.scores())
        )
        return h(".t-sheet-tabs", tabs, role="group", aria_label=scene.t(say("detectives")))

    def _pile_button(self, scene: Scene[View], pile: str, shows_points: bool) -> Html:
        return h(
            "button.t-sheet-pile",
            h("b", scene.t(f"terror.names.{pile}")),
            working.pile(scene, self.cursor.seat, pile, shows_points=shows_points),
            type="button",
            data_act=f"pile {pile}",
            data_play="choose",
            aria_pressed=self._death is None and pile == self._piles[self.cursor.pile],
        )

    def _martyr_button(self, scene: Scene[View], shows_points: bool) -> Html:
        t = scene.t
        death = score_sheet.death_of(self._rules, self._game.answers, self._role)
        bonus = scene.view.detectives[self.cursor.seat].martyr_bonus
        points = shows_points and bonus > 0 and h("b", f" +{bonus}")
        words = say("died", number=death.incident, card=card_name(death.top)) if death else None
        return h(
            "button.t-sheet-pile",
            h("b", t("terror.names.martyr")),
            h("span", t(words or say("not_dead")), points),
            type="button",
            data_act="martyr",
            data_play="choose",
            aria_pressed=self._death is not None,
        )

    def _question(self, scene: Scene[View]) -> tuple[Message, Child]:
        t = scene.t
        who = pieces.name_of(scene, self.cursor.seat)
        if self._death is None:
            deck = keys.incident_keys(t, self._rules, lambda card: not self._refusal(card))
            pile = Message(f"terror.names.{self._piles[self.cursor.pile]}")
            return say("ask_pile", who=who, pile=pile), [deck, self._last_row(scene)]
        is_martyr = scene.view.detectives[self.cursor.seat].martyr
        ways_out = h(
            ".t-key-row",
            button(t("kit.common.back"), "cancel"),
            is_martyr and key(t(say("alive")), "alive"),
        )
        match self._death:
            case []:
                return say("ask_death", who=who), [_numbers(range(1, INCIDENTS + 1)), ways_out]
            case [number]:
                deck = keys.incident_keys(t, self._rules, lambda card: True)
                return say("ask_death_card", number=number), [deck, ways_out]
        seasons = _numbers(score_sheet.seasons_of_death(self._rules))
        return say("ask_death_season", who=who), [seasons, ways_out]

    def _last_row(self, scene: Scene[View]) -> Html:
        t = scene.t
        detective = scene.view.detectives[self.cursor.seat]
        is_full = detective.coop_assists + detective.unset_assists >= _MOST_ASSISTS
        label = [pieces.assist_card(self._rules), t("terror.names.assist")]
        assist = key(label, f"card {ASSIST}", disabled=is_full)
        has_cards = any(map(self._pile, self._piles))
        take_out = button(t(say("take_out")), "explain take_out", disabled=not has_cards)
        return h(".t-key-row.of-sheet", assist, take_out, self._onward_key(scene))

    def _onward_key(self, scene: Scene[View]) -> Html:
        """Draw the key that leads to the next pile, the next detective, or the final count."""
        t = scene.t
        seat, index = self.cursor

        def onward(name: Message | str, tap: str) -> Html:
            label = h("span.t-name", t(say("next", what=name))), glyph("next")
            return key(label, tap, cls="primary")

        if index + 1 < len(self._piles):
            pile = self._piles[index + 1]
            return onward(Message(f"terror.names.{pile}"), f"pile {pile}")
        if seat + 1 < len(scene.view.scores()):
            return onward(pieces.name_of(scene, seat + 1), f"detective {seat + 1}")
        return h(
            "button.t-key.primary",
            t(say("count")),
            type="button",
            data_act="explain escapes" if escapes.all_escaping(scene.view) else f"confirm {END}",
            data_play="confirm",
            disabled=not any(any(scoring.score(self._rules, d)) for d in scene.view.detectives),
        )

    # Sheets

    def cards_to_take_out(self, scene: Scene[View]) -> Sheet:
        t = scene.t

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
            for pile in self._piles
            if (cards := self._pile(pile))
        )
        who = pieces.name_of(scene, self.cursor.seat)
        body = h(".stack", h("p", t(say("which_to_take_out", who=who))), sections)
        return Sheet(t(say("take_out")), body)

    def ruled_out(self, scene: Scene[View], card: Card) -> Sheet:
        t = scene.t
        holders = [pieces.name_of(scene, seat) for seat in dict.fromkeys(self._holders(card))]
        sentences = [*filter(None, [self._refusal(card)]), say("held_by", who=holders)]
        return Sheet(t(say("ruled_out", card=card_name(card))), h("p", t.sentences(sentences)))


def _numbers(numbers: range) -> Html:
    drawn = (key(h("b", number), f"card {number}") for number in numbers)
    return keypad(len(numbers), drawn, kind="of-actions")
