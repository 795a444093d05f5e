"""The tab in which a deck gets its title, its texts and its cover."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.messages import Translator
from pygames.core.reading import clean_name
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, chips, field
from pygames.noir.decks.rows import cards_of
from pygames.noir.decks.story import ENDINGS, LONGEST, TINTS, TOLD, tint_of, told
from pygames.noir.studio import edits
from pygames.noir.studio.emblem_picker import EmblemPicker
from pygames.noir.studio.tab import EditCard, Tab
from pygames.noir.studio.text_fields import other_field, own_field, shown_text, text_field
from pygames.noir.studio.workbench import Workbench
from pygames.noir.ui.art import deck_cover, tint_class


class StoryTab(Tab):
    def __init__(self, shell: Shell, work: Workbench, edit_card: EditCard) -> None:
        super().__init__(shell, work, edit_card)
        self._emblems = EmblemPicker("cover_emblem")

    def actions(self) -> Actions:
        return {
            **self._emblems.actions(),
            "story_text": self.on_text,
            "tint": lambda tint: self.work.change(edits.with_story(self.work.deck, {"tint": tint})),
            "choose_emblem": lambda: self.shell.open_sheet(self._emblem_sheet),
            "cover_emblem": self.on_emblem,
        }

    def on_text(self, part: str, typed: str) -> None:
        deck = self.work.deck
        text = clean_name(typed)
        parts = {part: text} if part == "author" else edits.rewritten(deck.story, part, text)
        self.work.change(edits.with_story(deck, parts), typing=part)

    def on_emblem(self, emblem: str = "") -> None:
        self.work.change(edits.with_story(self.work.deck, {"emblem": emblem}))
        self.shell.close_sheet()

    def _emblem_sheet(self) -> Sheet:
        picker = self._emblems.draw(self.t, self.work.deck.story.get("emblem", ""))
        return Sheet(self.t("noir.studio.choose_emblem"), h(".stack.n-emblem-sheet", picker))

    def draw(self) -> Child:
        t = self.t
        other = [self._field(part, other_field) for part in TOLD]
        texts = h(
            ".stack",
            self._field("introduction", own_field),
            h("h2", t("noir.studio.endings")),
            h("p.note", t("noir.studio.endings_note")),
            [self._field(f"ending_{ending}", own_field) for ending in ENDINGS],
            h(
                "details.n-fold-out",
                h("summary", t("noir.studio.other_language")),
                h(".stack", other),
            ),
        )
        return h(".n-story-form", self._cover(), texts)

    def _cover(self) -> Html:
        t = self.t
        story = self.work.deck.story
        author = story.get("author", "")
        label = t("noir.studio.tint")
        tints = [
            (tint, [h("span.n-swatch", cls=tint_class(tint)), t(f"noir.studio.tint_{tint}")])
            for tint in TINTS
        ]
        return h(
            ".stack",
            deck_cover(cards_of((), story), t),
            self._field("title", own_field),
            text_field(t("noir.studio.author"), "story_text author", author, LONGEST["author"]),
            field(label, chips(label, "tint", tints, [tint_of(story)])),
            button(t("noir.studio.choose_emblem"), "choose_emblem", kind="small"),
        )

    def _field(self, part: str, in_language: Callable[[Translator, str], str]) -> Html:
        t = self.t
        story = self.work.deck.story
        name = in_language(t, part)
        # The grey text is what a player reads while the field is empty.
        placeholder = told(story, part, t) if in_language is own_field else ""
        label = t(f"noir.studio.story_{part}")
        text = shown_text(t, story, name)
        return text_field(label, f"story_text {name}", text, TOLD[part], placeholder)
