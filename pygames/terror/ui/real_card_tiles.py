"""The links to the two tools for real cards, which the home page and the set-up both show."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.screen import Tile
from pygames.terror.options import ID


def real_card_tiles(t: Translator) -> list[Tile]:
    return [
        Tile(f"/{ID}/companion", t("terror.cover.companion"), t("terror.cover.companion_note")),
        Tile(f"/{ID}/score", t("terror.cover.score_sheet"), t("terror.cover.score_sheet_note")),
    ]
