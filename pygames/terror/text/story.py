from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "result": (
        "{place}, with {points} {points:point|points}",
        "{place}・{points}点",
    ),
    "points": (
        "{points} {points:point|points}",
        "{points}点",
    ),
    "best_moment": (
        "Your best moment",
        "あなたの名場面",
    ),
    "best_bid": (
        "Your strongest bid",
        "あなたの最大の勝負",
    ),
    "where": (
        "{attack}, season {season}",
        "シーズン{season}・{attack}",
    ),
    "arrest": (
        "You arrested the mastermind {card}. Your Stand had his suit, so he could not escape.",
        "黒幕（{card}）を逮捕しました。スタンドに同じスートがあり、逃走を許しませんでした。",
    ),
    "long_shot": (
        "Your throw added {gain} power, though the chance of that much was only {figure}. You came {place} and took {card}.",
        "確率{figure}の賭けに成功し、捜査力を{gain}上げました。{place}に入り、{card}を獲得しました。",
    ),
    "scene_stealer": (
        "You were {figure} power behind, but you were the lone hero. You came 1st and took {card}.",
        "捜査力{figure}の差を、ただ一人のヒーロータイムで覆しました。1位で{card}を獲得しました。",
    ),
    "photo_finish": (
        "You came 1st by just {figure} power, and took {card}.",
        "わずか捜査力{figure}の差で1位になり、{card}を獲得しました。",
    ),
    "tiebreak": (
        "You were level on power, and came 1st on the tiebreak. You took {card}.",
        "捜査力で並び、タイブレークで1位になりました。{card}を獲得しました。",
    ),
    "lone_hero": (
        "You alone played Hero Time. You came 1st and took {card}.",
        "ヒーロータイムを出したのはあなただけでした。1位で{card}を獲得しました。",
    ),
    "prize": (
        "You came {place} with {power} power, and took {card}. You kept no bigger prize.",
        "捜査力{power}で{place}に入り、{card}を獲得しました。手元に残った中で最高点のカードです。",
    ),
    "martyr": (
        "You died a martyr in the line of duty. That earned you {figure} {figure:point|points}.",
        "最後まで現場に立ち、殉職しました。その功績で{figure}点を得ました。",
    ),
    "set": (
        "You built a set of {count} cards. It added {figure} points to your score.",
        "{count}枚のセットを完成させ、ボーナス{figure}点を得ました。",
    ),
    "lead": (
        "You were alone in the lead after {figure} of the {count} incidents. These were your cards the last time.",
        "全{count}事件のうち{figure}事件を単独首位で終えました。最後に首位だったときのカードです。",
    ),
    "prize_escaped": (
        "You came {place} and caught the mastermind {card}, though he later escaped.",
        "{place}に入って黒幕（{card}）を追い詰めましたが、のちに逃げられました。",
    ),
    "prize_discarded": (
        "You came {place} and took {card}, though you gave it up when you fell.",
        "{place}に入って{card}を獲得しましたが、倒れたときに手放しました。",
    ),
    "dead_heat": (
        "You took no prize in this game. But here you were in a dead heat for {place}, and earned an assist.",
        "事件カードは取れませんでしたが、ここでは{place}同着でアシストを得ました。",
    ),
    "no_prize": (
        "You took no prize in this game. Here you reached {power} power, and it was not enough.",
        "今回は事件カードを取れませんでした。ここでは捜査力{power}を出しましたが、届きませんでした。",
    ),
    "near": (
        "Only {points} {points:point|points} behind",
        "わずか{points}点差",
    ),
    "gap": (
        "{points} points behind",
        "{points}点差",
    ),
    "scores": (
        "The winning score was {best}, and yours was {own}.",
        "首位は{best}点、あなたは{own}点でした。",
    ),
    "worst_season": (
        "You lost the most ground in season {season}, where {who} outscored you by {points}.",
        "いちばん響いたのはシーズン{season}で、{who}の得点があなたを{points}点上回りました。",
    ),
    "if_escaped": (
        "The mastermind {card} escaped in season {season}. Had you kept him, {outcome}.",
        "シーズン{season}で黒幕（{card}）に逃げられました。逮捕できていれば、{outcome}。",
    ),
    "if_discarded": (
        "You gave up {card} when you fell in season {season}. Had you kept it, {outcome}.",
        "シーズン{season}で倒れ、{card}を手放しました。手放さずに済んでいれば、{outcome}。",
    ),
    "if_swap": (
        "{who} beat you by {margin} power at {place} in the last season. With your two prizes swapped, {outcome}.",
        "最終シーズンの{place}で、{who}に捜査力{margin}の差で敗れました。獲得したカードが逆なら、{outcome}。",
    ),
    "if_swap_level": (
        "{who} beat you on the tiebreak at {place} in the last season. With your two prizes swapped, {outcome}.",
        "最終シーズンの{place}で、{who}にタイブレークで敗れました。獲得したカードが逆なら、{outcome}。",
    ),
    "if_short_set": (
        "This set was one card short. With {card} in it, {outcome}.",
        "あと1枚でセットが完成するところでした。{card}があれば、{outcome}。",
    ),
    "if_one_card": (
        "Even the lowest prize is worth {value}. With that much more, {outcome}.",
        "いちばん低い事件カード1枚分の{value}点があれば、{outcome}。",
    ),
    "win": (
        "you would have won",
        "あなたの勝ちでした",
    ),
    "draw": (
        "you would have shared the win",
        "同点で首位でした",
    ),
}
