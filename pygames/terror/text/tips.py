from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "label": (
        "Tip:",
        "ポイント：",
    ),
    "first": (
        "Tap a card for each incident. Put high ones on the best prizes, since only 1st and 2nd place win.",
        "事件ごとに1枚タップ。獲得は2位までなので、ほしい事件に大きい数字を置きましょう。",
    ),
    "second": (
        "Add high cards where your total can still come 1st or 2nd. Anywhere else they are wasted.",
        "合計で2位以内を狙える事件に大きい数字を足しましょう。3位以下では無駄になります。",
    ),
    "challenge": (
        "Throw if it may win you a better card.",
        "上位を狙えるなら振りましょう。",
    ),
    "failure_hurts": (
        "If not, passing is safer: a failed die can deal damage.",
        "無理なら、ダメージのないパスが安全です。",
    ),
    "failure_is_harmless": (
        "Under these rules a failed die does no harm.",
        "失敗してもダメージはありません。",
    ),
    "last_fall": (
        "Read each throw’s risk first. One more fall makes you a martyr, out for good.",
        "振る前に危険を確かめましょう。次に倒れると殉職して退場です。",
    ),
    "lead": (
        "Your skill lets you throw from the lead. Use it if a rival may still catch you.",
        "トップでも振れるスキルです。追いつかれそうなら使いましょう。",
    ),
    "take": (
        "Your skill lets you choose. Take the card that scores more for you, since you get only one.",
        "スキルでカードを選べます。取れるのは1枚なので、得点が伸びるほうにしましょう。",
    ),
    "discard": (
        "Give up the card that is worth least to you. The assist that you get for it is worth {assist_value}.",
        "いちばん価値の低いカードを手放しましょう。代わりのアシストは{assist_value}点です。",
    ),
    "stand_arrests": (
        "Put a suit in Stand to keep its {mastermind} if you win it later.",
        "スタンドに置けば、以後そのスートの{mastermind}を逮捕できます。",
    ),
    "stand_covers": (
        "Put a suit in Stand to guard against damage on its incidents.",
        "スタンドは同じスートの事件でダメージを軽減します。",
    ),
    "stand_idle": (
        "Stand has no more use in this game.",
        "このゲームでは、もうスタンドに効果はありません。",
    ),
    "coop_sets": (
        "Gather {set_size} of a suit in Coop for extra points.",
        "コープは同じスート{set_size}枚で加点です。",
    ),
    "coop_plain": (
        "A card scores the same in either pile.",
        "得点はどちらでも同じです。",
    ),
    "dossier": (
        "Tap a rival’s face to follow how they play.",
        "相手の顔をタップすると戦い方の記録が見られます。",
    ),
}
