from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "24: Resonating Terror",
        "24 −共鳴するテロル−",
    ),
    "short": (
        "24",
        "24",
    ),
    "subtitle": (
        "Resonating Terror",
        "共鳴するテロル",
    ),
    "blurb": (
        "Secret bids and risky dice. 3–5 detectives, bots or friends.",
        "読み合いとダイスの刑事ドラマ。3〜5人、ボットとも友だちとも。",
    ),
    "season": (
        "Season {season} of {seasons}",
        "シーズン{season}/{seasons}",
    ),
    "credit": (
        "The game is the work of the designer who publishes at ash.jp/~md. This version follows draft 14 of those rules. Where the draft leaves room, the reading is ours.",
        "ash.jp/~md でルールを公開している方の作品です。このデジタル版は草案14に基づいており、解釈の分かれる箇所は独自に判断しています。",
    ),
    "editor": (
        "The draft editor for 24",
        "「24」の草案エディター",
    ),
    "editor_note": (
        "Change the cards, dice and rules, and print them.",
        "カードやルールを変えて試し、印刷できます。",
    ),
    "draft_draft14": (
        "Original",
        "オリジナル",
    ),
    "draft_even": (
        "Earlier recommendation",
        "以前のおすすめ",
    ),
    "saved_draft": (
        "“{name}”",
        "「{name}」",
    ),
    "more_changes": (
        "{change}, and {count} more {count:change|changes}",
        "{change}（ほか{count}件の変更）",
    ),
    "seasons": (
        "{count} {count:season|seasons}",
        "{count}シーズン",
    ),
    "dummies": (
        "{count} {count:dummy|dummies}",
        "ダミー{count}人",
    ),
    "draft_fair": (
        "Recommended",
        "おすすめ",
    ),
    "real_cards": (
        "With real cards",
        "実物のカードで",
    ),
    "companion": (
        "Follow the game",
        "進行アシスタント",
    ),
    "companion_note": (
        "Tap in what is turned over. The phone shows who wins what, and keeps the score.",
        "めくったカードを入力すると、順位や獲得カードを表示し、得点も記録します。",
    ),
    "score_sheet": (
        "Only the score",
        "得点計算だけ",
    ),
    "score_sheet_note": (
        "Tap in the cards that everybody has at the end. The phone adds them up.",
        "最後に手元にあるカードを入力すると、得点を計算します。",
    ),
}
