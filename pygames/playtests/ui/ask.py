"""``#/<game>/ask/<packed draft>``: the designer writes a request, and gets its link and code."""

from __future__ import annotations

from functools import partial

from pygames import registry
from pygames.core.record import LONGEST_RULES_NAME
from pygames.kit.html import Child, Html, h
from pygames.kit.qr_code import qr_code
from pygames.kit.reach import reach_of
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import (
    button,
    field,
    glyph,
    link_button,
    page,
    panel,
    text_area,
    text_input,
)
from pygames.playtests.request import LONGEST_MESSAGE, LONGEST_QUESTION
from pygames.playtests.request_form import RequestForm


class AskScreen(Screen):
    def __init__(self, shell: Shell, game: str, packed: str) -> None:
        super().__init__(shell)
        self.theme = game
        self._manifest = registry.manifest(game)
        self._draft = RuleSet.unpacked(self._manifest.game(), packed) if packed else RuleSet()
        self._form = RequestForm(shell, game, self._draft)

    @property
    def _link(self) -> str:
        return self.shell.device.link(self._form.request().route)

    def title(self) -> str:
        return self.t("playtests.ask.title")

    def draw(self) -> Html:
        t = self.t
        content = (
            panel(self._draft.name or t("playtests.ask.this_draft"), self._fields()),
            panel(t("playtests.ask.hand_out"), self._hand_out()),
            panel(
                t("playtests.ask.afterwards"),
                h("p", t("playtests.ask.how_games_return")),
                h(".actions", link_button(t("playtests.ask.to_lab"), "/lab/playtests")),
            ),
        )
        editor = f"{self._manifest.editor_route}/{self._draft.packed()}"
        return page(t, self.title(), h(".playtest-ask", content), back=editor)

    def _fields(self) -> Child:
        t = self.t
        form = self._form
        name = text_input(
            t("playtests.ask.name"), "name", form.name, maxlength=LONGEST_RULES_NAME, data_live=True
        )
        message = text_area(
            t("playtests.ask.message"),
            "message",
            form.message,
            rows=3,
            maxlength=LONGEST_MESSAGE,
            data_live=True,
        )
        questions = (
            text_input(
                t("playtests.ask.question", number=index + 1),
                f"question {index}",
                question,
                placeholder=t("playtests.ask.question", number=index + 1),
                maxlength=LONGEST_QUESTION,
                data_live=True,
            )
            for index, question in enumerate(form.questions)
        )
        return [
            not self._draft.name and field(t("playtests.ask.name"), name),
            field(
                t("playtests.ask.message"),
                message,
                t("playtests.ask.message_note", most=LONGEST_MESSAGE),
            ),
            field(
                t("playtests.ask.questions"),
                h(".stack", questions),
                t("playtests.ask.questions_note", most=LONGEST_QUESTION),
            ),
        ]

    def _hand_out(self) -> Child:
        t = self.t
        if not self._form.name:
            return h("p", t("playtests.ask.needs_name"))
        link = self._link
        can_share = self.shell.device.can_share_links()
        reach = reach_of(link)
        return [
            reach != "anywhere" and h("p.caution", t(f"kit.common.link_only_{reach}")),
            qr_code(link, t("playtests.ask.qr_code")),
            h(
                ".actions",
                can_share and button([glyph("share"), t("playtests.ask.share")], "share"),
                button([glyph("copy"), t("playtests.ask.copy")], "copy", kind="primary"),
            ),
            h("p.playtest-link.note", link, data_playtest=link),
            h("p.note", t("playtests.ask.link_note")),
            h(
                ".actions",
                link_button(
                    t("playtests.ask.print"),
                    f"{self._manifest.print_route}/{self._draft.packed()}",
                    kind="small",
                ),
            ),
        ]

    def actions(self) -> Actions:
        form = self._form
        return {
            "name": form.set_name,
            "message": form.set_message,
            "question": lambda index, typed: form.set_question(int(index), typed),
            "copy": lambda: self.shell.share(self._link),
            "share": self.on_share,
        }

    def on_share(self) -> None:
        link = self._link
        sentence = self.t("playtests.ask.please_play", name=self._form.name)
        self.shell.device.share_link(link, sentence, failed=partial(self.shell.share, link))
