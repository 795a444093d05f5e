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
    "not_saved": (
        "This browser has no room for it, or lets the page store nothing, so it lasts only while this tab is open. To keep it, download a backup from History.",
        "ブラウザの容量が足りないか保存が許可されていないため、この内容はタブを閉じると失われます。残すには「履歴」でバックアップを保存してください。",
    ),
    "too_long_in_link": (
        "This link was not opened: it holds a {what} of {count} characters, and the limit is {most}.",
        "リンクを開けません。{what}が{count}文字あり、上限の{most}文字を超えています。",
    ),
    "other_games_rules": (
        "These rules are for the game “{game}”, not for “{expected}”.",
        "「{expected}」ではなく「{game}」というゲームのルールです。",
    ),
    "is_rule_set": (
        "This file is a draft of a game’s rules. Use “Open a file” in that game’s draft editor.",
        "このファイルはルールの草案です。そのゲームの草案エディターで「ファイルを開く」を使ってください。",
    ),
    "is_reply": (
        "This file holds the games of a playtest. Add it in the lab, under “Playtests”.",
        "このファイルはテストプレイの記録です。ラボの「テストプレイ」で追加してください。",
    ),
    "a_name": (
        "name",
        "名前",
    ),
    "a_note": (
        "note",
        "メモ",
    ),
    "stand_in": (
        "Bot for {name}",
        "代理ボット（{name}）",
    ),
    "and_then": (
        "{told} {more}",
        "{told}{more}",
    ),
    "your_move": (
        "Your move",
        "あなたの手",
    ),
    "better_move": (
        "Better move",
        "よりよい手",
    ),
    "more_options": (
        "More options",
        "詳細設定",
    ),
    "step_less": (
        "{what}: lower",
        "{what}：減らす",
    ),
    "step_more": (
        "{what}: higher",
        "{what}：増やす",
    ),
    "link_only_computer": (
        "This link works only on this computer. For friends, publish the site and make the link there.",
        "このリンクは、このパソコンの中でしか開けません。友だちに配るには、サイトを公開し、そこでリンクを作ってください。",
    ),
    "link_only_network": (
        "This link works only on your own network. For friends elsewhere, publish the site and make the link there.",
        "このリンクは、同じネットワークの中でしか開けません。離れた友だちに配るには、サイトを公開し、そこでリンクを作ってください。",
    ),
}
