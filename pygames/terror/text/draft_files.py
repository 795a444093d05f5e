from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "open": (
        "Open a file",
        "ファイルを開く",
    ),
    "save": (
        "Save as a file",
        "ファイルに保存",
    ),
    "opened": (
        "“{name}” is open.",
        "「{name}」を開きました。",
    ),
    "refused": (
        "“{name}” was not opened. {why}",
        "「{name}」は開けませんでした。{why}",
    ),
    "is_game": (
        "It is the record of a game, not a draft. Use “Import a game” in “History and backup”.",
        "草案ではなくゲームの記録です。「履歴とバックアップ」の「ゲームを読み込む」を使ってください。",
    ),
    "is_backup": (
        "It is a backup, not a draft. Use “Restore a backup” in “History and backup”.",
        "草案ではなくバックアップです。「履歴とバックアップ」の「バックアップから復元」を使ってください。",
    ),
    "is_spreadsheet": (
        "It is a spreadsheet, not a draft. If it is a deck, load it where you choose that game’s deck.",
        "草案ではなく表計算のファイルです。デッキなら、そのゲームのデッキを選ぶ画面で読み込んでください。",
    ),
    "no_rules": (
        "It is not a draft: it has no field “rules”.",
        "項目「rules」がないため、草案のファイルではありません。",
    ),
    "too_long": (
        "Its {what} has {count} characters, and the limit is {most}.",
        "{what}が{count}文字あり、上限の{most}文字を超えています。",
    ),
}
