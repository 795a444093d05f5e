"""What lies over every screen: a sheet, a passing notice, and lasting banners."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.screen import Dialog, Sheet
from pygames.kit.widgets import button, glyph_button, link_button


def sheet(t: Translator, content: Sheet) -> Html:
    close = glyph_button("close", t("kit.common.close"), "close_sheet", data_escape=True)
    return h(
        ".sheet-layer",
        h(".sheet-shade", data_act="close_sheet"),
        h(
            ".sheet",
            h(".sheet-head", h("h2", content.title, id="sheet-title"), close),
            h(".sheet-body", content.body, tabindex=0),
            role="dialog",
            aria_modal=True,
            aria_labelledby="sheet-title",
            tabindex=-1,
        ),
    )


def dialog(t: Translator, asked: Dialog) -> Sheet:
    *others, last = (t(answer.label) for answer in asked.answers)
    play = "answer" if asked.last == "primary" else None
    answers = h(
        ".actions",
        not others and button(t("kit.common.cancel"), "close_sheet"),
        (button(label, f"answer {index}") for index, label in enumerate(others)),
        button(last, f"answer {len(others)}", kind=asked.last, data_play=play),
    )
    return Sheet(
        t(asked.title), h(".stack", (h("p", t(text)) for text in asked.paragraphs), answers)
    )


def notice(t: Translator, message: Message) -> Html:
    close = glyph_button("close", t("kit.common.close"), "close_notice")
    return h("aside.notice", h("p", t(message)), close, aria_label=t("shell.app.notice"))


def storage_banner(t: Translator) -> Html:
    action = link_button(t("shell.app.rescue"), "/history", kind="small")
    return _banner(t, "shell.app.troubled", action, "storage")


def update_banner(t: Translator) -> Html:
    action = button(t("shell.app.update"), "update", kind="small")
    return _banner(t, "shell.app.update_ready", action, "update")


def _banner(t: Translator, key: str, action: Html, name: str) -> Html:
    close = glyph_button("close", t("kit.common.close"), f"close_banner {name}")
    return h("aside.banner", h("p", t(key)), action, close, aria_label=t(key))


def text_to_copy(t: Translator, text: str) -> Sheet:
    box = h("textarea", text, readonly=True, rows=5, aria_label=t("shell.app.copy"))
    return Sheet(t("shell.app.copy"), h(".stack", h("p", t("shell.app.copy_by_hand")), box))
