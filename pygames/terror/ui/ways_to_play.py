"""The ways to play that a playtest's page offers."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.playtesting import WayToPlay
from pygames.terror.ui.real_card_tiles import real_card_tiles


def ways_to_play(t: Translator) -> dict[str, WayToPlay]:
    companion, score = (
        WayToPlay(t("terror.playtest.real_cards", tool=tile.title), tile.detail)
        for tile in real_card_tiles(t)
    )
    return {
        "alone": WayToPlay(t("terror.setup.bots"), t("terror.playtest.alone_note")),
        "one_phone": WayToPlay(t("terror.setup.friends"), t("terror.playtest.one_phone_note")),
        "phone_each": WayToPlay(t("terror.setup.phone_each"), t("terror.playtest.phone_each_note")),
        "companion": companion,
        "score": score,
    }
