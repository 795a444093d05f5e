from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "thanks": (
        "Thank you for playtesting",
        "テストプレイへのご協力ありがとうございます",
    ),
    "answer": (
        "Answer a few questions",
        "質問に答える",
    ),
    "change": (
        "Change my answers",
        "回答を変更",
    ),
    "title": (
        "How was this game?",
        "ゲームの感想",
    ),
    "optional": (
        "Skip any question. Tap a number again to take it back.",
        "答えたい質問だけでかまいません。同じ数字をもう一度タップすると取り消せます。",
    ),
    "ask_fun": (
        "Was it fun?",
        "楽しかったですか？",
    ),
    "low_fun": (
        "Dull",
        "退屈だった",
    ),
    "high_fun": (
        "Great fun",
        "とても楽しかった",
    ),
    "ask_clear": (
        "Was it clear?",
        "わかりやすかったですか？",
    ),
    "low_clear": (
        "Confusing",
        "わかりにくかった",
    ),
    "high_clear": (
        "Very clear",
        "とてもわかりやすかった",
    ),
    "ask_fair": (
        "Was it fair?",
        "公平でしたか？",
    ),
    "low_fair": (
        "Unfair",
        "不公平だった",
    ),
    "high_fair": (
        "Very fair",
        "とても公平だった",
    ),
    "scale": (
        "{question} 1: {low}. 5: {high}.",
        "{question} 1は「{low}」、5は「{high}」",
    ),
    "done": (
        "Done",
        "完了",
    ),
    "flag": (
        "Flag this moment",
        "この場面に印を付ける",
    ),
    "note": (
        "What did you notice? (optional)",
        "気づいたこと（任意）",
    ),
    "flag_stays": (
        "The designer sees this moment and your note only if you send the game.",
        "この場面とメモが作者に届くのは、あなたがゲームを送ったときだけです。",
    ),
    "unflag": (
        "Remove the flag",
        "印を外す",
    ),
    "too_many_flags": (
        "A game can have {most} flags. You can remove some under “Send to the designer”.",
        "印は1ゲームに{most}個までです。「作者に送る」のページで外せます。",
    ),
}
