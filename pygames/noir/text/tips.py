from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "empty_deck": (
        "Watch the deck. When you must draw from it and it is empty, a new victim is found.",
        "山札の残りに注意しましょう。空の山札から引こうとすると、新たな犠牲者が出ます。",
    ),
    "last_case": (
        "This is your only open case. If you close it without winning, a new victim is found.",
        "事件はこの1つだけです。解決しても勝利にならない場合は、新たな犠牲者が出ます。",
    ),
    "expert_key": (
        "This lead is locked, so take it and wait for a key. In an emergency, the expert can open one lock a game.",
        "錠付きの手がかりです。手札に取って、鍵を待ちましょう。いざとなれば、専門家が1回だけ錠を開けてくれます。",
    ),
    "haunted": (
        "This lead is haunted. If it is discarded, you must make a sanity check.",
        "この手がかりには「憑依」の印があります。捨てると正気度チェックが起こります。",
    ),
    "long_case": (
        "One case has grown long. Each further clue that you add to it brings a sanity check.",
        "長くなった事件があります。その事件に手がかりを足すたびに、正気度チェックが起こります。",
    ),
    "keys_spent": (
        "This lead is locked. In this game, each lock uses up one of its case’s keys.",
        "この手がかりには錠があります。このゲームでは、錠を開けるたびに事件の鍵を1本使います。",
    ),
    "min3": (
        "This lead is marked 3+. It can only join a case that already has three clues.",
        "「3+」の印がある手がかりは、すでに手がかりが3枚以上ある事件にしか置けません。",
    ),
    "must": (
        "A black sign at the foot of a clue is an effect that must happen when you play it.",
        "カードの下の黒い印は、置くと必ず起こる効果です。",
    ),
    "may": (
        "A brown sign at the foot of a clue is a bonus that you may use when you play it.",
        "カードの下の茶色の印は、置いたときに使える効果です。",
    ),
    "expert_swap": (
        "A piece that you need lies in a pile. Once a game, tap Expert to swap a hand card for it.",
        "必要なピースが置き場にあります。1ゲームに1回、「専門家」をタップして手札と交換できます。",
    ),
    "six_types": (
        "A case has five types. If you close it with all six, you may take a card out of madness.",
        "5種類そろった事件があります。6種類そろえて解決すると、狂気エリアのカードを1枚取れます。",
    ),
    "plan": (
        "The next lead could follow this one. Tap Plan to try out the coming turns. It costs nothing.",
        "次の手がかりは、この手がかりの後につなげられます。「計画」をタップすると、先の手を自由に試せます。",
    ),
    "any": (
        "The white star on this lead’s edge matches every other sign.",
        "この手がかりの端にある白い星は、どの記号ともつながります。",
    ),
}
