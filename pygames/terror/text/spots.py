from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "top": (
        "the top card of incident {number} in season {season}",
        "シーズン{season}・事件{number}の上段のカード",
    ),
    "bottom": (
        "the bottom card of incident {number} in season {season}",
        "シーズン{season}・事件{number}の下段のカード",
    ),
    "first": (
        "{who}’s first card on incident {number} of season {season}",
        "シーズン{season}・事件{number}の{who}の1枚目",
    ),
    "second": (
        "{who}’s second card on incident {number} of season {season}",
        "シーズン{season}・事件{number}の{who}の2枚目",
    ),
    "open": (
        "the start of incident {number} in season {season}",
        "シーズン{season}・事件{number}の開始",
    ),
    "throw": (
        "{who}’s challenge on incident {number} of season {season}",
        "シーズン{season}・事件{number}の{who}のチャレンジ",
    ),
    "take": (
        "the card that {who} chose on incident {number} of season {season}",
        "シーズン{season}・事件{number}で{who}が選んだカード",
    ),
    "discard": (
        "the card that {who} lost on incident {number} of season {season}",
        "シーズン{season}・事件{number}で{who}が捨てたカード",
    ),
    "stand": (
        "the cards that {who} set after season {season}",
        "シーズン{season}終了時に{who}がセットしたカード",
    ),
    "ask_top": (
        "Incident {number}: which card is on top?",
        "事件{number}の上段のカードは？",
    ),
    "ask_bottom": (
        "Incident {number}: which card is at the bottom?",
        "事件{number}の下段のカードは？",
    ),
    "ask_first": (
        "{who}: the first card on incident {number}?",
        "{who}：事件{number}の1枚目は？",
    ),
    "ask_second": (
        "{who}: the second card on incident {number}?",
        "{who}：事件{number}の2枚目は？",
    ),
    "ask_open": (
        "Everybody’s cards on incident {number} are known without an entry.",
        "事件{number}は全員のカードが確定済みで、入力は不要です。",
    ),
    "ask_throw": (
        "{who} may challenge. With which dice?",
        "{who}：チャレンジするならどのダイス？",
    ),
    "ask_take": (
        "{who} is 1st, and may take either card. Which?",
        "{who}は1位で、好きな方のカードを取れます。どちらですか？",
    ),
    "ask_discard": (
        "{who} has too much damage, and must give up a card. Which?",
        "{who}はダメージで倒れ、カードを1枚捨てます。どれですか？",
    ),
    "ask_stand": (
        "{who}: tap the cards that go to Stand.",
        "{who}：スタンドに置くカードは？",
    ),
}
