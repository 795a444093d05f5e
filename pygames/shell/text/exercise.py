from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "hint": (
        "Hint: {move}",
        "ヒント：{move}",
    ),
    "hint_cost": (
        "A hint shows the next move. The puzzle will still count as solved, but not as flawless.",
        "ヒントは次の一手を示します。解けば「正解」にはなりますが、「ノーミス」の印は付きません。",
    ),
    "no_way": (
        "Start over with the button at the top, because no sure win is left from here.",
        "ここから確実に勝つ手順はありません。上のボタンで最初からやり直しましょう。",
    ),
}
