"""The sheet in which one card is edited, beside its real face."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from pygames.core.messages import Message, Translator
from pygames.core.reading import clean_name
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, chips, field, glyph, glyph_button
from pygames.noir.decks.rows import card_of
from pygames.noir.decks.story import tint_of
from pygames.noir.options import Rules
from pygames.noir.rules.cards import ANY, EFFECTS, MARKS, TECHNIQUES, TYPES, VICTIM, Card
from pygames.noir.studio import edits
from pygames.noir.studio.edits import LONGEST, MOST_EFFECTS, Row
from pygames.noir.studio.emblem_picker import EmblemPicker
from pygames.noir.studio.text_fields import other_field, own_field, shown_text, text_field
from pygames.noir.studio.workbench import Workbench
from pygames.noir.ui import card_faces as faces
from pygames.noir.ui.explain import effect_legend, mark_legend

#: The parts of a card. The sheet shows one at a time, so that the face stays in view.
PARTS = ("words", "type", "edges", "marks", "effects", "emblem")


class CardEditor:
    def __init__(self, shell: Shell, work: Workbench) -> None:
        self._shell = shell
        self._work = work
        self._card_id = ""
        #: The ids of the cards that Previous and Next go through.
        self._among: Sequence[str] = ()
        self._part = PARTS[0]
        self._emblems = EmblemPicker("card_emblem")

    def open(self, card_id: str, among: Sequence[str] = ()) -> None:
        self._card_id = card_id
        self._among = among
        if not (self._row or {}).get("name"):
            self._part = PARTS[0]
        self._shell.open_sheet(self._sheet)

    @property
    def _row(self) -> Row | None:
        """The card's row. An undo, or another tab, may have taken the card away."""
        at = edits.place_of(self._work.deck, self._card_id)
        return None if at is None else self._work.deck.rows[at]

    def actions(self) -> Actions:
        return {
            **self._emblems.actions(),
            "card_part": self.on_part,
            "card_step": self.on_step,
            "card_text": self.on_text,
            "card_type": self.on_type,
            "card_toggle": self.on_toggle,
            "card_add_effect": self.on_add_effect,
            "card_remove_effect": self.on_remove_effect,
            "card_emblem": lambda emblem="": self._set({"emblem": emblem}),
            "card_copy": self.on_copy,
            "card_delete": self.on_delete,
        }

    def on_part(self, part: str) -> None:
        self._part = part

    def on_step(self, card_id: str) -> None:
        self._card_id = card_id

    def on_text(self, card_id: str, column: str, text: str) -> None:
        """Take a typed text. It names its card, as it may arrive after another has been opened."""
        deck = self._work.deck
        if (at := edits.place_of(deck, card_id)) is not None:
            cells = edits.rewritten(deck.rows[at], column, clean_name(text))
            self._work.change(edits.with_cells(deck, card_id, cells), typing=f"{card_id} {column}")

    def on_type(self, kind: str) -> None:
        if row := self._row:
            self._set(edits.retyped(row, kind))

    def on_toggle(self, column: str, word: str) -> None:
        if row := self._row:
            self._set(edits.toggled(row, column, word))

    def on_add_effect(self, effect: str) -> None:
        if not (row := self._row):
            return
        if len(row["effects"].split()) >= MOST_EFFECTS:
            self._shell.notify(Message("noir.studio.enough_effects", count=MOST_EFFECTS))
        else:
            self._set({"effects": f"{row['effects']} {effect}"})

    def on_remove_effect(self, index: str) -> None:
        if row := self._row:
            kept = (word for at, word in enumerate(row["effects"].split()) if at != int(index))
            self._set({"effects": " ".join(kept)})

    def on_copy(self) -> None:
        deck, copy_id = edits.with_copy(self._work.deck, self._card_id)
        self._work.change(deck)
        self._shell.notify(Message("noir.studio.copied"))
        self.open(copy_id)

    def on_delete(self) -> None:
        self._work.change(edits.without_card(self._work.deck, self._card_id))
        self._shell.close_sheet()
        self._shell.notify(Message("noir.studio.card_deleted"))

    def _set(self, cells: Row) -> None:
        self._work.change(edits.with_cells(self._work.deck, self._card_id, cells))

    # Drawing.

    def _sheet(self) -> Sheet:
        t = self._shell.t
        title = self._say("edit_card")
        if not (row := self._row):
            redo = self._work.can_redo and button(self._say("redo"), "redo")
            return Sheet(title, h(".stack", h("p", self._say("card_is_gone")), redo))
        card = card_of(row, tint_of(self._work.deck.story))
        parts = [part for part in PARTS if card.type != VICTIM or part not in ("marks", "effects")]
        part = self._part if self._part in parts else PARTS[0]
        options = [(each, self._say(f"part_{each}")) for each in parts]
        top = h(
            ".n-editor-top",
            faces.card_image(card, t),
            chips(title, "card_part", options, [part]),
        )
        controls = h(".n-editor-part.stack", self._controls(part, row, card))
        return Sheet(title, h(".n-editor", top, controls, self._foot()))

    def _controls(self, part: str, row: Row, card: Card) -> Child:
        match part:
            case "words":
                return self._words(row)
            case "type":
                return self._type(card)
            case "edges":
                return self._edges(card)
            case "marks":
                return self._marks(card)
            case "effects":
                return self._effects(card)
        return self._emblems.draw(self._shell.t, card.emblem)

    def _words(self, row: Row) -> Child:
        t = self._shell.t

        def box(column: str, name: str, placeholder: str = "") -> Html:
            action = f"card_text {row['id']} {name}"
            label = self._say(column)
            return text_field(label, action, shown_text(t, row, name), LONGEST[column], placeholder)

        own = [
            box(column, own_field(t, column), row.get(column) or self._say(f"hint_{column}"))
            for column in LONGEST
        ]
        other = [box(column, other_field(t, column)) for column in LONGEST]
        summary = h("summary", self._say("other_language"))
        return [own, h("details.n-fold-out", summary, h(".stack", other))]

    def _type(self, card: Card) -> Child:
        types = self._options("type", (*TYPES, VICTIM))
        label = self._say("type")
        return field(label, chips(label, "card_type", types, [card.type]), self._say("type_note"))

    def _edges(self, card: Card) -> Child:
        is_victim = card.type == VICTIM
        techniques = TECHNIQUES if is_victim else (*TECHNIQUES, ANY)
        return [
            not is_victim and self._switches("left", techniques, card.left),
            self._switches("right", techniques, card.right, self._say("edges_note")),
        ]

    def _marks(self, card: Card) -> Child:
        t = self._shell.t
        return [self._switches("marks", MARKS, [*faces.shown_marks(card)]), _marks_legend(t)]

    def _effects(self, card: Card) -> Child:
        t = self._shell.t
        own = [
            button(
                [faces.effect(word), glyph("close")],
                f"card_remove_effect {index}",
                kind="small",
                aria_label=self._say("remove_effect", effect=faces.term(word)),
            )
            for index, word in enumerate(card.effects)
        ]
        buttons = (
            h(
                "button",
                faces.named_sign("effects", word, t),
                type="button",
                data_act=f"card_add_effect {word}",
            )
            for word in EFFECTS
        )
        listed = h(".n-editor-effects", own or h("p.note", self._say("no_effects")))
        return [
            field(self._say("own_effects"), listed),
            field(self._say("add_effect"), h(".chips", buttons)),
            _effects_legend(t),
        ]

    def _switches(
        self, column: str, words: Iterable[str], on: Sequence[str], note: Child = ""
    ) -> Html:
        label = self._say(column)
        options = self._options(column, words)
        return field(label, chips(label, f"card_toggle {column}", options, on), note)

    def _options(self, column: str, words: Iterable[str]) -> list[tuple[str, Child]]:
        return [(word, faces.named_sign(column, word, self._shell.t)) for word in words]

    def _foot(self) -> Html:
        work = self._work
        return h(
            ".n-editor-foot",
            self._step("back", "previous_card", -1),
            glyph_button("undo", self._say("undo"), "undo", disabled=not work.can_undo),
            button(self._say("copy_card"), "card_copy", kind="small"),
            button(self._say("delete_card"), "card_delete", kind="small danger"),
            self._step("next", "next_card", 1),
        )

    def _step(self, sign: str, label: str, by: int) -> Html:
        among = self._among if self._card_id in self._among else [self._card_id]
        at = among.index(self._card_id) + by
        is_past_the_end = not 0 <= at < len(among)
        action = f"card_step {self._card_id if is_past_the_end else among[at]}"
        return glyph_button(sign, self._say(label), action, id=label, disabled=is_past_the_end)

    def _say(self, key: str, /, **values: object) -> str:
        return self._shell.t(f"noir.studio.{key}", **values)


@cache
def _marks_legend(t: Translator) -> Html:
    return h("ul.n-legend", [mark_legend(word, Rules.of({}), t) for word in MARKS])


@cache
def _effects_legend(t: Translator) -> Html:
    return h("ul.n-legend", [effect_legend(word, t) for word in EFFECTS])
