from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "bluffer": (
        "bluffer",
        "だまし屋",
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
        "死にたがり",
    ),
    "last_minute_martyr": (
        "last-minute martyr",
        "最終事件で殉職狙い",
    ),
}
