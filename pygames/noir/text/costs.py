from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "loses": (
        "This loses the game: {why}.",
        "この手で敗北します（{why}）。",
    ),
    "may_lose": (
        "This may lose the game ({chance}%): {why}.",
        "{chance}%の確率で敗北します（{why}）。",
    ),
    "by_madness": (
        "madness reaches its limit",
        "狂気が限界に達する",
    ),
    "by_empty_deck": (
        "the deck runs out, and no victim is left",
        "山札が尽き、犠牲者も残っていない",
    ),
    "by_time": (
        "time runs out, and no victim is left",
        "時間切れになり、犠牲者も残っていない",
    ),
    "by_no_case": (
        "no case is open, and no victim is left",
        "事件がなくなり、犠牲者も残っていない",
    ),
    "by_leads": (
        "the leads run out",
        "手がかりが尽きる",
    ),
    "wins": (
        "This wins the game!",
        "この手で勝利です！",
    ),
    "new_victim": (
        "Brings {count} new {count:victim|victims}",
        "新たな犠牲者が{count}人出る",
    ),
    "hand_full": (
        "Your hand is full, so you must discard a card",
        "手札がいっぱいなので1枚捨てる",
    ),
    "thrown": (
        "Discards {name}",
        "「{name}」を捨てる",
    ),
    "puzzle_thrown": (
        "You give up a piece: {name}.",
        "必要なピース「{name}」を手放します。",
    ),
    "puzzles_buried": (
        "This leaves behind {count} needed {count:piece|pieces}{count::|, including} {name}.",
        "必要なピースを{count}枚逃します（「{name}」{count:|など}）。",
    ),
    "clock": (
        "Time rises to {count}/{limit}",
        "時間切れが{count}/{limit}に増える",
    ),
    "expert": (
        "Uses up the expert",
        "専門家を使い切る",
    ),
    "expert_key": (
        "Uses up the expert to open the lock",
        "錠を開けるのに専門家を使い切る",
    ),
    "key_spent": (
        "Uses up a key",
        "鍵を1本使う",
    ),
    "checks": (
        "{count} sanity {count:check|checks}: madness may rise ({chance}%)",
        "正気度チェック{count}回：{chance}%で狂気が増える",
    ),
    "checks_past_deck": (
        "{count} sanity checks: madness may rise ({chance}% or more)",
        "正気度チェック{count}回：{chance}%以上で狂気が増える",
    ),
    "new_type": (
        "The case reaches {count} {count:type|types}",
        "手がかりが{count}種類になる",
    ),
    "picture": (
        "The big picture will have {count}/{needed}",
        "全体像は{count}/{needed}になる",
    ),
    "bonus": (
        "All six types: you may lower madness by 1",
        "6種類そろったので狂気を1減らせる",
    ),
    "haunting": (
        "The discard is haunted: madness may rise ({chance}%)",
        "憑依カードを捨てる：{chance}%で狂気が増える",
    ),
}
