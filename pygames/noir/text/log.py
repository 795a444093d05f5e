from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "turn": (
        "Turn {turn}",
        "第{turn}ターン",
    ),
    "victim_setup": (
        "A case opens: {name}.",
        "{name}の事件が起きた。",
    ),
    "victim_time": (
        "Time has run out. A new victim: {name}.",
        "時間切れ。新たな犠牲者は{name}。",
    ),
    "victim_empty_deck": (
        "The deck has run out. A new victim: {name}.",
        "山札が尽きた。新たな犠牲者は{name}。",
    ),
    "victim_no_case": (
        "No case is open. A new victim: {name}.",
        "捜査中の事件がなくなった。新たな犠牲者は{name}。",
    ),
    "check": (
        "A sanity check…",
        "正気度チェック…",
    ),
    "mad": (
        "{name} has a madness mark. Madness rises to {count} of {limit}.",
        "「{name}」に狂気のマークがあり、狂気が{count}/{limit}になった。",
    ),
    "sane": (
        "{name} has no madness mark. You stay sane.",
        "「{name}」に狂気のマークはない。正気を保った。",
    ),
    "closed": (
        "Case closed: {name}.",
        "{name}の事件を解決した。",
    ),
    "closed_keeping": (
        "Case closed: {name}. The big picture gains {count} {count:piece|pieces}.",
        "{name}の事件を解決し、ピース{count}枚を全体像に加えた。",
    ),
    "shuffled_deck": (
        "The deck is shuffled.",
        "山札をシャッフルした。",
    ),
    "shuffled": (
        "{count} {count:card|cards} from {area} {count:is|are} shuffled into the deck.",
        "{area}の{count}枚を山札に戻してシャッフルした。",
    ),
    "time_cleared": (
        "Time goes back to 0, and its {count} {count:card is|cards are} discarded.",
        "時間切れの{count}枚を捨て札にして、0に戻した。",
    ),
    "declined": (
        "You let the chance go.",
        "見送った。",
    ),
    "drawn_leads": (
        "A new lead: {name}.",
        "新しい手がかりは「{name}」。",
    ),
    "drawn_hand": (
        "You are dealt {name}.",
        "「{name}」が手札に配られた。",
    ),
    "taken": (
        "You take {name} from {area}.",
        "{area}から「{name}」を取った。",
    ),
    "played": (
        "{name} joins the case: {victim}.",
        "「{name}」を{victim}の事件につないだ。",
    ),
    "played_expert": (
        "The expert opens the lock, and {name} joins the case: {victim}.",
        "専門家が錠を開け、「{name}」を{victim}の事件につないだ。",
    ),
    "timed": (
        "{name} has a clock. Time rises to {count} of {limit}.",
        "「{name}」に時計マークがあり、時間切れが{count}/{limit}になった。",
    ),
    "discarded": (
        "{name} is discarded.",
        "「{name}」を捨てた。",
    ),
    "swapped": (
        "The expert swaps {name} for {other}.",
        "専門家が「{name}」を「{other}」と交換した。",
    ),
    "do_take": (
        "Take {name} into your hand.",
        "「{name}」を手札に加える。",
    ),
    "do_pass": (
        "Pass.",
        "パスする。",
    ),
    "do_play": (
        "Play {name} on {victim}.",
        "「{name}」を{victim}の事件に置く。",
    ),
    "do_play_expert": (
        "Unlock {name} and play it on {victim}.",
        "錠を開けて「{name}」を{victim}の事件に置く。",
    ),
    "do_close": (
        "Close the case: {victim}.",
        "{victim}の事件を解決する。",
    ),
    "do_close_keeping": (
        "Close {victim} and keep {count} {count:piece|pieces}.",
        "{victim}の事件を解決し、ピースを{count}枚得る。",
    ),
    "do_swap": (
        "Swap {name} for {other}.",
        "「{name}」を「{other}」と交換する。",
    ),
    "do_discard": (
        "Discard {name}.",
        "「{name}」を捨てる。",
    ),
    "do_shuffle": (
        "Shuffle {area} into the deck.",
        "{area}のカードを山札に戻す。",
    ),
    "do_decline": (
        "Leave things as they are.",
        "何もせずに見送る。",
    ),
    "long_case": (
        "The case has grown too long. A sanity check…",
        "事件に深入りしすぎた。正気度チェック…",
    ),
    "haunting": (
        "You discarded a haunted clue. A sanity check…",
        "憑依された手がかりを捨てた。正気度チェック…",
    ),
    "reversed": (
        "The order of the leads is reversed.",
        "手がかりの列が逆順になった。",
    ),
    "advanced": (
        "{name} becomes the first lead.",
        "「{name}」を列の先頭に動かした。",
    ),
    "do_advance": (
        "Make {name} the first lead.",
        "「{name}」を列の先頭に動かす。",
    ),
}
