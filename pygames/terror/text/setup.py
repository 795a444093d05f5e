from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "pitch": (
        "Five attacks at once, and 24 hours to spend. Outguess the rest of the squad, and decide what a case is worth dying for.",
        "同時に起きた5つのテロ。使える時間は24時間。仲間の手を読み、命を懸ける事件を見極めろ。",
    ),
    "squad": (
        "The squad",
        "捜査班",
    ),
    "mode": (
        "Who plays",
        "遊び方",
    ),
    "bots": (
        "Against bots",
        "ボットと対戦",
    ),
    "friends": (
        "Pass the phone",
        "1台をみんなで",
    ),
    "seats": (
        "Number of seats",
        "人数",
    ),
    "count": (
        "{count} seats",
        "{count}人",
    ),
    "detective": (
        "Seat {seat}: detective",
        "席{seat}の刑事",
    ),
    "player": (
        "Seat {seat}: played by",
        "席{seat}の担当",
    ),
    "name": (
        "Seat {seat}: name",
        "席{seat}の名前",
    ),
    "name_hint": (
        "Name (optional)",
        "名前（省略可）",
    ),
    "person": (
        "Person",
        "プレイヤー",
    ),
    "bot": (
        "{level} bot",
        "ボット：{level}",
    ),
    "hints": (
        "Hints",
        "ヒント",
    ),
    "on": (
        "On",
        "あり",
    ),
    "off": (
        "Off",
        "なし",
    ),
    "preset": (
        "Rule set",
        "ルールセット",
    ),
    "show_rules": (
        "Edit rule by rule",
        "個別に変更する",
    ),
    "hide_rules": (
        "Hide the rules",
        "個別の設定を閉じる",
    ),
    "start": (
        "Start the game",
        "捜査開始",
    ),
}
