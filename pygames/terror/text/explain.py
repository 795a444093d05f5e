from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "face_down_title": (
        "A hidden incident card",
        "裏向きの事件カード",
    ),
    "face_down": (
        "It is turned over once everyone has placed their first cards.",
        "全員が1枚目を置き終えると公開されます。",
    ),
    "lloyd_sees": (
        " From season {season}, Lloyd sees it before that.",
        "シーズン{season}以降、ロイドだけは先に見られます。",
    ),
    "card": (
        "Worth {points} points to whoever wins it. Its suit, {suit}, counts for cover in Stand and for sets in Coop.",
        "獲得すると{points}点。スート（{suit}）は、スタンドではダメージ軽減に、コープではセットに数えます。",
    ),
    "card_without_sets": (
        "Worth {points} points to whoever wins it. Under these rules a {suit} card won in this last season joins no set, unless its owner dies a martyr.",
        "獲得すると{points}点。このルールでは、最終シーズンに獲得した「{suit}」のカードは、持ち主が殉職しない限りセットに数えません。",
    ),
    "mastermind": (
        "Each {value} is a mastermind. At the season’s end it is kept only if its owner’s Stand already holds a {suit} card.",
        "{value}は黒幕です。シーズン終了時、持ち主のスタンドに「{suit}」がすでにある場合だけ手元に残ります。",
    ),
    "mastermind_unchecked": (
        "Each {value} is a mastermind, but under these rules none escapes in the last season, with or without a {suit} card in Stand.",
        "{value}は黒幕ですが、このルールでは、最終シーズンには逃走しません。スタンドに「{suit}」がなくても手元に残ります。",
    ),
    "escapes": (
        "The running figure warns that this one would escape, leaving an assist worth {points}.",
        "走る人の印は、獲得しても逃走することを表します。代わりに{points}点のアシストが残ります。",
    ),
    "lloyd": (
        "A dashed frame marks a card that only you, as Lloyd, can see yet.",
        "点線の枠は、ロイドであるあなたにだけ見えているカードです。",
    ),
    "prizes": (
        "The first card goes to 1st place, the other to 2nd.",
        "2枚のカードは、並び順に1位、2位の人が獲得します。",
    ),
    "dice": (
        "A die succeeds here on {need} or more: a chance of {chance}.",
        "この事件では{need}以上の目で成功します（確率{chance}）。",
    ),
    "martyr_here": (
        "A detective who dies here gains {bonus} {bonus:point|points}.",
        "ここで殉職すると{bonus}点のボーナスを得ます。",
    ),
    "martyr_more": (
        "With his skill, {who} gains {bonus}.",
        "{who}はスキルの分を含めて{bonus}点です。",
    ),
    "bid_title": (
        "{who} on incident {number}",
        "事件{number}の{who}",
    ),
    "bid": (
        "Two action cards add up to power. The first is shown before the second is placed, and breaks ties.",
        "アクションカード2枚の合計が捜査力です。1枚目は先に公開され、捜査力が並んだときの決め手になります。",
    ),
    "hero": (
        "The star is Hero Time. It counts 0, but if it is the only one on the incident, it takes 1st place.",
        "星はヒーロータイムです。数字は0ですが、その事件で1枚だけなら必ず1位になります。",
    ),
    "power": (
        "Power, with any dice: {power}.",
        "ダイスを含めた捜査力は{power}です。",
    ),
    "absent": (
        "This detective is absent, so these cards do not count.",
        "この刑事は欠場中なので、カードは無視されます。",
    ),
    "cover": (
        "Cover here (the shield): {cover}. Cover 1 stops green damage, and 2 stops all damage.",
        "この事件のダメージ軽減（盾の印）は{cover}です。1で緑のダメージを、2以上ですべてのダメージを防ぎます。",
    ),
    "held": (
        "The action cards that each detective has not yet shown. Their second cards must be these, in some order.",
        "各刑事がまだ公開していないアクションカードです。2枚目は必ずこの中のどれかです。",
    ),
    "skill_on": (
        "{who}’s skill:",
        "{who}のスキル：",
    ),
    "skill_later": (
        "{who}’s skill, from season {season}:",
        "{who}のスキル（シーズン{season}から）：",
    ),
    "skill_off": (
        "{who}’s skill, not used in this game:",
        "{who}のスキル（このゲームでは不使用）：",
    ),
    "unhurt": (
        "Damage this season: {damage}. At {limit} he becomes a casualty.",
        "このシーズンのダメージは{damage}。{limit}に達すると死傷します。",
    ),
    "flipped": (
        "He has been a casualty. Damage this season: {damage}. At {limit} he dies a martyr.",
        "すでに死傷しています。このシーズンのダメージは{damage}。{limit}に達すると殉職します。",
    ),
    "martyr": (
        "He is a martyr: out of play, but still scored, and able to win.",
        "殉職しています。捜査には参加しませんが、得点は有効で、勝つこともできます。",
    ),
    "unset": (
        "Won this season. A fall costs one of these cards.",
        "このシーズンに獲得したカード。倒れると、この中から1枚を失います。",
    ),
    "stand": (
        "Gives cover on incidents of these suits, and keeps their masterminds.",
        "同じスートの事件でダメージを軽減し、その黒幕を逮捕できます。",
    ),
    "stand_unchecked": (
        "Gives cover on incidents of these suits.",
        "同じスートの事件でダメージを軽減します。",
    ),
    "coop": (
        "{set_size} or more of a suit score {set_points} more each. An assist counts as any suit.",
        "同じスートが{set_size}枚以上で、1枚につき＋{set_points}点。アシストはどのスートにもなります。",
    ),
    "score": (
        "Score so far: {points}",
        "現在の得点：{points}点",
    ),
    "unseen_title": (
        "Not yet seen",
        "まだ見えていないカード",
    ),
    "unseen": (
        "The undealt and the face-down cards, sorted.",
        "山札と裏向きのカードを、スート順に並べています。",
    ),
    "discards_title": (
        "Discards",
        "捨て札",
    ),
    "discards": (
        "These are shuffled back in for season 3.",
        "シーズン3を配る前に山札へ戻ります。",
    ),
    "discards_gone": (
        "These are out of the game.",
        "もうゲームには戻りません。",
    ),
    "leads_left": (
        "Throws from the lead left this season: {count}.",
        "このシーズン、トップで振れるのは残り{count}回です。",
    ),
    "attack": (
        "Incident {number}: {name}",
        "事件{number}：{name}",
    ),
    "reach": (
        "The second card is one of {cards}. Before any dice, that gives {reach}.",
        "2枚目は{cards}のどれかです。ダイスを振る前の見込み：{reach}。",
    ),
    "set_points": (
        "With this season’s cards in Coop, winning it adds {points} more {points:point|points} for sets. In a set, an assist counts as any suit.",
        "獲得して今シーズンのカードをコープに置くと、セットボーナスが{points}点増えます。アシストはどのスートとしても数えます。",
    ),
    "out": (
        "He is a casualty, and out for the rest of this season.",
        "死傷したため、このシーズンの残りの事件には参加しません。",
    ),
}
