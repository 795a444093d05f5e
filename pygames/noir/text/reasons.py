from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "wins": (
        "Closing this case completes the big picture.",
        "この事件を解決すれば、事件の全体像が完成します。",
    ),
    "banks": (
        "Closing this case brings the big picture to {shown} of {needed} types.",
        "この事件を解決すると、全体像が{needed}種類中{shown}種類になります。",
    ),
    "plays_puzzle": (
        "This puzzle is of a type that the big picture lacks.",
        "全体像にまだない種類のパズルピースを置けます。",
    ),
    "unlocks_puzzle": (
        "The expert opens a puzzle of a type that the big picture lacks.",
        "専門家の鍵で、全体像にまだない種類のパズルピースを置けます。",
    ),
    "fetches_puzzle": (
        "This gets you a puzzle of a type that the big picture lacks.",
        "全体像にまだない種類のパズルピースが手札に入ります。",
    ),
    "plan_wins": (
        "This starts a plan that wins within {turns} turns, counting this one.",
        "このターンを含めて{turns}ターン以内に勝てる手順の第一歩です。",
    ),
    "plan_may_win": (
        "This starts a plan that wins within {turns} turns, if your sanity holds.",
        "正気を保てれば{turns}ターン以内に勝てる手順の第一歩です。",
    ),
    "plan_plays_it": (
        "The best plan found plays this card {turns} {turns:turn|turns} from now.",
        "読んだ中で最善の手順では、このカードを{turns}ターン後に置きます。",
    ),
    "plan_plays_it_now": (
        "The best plan found plays this card at once.",
        "読んだ中で最善の手順では、このカードをすぐに置きます。",
    ),
    "plan_plays_puzzle": (
        "This starts a plan that plays a missing puzzle {turns} {turns:turn|turns} from now.",
        "足りないパズルピースを{turns}ターン後に置く手順の第一歩です。",
    ),
    "plan_banks": (
        "This starts a plan that adds to the big picture before these leads run out.",
        "今の手がかりの列が尽きる前に全体像を進める手順の第一歩です。",
    ),
    "no_way_out": (
        "No plan was found that outlasts these leads, so this is a last try.",
        "今の手がかりの列を乗り切る手順が見つからないため、最後の望みをかけた一手です。",
    ),
    "heals": (
        "This clue lets you take a card out of the madness area.",
        "この手がかりの効果で、狂気エリアのカードを1枚減らせます。",
    ),
    "delays": (
        "This clue lets you take a card out of the time area.",
        "この手がかりの効果で、時間切れ置き場のカードを1枚減らせます。",
    ),
    "adds_key": (
        "This gives the case a key, which puzzles need.",
        "パズルピースを置くのに必要な鍵が、この事件に加わります。",
    ),
    "adds_type": (
        "This adds a type that the case lacks, making {count}.",
        "この事件にない種類が加わり、{count}種類になります。",
    ),
    "frees_puzzle": (
        "The case will still show this type when its puzzle goes to the big picture.",
        "同じ種類のパズルピースを全体像に移しても、この種類が事件に残るようになります。",
    ),
    "plays_clock": (
        "Playing this lead keeps its clock out of the time area.",
        "この手がかりを置けば、時計マークで時間が進むのを防げます。",
    ),
    "holds_clock": (
        "Taking this lead keeps its clock out of the time area.",
        "この手がかりを手札に取れば、時計マークで時間が進むのを防げます。",
    ),
    "room_in_hand": (
        "Your hand has room, so this lead can be kept without a discard.",
        "手札に空きがあるので、何も捨てずにこの手がかりを取っておけます。",
    ),
    "six_types": (
        "This case shows all six types, so closing it lets you take a card out of the madness area.",
        "6種類そろっているので、解決すれば狂気エリアのカードを1枚減らせます。",
    ),
    "fits_nowhere": (
        "No case takes this lead as it is, and with no clock it costs no time.",
        "この手がかりはそのままではどの事件にも置けず、時計マークもないので捨てても時間は進みません。",
    ),
    "free_pass": (
        "Nothing weighed did better than waiting, and this lead has no clock.",
        "待つよりよい手が見つからず、この手がかりには時計マークもありません。",
    ),
    "least_missed": (
        "Despite its clock, this is the card that will be missed least.",
        "時計マークはありますが、手放してもいちばん惜しくないカードです。",
    ),
    "least_missed_no_clock": (
        "This card will be missed least, and it has no clock.",
        "手放してもいちばん惜しくないカードで、時計マークもありません。",
    ),
    "eases_madness": (
        "This takes a card out of the madness area.",
        "狂気エリアのカードが1枚減ります。",
    ),
    "eases_time": (
        "This takes a card out of the time area.",
        "時間切れ置き場のカードが1枚減ります。",
    ),
    "longer_deck": (
        "With {count} more {count:card|cards}, the deck lasts longer before it brings a victim.",
        "山札が{count}枚増え、山札切れで犠牲者が出るのを遅らせられます。",
    ),
    "best_now": (
        "Of the moves weighed, this one gains the most or costs the least right now.",
        "比べた手の中で、今いちばん得が大きい（損が小さい）手です。",
    ),
    "best_plan": (
        "Of the plans tried through the leads, the one that starts here leaves the best chance.",
        "手がかりの列を先読みした中では、この手がいちばん有望です。",
    ),
    "better_sequel": (
        "Both moves serve the same end, but the best plan found after this one leaves the better chance.",
        "どちらも狙いは同じですが、その先の手順まで読むと、こちらのほうが有望です。",
    ),
    "advances_a_fit": (
        "This lead fits a case, and will come next.",
        "事件に置ける手がかりを、次のターンに回せます。",
    ),
}
