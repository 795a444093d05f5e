from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "at_the_table": (
        "At the table",
        "プレイ環境",
    ),
    "language": (
        "Language",
        "言語",
    ),
    "browser_language": (
        "Same as the browser",
        "ブラウザに合わせる",
    ),
    "speed": (
        "Speed of play",
        "演出の速さ",
    ),
    "speed_note": (
        "A tap skips an animation at any speed.",
        "どの速さでも、タップで演出を飛ばせます。",
    ),
    "slow": (
        "Slow",
        "ゆっくり",
    ),
    "normal": (
        "Normal",
        "ふつう",
    ),
    "fast": (
        "Fast",
        "はやい",
    ),
    "sound": (
        "Sound",
        "効果音",
    ),
    "vibration": (
        "Vibration",
        "振動",
    ),
    "true": (
        "On",
        "オン",
    ),
    "false": (
        "Off",
        "オフ",
    ),
    "reduced_motion": (
        "Your device asks for less motion, so cards and dice do not move.",
        "端末の設定に合わせて、カードやダイスの動きを止めています。",
    ),
    "your_data": (
        "Your data",
        "データについて",
    ),
    "data_note": (
        "Games, statistics, decks, drafts, studies and settings stay in this browser. There is no account, and nothing is sent anywhere.",
        "ゲーム、戦績、デッキ、草案、調査、設定は、このブラウザの中だけに保存されます。アカウントは不要です。データが外部に送信されることもありません。",
    ),
    "voices": (
        "Characters’ lines",
        "キャラクターのセリフ",
    ),
    "auto_pass": (
        "Pass for me in 24",
        "『24』の自動パス",
    ),
    "auto_pass_note": (
        "When you play alone, the game goes on by itself if no throw can change the prizes and you have no reason to fall.",
        "1人プレイで、振っても獲得カードが変わらず、わざと倒れる理由もないときは、自動でパスします。",
    ),
}
