"""The searchable picker for the emblem of a card or a cover."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Child, h
from pygames.kit.screen import Actions
from pygames.kit.widgets import button, icon, text_input
from pygames.noir.decks.emblems import emblems, search

#: So many are shown at first, and so many more at each tap.
_PAGE_SIZE = 47


class EmblemPicker:
    """A choice sends ``<name> <emblem>``, or just ``<name>`` for none."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._query = ""
        self._shown = _PAGE_SIZE

    def actions(self) -> Actions:
        return {f"{self._name}_search": self.on_search, f"{self._name}_more": self.on_more}

    def on_search(self, query: str) -> None:
        if query != self._query:
            self._query = query
            self._shown = _PAGE_SIZE

    def on_more(self) -> None:
        self._shown += _PAGE_SIZE + 1

    def draw(self, t: Translator, chosen: str) -> Child:
        label = t("noir.studio.search_emblems")
        found = search(self._query)
        action = f"{self._name}_search"
        none = h(
            "button",
            t("noir.studio.no_emblem"),
            type="button",
            data_act=self._name,
            aria_pressed=chosen not in emblems(),
        )
        buttons = [self._button(t, emblem, chosen) for emblem in found[: self._shown]]
        more = button(t("noir.studio.more_emblems"), f"{self._name}_more", kind="small")
        return [
            text_input(label, action, self._query, id=action, placeholder=label, data_live=True),
            not found and h("p.note", t("noir.studio.no_emblem_found"), role="status"),
            h(".n-emblems", none, buttons, role="group", aria_label=t("noir.studio.emblem")),
            len(found) > self._shown and more,
        ]

    def _button(self, t: Translator, emblem: str, chosen: str) -> Child:
        japanese = emblems()[emblem].split()[:1] if t.language == "ja" else []
        label = "".join(japanese) or emblem.replace("-", " ")
        return h(
            "button",
            icon(emblem),
            type="button",
            title=label,
            aria_label=label,
            aria_pressed=emblem == chosen,
            data_act=f"{self._name} {emblem}",
        )
