"""``#/noir/deck/<packed deck>``: the cover of a deck from a link or a file, with Play and Keep.

A deal's number and rules may follow, as in a link to a deal of a built-in deck.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygames.core.messages import Message
from pygames.kit.decks import DECK
from pygames.kit.device import Signal
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.kit.widgets import button, link_button, page
from pygames.noir.decks import saved
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.decks.link import unpack_deck
from pygames.noir.decks.saved import SavedDeck
from pygames.noir.decks.story import told
from pygames.noir.game import GAME
from pygames.noir.options import ID, Rules
from pygames.noir.ui.art import deck_cover
from pygames.noir.ui.card_faces import card_image
from pygames.noir.ui.deals import one_of
from pygames.noir.ui.deck_routes import STUDIO, set_up_route, studio_route
from pygames.noir.ui.episode_parts import SMALL_LINK, tutorial_link
from pygames.noir.ui.links import read_link

_ROUTE = f"/{ID}/deck/"


class SharedDeckScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell, packed: str, deal: Sequence[str]) -> None:
        super().__init__(shell)
        self._deck = unpack_deck(packed)
        self._cards = self._deck.cards
        self._game = self._deck.record()
        if deal:
            linked = read_link(deal[0], deal[1:])
            self._game = replace(self._game, deal=linked.deal, rules=linked.rules)
        self._storage = shell.storage(ID)
        self._saved = saved.saved_decks(self._storage, shell.t)
        self._back = WayBack(shell, "/", at=_ROUTE, own=_ROUTE, origin=f"/{ID}/")

    def signal(self, signal: Signal) -> None:
        if signal == "storage":
            self._saved = saved.saved_decks(self._storage, self.t)

    def title(self) -> str:
        return told(self._deck.story, "title", self.t)

    def draw(self) -> Html:
        t = self.t
        cards = self._cards
        why = why_unwinnable(cards, Rules.of(self._game.rules))
        body = h(
            "div.n-page-body",
            h("p.n-flavour", told(cards.story, "introduction", t), dir="auto"),
            why is not None and h("p.caution", t("noir.deck_checks.not_with_these_rules", why=why)),
            self._ways_to_play(),
            self._keeping(),
            h("div.n-victims", [card_image(victim, t) for victim in cards.victims]),
            h("p.note", self._say("what", count=len(cards.clues))),
            h("div.n-small-links", tutorial_link(self.shell), self._rules_link()),
        )
        content = h("div.n-set-up", deck_cover(cards, t), body)
        return page(t, t("noir.cover.short"), content, back=self._back.route)

    def _rules_link(self) -> Html:
        return link_button(self.t("kit.common.rules"), f"/{ID}/rules", kind=SMALL_LINK)

    def _ways_to_play(self) -> Child:
        t = self.t
        game = self._game
        facts = changes_in_words(t, GAME, game.rules)
        if game.deal is not None:
            facts = [t("noir.cover.deal", number=game.deal), *facts]
        label = [self._say("play"), bool(facts) and h("small", " · ".join(facts))]
        has_choice = game.deal is None and bool(self._deck.winnable)
        return [
            button(label, "play", kind="primary n-start", data_play="start"),
            has_choice and button(self._say("play_winnable"), "play_winnable", data_play="start"),
        ]

    def _keeping(self) -> Child:
        if not (kept := self._kept_copy()):
            return [button(self._say("keep"), "keep"), h("p.note", self._say("is_not_kept"))]
        links = (
            link_button(self._say("set_up"), set_up_route(kept.name)),
            link_button(self._say("edit"), studio_route(kept.name)),
        )
        is_saved = self._storage.is_saved(DECK, kept.name)
        status = self._say("is_kept") if is_saved else self.t("kit.common.not_saved")
        return [h("p.note", status, role="status"), h("div.actions", links)]

    def _kept_copy(self) -> SavedDeck | None:
        """Return the saved deck that has all that this one has."""
        copy = self._same_deck()
        lacks_deals = copy and self._deck.winnable and not copy.deck.winnable
        return None if lacks_deals else copy

    def _same_deck(self) -> SavedDeck | None:
        return next((each for each in self._saved if each.deck.is_same_as(self._deck)), None)

    def actions(self) -> Actions:
        return {"play": self.on_play, "play_winnable": self.on_play_winnable, "keep": self.on_keep}

    def on_play(self) -> None:
        self.shell.start(self._game)

    def on_play_winnable(self) -> None:
        self.shell.start(replace(self._game, deal=one_of(self.shell, self._deck.winnable)))

    def on_keep(self) -> None:
        namesakes = [each for each in self._saved if saved.has_same_title(each.deck, self._deck)]
        if same := self._same_deck():
            self._keep(same.name)
        elif namesakes:
            self._ask_about(namesakes[0])
        else:
            self._keep()

    def _ask_about(self, namesake: SavedDeck) -> None:
        answers = [
            Answer(Message("noir.shared_deck.replace"), partial(self._keep, namesake.name)),
            Answer(Message("noir.shared_deck.keep_both"), self._keep),
        ]
        text = Message("noir.shared_deck.namesake", title=namesake.label)
        self.shell.ask(Dialog(Message("noir.shared_deck.namesake_title"), [text], answers))

    def _keep(self, name: str = "") -> None:
        """Save the deck under this name, or else as a new one."""
        if name:
            saved.keep(self._storage, name, self._deck)
        else:
            name = saved.keep_as_new(self._storage, self._deck)
        self._saved = saved.saved_decks(self._storage, self.t)
        if not self._storage.is_saved(DECK, name):
            self.shell.notify(Message("kit.common.not_saved"), stays=True)
        # Whoever has opened a file goes on where they came from.
        if self._back.route.startswith(STUDIO):
            self.shell.go(studio_route(name), replace=True)
        elif self._back.route.startswith((f"/{ID}/new", f"/{ID}/decks")):
            self.shell.go(set_up_route(name), replace=True)

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.shared_deck.{key}", **values)
