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
    """The form is saved at each change. It follows the draft's name when the rules change."""

    def __init__(self, shell: Shell, game: str, draft: NamedRules) -> None:
        self._shell = shell
        self._game = game
        self._draft = draft
        checksum = crc32(json.dumps(sorted(draft.rules.items())).encode())
        #: A draft without a name is known by its rules.
        self._key = draft.name or f"#{checksum:08x}"
        form = self._saved_form()
        self.name: str = form.get("name", clean_rules_name(draft.name))
        self.message: str = form.get("message", "")
        self.questions: list[str] = form.get("questions", [""] * MOST_QUESTIONS)

    def _saved_forms(self) -> dict[str, dict[str, Any]]:
        return self._shell.autosaved(f"ask:{self._game}") or {}

    def _saved_form(self) -> dict[str, Any]:
        forms = self._saved_forms()
        if self._key in forms or not self._draft.name:
            return forms.get(self._key, {})
        # The draft may since have been saved under the name that it was given here.
        return next((form for form in forms.values() if form["name"] == self._draft.name), {})

    def _save(self) -> None:
        form = {"name": self.name, "message": self.message, "questions": self.questions}
        self._shell.autosave(f"ask:{self._game}", self._saved_forms() | {self._key: form})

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
