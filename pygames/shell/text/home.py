from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "pygames",
        "pygames",
    ),
    "tagline": (
        "Two tabletop games in your pocket",
        "ポケットに、ふたつの卓上ゲームを。",
    ),
    "learn": (
        "Learn to play",
        "遊んで覚える",
    ),
    "skip_tutorial": (
        "Play without the tutorial",
        "チュートリアルなしで遊ぶ",
    ),
    "tutorial": (
        "Tutorial",
        "チュートリアル",
    ),
    "play": (
        "Play",
        "遊ぶ",
    ),
    "go_on": (
        "Continue",
        "続きから",
    ),
    "new": (
        "New game",
        "新しいゲーム",
    ),
    "in_progress": (
        "Games in progress",
        "進行中のゲーム",
    ),
    "on_table": (
        "on the table",
        "プレイ中",
    ),
    "with_friends": (
        "Play {game} with friends",
        "友だちと『{game}』で遊ぶ",
    ),
    "with_friends_note": (
        "A phone each. Send a link.",
        "リンクを送って、1人1台で。",
    ),
    "hosting": (
        "You are hosting a table",
        "ホストとしてテーブルを開いています",
    ),
    "visiting": (
        "You have joined a table",
        "テーブルに参加しています",
    ),
    "parked": (
        "parked {when}",
        "{when}に中断",
    ),
    "resume": (
        "Resume",
        "再開",
    ),
    "resume_game": (
        "Resume {game}: {facts}",
        "{game}（{facts}）を再開",
    ),
    "more": (
        "More",
        "その他",
    ),
    "designers": (
        "For game designers",
        "ゲームを作る人へ",
    ),
    "lab_note": (
        "Let bots play many games, to see whether the rules are fair.",
        "ボットに何度も遊ばせて、ルールのバランスを調べます。",
    ),
    "restore": (
        "Restore a backup",
        "バックアップから復元",
    ),
    "lab": (
        "The lab",
        "ラボ",
    ),
    "history": (
        "History and backup",
        "履歴とバックアップ",
    ),
    "settings": (
        "Settings",
        "設定",
    ),
    "about": (
        "Credits",
        "クレジット",
    ),
    "offline_ready": (
        "Ready for offline play",
        "オフラインで遊べます",
    ),
    "install": (
        "Add to home screen",
        "ホーム画面に追加",
    ),
    "unofficial": (
        "Unofficial versions, made with respect for both games’ designers.",
        "どちらも非公式のデジタル版です。原作者の方々に敬意を込めて。",
    ),
    "today": (
        "Today in {game}",
        "今日の{game}",
    ),
    "real_cards": (
        "With real cards: {game}",
        "「{game}」を実物のカードで",
    ),
}
