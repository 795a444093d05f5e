from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Your record",
        "戦績",
    ),
    "level": (
        "Level",
        "レベル",
    ),
    "played": (
        "Played",
        "回数",
    ),
    "won": (
        "Won",
        "勝利",
    ),
    "streak": (
        "Streak",
        "連勝中",
    ),
    "best_streak": (
        "Best streak",
        "最多連勝",
    ),
    "best_score": (
        "Best score",
        "最高得点",
    ),
    "assisted": (
        "assisted",
        "補助あり",
    ),
    "level_people": (
        "No bots",
        "対人戦",
    ),
    "tonight": (
        "Tonight’s standings",
        "今夜の順位表",
    ),
    "all_time": (
        "All-time standings",
        "通算の順位表",
    ),
    "name": (
        "Name",
        "名前",
    ),
    "points": (
        "Points",
        "合計点",
    ),
    "best_grade": (
        "Best grade",
        "最高評価",
    ),
    "and_others": (
        "and others",
        "ほか",
    ),
}
