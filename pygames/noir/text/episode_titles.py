from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "episode_1": (
        "A Dry Drowning",
        "陸の溺死者",
    ),
    "episode_2": (
        "The Locksmith",
        "錠前屋",
    ),
    "episode_3": (
        "Before the Tide",
        "満潮まで",
    ),
    "episode_4": (
        "The East Ward",
        "東病棟",
    ),
    "episode_5": (
        "Pruitt’s Night Off",
        "プルイットの休日",
    ),
    "episode_6": (
        "Four Funerals",
        "四つの葬式",
    ),
    "episode_7": (
        "Empty Pockets",
        "空のポケット",
    ),
    "episode_8": (
        "Keys of Coral",
        "珊瑚の鍵",
    ),
    "episode_9": (
        "Too Deep",
        "深入り",
    ),
    "episode_10": (
        "The Clapper",
        "鐘の舌",
    ),
    "episode_11": (
        "River Fog",
        "川霧",
    ),
    "episode_12": (
        "The Tuning Fork",
        "音叉",
    ),
    "episode_13": (
        "A Cold Pipe",
        "冷えたパイプ",
    ),
    "episode_14": (
        "One Good Arm",
        "片腕",
    ),
    "episode_15": (
        "Twelve Nights",
        "十二夜",
    ),
    "episode_16": (
        "Sister Agnes",
        "修道女アグネス",
    ),
    "episode_17": (
        "The Whole Score",
        "総譜",
    ),
    "episode_18": (
        "A Full House",
        "満員の安置所",
    ),
    "episode_19": (
        "The Rehearsal",
        "総稽古",
    ),
    "episode_20": (
        "The Spring Tide",
        "大潮",
    ),
    "episode_21": (
        "It Talks!",
        "映画がしゃべる",
    ),
    "episode_22": (
        "The Preview",
        "試写会",
    ),
    "episode_23": (
        "House Lights Down",
        "場内暗転",
    ),
    "episode_24": (
        "Without a Sound",
        "音のない男",
    ),
    "episode_25": (
        "The Night Express",
        "夜行急行",
    ),
    "episode_26": (
        "The Vault",
        "フィルム倉庫",
    ),
    "episode_27": (
        "A Walk-on Part",
        "端役",
    ),
    "episode_28": (
        "Lilian’s Close-up",
        "リリアンの大写し",
    ),
    "episode_29": (
        "Continuity",
        "つなぎ目",
    ),
    "episode_30": (
        "The Last Reel",
        "最後の一巻",
    ),
}
