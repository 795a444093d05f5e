from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "madness": (
        "Madness",
        "狂気",
    ),
    "time": (
        "Time",
        "時間切れ",
    ),
    "victims": (
        "Victims",
        "犠牲者",
    ),
    "picture": (
        "Big picture",
        "全体像",
    ),
    "deck": (
        "Deck",
        "山札",
    ),
    "discard": (
        "Discard",
        "捨て札",
    ),
    "closed": (
        "Closed",
        "終了",
    ),
    "leads": (
        "Leads",
        "手がかりの列",
    ),
    "hand": (
        "Hand",
        "手札",
    ),
    "expert": (
        "Expert",
        "専門家",
    ),
    "used": (
        "Used",
        "使用済み",
    ),
    "cases": (
        "Open cases",
        "現在の事件",
    ),
    "no_case": (
        "No case is open.",
        "現在の事件はありません。",
    ),
    "tray": (
        "Cards to choose from",
        "選べるカード",
    ),
    "nothing": (
        "nothing",
        "なし",
    ),
    "closable": (
        "Can close",
        "解決可",
    ),
    "meter_spoken": (
        "{name}: {count} of {limit}",
        "{name}：{count}枚（限界は{limit}枚）",
    ),
    "victims_spoken": (
        "Victims left: {count}",
        "残りの犠牲者：{count}人",
    ),
    "picture_spoken": (
        "Big picture: {count} of {needed} types. Shows: {types}. Waiting in open cases: {waiting}",
        "事件の全体像：{needed}種類中{count}種類。内訳：{types}。現在の事件にあるピース：{waiting}",
    ),
    "pile_spoken": (
        "{name}: {count} {count:card|cards}",
        "{name}：{count}枚",
    ),
    "case_spoken": (
        "{name}: {status}. {clues} {clues:clue|clues}, {keys} {keys:key|keys}, {puzzles} {puzzles:puzzle|puzzles} that the big picture lacks. Lacks: {lacks}. Ends in: {edge}",
        "{name}の事件：{status}。手がかり{clues}枚、鍵{keys}本、全体像にまだないピース{puzzles}枚。足りない種類：{lacks}。右端：{edge}",
    ),
    "end_spoken": (
        "{text}: {name}",
        "{text}：{name}の事件",
    ),
    "play_here": (
        "Play here",
        "ここに置く",
    ),
    "play_expert": (
        "Expert’s key",
        "専門家の鍵",
    ),
    "refuses_edge": (
        "No match",
        "記号が違う",
    ),
    "takes_hand": (
        "Hand card only",
        "手札は置ける",
    ),
    "refuses_min3": (
        "Needs 3 clues",
        "3枚必要",
    ),
    "refuses_lock": (
        "Needs a key",
        "鍵が必要",
    ),
    "about": (
        "About {name}",
        "「{name}」の説明",
    ),
    "take": (
        "Take",
        "取る",
    ),
    "pass": (
        "Pass",
        "パス",
    ),
    "close": (
        "Close",
        "解決",
    ),
    "accept": (
        "Shuffle in",
        "山札に戻す",
    ),
    "decline": (
        "No, thanks",
        "見送る",
    ),
    "confirm": (
        "Confirm",
        "決定",
    ),
    "confirm_anyway": (
        "Do it anyway",
        "承知で決定",
    ),
    "keep_which": (
        "Puzzles for the big picture",
        "全体像に加えるパズルピース",
    ),
    "dealing": (
        "Dealing…",
        "カードを配っています…",
    ),
    "lead_fits": (
        "{name}: drag it to a case, your hand or the discards.",
        "「{name}」を事件か手札か捨て札へドラッグ。",
    ),
    "lead_stuck": (
        "{name} fits no case. Take it, pass or use your hand.",
        "「{name}」は置けません。取るか、パスか、手札を使います。",
    ),
    "hand_fits": (
        "{name}: choose a lit case.",
        "「{name}」を置く事件を選びます。",
    ),
    "hand_stuck": (
        "{name} fits no case.",
        "「{name}」を置ける事件はありません。",
    ),
    "needs_expert": (
        "{name} is locked. Only the expert can play it now.",
        "「{name}」は、専門家に錠を開けてもらえば置けます。",
    ),
    "ask_swap": (
        "Pick a hand card and a clue to swap it with.",
        "交換する手札と手がかりを選びます。",
    ),
    "expert_other_use": (
        "Or save the expert to open one lock without a key.",
        "温存すれば、鍵なしで錠を1回開けられます。",
    ),
    "ask_close": (
        "Keep fewer puzzles.",
        "全体像に加えるピースを減らしてください。",
    ),
    "ask_hand_limit": (
        "Your hand is over its limit. Choose a card to discard.",
        "手札が上限を超えました。捨てるカードを選びます。",
    ),
    "ask_discard_hand": (
        "Choose a hand card to discard.",
        "捨てる手札を選びます。",
    ),
    "ask_discard_lead": (
        "Choose a lead to discard.",
        "列から捨てる手がかりを選びます。",
    ),
    "ask_take_lead": (
        "You may take any lead.",
        "列の手がかりを1枚取れます。",
    ),
    "ask_take_discard": (
        "You may take a clue from the discard pile.",
        "捨て札を1枚取れます。",
    ),
    "ask_take_time": (
        "You may take a clue back from time.",
        "時間切れ置き場から1枚取れます。",
    ),
    "ask_take_madness": (
        "You may take a clue back from madness.",
        "狂気エリアから1枚取れます。",
    ),
    "ask_take_closed": (
        "You may take a clue from the closed pile.",
        "終了した事件から1枚取れます。",
    ),
    "ask_search": (
        "You may take any clue from the deck.",
        "山札から好きな1枚を取れます。",
    ),
    "ask_bonus": (
        "All six types! You may take a clue back from madness.",
        "6種類の正気度ボーナス！狂気エリアから1枚取れます。",
    ),
    "ask_reshuffle": (
        "Shuffle the discard pile into the deck?",
        "捨て札を山札に戻しますか？",
    ),
    "ask_return_time": (
        "No case is open. Shuffle the time area into the deck?",
        "事件をすべて解決しました。時間切れのカードを山札に戻しますか？",
    ),
    "effect_of": (
        "An effect of {name}",
        "「{name}」の効果",
    ),
    "stamp_mad": (
        "Madness",
        "狂気",
    ),
    "stamp_sane": (
        "Steady",
        "正気",
    ),
    "stamp_closed": (
        "Case closed",
        "事件解決",
    ),
    "extra": (
        "Arkham Advertiser · Extra",
        "アーカム新報・号外",
    ),
    "found_dead": (
        "{name} found dead",
        "{name}、死体で発見",
    ),
    "needs_types": (
        "Needs {count} {count:type|types}",
        "あと{count}種類",
    ),
    "closes_for": (
        "Closes for +{count}",
        "解決で{count}枚",
    ),
    "needs_spare": (
        "Needs a spare",
        "予備が必要",
    ),
    "plan": (
        "Plan",
        "計画",
    ),
    "plan_done": (
        "Done",
        "完了",
    ),
    "step_back": (
        "Back",
        "1手戻す",
    ),
    "about_plan": (
        "The plan, step by step",
        "計画の手順",
    ),
    "take_for": (
        "Take {name}, and discard {other}.",
        "「{name}」を取り、「{other}」を捨てる。",
    ),
    "not_there": (
        "It cannot go there.",
        "そこには置けません。",
    ),
    "snag_not_first": (
        "Only the leftmost lead can be used this turn.",
        "このターンに扱えるのは、列の左端の手がかりだけです。",
    ),
    "snag_hand_has_room": (
        "A hand card is discarded only to make room, and your hand has room.",
        "手札を捨てられるのは、手札があふれるときだけです。",
    ),
    "snag_pass_from_hand": (
        "Pass discards the leftmost lead, not a hand card.",
        "パスで捨てるのは左端の手がかりです。手札は捨てられません。",
    ),
    "snag_none_closable": (
        "No case shows five types yet.",
        "5種類そろった事件がまだありません。",
    ),
    "snag_from_hand": (
        "To close a case, drag its folder or the lead here.",
        "解決するには、事件ファイルか左端の手がかりをここへ。",
    ),
    "snag_empty_hand": (
        "The expert needs a hand card to swap.",
        "交換に使う手札がありません。",
    ),
    "snag_to_discard": (
        "Drag it to the discard pile.",
        "捨て札へドラッグします。",
    ),
    "snag_to_hand": (
        "Drag it to your hand.",
        "手札へドラッグします。",
    ),
    "snag_to_closed": (
        "To close this case, drag it to Close.",
        "解決するには、「解決」へドラッグします。",
    ),
    "next_lead": (
        "The next lead is {name}.",
        "次の手がかりは「{name}」です。",
    ),
    "ask_advance_lead": (
        "You may bring any lead to the front.",
        "列の手がかりを1枚、先頭に動かせます。",
    ),
    "away": (
        "Away",
        "不在",
    ),
    "snag_to_front": (
        "Drag it along the row of leads, or tap it.",
        "列の上でドラッグするか、タップします。",
    ),
}
