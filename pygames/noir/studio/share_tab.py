"""The tab from which a deck is sent, saved as a file, printed or deleted."""

from __future__ import annotations

from functools import partial

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.reach import reach_of
from pygames.kit.screen import Actions, Answer, Dialog
from pygames.kit.widgets import button, glyph, link_button
from pygames.noir.decks.story import told
from pygames.noir.studio.tab import Tab
from pygames.noir.ui.deck_files import save_buttons, save_deck_file
from pygames.noir.ui.deck_routes import STUDIO, cover_route, own_print_route

#: Chat apps and mail programs may cut a longer link short.
LONGEST_LINK = 2500


class ShareTab(Tab):
    def actions(self) -> Actions:
        return {
            "copy_link": lambda: self.shell.share(self._link()),
            "share_link": self.on_share_link,
            "save_file": self.on_save_file,
            "delete_deck": self.on_delete_deck,
        }

    def _link(self) -> str:
        return self.shell.device.link(cover_route(self.work.deck))

    def _title(self) -> str:
        return told(self.work.deck.story, "title", self.t)

    def on_share_link(self) -> None:
        link = self._link()
        text = self._say("please_play", title=self._title())
        self.shell.device.share_link(link, text, failed=partial(self.shell.share, link))

    def on_save_file(self, extension: str) -> None:
        save_deck_file(self.shell, self.work.deck, self._title(), extension)

    def on_delete_deck(self) -> None:
        label = Message("noir.studio.delete_deck")
        text = Message("noir.studio.ask_delete_deck", title=self._title())
        self.shell.ask(Dialog(label, [text], [Answer(label, self._delete)], last="danger"))

    def _delete(self) -> None:
        self.work.delete()
        self.shell.go(STUDIO, replace=True)

    def draw(self) -> Child:
        delete = button(self._say("delete_deck"), "delete_deck", kind="small danger")
        if not self.work.deck.is_playable:
            return [h("p.caution", self._say("finish_first")), h(".actions", delete)]
        printing = link_button(self._say("print"), own_print_route(self.work.name), kind="small")
        return [self._sending(), h(".actions", printing, delete)]

    def _sending(self) -> Child:
        link = self._link()
        count = len(self.work.deck.winnable)
        holds = self._say("holds_deals", count=count) if count else self._say("holds_no_deals")
        by_link, by_file = self._by_link(link), self._by_file()
        return [
            h("p", holds),
            (by_file, by_link) if len(link) > LONGEST_LINK else (by_link, by_file),
        ]

    def _by_link(self, link: str) -> Html:
        is_long = len(link) > LONGEST_LINK
        reach = reach_of(link)
        copy = [glyph("copy"), self._say("copy_link")]
        share = [glyph("share"), self._say("share_link")]
        return h(
            "section.stack",
            h("h2", self._say("by_link")),
            is_long and h("p.caution", self._say("link_is_long", count=len(link))),
            reach != "anywhere" and h("p.caution", self.t(f"kit.common.link_only_{reach}")),
            h(
                ".actions",
                button(copy, "copy_link", kind="" if is_long else "primary", data_link=link),
                self.shell.device.can_share_links() and button(share, "share_link"),
            ),
            h("p.note", self._say("link_note")),
        )

    def _by_file(self) -> Html:
        return h(
            "section.stack",
            h("h2", self._say("by_file")),
            h(".actions", save_buttons(self.shell, "save_file")),
            h("p.note", self._say("file_note")),
        )

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.studio.{key}", **values)
