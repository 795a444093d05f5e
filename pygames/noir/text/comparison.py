from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "then": (
        "Then: {move}",
        "その次：{move}",
    ),
    "at_discard": (
        "Turn {turn}: what to discard",
        "第{turn}ターン：捨てるカード",
    ),
    "at_take": (
        "Turn {turn}: what to take",
        "第{turn}ターン：取るカード",
    ),
    "at_shuffle": (
        "Turn {turn}: whether to shuffle",
        "第{turn}ターン：山札に戻すか",
    ),
    "at_advance": (
        "Turn {turn}: the next lead",
        "第{turn}ターン：先頭にする手がかり",
    ),
}
