from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "loses": (
        "This loses the game: {why}.",
        "この手で敗北します（{why}）。",
    ),
    "may_lose": (
        "{chance}% to lose the game: {why}.",
        "{chance}%の確率で敗北します（{why}）。",
    ),
    "by_madness": (
        "madness takes you",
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
        "This solves the mystery!",
        "これで謎が解けます！",
    ),
    "new_victim": (
        "Brings {count} new {count:victim|victims}",
        "新たな犠牲者が{count}人出る",
    ),
    "hand_full": (
        "Your hand is full: you will discard one",
        "手札があふれるので1枚捨てる",
    ),
    "thrown": (
        "Discards {name}",
        "「{name}」を捨てる",
    ),
    "puzzle_thrown": (
        "Throws away a puzzle: {name}.",
        "パズルピース「{name}」を手放します。",
    ),
    "puzzles_buried": (
        "Leaves {count} needed {count:puzzle|puzzles} behind: {name}.",
        "必要なパズルピース{count}枚（{name}）を逃します。",
    ),
    "clock": (
        "Time goes to {count}/{limit}",
        "時間切れが{count}/{limit}に",
    ),
    "expert": (
        "Uses up the expert",
        "専門家を使い切る",
    ),
    "expert_key": (
        "Uses up the expert for the lock",
        "錠を開けるのに専門家を使い切る",
    ),
    "key_spent": (
        "Spends a key",
        "鍵を1本使う",
    ),
    "checks": (
        "{count} sanity {count:check|checks}: {chance}% risk of madness",
        "正気度チェック{count}回：狂気の確率{chance}%",
    ),
    "checks_past_deck": (
        "{count} sanity checks: at least {chance}% risk of madness",
        "正気度チェック{count}回：狂気の確率{chance}%以上",
    ),
    "new_type": (
        "New type: {count} in all",
        "{count}種類目",
    ),
    "picture": (
        "Big picture: {count}/{needed}",
        "全体像は{count}/{needed}に",
    ),
    "bonus": (
        "Six types: a card back from madness",
        "6種類：狂気から1枚戻せる",
    ),
    "haunting": (
        "Haunted: a sanity check, {chance}% risk of madness",
        "憑依：正気度チェック（狂気の確率{chance}%）",
    ),
}
