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
    "hand": (
        "Your hand",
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
        "Ready to close",
        "解決できます",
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
        "全体像：{needed}種類中{count}種類。内訳：{types}。現在の事件にあるピース：{waiting}",
    ),
    "pile_spoken": (
        "{name}: {count} {count:card|cards}",
        "{name}：{count}枚",
    ),
    "case_spoken": (
        "{name}: {status}. {clues} {clues:clue|clues}, {keys} {keys:key|keys}, {pieces} {pieces:piece|pieces} that the big picture lacks. Lacks: {lacks}. Ends in: {edge}",
        "{name}の事件：{status}。手がかり{clues}枚、鍵{keys}本、全体像にまだないピース{pieces}枚。足りない種類：{lacks}。右端：{edge}",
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
        "Only with the expert",
        "専門家なら置ける",
    ),
    "refuses_edge": (
        "No match",
        "記号が違う",
    ),
    "takes_hand": (
        "A hand card fits",
        "手札なら置ける",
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
        "Close case",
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
        "Pieces to keep",
        "全体像に加えるピース",
    ),
    "dealing": (
        "Dealing…",
        "カードを配っています…",
    ),
    "lead_fits": (
        "{name} fits a case. Tap “Play here”, or drag it there.",
        "「{name}」は事件につながります。「ここに置く」をタップ。",
    ),
    "lead_stuck": (
        "{name} fits no case. Take it for later, or pass.",
        "「{name}」は置けません。手札に取るか、パスしましょう。",
    ),
    "hand_fits": (
        "{name} fits a case. Tap “Play here”.",
        "「{name}」を置く事件の「ここに置く」をタップ。",
    ),
    "ask_swap": (
        "Tap a hand card, and then the clue that you want for it.",
        "手放す手札と、代わりに欲しい手がかりをタップしましょう。",
    ),
    "expert_other_use": (
        "Or save the expert to open one lock.",
        "温存すれば、鍵なしで錠を1回開けられます。",
    ),
    "ask_close": (
        "You cannot keep all of these pieces. Tap one to leave it.",
        "このピースを全部は残せません。あきらめるピースをタップしましょう。",
    ),
    "ask_hand_limit": (
        "Your hand is too full. Tap the card that you want to discard.",
        "手札が多すぎます。捨てるカードをタップしましょう。",
    ),
    "ask_discard_hand": (
        "You must discard a hand card. Tap one.",
        "手札を1枚捨てます。捨てるカードをタップしましょう。",
    ),
    "ask_discard_lead": (
        "You must discard a lead. Tap one.",
        "列の手がかりを1枚捨てます。捨てるカードをタップしましょう。",
    ),
    "ask_take_lead": (
        "You may take any lead into your hand. Tap one.",
        "列の手がかりを1枚、手札に取れます。",
    ),
    "ask_take_discard": (
        "You may take a clue from the discard pile.",
        "捨て札を1枚取れます。",
    ),
    "ask_take_time": (
        "You may take a clue out of the time area.",
        "時間切れ置き場から1枚取れます。",
    ),
    "ask_take_madness": (
        "You may take a clue out of the madness area.",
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
        "That case had all six types, so you may take a clue out of madness.",
        "6種類そろえたボーナスで、狂気エリアから1枚取れます。",
    ),
    "ask_reshuffle": (
        "Shuffle the discard pile into the deck?",
        "捨て札を山札に戻しますか？",
    ),
    "ask_return_time": (
        "No case is open, so you may shuffle the time area back into the deck.",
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
        "Needs {count} more {count:type|types}",
        "あと{count}種類",
    ),
    "closes_for": (
        "Close to keep {count} {count:piece|pieces}",
        "解決でピース{count}枚",
    ),
    "plan": (
        "Plan",
        "計画",
    ),
    "plan_done": (
        "Stop planning",
        "計画を終える",
    ),
    "step_back": (
        "Step back",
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
        "Only the first lead can be used this turn.",
        "このターンに使えるのは、先頭の手がかりだけです。",
    ),
    "snag_hand_has_room": (
        "You discard a hand card only when your hand is full.",
        "手札を捨てられるのは、手札があふれるときだけです。",
    ),
    "snag_pass_from_hand": (
        "Pass discards the first lead, not a hand card.",
        "パスで捨てるのは先頭の手がかりです。手札は捨てられません。",
    ),
    "snag_none_closable": (
        "No case shows five types yet.",
        "5種類そろった事件がまだありません。",
    ),
    "snag_from_hand": (
        "To close a case, drag the case itself here.",
        "解決するには、事件そのものをここへドラッグします。",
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
        "To close this case, drag it to “Close case”.",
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
    "snag_to_front": (
        "Drag it onto the first lead, or tap it.",
        "先頭の手がかりの上へドラッグするか、タップします。",
    ),
    "first": (
        "First lead",
        "先頭の手がかり",
    ),
    "queue": (
        "Next leads",
        "次の手がかり",
    ),
    "left": (
        "{count} left",
        "残り{count}",
    ),
    "tip": (
        "Tip:",
        "ポイント：",
    ),
    "no_piece": (
        "Can close, no piece",
        "解決でピース0枚",
    ),
    "would_fit": (
        "Would fit",
        "つながる",
    ),
    "tap_again": (
        "Tap to play",
        "タップで置く",
    ),
    "lead_stuck_but_hand": (
        "{name} fits no case. Take it, pass, or play a hand card.",
        "「{name}」は置けません。取るか、パスするか、手札を置きましょう。",
    ),
    "lead_needs_expert": (
        "{name} needs a key. Take it for later, or use the expert.",
        "「{name}」には鍵が必要です。手札に取るか、専門家を使いましょう。",
    ),
    "hand_needs_expert": (
        "{name} needs a key. Only the expert can play it now.",
        "「{name}」には鍵が必要です。今は専門家を使えば置けます。",
    ),
    "later_fits": (
        "{name} must wait its turn. It would fit what is lit.",
        "「{name}」はまだ使えません。光っている所につながります。",
    ),
    "later_stuck": (
        "{name} must wait its turn. Nothing here would take it.",
        "「{name}」はまだ使えません。今はつながる所がありません。",
    ),
    "close_to_win": (
        "A case can complete the big picture. Tap “Close case”.",
        "全体像を完成できる事件があります。「解決」をタップ。",
    ),
    "chosen": (
        "Chosen",
        "選択中",
    ),
    "new_type": (
        "New type",
        "新しい種類",
    ),
    "stuck": (
        "{name} fits no case.",
        "「{name}」を置ける事件はありません。",
    ),
    "fits": (
        "{name} fits a case.",
        "「{name}」は事件につながります。",
    ),
    "piece_stuck": (
        "You need {name}, but it fits no case yet. Take it for later.",
        "「{name}」は必要なピースですが、まだ置けません。手札に取りましょう。",
    ),
    "about_cases": (
        "Look through the open cases",
        "現在の事件を詳しく見る",
    ),
    "pieces_need": (
        "{pieces:Piece needs|Pieces need} {count} {count:type|types}",
        "{pieces:|全}ピースまであと{count}種類",
    ),
    "a_piece": (
        "A piece",
        "ピース",
    ),
    "matches_any": (
        "Matches any sign",
        "どの記号とも合う",
    ),
    "expert_costs_a_star": (
        "For a star, win without the expert.",
        "専門家を使うと、星の条件を1つ逃します。",
    ),
    "more_victims": (
        "{count} to spare",
        "あと{count}人",
    ),
    "next_loses": (
        "Next loses",
        "次で敗北",
    ),
    "won_with_bonus": (
        "The big picture is complete! As a last bonus, you may take a clue out of madness to end with less.",
        "全体像が完成しました！最後のボーナスとして、狂気を1枚減らしてから終えられます。",
    ),
}
