from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "type": (
        "A case needs five of the six types to be closed.",
        "6種類のうち5種類がそろうと、事件を解決できます。",
    ),
    "victim": (
        "Each victim opens a case. Clues are chained to its right.",
        "犠牲者ごとに事件が始まり、その右に手がかりをつなぎます。",
    ),
    "left": (
        "It must match the right edge of a case’s last card.",
        "事件の最後のカードの右端と、記号が合えば置けます。",
    ),
    "right": (
        "The next clue’s left edge must match it.",
        "次に置けるのは、左端がこの記号と合う手がかりです。",
    ),
    "any": (
        "It joins every technique.",
        "どの捜査スキルともつながります。",
    ),
    "mark_key": (
        "Opens the locks of later clues in its case.",
        "同じ事件で、後から置く手がかりの錠を開けます。",
    ),
    "mark_lock": (
        "Can be played only after a key in the same case.",
        "すでに鍵がある事件にだけ置けます。",
    ),
    "mark_key_spent": (
        "Opens the lock of one later clue in its case, and is then used up.",
        "同じ事件で、後から置く手がかりの錠を1つだけ開けます。",
    ),
    "mark_lock_spent": (
        "Can be played only on a case with an unused key, which it uses up.",
        "未使用の鍵がある事件にだけ置けます。鍵を1本使います。",
    ),
    "mark_puzzle": (
        "Always locked. Close its case with five types among the other clues, and it joins the big picture.",
        "必ず錠がかかっています。ほかの手がかりで5種類そろえて事件を解決すると、全体像に加わります。",
    ),
    "mark_min3": (
        "Can be played only on a case that already holds three clues.",
        "手がかりがすでに3枚以上ある事件にだけ置けます。",
    ),
    "mark_clock": (
        "If you discard it, it goes to the time area.",
        "捨てると時間切れ置き場に置かれます。",
    ),
    "mark_madness": (
        "If a sanity check draws it, it goes to the madness area. It is harmless otherwise.",
        "正気度チェックで引くと狂気エリアに置かれます。それ以外では無害です。",
    ),
    "must": (
        "(must) {text}",
        "（強制）{text}",
    ),
    "may": (
        "(may) {text}",
        "（任意）{text}",
    ),
    "check": (
        "Draw a card. With a madness mark it goes to the madness area; otherwise to the discard pile, even with a clock.",
        "山札から1枚引き、狂気のマークがあれば狂気エリアへ、なければ（時計マークがあっても）捨て札置き場へ置きます。",
    ),
    "discard_hand": (
        "Discard a hand card of your choice.",
        "手札を1枚選んで捨てます。",
    ),
    "discard_lead": (
        "Discard a lead of your choice.",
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
        "Take any clue from the time area into your hand.",
        "時間切れ置き場から好きな1枚を手札に加えます。",
    ),
    "take_madness": (
        "Take any clue from the madness area into your hand.",
        "狂気エリアから好きな1枚を手札に加えます。",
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
        "{type} (lacking)",
        "{type}（なし）",
    ),
    "case_title": (
        "Case: {name}",
        "{name}の事件",
    ),
    "case_open": (
        "This case shows {count} {count:type|types}. It needs five to be closed.",
        "この事件には{count}種類の手がかりがあります。解決には5種類必要です。",
    ),
    "case_closable": (
        "This case shows {count} types and can be closed. A puzzle is kept only if five types remain without it.",
        "{count}種類そろっていて、解決できます。パズルピースを得るには、それを除いて5種類残る必要があります。",
    ),
    "keys": (
        "Keys: {count}. One key opens every later lock.",
        "鍵は{count}本。1本あれば、後の錠はすべて開きます。",
    ),
    "keys_spent": (
        "Unused keys: {count}. Each lock uses one up.",
        "未使用の鍵は{count}本。錠1つにつき1本使います。",
    ),
    "long_case": (
        "Clues: {count}. Each one beyond {limit} costs a sanity check.",
        "手がかりは{count}枚。{limit}枚を超えると、置くたびに正気度チェックを行います。",
    ),
    "victims_title": (
        "Victims left",
        "残りの犠牲者",
    ),
    "victims": (
        "Of these {unseen}, {count} can still be drawn. One is drawn when time or the deck runs out, or no case is open. If none can be, you lose.",
        "この{unseen}人のうち、あと{count}人まで引けます。時間切れや山札切れのとき、現在の事件がないときに1人引き、引けなければ敗北です。",
    ),
    "picture_title": (
        "The big picture",
        "事件の全体像",
    ),
    "picture": (
        "Puzzles from closed cases gather here. You win with {needed} different {needed:type|types}.",
        "解決した事件のパズルピースが集まる場所です。{needed}種類そろえば勝利です。",
    ),
    "pile_deck": (
        "Madness marks: {mad} of {count} cards ({chance}%). The cards are not shown in their order. When the deck runs out there is a new victim, and the discard pile becomes the deck.",
        "{count}枚中{mad}枚（{chance}%）に狂気のマークがあります。表示は山札の順番とは無関係です。山札が尽きると新たな犠牲者が出て、捨て札が山札になります。",
    ),
    "pile_discard": (
        "Discarded clues. They come back when the deck runs out.",
        "捨てた手がかりの置き場です。山札が尽きると、シャッフルして山札に戻ります。",
    ),
    "pile_closed": (
        "The clues of closed cases. Only an effect or the expert brings one back.",
        "解決した事件の手がかりです。効果か専門家でしか戻せません。",
    ),
    "pile_time": (
        "Discarded clues with a clock. With {limit} here at the end of a turn, there is a new victim and these go to the discard pile.",
        "時計マークのある手がかりを捨てると、ここに置かれます。ターン終了時に{limit}枚以上あると新たな犠牲者が出て、すべて捨て札になります。",
    ),
    "pile_madness": (
        "Marked cards drawn in sanity checks. With {limit} here at the end of a turn, you lose.",
        "正気度チェックで引いた狂気のカードです。ターン終了時に{limit}枚以上あると敗北です。",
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
        "Play a locked clue on a case with no key. Pick the clue, then tap “Expert’s key” at the end of the case.",
        "鍵のない事件に、錠のかかった手がかりを置けます。手がかりを選び、事件の右端に出る「専門家の鍵」をタップします。",
    ),
    "expert_swap_title": (
        "Swap",
        "交換",
    ),
    "expert_swap": (
        "Before your action, a hand card trades places with a clue in the leads, the discard pile, the time area, the madness area or the closed pile. Tap the expert, or drag the hand card there, to begin.",
        "アクションの前に、手札1枚を、列・捨て札・時間切れ・狂気エリア・終了した事件の手がかり1枚と入れ替えます。専門家をタップするか、手札を専門家へドラッグして使います。",
    ),
    "puzzle_kept": (
        "Closing {victim} now would keep it.",
        "{victim}の事件を今解決すれば、全体像に加わります。",
    ),
    "puzzle_needs_spare": (
        "The case of {victim} must show five types without this puzzle. Add a spare: another {type} clue, or a missing type.",
        "このピースを除くと5種類に届きません。予備として、別の「{type}」か、まだない種類の手がかりを{victim}の事件に加えましょう。",
    ),
    "puzzle_case_not_ready": (
        "It waits in the case of {victim}, which cannot be closed yet.",
        "{victim}の事件にあります。この事件はまだ解決できません。",
    ),
    "mark_haunted": (
        "If you discard it, make a sanity check at once. It is harmless in a case or in your hand.",
        "捨てると、すぐに正気度チェックを行います。事件に置いたり手札に持っていたりする間は無害です。",
    ),
    "reverse_leads": (
        "Turn the row of leads round: the last becomes the first.",
        "列の並びを逆にします。右端の手がかりが左端に来ます。",
    ),
    "advance_lead": (
        "Move any lead to the left end of the row, so that it comes next.",
        "列の好きな1枚を左端に動かします。次のターンはその手がかりを扱います。",
    ),
}
