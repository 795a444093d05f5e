from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "details": (
        "Odds",
        "確率",
    ),
    "title": (
        "The odds for {who}",
        "{who}のチャレンジ：確率表",
    ),
    "chance_of": (
        "Chance of",
        "結果",
    ),
    "nothing": (
        "Nothing",
        "獲得なし",
    ),
    "tied": (
        "Tied {place}",
        "{place}同着",
    ),
    "no_change": (
        "No throw can change your rank as things stand. You may still throw.",
        "今の状況では、振っても順位は変わりません（振ることはできます）。",
    ),
    "out_of_reach": (
        "No throw can reach 1st or 2nd. You may still throw.",
        "振っても2位以内には届きません（振ることはできます）。",
    ),
    "death": (
        "Martyr +{bonus}",
        "殉職+{bonus}",
    ),
    "success": (
        "Any success",
        "1個以上成功",
    ),
    "damage": (
        "Damage",
        "ダメージ",
    ),
    "dice": (
        "A die succeeds on {need} or more: green adds {green_power} power and red {red_power}. Otherwise green deals {green_damage} damage and red {red_damage}. A dead heat brings an assist in place of the card.",
        "{need}以上の目で成功。緑は捜査力＋{green_power}、赤は＋{red_power}。失敗すると緑は{green_damage}、赤は{red_damage}のダメージです。同着ならカードの代わりにアシストを得ます。",
    ),
    "later": (
        "Still to decide after you, and so able to change the places: {who}.",
        "このあと{who}がチャレンジできるため、順位はまだ動くことがあります。",
    ),
    "safe": (
        "Safe",
        "安全",
    ),
}
