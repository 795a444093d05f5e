from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "type": (
        "This is the clue’s type. A case needs five different types to close.",
        "この手がかりの種類です。6種類のうち5種類がそろうと、事件を解決できます。",
    ),
    "victim": (
        "Each victim starts a case. Chain clues to the victim to close it.",
        "犠牲者1人ごとに事件が始まります。手がかりをつないで解決しましょう。",
    ),
    "left": (
        "You can play this clue on a case that ends in a matching sign.",
        "最後のカードの右端に同じ記号がある事件に置けます。",
    ),
    "right": (
        "The clue that follows this card needs a matching sign on its left edge.",
        "次に置けるのは、左端がこの記号と合う手がかりです。",
    ),
    "any": (
        "This sign matches every other sign.",
        "この記号は、どの記号とも合います。",
    ),
    "mark_key": (
        "Once this clue is in a case, you can play locked clues there.",
        "この手がかりを置いた事件には、錠のかかった手がかりを何枚でも置けます。",
    ),
    "mark_lock": (
        "You can play this clue only on a case that already has a key.",
        "すでに鍵がある事件にだけ置けます。",
    ),
    "mark_key_spent": (
        "Once this clue is in a case, you can play one locked clue there. That uses up the key.",
        "この手がかりを置いた事件には、錠のかかった手がかりを1枚置けます。鍵はそれで使い切ります。",
    ),
    "mark_lock_spent": (
        "You can play this clue only on a case that has an unused key. That uses up the key.",
        "未使用の鍵がある事件にだけ置けます。鍵を1本使います。",
    ),
    "mark_puzzle": (
        "Collect pieces to win. Play this one on a case with a key, then close that case. You keep the piece if the case has five types without it.",
        "ピースを集めると勝利です。鍵のある事件に置き、その事件を解決しましょう。ピースを除いても5種類あれば、全体像に加わります。",
    ),
    "mark_min3": (
        "You can play this clue only on a case that already has three or more clues.",
        "手がかりがすでに3枚以上ある事件にだけ置けます。",
    ),
    "mark_clock": (
        "If you discard this clue, it goes to the time area. When that fills up, a new victim is found.",
        "捨てると時間切れ置き場に置かれます。置き場がいっぱいになると、新たな犠牲者が出ます。",
    ),
    "mark_madness": (
        "If a sanity check draws this clue, madness rises by 1. The mark does nothing at any other time.",
        "正気度チェックでこのカードを引くと、狂気が1増えます。それ以外では、このマークに害はありません。",
    ),
    "must": (
        "{text} You cannot skip this.",
        "（強制）{text}",
    ),
    "may": (
        "{text} You may skip this.",
        "（任意）{text}",
    ),
    "check": (
        "Draw a card. If it has a madness mark, it goes to the madness area. If not, it goes to the discard pile, even if it has a clock.",
        "山札から1枚引きます。狂気のマークがあれば狂気エリアに置きます。なければ、時計マークがあっても捨て札にします。",
    ),
    "discard_hand": (
        "Choose a card in your hand and discard it.",
        "手札を1枚選んで捨てます。",
    ),
    "discard_lead": (
        "Choose a lead and discard it.",
        "列の手がかりを1枚選んで捨てます。",
    ),
    "take_lead": (
        "Take any lead into your hand.",
        "列から好きな1枚を手札に加えます。",
    ),
    "take_discard": (
        "Take any clue from the discard pile into your hand.",
        "捨て札から好きな1枚を手札に加えます。",
    ),
    "take_time": (
        "Take any clue from the time area into your hand, which lowers time by 1.",
        "時間切れ置き場から好きな1枚を手札に加えます。時間切れが1減ります。",
    ),
    "take_madness": (
        "Take any clue from the madness area into your hand, which lowers madness by 1.",
        "狂気エリアから好きな1枚を手札に加えます。狂気が1減ります。",
    ),
    "take_closed": (
        "Take any clue from the closed pile into your hand.",
        "終了した事件から好きな1枚を手札に加えます。",
    ),
    "search": (
        "Take any clue from the deck into your hand, then shuffle the deck.",
        "山札から好きな1枚を手札に加え、山札をシャッフルします。",
    ),
    "reshuffle": (
        "Shuffle the discard pile into the deck.",
        "捨て札をすべて山札に戻してシャッフルします。",
    ),
    "lacking": (
        "{type} (missing)",
        "{type}（なし）",
    ),
    "case_title": (
        "Case: {name}",
        "{name}の事件",
    ),
    "case_open": (
        "This case has {count} {count:type|types} of clue. You can close it when it has five.",
        "この事件には{count}種類の手がかりがあります。解決には5種類必要です。",
    ),
    "case_closable": (
        "This case has {count} types of clue, so you can close it. You keep a piece only if the case has five types without it.",
        "手がかりが{count}種類あるので、解決できます。ピースを全体像に加えるには、そのピースを除いて5種類必要です。",
    ),
    "keys": (
        "This case has {count} {count:key|keys}. One key is enough for any number of locked clues.",
        "この事件の鍵は{count}本です。1本あれば、錠のかかった手がかりを何枚でも置けます。",
    ),
    "keys_spent": (
        "This case has {count} unused {count:key|keys}. Each locked clue that you play here uses one up.",
        "この事件の未使用の鍵は{count}本です。錠1つにつき1本使います。",
    ),
    "long_case": (
        "This case has {count} {count:clue|clues}. Each clue beyond {limit} costs a sanity check.",
        "手がかりは{count}枚。{limit}枚を超えると、置くたびに正気度チェックを行います。",
    ),
    "victims_title": (
        "Victims left",
        "残りの犠牲者",
    ),
    "victims": (
        "A new victim is found when time runs out, when the deck runs out, or when no case is open. {count} more can be found, out of the {unseen} shown here. If another is due after that, you lose.",
        "時間切れや山札切れのとき、現在の事件がないときに、新たな犠牲者が出ます。ここに示す{unseen}人のうち、出るのはあと{count}人までです。それを超えると敗北です。",
    ),
    "picture_title": (
        "The big picture",
        "全体像",
    ),
    "picture": (
        "Collect {needed} {needed:piece|pieces of different types} here to win. Pieces are the red clues, and you get them by closing their cases.",
        "ここにピースを{needed}種類集めれば勝利です。ピースは赤い手がかりで、置いた事件を解決すると手に入ります。",
    ),
    "pile_deck": (
        "A madness mark is on {mad} of the deck’s {count} {count:card|cards} ({chance}%). They are not shown in the order that you will draw them. When the deck runs out, a new victim is found and the discard pile becomes the deck.",
        "{count}枚中{mad}枚（{chance}%）に狂気のマークがあります。表示は山札の順番とは無関係です。山札が尽きると新たな犠牲者が出て、捨て札が山札になります。",
    ),
    "pile_discard": (
        "Discarded clues wait here. When the deck runs out, they are shuffled to make a new one.",
        "捨てた手がかりの置き場です。山札が尽きると、シャッフルして山札に戻ります。",
    ),
    "pile_closed": (
        "The clues of closed cases go here. Only a clue’s effect or the expert can bring one back.",
        "解決した事件の手がかりです。効果か専門家でしか戻せません。",
    ),
    "pile_time": (
        "When you discard a clue with a clock, it goes here. If a turn ends with {limit} or more here, a new victim is found and these cards go to the discard pile.",
        "時計マークのある手がかりを捨てると、ここに置かれます。ターン終了時に{limit}枚以上あると新たな犠牲者が出て、すべて捨て札になります。",
    ),
    "pile_madness": (
        "When a sanity check draws a card with a madness mark, it goes here. If a turn ends with {limit} or more here, you lose.",
        "正気度チェックで狂気のマークのあるカードを引くと、ここに置かれます。ターン終了時に{limit}枚以上あると敗北です。",
    ),
    "empty": (
        "There is nothing here.",
        "ここには何もありません。",
    ),
    "expert_title": (
        "The expert",
        "専門家",
    ),
    "expert": (
        "The expert helps once a game, in one of two ways.",
        "専門家はゲーム中に1回だけ、次のどちらかで助けてくれます。",
    ),
    "expert_key_title": (
        "Key",
        "鍵",
    ),
    "expert_key": (
        "The expert lets you play a locked clue on a case that has no key. Pick the clue, then tap “Only with the expert” on the case.",
        "鍵のない事件に、錠のかかった手がかりを置けます。手がかりを選び、事件に出る「専門家なら置ける」をタップします。",
    ),
    "expert_swap_title": (
        "Swap",
        "交換",
    ),
    "expert_swap": (
        "The expert swaps a card in your hand for any lead, or for a clue in the discard pile, the time area, the madness area or the closed pile. Tap the expert at the start of a turn. You still make your move afterwards.",
        "手札1枚を、列・捨て札・時間切れ・狂気エリア・終了した事件の手がかり1枚と交換できます。ターンの初めに専門家をタップします。交換のあと、通常どおりアクションを行います。",
    ),
    "puzzle_kept": (
        "Close the case of {victim} now, and you keep this piece.",
        "{victim}の事件を今解決すれば、全体像に加わります。",
    ),
    "puzzle_needs_spare": (
        "To keep this piece, add a spare to the case of {victim}: another {type} clue, or a type that is missing. The case needs five types without the piece.",
        "このピースを得るには、予備として別の「{type}」か、まだない種類の手がかりを{victim}の事件に加えましょう。ピースを除いて5種類必要だからです。",
    ),
    "puzzle_case_not_ready": (
        "This piece is in the case of {victim}, which needs more types before you can close it.",
        "このピースは{victim}の事件にあります。解決するには、まだ種類が足りません。",
    ),
    "mark_haunted": (
        "If you discard this clue, you make a sanity check at once. The mark does nothing in a case or in your hand.",
        "捨てると、すぐに正気度チェックを行います。事件に置いたり手札に持っていたりする間は無害です。",
    ),
    "reverse_leads": (
        "Reverse the order of the leads, so that the last one comes first.",
        "列の並びを逆にします。最後の手がかりが先頭に来ます。",
    ),
    "advance_lead": (
        "Choose any lead to be the first lead of your next turn.",
        "列の好きな1枚を先頭に動かします。次のターンはその手がかりを扱います。",
    ),
    "cannot_play": (
        "{name} cannot go here.",
        "「{name}」は置けません。",
    ),
    "case_length": (
        "The chain has {count} {count:clue|clues}.",
        "つながっている手がかりは{count}枚です。",
    ),
}
