from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "edge": (
        "The signs do not match: the case ends in {right}, and this clue starts with {left}.",
        "記号が合いません。事件の右端は「{right}」、この手がかりの左端は「{left}」です。",
    ),
    "min3": (
        "This clue needs a case with {needed} or more clues. This case has {count}.",
        "このカードは、手がかりが{needed}枚以上ある事件にだけ置けます（現在は{count}枚）。",
    ),
    "lock": (
        "This clue is locked. Play a clue with a key on this case first.",
        "この手がかりには錠がかかっています。先に、鍵のある手がかりをこの事件に置いてください。",
    ),
    "keys_spent": (
        "This clue is locked, and the case’s keys are used up. Play another key here first.",
        "錠がかかっていますが、この事件の鍵は使い切りました。先に別の鍵を置いてください。",
    ),
    "needless_key": (
        "You can play this clue without the expert.",
        "この手がかりは専門家を使わずに置けます。",
    ),
    "expert_used": (
        "You have already used the expert, who helps only once.",
        "専門家は使用済みです。頼れるのは1回だけです。",
    ),
    "out_of_reach": (
        "The expert cannot reach {id} where it is.",
        "{id} は専門家で交換できる場所にありません。",
    ),
    "no_case": (
        "{id} is not the victim of an open case.",
        "{id} は現在の事件の犠牲者ではありません。",
    ),
    "few_types": (
        "A case needs five different types to close. This one has {count}.",
        "事件の解決には5種類の手がかりが必要です（現在は{count}種類）。",
    ),
    "few_types_left": (
        "The case needs five types without the pieces that you keep. Keep fewer, or add a spare.",
        "全体像に加えるピースを除いて5種類必要です。ピースを減らすか、予備を置いてください。",
    ),
    "not_a_puzzle": (
        "{id} is not a piece in this case.",
        "{id} はこの事件のピースではありません。",
    ),
    "twice": (
        "{id} is named twice.",
        "{id} が2回指定されています。",
    ),
    "not_there": (
        "{id} is not in {area}.",
        "{id} は{area}にありません。",
    ),
    "victim": (
        "{id} is not one of the victims left to draw.",
        "{id} は犠牲者の山にありません。",
    ),
    "due_turn": (
        "Choose an action: take, play, close or pass.",
        "アクションを選んでください（take、play、close、pass）。",
    ),
    "due_draw": (
        "A clue must be drawn first.",
        "先に手がかりを引く必要があります。",
    ),
    "due_victim": (
        "A victim must be drawn first.",
        "先に犠牲者を引く必要があります。",
    ),
    "due_discard": (
        "First choose a card to discard from {area}.",
        "先に{area}から捨てるカードを選んでください。",
    ),
    "due_take": (
        "First choose a card to take from {area}, or decline.",
        "先に{area}から取るカードを選ぶか、見送ってください。",
    ),
    "due_shuffle": (
        "First choose whether to shuffle {area} into the deck.",
        "先に{area}のカードを山札に戻すかどうかを決めてください。",
    ),
    "unknown_card": (
        "The deck has no card “{id}”.",
        "「{id}」というカードはデッキにありません。",
    ),
    "unreadable": (
        "This is not a move. Moves look like: take, pass, play v3 c09, close v3 c11, swap c09 c22, choose c17, accept, decline, draw c17, victim v3.",
        "手の書き方が正しくありません。書き方の例：take、pass、play v3 c09、close v3 c11、swap c09 c22、choose c17、accept、decline、draw c17、victim v3",
    ),
    "no_seats": (
        "Arkham Noir is for one player, so its record cannot have seats.",
        "アーカム・ノワールは1人用なので、記録に seats は指定できません。",
    ),
    "area_deck": (
        "the deck",
        "山札",
    ),
    "area_leads": (
        "the leads",
        "手がかりの列",
    ),
    "area_hand": (
        "the hand",
        "手札",
    ),
    "area_discard": (
        "the discard pile",
        "捨て札置き場",
    ),
    "area_time": (
        "the time area",
        "時間切れ置き場",
    ),
    "area_madness": (
        "the madness area",
        "狂気エリア",
    ),
    "area_closed": (
        "the closed pile",
        "終了した事件の置き場",
    ),
    "interview": (
        "interview",
        "聞き込み",
    ),
    "research": (
        "research",
        "調査",
    ),
    "surveillance": (
        "surveillance",
        "張り込み",
    ),
    "collection": (
        "collection",
        "収集",
    ),
    "due_advance": (
        "First choose a lead to bring to the front, or decline.",
        "先に列の先頭に動かす手がかりを選ぶか、見送ってください。",
    ),
    "expert_away": (
        "There is no expert in this game.",
        "このゲームでは専門家は不在です。",
    ),
}
