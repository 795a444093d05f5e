from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "first": (
        "{who}: how many hours do you send to {place}?",
        "{who}：{place}に何時間かけますか？",
    ),
    "second": (
        "{who}: how many more hours go to {place}?",
        "{who}：{place}にあと何時間かけますか？",
    ),
    "placed": (
        "{who}: confirm, or drag or tap a card to change it.",
        "{who}：決定するか、カードを動かして変更。",
    ),
    "change": (
        "Tap a card to swap with, or this one to take it back.",
        "入れ替え先をタップ。もう一度押すと手札に戻ります。",
    ),
    "lifted": (
        "Tap your place on the incident that gets this card.",
        "このカードを置く場所をタップしてください。",
    ),
    "challenge": (
        "{who}: throw or pass? A die needs {need}+.",
        "{who}：振りますか？{need}以上で成功。",
    ),
    "take": (
        "{who} is first: tap the card to take.",
        "{who}が1位。取るカードをタップ。",
    ),
    "discard": (
        "{who} is a casualty: tap a card to trade for an assist.",
        "{who}は死傷。アシストと交換するカードをタップ。",
    ),
    "discard_martyr": (
        "{who} dies a martyr: tap a card to trade for an assist.",
        "{who}は殉職。アシストと交換するカードをタップ。",
    ),
    "style": (
        "{who}: cards go to Coop unless you pick Stand. This is final.",
        "{who}：スタンドに置くカードを選択。残りはコープへ（変更不可）。",
    ),
    "thinking": (
        "Waiting for {who}.",
        "{who}を待っています。",
    ),
    "waiting": (
        "Next to decide: {who}.",
        "次は{who}の番です。",
    ),
    "deal": (
        "The next season is about to be dealt.",
        "次のシーズンの事件を配ります。",
    ),
    "from_the_lead": (
        "{who} leads: {left} {left:throw|throws} left this season. Need {need}+.",
        "{who}：トップで振れるのは残り{left}回。{need}以上で成功。",
    ),
    "ranges": (
        "Each rival’s first card and possible total.",
        "相手の1枚目と合計の範囲",
    ),
    "passing": (
        "No throw can change the prizes: you pass.",
        "振っても獲得は変わらないのでパスします。",
    ),
    "star": (
        "He holds Hero Time.",
        "ヒーロータイムあり",
    ),
}
