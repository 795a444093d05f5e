from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "preset_easy": (
        "Easy",
        "やさしい",
    ),
    "preset_normal": (
        "Normal",
        "ふつう",
    ),
    "preset_veteran": (
        "Veteran",
        "ベテラン",
    ),
    "preset_nightmare": (
        "Nightmare",
        "悪夢",
    ),
    "victims": (
        "Victims",
        "犠牲者の数",
    ),
    "victims_note": (
        "How many victims a game has, counting those at the start. You lose when one more is due.",
        "最初の事件の分を含めた、犠牲者の数です。これを超えて犠牲者が出ると敗北です。",
    ),
    "puzzles": (
        "Pieces to win",
        "勝利に必要なピース",
    ),
    "puzzles_note": (
        "You win when the big picture has this many different types of piece.",
        "全体像にピースがこの種類数だけそろうと勝利です。",
    ),
    "madness_limit": (
        "Madness limit",
        "狂気の限界",
    ),
    "madness_limit_note": (
        "You lose if a turn ends with this many cards in the madness area.",
        "ターン終了時に狂気エリアがこの枚数以上だと敗北です。",
    ),
    "time_limit": (
        "Time limit",
        "時間切れの限界",
    ),
    "time_limit_note": (
        "A new victim is found if a turn ends with this many cards in the time area.",
        "ターン終了時に時間切れ置き場がこの枚数以上だと、新たな犠牲者が出ます。",
    ),
    "keys_spent": (
        "Keys",
        "鍵",
    ),
    "keys_spent_note": (
        "Whether a lock uses up the key that opens it.",
        "錠を開けた鍵を使い切るかどうかを決めます。",
    ),
    "keys_spent_false": (
        "one opens every lock",
        "1本ですべての錠が開く",
    ),
    "keys_spent_true": (
        "one for each lock",
        "錠1つにつき1本",
    ),
    "long_case": (
        "Safe length of a case",
        "深入りの基準枚数",
    ),
    "long_case_note": (
        "Each clue beyond this many in one case costs a sanity check. 0 means no limit.",
        "1つの事件でこの枚数を超えて置くたびに、正気度チェックを行います。0は制限なしです。",
    ),
    "preset_custom": (
        "Custom",
        "カスタム",
    ),
    "expert": (
        "The expert",
        "専門家",
    ),
    "expert_note": (
        "Whether you have an expert, who opens a lock or swaps a card once a game.",
        "ゲーム中に1回、錠を開けるかカードを交換してくれる専門家がいるかどうかを決めます。",
    ),
    "expert_true": (
        "helps once",
        "1回頼れる",
    ),
    "expert_false": (
        "away",
        "不在",
    ),
    "first_cases": (
        "Cases at the start",
        "最初の事件の数",
    ),
    "first_cases_note": (
        "How many of the victims are found before the first turn.",
        "最初のターンの前に見つかっている犠牲者の数です。",
    ),
    "hand_limit": (
        "Hand size",
        "手札の上限",
    ),
    "hand_limit_note": (
        "How many cards you are dealt, and may hold.",
        "最初に配られ、持っておける手札の枚数です。",
    ),
    "leads": (
        "Leads in sight",
        "列の枚数",
    ),
    "leads_note": (
        "How many leads you can see, counting the first. With fewer, you cannot plan as far ahead.",
        "先頭を含めて、列に並ぶ手がかりの枚数です。少ないほど先が読めません。",
    ),
}
