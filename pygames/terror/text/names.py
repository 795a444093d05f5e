from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "card": (
        "{suit} {value}",
        "{suit}の{value}",
    ),
    "suit_R": (
        "Bombing",
        "爆弾テロ",
    ),
    "suit_B": (
        "Hijacking",
        "ハイジャック",
    ),
    "suit_G": (
        "Bioterror",
        "バイオテロ",
    ),
    "suit_Y": (
        "Gunfight",
        "銃撃戦",
    ),
    "suit_P": (
        "Siege",
        "立て籠もり",
    ),
    "suit_W": (
        "Assassination",
        "要人暗殺",
    ),
    "scotch": (
        "Scotch",
        "スコッチ",
    ),
    "wolf": (
        "Wolf",
        "ウルフ",
    ),
    "hibachi": (
        "Hibachi",
        "ヒバチ",
    ),
    "lloyd": (
        "Lloyd",
        "ロイド",
    ),
    "dokaben": (
        "Dokaben",
        "ドカベン",
    ),
    "hero": (
        "Hero Time",
        "ヒーロータイム",
    ),
    "assist": (
        "Assist",
        "アシスト",
    ),
    "stand": (
        "Stand",
        "スタンド",
    ),
    "coop": (
        "Coop",
        "コープ",
    ),
    "unset": (
        "Unset",
        "未セット",
    ),
    "casualty": (
        "Casualty",
        "死傷",
    ),
    "martyr": (
        "Martyr",
        "殉職",
    ),
    "face_down": (
        "face down",
        "裏向き",
    ),
    "die_green": (
        "green die",
        "緑のダイス",
    ),
    "die_red": (
        "red die",
        "赤のダイス",
    ),
    "dice_pass": (
        "Pass",
        "パス",
    ),
    "dice_green": (
        "Green",
        "緑",
    ),
    "dice_red": (
        "Red",
        "赤",
    ),
    "dice_both": (
        "Both",
        "両方",
    ),
    "place_1": (
        "1st",
        "1位",
    ),
    "place_2": (
        "2nd",
        "2位",
    ),
    "place_3": (
        "3rd",
        "3位",
    ),
    "place_4": (
        "4th",
        "4位",
    ),
    "place_5": (
        "5th",
        "5位",
    ),
    "none": (
        "none",
        "なし",
    ),
    "dummy": (
        "Dummy",
        "ダミー",
    ),
    "nth_dummy": (
        "Dummy {number}",
        "ダミー{number}",
    ),
    "site_1": (
        "the harbour",
        "港",
    ),
    "attack_1": (
        "{what} at the harbour",
        "港で{what}",
    ),
    "site_2": (
        "the station",
        "中央駅",
    ),
    "attack_2": (
        "{what} at the station",
        "中央駅で{what}",
    ),
    "site_3": (
        "the bridge",
        "大橋",
    ),
    "attack_3": (
        "{what} on the bridge",
        "大橋で{what}",
    ),
    "site_4": (
        "the tower",
        "電波塔",
    ),
    "attack_4": (
        "{what} at the tower",
        "電波塔で{what}",
    ),
    "site_5": (
        "the airport",
        "空港",
    ),
    "attack_5": (
        "{what} at the airport",
        "空港で{what}",
    ),
    "threat": (
        "Threat",
        "犯行予告",
    ),
}
