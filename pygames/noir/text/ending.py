from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title_won": (
        "You win",
        "あなたの勝利",
    ),
    "title_daily_won": (
        "Mystery solved",
        "謎は解けた",
    ),
    "title_madness": (
        "Lost to madness",
        "狂気に呑まれた",
    ),
    "title_victims": (
        "Too late",
        "手遅れだった",
    ),
    "title_leads": (
        "The trail is cold",
        "手がかりは絶えた",
    ),
    "title_resigned": (
        "You walk away",
        "捜査打ち切り",
    ),
    "why_won": (
        "You win: the big picture is complete.",
        "全体像が完成しました。あなたの勝利です。",
    ),
    "why_madness": (
        "You lose: the madness area reached its limit.",
        "狂気エリアが限界に達しました。あなたの敗北です。",
    ),
    "why_empty_deck": (
        "You lose: the deck ran out, with no victim left to draw.",
        "山札が尽き、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_time": (
        "You lose: time ran out, with no victim left to draw.",
        "時間切れになり、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_no_case": (
        "You lose: no case was open, with no victim left to draw.",
        "捜査中の事件がなくなり、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_leads": (
        "You lose: there is no lead left to follow.",
        "たどれる手がかりがなくなりました。あなたの敗北です。",
    ),
    "why_resigned": (
        "You gave up the investigation.",
        "あなたは捜査を断念しました。",
    ),
    "won_with_one": (
        "You won because you closed a case and kept its piece, which completed the big picture.",
        "事件を解決してピースを手に入れ、全体像を完成させたので、あなたの勝利です。",
    ),
    "won_with_many": (
        "You won because you kept pieces of {count} different types, which completed the big picture.",
        "{count}種類のピースを集めて全体像を完成させたので、あなたの勝利です。",
    ),
    "picture": (
        "The big picture: {count} of {places} {places:piece|pieces}",
        "全体像：ピース{places}枚中{count}枚",
    ),
    "missing": (
        "Missing",
        "未発見",
    ),
    "star_now": (
        "This game",
        "今回獲得",
    ),
    "star_earlier": (
        "Earlier",
        "獲得済み",
    ),
    "star_left": (
        "Not yet",
        "未獲得",
    ),
    "cases": (
        "Cases closed",
        "解決した事件",
    ),
    "turns": (
        "Turns",
        "ターン",
    ),
    "madness": (
        "Madness",
        "狂気",
    ),
    "deal": (
        "Deal no. {number}",
        "配札番号 {number}",
    ),
    "grade": (
        "Grade",
        "評価",
    ),
    "merit_turns": (
        "Within {turns} turns",
        "{turns}ターン以内",
    ),
    "merit_madness": (
        "Madness at most {madness}",
        "狂気{madness}枚以下",
    ),
    "merit_victims": (
        "A victim spared",
        "犠牲者の山を残す",
    ),
    "merit_expert": (
        "No expert used",
        "専門家を使わない",
    ),
    "came_near": (
        "You had at least {count} {count:type|types} of piece in the big picture or in open cases. Any win is a C or better.",
        "全体像と捜査中の事件に、ピースが{count}種類以上ありました。勝てば評価はC以上です。",
    ),
    "fell_short": (
        "For a D, get {count} {count:type|types} of piece into your cases or the big picture. Any win is a C or better.",
        "事件か全体像にピースを{count}種類置ければD、勝てばC以上です。",
    ),
    "slipped": (
        "Where it slipped",
        "勝負の分かれ目",
    ),
    "slipped_on": (
        "Where it slipped: turn {turn}",
        "勝負の分かれ目：第{turn}ターン",
    ),
    "searching": (
        "The coach is going through your moves…",
        "コーチがあなたの手を振り返っています…",
    ),
    "no_mistake_title": (
        "No move was to blame",
        "敗因となる手はありません",
    ),
    "no_mistake": (
        "The coach went through all your moves, and found none that cost you much of your chance to win.",
        "コーチがすべての手を調べましたが、勝率を大きく下げた手は見つかりませんでした。",
    ),
    "play_on": (
        "Play on from that turn",
        "そのターンから続ける",
    ),
}
