from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Print the cards",
        "カードを印刷",
    ),
    "credit": (
        "Game design: Yves Tourigny. Emblems: game-icons.net, CC BY 3.0. Unofficial, and for private play only.",
        "ゲームデザイン：Yves Tourigny／図版：game-icons.net（CC BY 3.0）／非公式・私的利用限定",
    ),
    "version": (
        "Deck",
        "デッキ",
    ),
    "since": (
        "Have you printed another deck already?",
        "ほかのデッキを印刷済みですか？",
    ),
    "since_note": (
        "If so, only the new and changed cards are printed. Keep the same size, ink and backs.",
        "印刷済みなら、追加・変更されたカードだけを印刷します。サイズ・インク・裏面は前回に合わせてください。",
    ),
    "no_deck": (
        "This address names no deck that is in this browser. Your own decks are in the deck studio.",
        "このアドレスのデッキは、このブラウザにありません。自作デッキはデッキスタジオにあります。",
    ),
    "clue": (
        "Clue",
        "手がかり",
    ),
    "signs": (
        "The signs",
        "記号の早見表",
    ),
    "edges": (
        "Edges join if one sign meets. “Any” has all four.",
        "記号が1つ合えばつながる。「全て」は万能。",
    ),
    "must": (
        "Must",
        "強制",
    ),
    "may": (
        "May",
        "任意",
    ),
    "must_heading": (
        "Square effects: you must",
        "四角の効果：必ず行う",
    ),
    "may_heading": (
        "Round effects: you may",
        "丸の効果：見送ってもよい",
    ),
    "in_order": (
        "In this order, row by row",
        "左上から順に処理",
    ),
    "once": (
        "Once a game",
        "ゲーム中に1回",
    ),
    "used": (
        "Used",
        "使用済み",
    ),
    "expert_key": (
        "Play a locked clue on a case that has no key for it.",
        "使える鍵のない事件に、錠のかかった手がかりを置く。",
    ),
    "expert_swap": (
        "At the start of a turn, swap a hand card for a lead, or for a clue in the discard pile, time area, madness area or closed pile.",
        "ターンの初めに、手札1枚を、列・捨て札・時間切れ・狂気エリア・終了した事件の1枚と交換する。",
    ),
    "sign_key": (
        "Lets a locked clue follow in its case.",
        "この事件の錠を開けられる。",
    ),
    "sign_lock": (
        "Needs a key earlier in its case.",
        "鍵のある事件にだけ置ける。",
    ),
    "sign_puzzle": (
        "Collect these to win. Always locked.",
        "集めると勝利。必ず錠がある。",
    ),
    "sign_min3": (
        "Its case must already have 3 clues.",
        "手がかり3枚以上の事件に置ける。",
    ),
    "sign_clock": (
        "If discarded, it goes to the time area.",
        "捨てると時間切れ置き場へ。",
    ),
    "sign_madness": (
        "If a check draws it, madness rises.",
        "チェックで引くと狂気エリアへ。",
    ),
    "sign_haunted": (
        "If discarded, make a sanity check.",
        "捨てると正気度チェックを行う。",
    ),
    "sign_check": (
        "Draw a card. With a madness mark it goes to the madness area, or else it is discarded.",
        "1枚引く。狂気のマークがあれば狂気エリアへ、なければ捨て札置き場へ。",
    ),
    "sign_discard_hand": (
        "Discard a hand card of your choice.",
        "手札を1枚選んで捨てる。",
    ),
    "sign_discard_lead": (
        "Discard a lead of your choice.",
        "列から1枚選んで捨てる。",
    ),
    "sign_reverse_leads": (
        "The last lead becomes the first.",
        "列の並びを逆にする。",
    ),
    "sign_take_lead": (
        "Take any lead into your hand.",
        "列の1枚を手札に加える。",
    ),
    "sign_take_discard": (
        "Take any clue from the discard pile.",
        "捨て札の1枚を手札に加える。",
    ),
    "sign_take_time": (
        "Take any clue from the time area.",
        "時間切れ置き場の1枚を手札へ。",
    ),
    "sign_take_madness": (
        "Take any clue there into your hand.",
        "狂気エリアの1枚を手札に加える。",
    ),
    "sign_take_closed": (
        "Take any clue there into your hand.",
        "終了した事件の1枚を手札に加える。",
    ),
    "sign_search": (
        "Take any clue there, then shuffle.",
        "1枚を手札に加え、山札を混ぜる。",
    ),
    "sign_reshuffle": (
        "Shuffle the discards into the deck.",
        "捨て札を山札に戻して混ぜる。",
    ),
    "sign_advance_lead": (
        "Make any lead the first lead.",
        "列の1枚を先頭に動かす。",
    ),
}
