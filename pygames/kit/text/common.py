from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "home": (
        "Home",
        "ホーム",
    ),
    "back": (
        "Back",
        "戻る",
    ),
    "close": (
        "Close",
        "閉じる",
    ),
    "cancel": (
        "Cancel",
        "キャンセル",
    ),
    "confirm": (
        "Confirm",
        "決定",
    ),
    "rules": (
        "Rules",
        "ルール",
    ),
    "tutorial": (
        "Learn by playing",
        "遊んで覚える",
    ),
    "house_rules": (
        "House rules",
        "ハウスルール",
    ),
    "label_value": (
        "{label}: {value}",
        "{label}：{value}",
    ),
    "text": (
        "{text}",
        "{text}",
    ),
    "level_random": (
        "Random",
        "ランダム",
    ),
    "level_easy": (
        "Easy",
        "やさしい",
    ),
    "level_normal": (
        "Normal",
        "ふつう",
    ),
    "level_hard": (
        "Hard",
        "つよい",
    ),
    "storage_full": (
        "This browser’s storage is full.",
        "ブラウザの保存容量がいっぱいです。",
    ),
    "storage_blocked": (
        "This browser does not let the page store anything.",
        "このブラウザではデータを保存できません。",
    ),
    "broken_rules_link": (
        "This link to a set of rules is cut short or mistyped.",
        "ルールへのリンクが途中で切れているか、間違っています。",
    ),
}
