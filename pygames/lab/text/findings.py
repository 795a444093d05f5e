from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "What it found",
        "わかったこと",
    ),
    "within": (
        "{title} ({where})",
        "{title}（{where}）",
    ),
    "plain": (
        "{what}: {figure}.",
        "{what}は{figure}です。",
    ),
    "under_both": (
        "{was} under {first} and {now} under {letter}",
        "{first}で{was}、{letter}で{now}",
    ),
    "from_even": (
        "{first}, and {other}",
        "{first}、{other}",
    ),
    "under_one": (
        "{now} under {letter}, where {was} is even",
        "{letter}で{now}（互角なら{was}）",
    ),
    "against_even": (
        "{now}, where {was} is even",
        "{now}（互角なら{was}）",
    ),
    "clear": (
        "{what}: {sides}, a clear difference of {change}.",
        "{what}は、{sides}となり、{change}の明確な差があります。",
    ),
    "small": (
        "{what}: {sides}, and no difference is larger than {bound}.",
        "{what}は、{sides}となり、差はあっても{bound}以内です。",
    ),
    "hint": (
        "{what}: {sides}, which looks like a difference, but it takes about {more} more deals to be sure.",
        "{what}は、{sides}と差がありそうですが、確かめるにはあと約{more}回の試行が必要です。",
    ),
    "open": (
        "{what}: {sides}, from too few games to tell; about {more} more deals should settle it.",
        "{what}は、{sides}ですが、試行回数が足りず、判断にはあと約{more}回が必要です。",
    ),
}
