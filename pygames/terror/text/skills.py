from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "hero_in_a_clash": (
        "When Hero Times clash, his counts {value}.",
        "ヒーロータイムがバッティングしても、自分のものは{value}になる。",
    ),
    "always_leads": (
        "May challenge even when he leads.",
        "トップでもチャレンジできる。",
    ),
    "leads": (
        "May challenge from the lead on {value} {value:incident|incidents} a season.",
        "1シーズンに{value}回まで、トップでもチャレンジできる。",
    ),
    "points_per_stand_card": (
        "As a martyr, gains {value} {value:point|points} per Stand card.",
        "殉職すると、スタンド1枚につき{value}点。",
    ),
    "chooses_prize": (
        "As sole 1st, picks either of the cards.",
        "単独1位なら、獲得するカードを選べる。",
    ),
    "wins_ties": (
        "Wins ties on power, except against a lone hero.",
        "捜査力が並んだら上位になる（単独ヒーローを除く）。",
    ),
    "sees_hidden_incidents": (
        "Sees the face-down incident cards.",
        "裏向きの事件カードが見える。",
    ),
    "insight": (
        "Has {value} more power on incidents {first} to 5.",
        "事件{first}〜5では捜査力＋{value}。",
    ),
    "toughness": (
        "Falls at {value} damage, not {limit}.",
        "{value}ダメージを受けるまで倒れない（通常は{limit}）。",
    ),
    "none": (
        "Has no skill.",
        "スキルなし。",
    ),
    "last_insight": (
        "Has {value} more power on incident 5.",
        "事件5では捜査力＋{value}。",
    ),
    "idle": (
        "His skill has no effect under these rules.",
        "このルールでは、スキルの効果はない。",
    ),
}
