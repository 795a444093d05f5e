from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Arkham Noir: Case File 1",
        "アーカム・ノワール：事件簿1",
    ),
    "short": (
        "Arkham Noir",
        "アーカム・ノワール",
    ),
    "subtitle": (
        "Case File 1",
        "事件簿1",
    ),
    "blurb": (
        "Chain the clues before time or sanity runs out. Solo, 15 minutes.",
        "時間と正気が尽きる前に、手がかりをつなげ。1人用・約15分。",
    ),
    "daily": (
        "Daily mystery of {date}",
        "{date}の謎",
    ),
    "deal": (
        "Deal no. {number}",
        "配札番号 {number}",
    ),
    "turns": (
        "{count} {count:turn|turns} played",
        "{count}ターン経過",
    ),
    "new": (
        "not begun",
        "開始前",
    ),
    "credit": (
        "Designed by Yves Tourigny. This version follows Hide’s summary of the rules on bodoge.hoobby.net. Its cards are our own, with nothing taken from the published deck: for the original cards and their art, get the printed game.",
        "ゲームデザインは Yves Tourigny 氏です。このデジタル版は、ボドゲーマに掲載されたHideさんのルール解説に基づいています。カードはすべて独自のもので、製品版の内容は使っていません。本来のカードとアートワークは、ぜひ製品版でお楽しみください。",
    ),
    "editor": (
        "Deck studio for Arkham Noir",
        "アーカム・ノワールのデッキスタジオ",
    ),
    "editor_note": (
        "Make your own cards and story, and send them to a friend.",
        "自分だけのカードと物語を作って、友だちに送れます。",
    ),
    "deck_bell": (
        "The Thirteenth Bell",
        "十三番目の鐘",
    ),
    "deck_reel": (
        "The Last Reel",
        "最後の一巻",
    ),
    "level_casebook": (
        "Casebook",
        "事件簿",
    ),
    "level_reel_easy": (
        "Easy (Last Reel)",
        "やさしい（最後の一巻）",
    ),
    "level_reel_normal": (
        "Normal (Last Reel)",
        "ふつう（最後の一巻）",
    ),
    "level_reel_veteran": (
        "Veteran (Last Reel)",
        "ベテラン（最後の一巻）",
    ),
    "level_reel_nightmare": (
        "Nightmare (Last Reel)",
        "悪夢（最後の一巻）",
    ),
}
