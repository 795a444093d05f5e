"""``#/terror/print[/<packed draft>]``: the kit of a draft. Without one it is draft 14's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from pygames.kit.html import Child, Html
from pygames.kit.print_kit import PrintKit
from pygames.kit.printed_cards import CardFormat, PrintedCard
from pygames.kit.rule_sets import RuleSet, saved_rule_sets
from pygames.kit.screen import Actions, Shell
from pygames.terror.game import GAME
from pygames.terror.options import ID, OPTIONS, Rules
from pygames.terror.printing.aid import aid_page
from pygames.terror.printing.booklet import booklet
from pygames.terror.printing.box import BoxChoices, BoxList
from pygames.terror.printing.cards import box_cards
from pygames.terror.printing.colours import Inks
from pygames.terror.printing.draft_changes import changes_between
from pygames.terror.printing.shortages import Shortages
from pygames.terror.printing.track import track_page
from pygames.terror.ui.draft_names import draft_name

_AUTOSAVE = "print:box"


def kit_at(shell: Shell, packed: str) -> DraftKit:
    draft = RuleSet.unpacked(GAME, packed) if packed else RuleSet()
    if draft not in saved_rule_sets(shell.storage(ID)):
        draft.check_lengths()
    return DraftKit(shell, draft)


class DraftKit(PrintKit):
    # In this order, two-sided printing puts nothing that play needs on the back of another part.
    parts = ("rulebook", "track", "box", "aid")
    way_back = f"/{ID}/new"

    def __init__(self, shell: Shell, draft: RuleSet) -> None:
        super().__init__(shell)
        self._draft = draft
        self._rules = Rules.of(draft.rules)
        self._box = BoxChoices(**shell.autosaved(_AUTOSAVE) or {})
        self._shortages = Shortages(shell, draft.rules)

    @property
    def name(self) -> str:
        if self._draft.name:
            return self._draft.name
        if (preset := OPTIONS.preset_of(self._draft.rules)) in OPTIONS.offered_presets:
            return self.shell.t(f"terror.options.preset_{preset}")
        return draft_name(self.shell, self._draft.rules, "")

    @cached_property
    def route(self) -> str:
        return f"/{ID}/print/{self._draft.packed()}"

    def versions(self) -> Sequence[PrintKit]:
        presets = [RuleSet(rules=OPTIONS.presets[name]) for name in OPTIONS.offered_presets]
        drafts = (*presets, *saved_rule_sets(self.shell.storage(ID)))
        return [DraftKit(self.shell, draft) for draft in drafts]

    def cards(self, card_format: CardFormat) -> list[PrintedCard]:
        box = self._box
        return box_cards(self.shell.t, self._rules, card_format, box.assists, box.marker_sets)

    def changes_since(self, earlier: PrintKit) -> list[str]:
        assert isinstance(earlier, DraftKit)
        return changes_between(self.shell.t, earlier._draft.rules, self._draft.rules)

    def pages(self, part: str, card_format: CardFormat) -> list[Html]:
        t = self.shell.t
        match part:
            case "rulebook":
                link = self.shell.playtest_link(ID, self._draft, if_unnamed=self.name)
                return booklet(
                    t, self._draft._replace(name=self.name), self.cards(card_format), link
                )
            case "track":
                return [track_page(t, self._rules, Inks(card_format.saves_ink))]
            case "box":
                return [self._box_list(card_format).page()]
        return [aid_page(t, self._rules)]

    def _box_list(self, card_format: CardFormat) -> BoxList:
        cards = self.cards(card_format)
        return BoxList(self.shell.t, self._rules, self._box, cards, self._shortages)

    @property
    def choices(self) -> Mapping[str, object]:
        return {"box": self._box, "measured": self._shortages.of_assists(self._box.assists)}

    def panel(self, card_format: CardFormat) -> Child:
        return self._box_list(card_format).panel()

    def actions(self) -> Actions:
        return {"box": self.on_box}

    def on_box(self, name: str, typed: str) -> None:
        self._box = self._box.with_number(name, typed)
        self.shell.autosave(_AUTOSAVE, self._box._asdict())

    def enter(self) -> None:
        self._shortages.start()

    def leave(self) -> None:
        self._shortages.stop()
