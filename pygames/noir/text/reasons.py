from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "wins": (
        "Closing this case completes the big picture, so you win.",
        "この事件を解決すれば、全体像が完成して勝利です。",
    ),
    "banks": (
        "Closing this case brings the big picture to {shown} of {needed} types.",
        "この事件を解決すると、全体像が{needed}種類中{shown}種類になります。",
    ),
    "plays_puzzle": (
        "The big picture still needs a piece of this type.",
        "全体像にまだない種類のピースを置けます。",
    ),
    "unlocks_puzzle": (
        "The expert unlocks a piece that the big picture still needs.",
        "専門家の鍵で、全体像にまだない種類のピースを置けます。",
    ),
    "fetches_puzzle": (
        "This gets you a piece that the big picture still needs.",
        "全体像にまだない種類のピースが手札に入ります。",
    ),
    "plan_wins": (
        "This starts a way to win within {turns} turns, counting this one.",
        "この手から始めれば、このターンを含めて{turns}ターン以内に勝てます。",
    ),
    "plan_may_win": (
        "This starts a way to win within {turns} turns, if the sanity checks go well.",
        "この手から始めれば、正気度チェック次第で{turns}ターン以内に勝てます。",
    ),
    "plan_plays_it": (
        "The idea is to play this card {turns} {turns:turn|turns} from now.",
        "このカードを{turns}ターン後に置くのが狙いです。",
    ),
    "plan_plays_it_now": (
        "The idea is to play this card right away.",
        "このカードをすぐに置くのが狙いです。",
    ),
    "plan_plays_puzzle": (
        "The idea is to play a piece that you need, {turns} {turns:turn|turns} from now.",
        "必要なピースを{turns}ターン後に置くのが狙いです。",
    ),
    "plan_banks": (
        "The idea is to add a piece to the big picture before these leads run out.",
        "今見えている手がかりが尽きる前に、全体像にピースを加えるのが狙いです。",
    ),
    "no_way_out": (
        "Every plan that was tried loses before these leads run out, so this is a last try.",
        "調べた手順はどれも、今の手がかりが尽きるまでに敗北します。最後の望みをかけた一手です。",
    ),
    "heals": (
        "This clue lets you lower madness by taking a card from the madness area.",
        "この手がかりの効果で、狂気エリアから1枚取って狂気を減らせます。",
    ),
    "delays": (
        "This clue lets you win back time by taking a card from the time area.",
        "この手がかりの効果で、時間切れ置き場から1枚取って時間を稼げます。",
    ),
    "adds_key": (
        "This gives the case a key. You need one to play a piece there.",
        "この事件に鍵が加わります。ピースを置くには鍵が必要です。",
    ),
    "adds_type": (
        "This brings the case to {count} {count:type|types}. A case needs five to close.",
        "この事件の手がかりが{count}種類になります。解決には5種類必要です。",
    ),
    "frees_puzzle": (
        "A piece that you keep does not count towards the five types. This is a spare of its type.",
        "全体像に加えるピースは、解決に必要な5種類に数えません。これは同じ種類の予備になります。",
    ),
    "plays_clock": (
        "This lead has a clock, so it costs time if you discard it. Playing it does not.",
        "この手がかりは時計マークつきで、捨てると時間が進みます。置けば進みません。",
    ),
    "holds_clock": (
        "This lead has a clock, so it costs time if you discard it. Taking it does not.",
        "この手がかりは時計マークつきで、捨てると時間が進みます。手札に取れば進みません。",
    ),
    "room_in_hand": (
        "Your hand has room, so you can keep this lead for later.",
        "手札に空きがあるので、何も捨てずにこの手がかりを取っておけます。",
    ),
    "six_types": (
        "This case has all six types, so closing it lets you lower madness by 1.",
        "6種類そろっているので、解決すれば狂気を1減らせます。",
    ),
    "fits_nowhere": (
        "This lead fits no case yet. It has no clock, so passing costs no time.",
        "この手がかりは、今はどの事件にも合いません。時計マークがないので、パスしても時間は進みません。",
    ),
    "free_pass": (
        "No better move was found. This lead has no clock, so passing costs no time.",
        "ほかによい手が見つかりません。時計マークがないので、パスしても時間は進みません。",
    ),
    "least_missed": (
        "You need this card least, even though its clock costs time.",
        "時計マークで時間は進みますが、いちばん手放しやすいカードです。",
    ),
    "least_missed_no_clock": (
        "You need this card least, and it has no clock.",
        "いちばん手放しやすいカードで、時計マークもありません。",
    ),
    "eases_madness": (
        "This lowers madness by 1.",
        "狂気が1減ります。",
    ),
    "eases_time": (
        "This lowers time by 1, which puts off the next victim.",
        "時間切れが1減り、次の犠牲者が出るのを遅らせられます。",
    ),
    "longer_deck": (
        "An empty deck brings a new victim. This adds {count} {count:card|cards}, so it lasts longer.",
        "山札が尽きると新たな犠牲者が出ます。{count}枚戻せば、それを遅らせられます。",
    ),
    "best_now": (
        "This looks like the best move for now.",
        "今のところ、これがいちばんよさそうな手です。",
    ),
    "best_plan": (
        "Looking ahead through the next leads, this move seems to give the best chance.",
        "手がかりの列を先読みした中では、この手がいちばん有望です。",
    ),
    "better_sequel": (
        "Both moves have the same aim, but this one leaves you better moves afterwards.",
        "どちらも狙いは同じですが、その先の手順まで読むと、こちらのほうが有望です。",
    ),
    "advances_a_fit": (
        "This lead fits a case, and it will be your first lead next turn.",
        "事件に置ける手がかりが、次のターンの先頭に来ます。",
    ),
}
