from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "The Morning Siren",
        "日刊サイレン",
    ),
    "extra": (
        "EXTRA",
        "号外",
    ),
    "strap": (
        "The longest night is over",
        "長い一夜、ついに明ける",
    ),
    "no_winner": (
        "Honours even",
        "決着つかず",
    ),
    "draw": (
        "{count} detectives level on {points}",
        "刑事{count}人が{points}点で並ぶ",
    ),
    "posthumous": (
        "Dies on duty, and wins the day",
        "殉職、そして最高殊勲",
    ),
    "narrow": (
        "Takes the case by {points} {points:point|points}",
        "わずか{points}点差、激戦を制す",
    ),
    "comeback": (
        "Storms back from {points} behind",
        "{points}点差からの大逆転",
    ),
    "rout": (
        "Runs away with it by {points} points",
        "{points}点差の独走、他を圧倒",
    ),
    "plain": (
        "Cracks the case, {points} points clear",
        "事件解決、{points}点差で首位",
    ),
    "foot": (
        "24: Resonating Terror · unofficial version",
        "２４ −共鳴するテロル−（非公式版）",
    ),
    "place": (
        "{place} {who} {points}",
        "{place} {who} {points}点",
    ),
    "label": (
        "A newspaper’s front page. {name}: {story}. {places}.",
        "新聞の一面。{name}、{story}。{places}。",
    ),
}
