from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "case_1": (
        "A Dry Drowning",
        "陸の溺死者",
    ),
    "case_2": (
        "The Locksmith",
        "錠前屋",
    ),
    "case_3": (
        "Before the Tide",
        "満潮まで",
    ),
    "case_4": (
        "The East Ward",
        "東病棟",
    ),
    "case_5": (
        "Pruitt’s Night Off",
        "プルイットの休日",
    ),
    "case_6": (
        "Four Funerals",
        "四つの葬式",
    ),
    "case_7": (
        "Empty Pockets",
        "空のポケット",
    ),
    "case_8": (
        "Keys of Coral",
        "珊瑚の鍵",
    ),
    "case_9": (
        "Too Deep",
        "深入り",
    ),
    "case_10": (
        "The Clapper",
        "鐘の舌",
    ),
    "case_11": (
        "River Fog",
        "川霧",
    ),
    "case_12": (
        "The Soprano’s Lesson",
        "歌姫のレッスン",
    ),
    "case_13": (
        "A Cold Pipe",
        "冷えたパイプ",
    ),
    "case_14": (
        "One Good Arm",
        "片腕",
    ),
    "case_15": (
        "Twelve Nights",
        "十二夜",
    ),
    "case_16": (
        "Sister Agnes",
        "修道女アグネス",
    ),
    "case_17": (
        "The Whole Score",
        "総譜",
    ),
    "case_18": (
        "A Full House",
        "満員の安置所",
    ),
    "case_19": (
        "The Rehearsal",
        "総稽古",
    ),
    "case_20": (
        "The Spring Tide",
        "大潮",
    ),
    "case_21": (
        "It Talks!",
        "映画がしゃべる",
    ),
    "case_22": (
        "The Preview",
        "試写会",
    ),
    "case_23": (
        "House Lights Down",
        "場内暗転",
    ),
    "case_24": (
        "Without a Sound",
        "音のない男",
    ),
    "case_25": (
        "The Night Express",
        "夜行急行",
    ),
    "case_26": (
        "The Vault",
        "フィルム倉庫",
    ),
    "case_27": (
        "A Walk-on Part",
        "端役",
    ),
    "case_28": (
        "Lilian’s Close-up",
        "リリアンの大写し",
    ),
    "case_29": (
        "Continuity",
        "つなぎ目",
    ),
    "case_30": (
        "The Last Reel",
        "最後の一巻",
    ),
}
