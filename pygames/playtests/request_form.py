"""What a designer has typed for the playtest of one draft, and the request that it makes."""

from __future__ import annotations

import json
from typing import Any
from zlib import crc32

from pygames.core.messages import Message
from pygames.core.reading import clean_name
from pygames.core.record import LONGEST_RULES_NAME, clean_rules_name
from pygames.kit.rule_sets import check_length, clean_note
from pygames.kit.screen import NamedRules, Shell
from pygames.playtests.request import LONGEST_MESSAGE, LONGEST_QUESTION, MOST_QUESTIONS, Request

_TOO_LONG = "playtests.errors.too_long"


class RequestForm:
    """The form is saved at each change. Drafts with the same rules share one autosave."""

    def __init__(self, shell: Shell, game: str, draft: NamedRules) -> None:
        self._shell = shell
        self._game = game
        self._draft = draft
        checksum = crc32(json.dumps(sorted(draft.rules.items())).encode())
        self._autosave_name = f"ask:{game}:{checksum:08x}"
        form = self._saved_form()
        self.name: str = form.get("name", clean_rules_name(draft.name))
        self.message: str = form.get("message", "")
        self.questions: list[str] = form.get("questions", [""] * MOST_QUESTIONS)

    def _saved_form(self) -> dict[str, Any]:
        forms: dict[str, dict[str, Any]] = self._shell.autosaved(self._autosave_name) or {}
        if self._draft.name in forms:
            return forms[self._draft.name]
        # The draft may since have been saved under the name that it was given here.
        unnamed = forms.get("", {})
        return unnamed if unnamed.get("name") == self._draft.name else {}

    def _save(self) -> None:
        forms = self._shell.autosaved(self._autosave_name) or {}
        form = {"name": self.name, "message": self.message, "questions": self.questions}
        self._shell.autosave(self._autosave_name, forms | {self._draft.name: form})

    def set_name(self, typed: str) -> None:
        name = clean_name(typed)
        check_length(name, LONGEST_RULES_NAME, Message("kit.common.a_name"), _TOO_LONG)
        self.name = name
        self._save()

    def set_message(self, typed: str) -> None:
        message = clean_note(typed)
        check_length(message, LONGEST_MESSAGE, Message("playtests.errors.a_message"), _TOO_LONG)
        self.message = message
        self._save()

    def set_question(self, index: int, typed: str) -> None:
        question = clean_name(typed)
        check_length(question, LONGEST_QUESTION, Message("playtests.errors.a_question"), _TOO_LONG)
        self.questions[index] = question
        self._save()

    def request(self, *, if_unnamed: str = "") -> Request:
        """Return the request as a friend's device will read it, so that both have one id."""
        name = self.name or clean_rules_name(if_unnamed)
        typed = Request(self._game, name, self._draft.rules, self.message, tuple(self.questions))
        return Request.from_data(self._game, typed.to_data())
