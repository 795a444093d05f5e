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
        "tied {place}",
        "{place}同着",
    ),
    "out_of_reach": (
        "Cannot reach a prize",
        "2位以内に届かない",
    ),
    "death": (
        "Dying a martyr, for {bonus} {bonus:point|points}",
        "殉職（{bonus}点を獲得）",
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
    "no_better": (
        "Wins no better place",
        "順位は上がらない",
    ),
    "holds": (
        "Helps to hold your place",
        "順位を守りやすくなる",
    ),
    "adds": (
        "May add {power} power",
        "捜査力+{power}",
    ),
    "adds_between": (
        "May add {least}–{most} power",
        "捜査力+{least}〜{most}",
    ),
    "hope": (
        "{chance} for {place}",
        "{chance}で{place}",
    ),
    "placed_so_far": (
        "You are {place} so far",
        "今のところ{place}",
    ),
    "placed_final": (
        "You finish {place}",
        "{place}で確定",
    ),
    "no_prize_so_far": (
        "No prize as it stands",
        "今のままでは獲得なし",
    ),
    "no_prize_final": (
        "You win no prize",
        "獲得なし",
    ),
    "risk_damage": (
        "{chance} risk of {damage} damage",
        "{chance}で{damage}ダメージ",
    ),
    "risk_damage_up_to": (
        "{chance} risk of up to {damage} damage",
        "{chance}で最大{damage}ダメージ",
    ),
    "risk_casualty": (
        "{chance} risk that you become a casualty",
        "{chance}で死傷する",
    ),
    "risk_death": (
        "{chance}: you die a martyr, and gain {bonus} {bonus:point|points}",
        "{chance}で殉職（+{bonus}点）",
    ),
    "hope_to_tie": (
        "{chance} to tie",
        "{chance}で同着",
    ),
    "risk_absence": (
        "{chance} risk: a casualty, out for the season",
        "{chance}で死傷（欠場）",
    ),
}
