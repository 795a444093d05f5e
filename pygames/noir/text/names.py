from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "person": (
        "Person",
        "容疑者",
    ),
    "threat": (
        "Threat",
        "脅威",
    ),
    "artifact": (
        "Artifact",
        "遺物",
    ),
    "evidence": (
        "Evidence",
        "証拠",
    ),
    "location": (
        "Location",
        "場所",
    ),
    "monster": (
        "Monster",
        "怪物",
    ),
    "victim": (
        "Victim",
        "犠牲者",
    ),
    "interview": (
        "Interview",
        "聞き込み",
    ),
    "research": (
        "Research",
        "調査",
    ),
    "surveillance": (
        "Surveillance",
        "張り込み",
    ),
    "collection": (
        "Collection",
        "収集",
    ),
    "any": (
        "Any",
        "全て",
    ),
    "key": (
        "Key",
        "鍵",
    ),
    "lock": (
        "Locked",
        "錠",
    ),
    "puzzle": (
        "Piece",
        "ピース",
    ),
    "min3": (
        "Needs 3 clues",
        "3枚以上",
    ),
    "clock": (
        "Clock",
        "時計",
    ),
    "madness": (
        "Madness",
        "狂気",
    ),
    "check": (
        "Sanity check",
        "正気度チェック",
    ),
    "discard_hand": (
        "Discard from hand",
        "手札を捨てる",
    ),
    "discard_lead": (
        "Discard a lead",
        "列から捨てる",
    ),
    "take_lead": (
        "Take a lead",
        "列から取る",
    ),
    "take_discard": (
        "Take a discard",
        "捨て札から取る",
    ),
    "take_time": (
        "Take back a discarded clock",
        "捨てた時計を1枚回収",
    ),
    "take_madness": (
        "Take from the madness area",
        "狂気エリアから取る",
    ),
    "take_closed": (
        "Take from the closed pile",
        "終了した事件から取る",
    ),
    "search": (
        "Search the deck",
        "山札から探す",
    ),
    "reshuffle": (
        "Reshuffle",
        "捨て札を戻す",
    ),
    "area_deck": (
        "The deck",
        "山札",
    ),
    "area_discard": (
        "The discard pile",
        "捨て札置き場",
    ),
    "area_time": (
        "The time area",
        "時間切れ置き場",
    ),
    "area_madness": (
        "The madness area",
        "狂気エリア",
    ),
    "area_closed": (
        "The closed pile",
        "終了した事件",
    ),
    "left_edge": (
        "Left edge: {edge}",
        "左端：{edge}",
    ),
    "right_edge": (
        "Right edge: {edge}",
        "右端：{edge}",
    ),
    "list": (
        "{items}",
        "{items}",
    ),
    "haunted": (
        "Haunted",
        "憑依",
    ),
    "reverse_leads": (
        "Reverse the leads",
        "列を逆順に",
    ),
    "advance_lead": (
        "Bring a lead forward",
        "列の先頭へ",
    ),
}
