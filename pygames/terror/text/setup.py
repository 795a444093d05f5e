from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "pitch": (
        "Five attacks at once, and {hours} hours to spend. Outguess the rest of the squad, and decide what a case is worth dying for.",
        "同時に起きた5つのテロ。使える時間は{hours}時間。仲間の手を読み、命を懸ける事件を見極めろ。",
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
    "phone_each": (
        "Play with a phone each",
        "1人1台で遊ぶ",
    ),
    "role": (
        "Detective",
        "刑事",
    ),
    "seats": (
        "Number of players",
        "人数",
    ),
    "count": (
        "{count} players",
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
    "start": (
        "Start the game",
        "捜査開始",
    ),
    "dummies": (
        "Dummies",
        "ダミー",
    ),
    "no_dummy": (
        "None",
        "なし",
    ),
    "dummy_count": (
        "{count} {count:dummy|dummies}",
        "{count}人",
    ),
    "length": (
        "Length",
        "ゲームの長さ",
    ),
    "full": (
        "Three seasons",
        "3シーズン",
    ),
    "quick": (
        "Quick (two)",
        "クイック（2シーズン）",
    ),
    "edit": (
        "Edit as a draft",
        "草案として編集する",
    ),
}
