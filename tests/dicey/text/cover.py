MESSAGES = {
    "title": ("Dicey", "ダイシー"),
    "short": ("Dicey", "ダイシー"),
    "subtitle": ("Twelve coins", "12枚のコイン"),
    "blurb": ("The largest coin wins.", "いちばん大きいコインが勝ちます。"),
    "credit": ("Made up for the tests.", "テストのために作ったゲームです。"),
}
