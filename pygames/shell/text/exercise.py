from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "flawless": (
        "Solved, with no false step!",
        "正解！一手も間違えずに解きました。",
    ),
    "solved": (
        "Solved!",
        "正解！",
    ),
    "hint": (
        "Hint: {move}",
        "ヒント：{move}",
    ),
    "hint_cost": (
        "A hint shows the next move. This one will then count as solved, but not as flawless.",
        "ヒントは次の一手を示します。解けば「正解」にはなりますが、「ノーミス」の印は付きません。",
    ),
    "no_way": (
        "No sure way is left from here. Start over, with the button at the top.",
        "ここから確実に勝つ手順はありません。上のボタンで最初からやり直しましょう。",
    ),
}
