from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "wins_at_once": (
        "The better move completes the big picture, and wins the game at once.",
        "よりよい手なら全体像が完成し、その場で勝利します。",
    ),
    "loses_at_once": (
        "Your move loses the game at once, and the better move does not.",
        "あなたの手では、その場で敗北します。よりよい手なら、まだ続けられます。",
    ),
    "drops_piece": (
        "Your move gives up a piece that the big picture still needs. The better move keeps it within reach.",
        "あなたの手は、全体像にまだ必要なピースを手放します。よりよい手なら残せます。",
    ),
    "spends_expert": (
        "Your move uses up the expert. The better move saves the expert for a time when you need the help more.",
        "あなたの手は専門家を使ってしまいます。よりよい手なら、もっと必要なときのために残せます。",
    ),
    "calls_check": (
        "Your move calls for a sanity check, which can raise your madness. The better move calls for none.",
        "あなたの手は正気度チェックを招き、狂気が増えるおそれがあります。よりよい手ならチェックはありません。",
    ),
    "discards_clock": (
        "Your move discards a card with a clock, which brings the next victim nearer. The better move costs no time.",
        "あなたの手は時計マークのカードを捨てるので、次の犠牲者が近づきます。よりよい手なら時間は進みません。",
    ),
    "wins": (
        "The better move can win with the leads in view, unless a sanity check goes badly. After your move, the coach found no such win.",
        "よりよい手なら、正気度チェックで崩れないかぎり、見えている手がかりだけで勝てます。あなたの手のあとには、その手順が見つかりません。",
    ),
    "survives": (
        "After your move, the best plan that the coach found loses before the leads in view run out. After the better move, the game goes on.",
        "あなたの手のあとは、コーチの最善の手順でも、見えている手がかりが尽きるまでに敗北します。よりよい手なら続けられます。",
    ),
    "keeps_piece": (
        "With the leads in view, the better move lets you close a case and add {count} more {count:piece|pieces} to the big picture.",
        "よりよい手なら、見えている手がかりだけで事件を解決し、全体像のピースを{count}枚多く得られます。",
    ),
    "places_piece": (
        "With the leads in view, the better move gets {count} more of the pieces that you need into your cases.",
        "よりよい手なら、見えている手がかりを使い終えるまでに、必要なピースを{count}枚多く事件に置けます。",
    ),
    "holds_piece": (
        "Once the leads in view are used, the better move leaves {count} more of the pieces that you need in your hand or cases.",
        "よりよい手なら、見えている手がかりを使い終えたとき、必要なピースが手札や事件に{count}枚多く残ります。",
    ),
    "spares_victim": (
        "With the leads in view, the better move brings {count} {count:victim|victims} fewer. You lose when the victims run out.",
        "よりよい手なら、見えている手がかりを使い終えるまでの犠牲者が{count}人少なくて済みます。犠牲者が尽きると敗北です。",
    ),
    "saves_expert": (
        "After your move, the coach’s best plan for the leads in view needs the expert. The better move saves the expert for later.",
        "あなたの手のあとは、コーチの最善の手順でも専門家が必要になります。よりよい手なら、専門家をあとに残せます。",
    ),
    "lowers_madness": (
        "With the leads in view, the better move lets you take {count} more {count:card|cards} out of the madness area.",
        "よりよい手なら、見えている手がかりを使い終えるまでに、狂気エリアのカードを{count}枚多く減らせます。",
    ),
    "fewer_checks": (
        "With the leads in view, the better move costs {count} sanity {count:check|checks} fewer, so you risk less madness.",
        "よりよい手なら、見えている手がかりを使い終えるまでの正気度チェックが{count}回少なく、狂気が増えにくくなります。",
    ),
    "more_types": (
        "With the leads in view, the better move lets you add {count} more {count:type|types} to your cases. A case needs five to close.",
        "よりよい手なら、見えている手がかりを使い終えるまでに、事件の手がかりを{count}種類多くそろえられます。解決には5種類必要です。",
    ),
    "saves_time": (
        "With the leads in view, the better move costs less time, which puts off the next victim.",
        "よりよい手なら、見えている手がかりを使い終えるまでに進む時間が少なく、次の犠牲者を遅らせられます。",
    ),
    "more_keys": (
        "With the leads in view, the better move leaves more cases with a key. You need a key to play a piece.",
        "よりよい手なら、見えている手がかりを使い終えるまでに、鍵のある事件を多くできます。ピースを置くには鍵が必要です。",
    ),
    "fuller_hand": (
        "Once the leads in view are used, the better move leaves {count} more {count:card|cards} in your hand to play later.",
        "よりよい手なら、見えている手がかりを使い終えたとき、手札が{count}枚多く残ります。",
    ),
}
