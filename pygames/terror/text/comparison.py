from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "at_first": (
        "Season {season}: the first cards",
        "シーズン{season}：1枚目の配置",
    ),
    "at_second": (
        "Season {season}: the second cards",
        "シーズン{season}：2枚目の配置",
    ),
    "at_challenge": (
        "Season {season}, incident {number}: the dice",
        "シーズン{season}・事件{number}：ダイス",
    ),
    "at_take": (
        "Season {season}, incident {number}: the prize",
        "シーズン{season}・事件{number}：取るカード",
    ),
    "at_discard": (
        "Season {season}, incident {number}: the discard",
        "シーズン{season}・事件{number}：手放すカード",
    ),
    "at_style": (
        "Season {season}: Stand or Coop",
        "シーズン{season}：スタンドかコープか",
    ),
    "placed": (
        "{card} on incident {number}",
        "事件{number}に{card}",
    ),
    "do_pass": (
        "Throw no dice.",
        "ダイスを振らない。",
    ),
    "do_green": (
        "Throw the green die.",
        "緑のダイスを振る。",
    ),
    "do_red": (
        "Throw the red die.",
        "赤のダイスを振る。",
    ),
    "do_both": (
        "Throw both dice.",
        "両方のダイスを振る。",
    ),
    "do_take": (
        "Take {card}.",
        "{card}を取る。",
    ),
    "do_discard": (
        "Give up {card}.",
        "{card}を手放す。",
    ),
    "do_style": (
        "Stand: {stand}. Coop: {coop}.",
        "スタンド：{stand}。コープ：{coop}。",
    ),
    "incident": (
        "Incident",
        "事件",
    ),
    "powers": (
        "Power",
        "捜査力",
    ),
    "held": (
        "Already set",
        "配置済み",
    ),
}
