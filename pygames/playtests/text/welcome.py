from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Playtest",
        "テストプレイ",
    ),
    "intro": (
        "You are asked to try this draft of {game}.",
        "『{game}』の草案のテストプレイをお願いします。",
    ),
    "play": (
        "Play",
        "遊ぶ",
    ),
    "none_played": (
        "No game of it has been played here yet. After one, you can send it to the designer from this page. Nothing is sent by itself.",
        "この端末ではまだ遊んでいません。遊んだあと、このページから作者に送れます。自動で送信されることはありません。",
    ),
    "your_games": (
        "Your games",
        "遊んだゲーム",
    ),
    "played": (
        "{count} {count:game|games} of it {count:has|have} been played here.",
        "この端末で{count}ゲーム遊びました。",
    ),
    "send": (
        "Send to the designer",
        "作者に送る",
    ),
    "on_home_page": (
        "Playtest of {game}",
        "『{game}』のテストプレイ",
    ),
    "dismiss": (
        "Dismiss “{name}”",
        "「{name}」をホームから外す",
    ),
    "dismissed": (
        "The playtest is off the home page. Its games are kept, and its link brings it back.",
        "テストプレイをホームから外しました。遊んだゲームは残っています。リンクを開けば元に戻ります。",
    ),
    "how_to_flag": (
        "If something strikes you during a game, open the menu and choose “{flag}”.",
        "ゲーム中に気になる場面があれば、メニューの「{flag}」を選んでください。",
    ),
}
