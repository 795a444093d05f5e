from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "unreadable": (
        "Some saved data could not be read. It has been set aside unchanged, and you can download it from History.",
        "読み込めない保存データがありました。そのまま別に保管してあり、「履歴」からダウンロードできます。",
    ),
    "newer": (
        "Some saved data is from a newer release. It has been set aside unchanged, and you can download it from History.",
        "新しいバージョンで保存されたデータがありました。そのまま別に保管してあり、「履歴」からダウンロードできます。",
    ),
    "other_tab": (
        "Another tab has played on this table. Your game from this tab has been kept: find it in History.",
        "別のタブでゲームが進められました。このタブのゲームは「履歴」に残してあります。",
    ),
    "short_of_room": (
        "Storage is nearly full. Download a backup from History, then delete some old games, or studies in the lab.",
        "保存容量が残りわずかです。「履歴」でバックアップを取り、古いゲームやラボの調査を削除してください。",
    ),
    "gone": (
        "That game is no longer here. Another tab may have resumed or deleted it.",
        "そのゲームは見つかりません。別のタブで再開または削除された可能性があります。",
    ),
    "broken_link": (
        "This link is damaged or has been cut short. Ask for it again, or for the game as a file.",
        "リンクが壊れているか、途中で切れています。もう一度送ってもらうか、ファイルで受け取ってください。",
    ),
    "not_a_backup": (
        "This file is not a backup. For a single game, use “Import a game”.",
        "このファイルはバックアップではありません。1ゲーム分の記録なら「ゲームを読み込む」を使ってください。",
    ),
    "not_a_game": (
        "This file is a backup, not a single game. Use “Restore a backup”.",
        "このファイルはゲームの記録ではなくバックアップです。「バックアップから復元」を使ってください。",
    ),
    "bad_entry": (
        "Nothing was restored. Entry {number} of “{part}” cannot be read: {reason}",
        "復元を中止しました。「{part}」の{number}件目を読み込めません：{reason}",
    ),
    "bad_field": (
        "The field “{name}” cannot be “{value}”.",
        "項目「{name}」に「{value}」は指定できません。",
    ),
    "deck_missing": (
        "The deck that this game was played with is missing.",
        "このゲームで使ったデッキが見つかりません。",
    ),
}
