"""The primer: a few illustrated cards that teach the game while a table fills up."""

from __future__ import annotations

from typing import Any

from pygames.kit.html import Html, h
from pygames.kit.learning import is_newcomer
from pygames.kit.lobby import Lobby, PrimerCard, Rules
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, glyph


class Primer:
    """Draws the primer. Its place is an autosave, so it is the same wherever it is shown."""

    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        self._shell = shell
        self._lobby = lobby
        self._autosave_name = f"primer:{lobby.game}"

    def draw(self, rules: Rules) -> Html:
        is_open = self._is_open()
        line = h(
            "button.primer-line",
            self._shell.t("shell.primer.title"),
            glyph("next"),
            type="button",
            id="primer-line",
            data_act="fold_primer" if is_open else "open_primer",
            aria_expanded=is_open,
        )
        return h("section.panel.primer", h("h2", line), is_open and self._cards(rules))

    def _is_open(self) -> bool:
        if (chosen := self._saved().get("is_open")) is not None:
            return bool(chosen)
        return is_newcomer(self._shell, self._lobby.game)

    def _cards(self, rules: Rules) -> list[Html]:
        """Draw all the cards in one place, so that the buttons stay put under the tallest."""
        cards = self._lobby.primer(self._shell.t, rules)
        place = min(self._saved().get("card", 0), len(cards) - 1)
        pile = (_card(card, is_shown=number == place) for number, card in enumerate(cards))
        return [h(".primer-cards", pile, aria_live="polite"), self._buttons(place, len(cards))]

    def _buttons(self, place: int, count: int) -> Html:
        t = self._shell.t
        back = button(
            t("kit.common.back"), f"primer_card {place - 1}", id="primer-back", disabled=place == 0
        )
        if place + 1 < count:
            label, action = t("shell.lesson.next"), f"primer_card {place + 1}"
        else:
            label, action = t("shell.primer.done"), "finish_primer"
        return h(
            ".primer-buttons",
            back,
            h("span.note", t("shell.primer.place", number=place + 1, count=count)),
            button(label, action, kind="primary", id="primer-next"),
        )

    def actions(self) -> Actions:
        return {
            "open_primer": lambda: self._keep(is_open=True),
            "fold_primer": lambda: self._keep(is_open=False),
            "finish_primer": lambda: self._keep(is_open=False, card=0),
            "primer_card": lambda number: self._keep(card=int(number)),
        }

    def _saved(self) -> dict[str, Any]:
        return self._shell.autosaved(self._autosave_name) or {}

    def _keep(self, **changes: int) -> None:
        self._shell.autosave(self._autosave_name, self._saved() | changes)


def _card(card: PrimerCard, *, is_shown: bool) -> Html:
    return h(
        ".primer-card",
        h("div", card.picture, aria_hidden=True),
        h("h3", card.title),
        h("p", card.text),
        hidden=not is_shown,
    )
