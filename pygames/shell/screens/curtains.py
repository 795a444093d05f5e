"""What tells the people at one phone who may look at it."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.screen import Sheet
from pygames.kit.widgets import button, icon


class Player(NamedTuple):
    name: Message | str
    portrait: Html


def curtain(t: Translator, player: Player, *, passed: bool) -> Html:
    """Cover a secret decision. ``passed`` says that somebody else holds the phone."""
    return h(
        ".curtain",
        player.portrait,
        h(
            "h2",
            h("span", t("shell.play.pass_to" if passed else "shell.play.only_for")),
            h("strong", t("shell.play.holder", name=player.name)),
            tabindex=-1,
            data_focus=True,
        ),
        h("p", t("shell.play.look_away")),
        _lift(t, player),
    )


def before_a_peek(t: Translator, player: Player) -> Sheet:
    warning = h(".summons", player.portrait, h("p", t("shell.play.look", name=player.name)))
    answers = h(".actions", button(t("kit.common.cancel"), "close_sheet"), _lift(t, player))
    return Sheet(t("shell.play.peek"), h(".stack", warning, answers))


def _lift(t: Translator, player: Player) -> Html:
    return button(t("shell.play.lift", name=player.name), "lift", kind="primary", data_play="lift")


def pick_up(t: Translator, player: Player) -> Html:
    return h(".coach.summons", player.portrait, h("p", t("shell.play.pick_up", name=player.name)))


def put_down(t: Translator) -> Html:
    return h(
        ".curtain.for-all",
        icon("vibrating-smartphone"),
        h("h2", t("shell.play.put_down"), tabindex=-1, data_focus=True),
        h("p", t("shell.play.all_chosen")),
        button(t("shell.play.reveal"), "put_down", kind="primary", data_play="reveal"),
    )
