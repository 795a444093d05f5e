from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "board": (
        "Board",
        "盤面",
    ),
    "own_cards": (
        "Your own cards",
        "自分のカード",
    ),
    "track": (
        "Power track",
        "捜査力トラック",
    ),
    "tied": (
        "={place}",
        "{place}同着",
    ),
    "barred": (
        "No dice",
        "振れない",
    ),
    "passed": (
        "Pass",
        "パス",
    ),
    "absent": (
        "Out",
        "欠場",
    ),
    "damage": (
        "damage {damage} of {limit}",
        "ダメージ{damage}／{limit}",
    ),
    "clash": (
        "Clash",
        "バッティング",
    ),
    "dead_heat": (
        "Dead heat",
        "同着",
    ),
    "arrest": (
        "Arrested",
        "逮捕",
    ),
    "escape": (
        "Escaped",
        "逃走",
    ),
    "martyr_bonus": (
        "{who} +{bonus}",
        "{who}　＋{bonus}点",
    ),
    "case_closed": (
        "Case closed",
        "捜査終了",
    ),
    "the_count": (
        "The final count",
        "最終決算",
    ),
    "missed": (
        "Miss",
        "失敗",
    ),
    "to_succeed": (
        "{need}+ to succeed",
        "{need}以上で成功",
    ),
}
