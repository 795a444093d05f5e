from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "people_won": (
        "People won with {points} points ({count} {count:game|games}).",
        "人間の勝者の得点は平均{points}点でした（{count}ゲーム）。",
    ),
    "bots_need": (
        "Bots need {points} to win.",
        "ボットの勝者は平均{points}点です。",
    ),
    "throws": (
        "Throwing, when a challenge is allowed",
        "チャレンジできるときにダイスを振る割合",
    ),
    "both_dice": (
        "Taking both dice, when throwing",
        "チャレンジで両方のダイスを振る割合",
    ),
    "dies": (
        "Dying a martyr",
        "殉職する割合",
    ),
    "hero_first": (
        "Opening a season with Hero Time",
        "ヒーロータイムを1枚目に出す割合",
    ),
    "best_first": (
        "Opening a season with the highest card",
        "最大の数字のカードを1枚目に出す割合",
    ),
    "stand": (
        "Sending a card to Stand",
        "カードをスタンドに置く割合",
    ),
    "winners_had": (
        "The winners, people or bots, had {points} points ({count} {count:game|games}).",
        "勝者（人間またはボット）の得点は{points}点でした（{count}ゲーム）。",
    ),
}
