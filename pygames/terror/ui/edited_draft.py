"""A draft of 24 while it is edited: its options, and what was refused at each."""

from __future__ import annotations

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.kit.house_rules import with_rule
from pygames.kit.rule_sets import RuleSet
from pygames.terror.game import GAME
from pygames.terror.options import HERO, HIGHEST, OPTIONS, Rules, cards_in, cards_text

#: The options that are rows of cards, and what a card of each can show.
CARD_ROWS = {"suit_values": range(1, HIGHEST + 1), "action_cards": range(HERO + 1)}


class EditedDraft:
    def __init__(self, draft: RuleSet) -> None:
        self.draft = draft
        #: Why the last change to an option was not made, and the text that was typed for it.
        self.refusals: dict[str, Message] = {}
        self.typed: dict[str, str] = {}
        #: The cards in the order shown, unsorted so that a card stays under the finger changing it.
        self.rows = {name: list(getattr(self.rules, name)) for name in CARD_ROWS}

    @property
    def rules(self) -> Rules:
        return Rules.of(self.draft.rules)

    def value(self, name: str) -> Value:
        return OPTIONS.complete(self.draft.rules)[name]

    def new_cards(self, name: str) -> list[bool]:
        """For each card of a row, whether draft 14 lacks it."""
        usual = list(cards_in(str(OPTIONS.defaults[name])))
        found = []
        for card in self.rows[name]:
            found.append(card not in usual)
            if card in usual:
                usual.remove(card)
        return found

    def put(self, name: str, text: str) -> None:
        if not self._accepts(name, text):
            self.typed[name] = text
        elif name in CARD_ROWS:
            self.rows[name] = list(getattr(self.rules, name))

    def put_card(self, name: str, index: int, card: int) -> None:
        row = list(self.rows[name])
        row[index] = card
        if self._accepts(name, cards_text(row)):
            self.rows[name] = row

    def _accepts(self, name: str, text: str) -> bool:
        self.typed.pop(name, None)
        try:
            self.draft = self.draft._replace(rules=with_rule(GAME, self.draft.rules, name, text))
        except RecordError as error:
            why = error.message.values.get("why")
            self.refusals[name] = why if isinstance(why, Message) else error.message
            return False
        self.refusals.pop(name, None)
        return True
