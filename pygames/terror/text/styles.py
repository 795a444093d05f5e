from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "bluffer": (
        "bluffer",
        "食わせ者",
    ),
    "show_off": (
        "show-off",
        "目立ちたがり",
    ),
    "gambler": (
        "gambler",
        "勝負師",
    ),
    "worrier": (
        "worrier",
        "心配性",
    ),
    "glory_seeker": (
        "glory seeker",
        "英雄志願",
    ),
    "last_minute_martyr": (
        "last-minute martyr",
        "最終事件で殉職狙い",
    ),
}
