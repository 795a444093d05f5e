from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "role": (
        "detective",
        "刑事",
    ),
    "clash": (
        "Scotch’s Hero Time counts {new} in a clash, not {old}.",
        "スコッチのヒーロータイムは、バッティングすると{old}ではなく{new}になる。",
    ),
    "never_leads": (
        "Wolf may no longer challenge when he leads.",
        "ウルフは、トップのときチャレンジできなくなる。",
    ),
    "always_leads": (
        "Wolf may always challenge, even when he leads.",
        "ウルフは、トップでも毎回チャレンジできる。",
    ),
    "leads": (
        "Wolf may challenge from the lead on {new} {new:incident|incidents} a season.",
        "ウルフがトップでチャレンジできるのは、1シーズンに{new}回まで。",
    ),
    "no_stand_points": (
        "As a martyr, Wolf gains nothing for his Stand cards.",
        "ウルフは、殉職してもスタンドの得点を得られなくなる。",
    ),
    "stand_points": (
        "As a martyr, Wolf gains {new} {new:point|points} per Stand card, not {old}.",
        "ウルフが殉職したときの得点は、スタンド1枚につき{old}点ではなく{new}点。",
    ),
    "picks": (
        "As sole 1st, Hibachi picks either of the cards.",
        "ヒバチは、単独1位なら獲得するカードを選べる。",
    ),
    "takes": (
        "Hibachi no longer picks his card.",
        "ヒバチは、獲得するカードを選べなくなる。",
    ),
    "wins_ties": (
        "Hibachi wins ties on power, except against a lone hero.",
        "ヒバチは、捜査力が並んだら上位になる（単独ヒーローを除く）。",
    ),
    "plain_ties": (
        "Hibachi no longer wins ties on power.",
        "ヒバチは、捜査力が並んだときの優先権を失う。",
    ),
    "peeks": (
        "Lloyd sees the face-down incident cards.",
        "ロイドは、裏向きの事件カードが見える。",
    ),
    "no_peek": (
        "Lloyd no longer sees the face-down incident cards.",
        "ロイドは、裏向きの事件カードが見えなくなる。",
    ),
    "no_insight": (
        "Lloyd no longer has any added power.",
        "ロイドの捜査力ボーナスはなくなる。",
    ),
    "last_insight": (
        "Lloyd has {power} added power on incident 5.",
        "ロイドは、事件5で捜査力＋{power}。",
    ),
    "insight": (
        "Lloyd has {power} added power on incidents {first} to 5.",
        "ロイドは、事件{first}〜5で捜査力＋{power}。",
    ),
    "toughness": (
        "Dokaben falls at {new} damage, not {old}.",
        "ドカベンは、{old}ダメージではなく{new}ダメージで倒れる。",
    ),
}
