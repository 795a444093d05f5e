from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "fall_again": (
        "If you fall again, you are a martyr. {bonus}",
        "もう一度倒れると殉職です。{bonus}",
    ),
    "out_for_season": (
        "You are out until the end of the season in which you fell.",
        "倒れたシーズンが終わるまで欠場します。",
    ),
    "damage_title": (
        "{count} damage",
        "{count}ダメージ",
    ),
    "damage_note": (
        "Heals at the season’s end",
        "シーズン終了時に回復",
    ),
    "incidents": (
        "Incident cards",
        "事件カード",
    ),
    "actions": (
        "Action cards",
        "アクションカード",
    ),
    "detectives": (
        "Detective cards",
        "刑事カード",
    ),
    "assists": (
        "Assist cards",
        "アシストカード",
    ),
    "damage": (
        "Damage cards",
        "負傷カード",
    ),
    "markers": (
        "Power markers",
        "捜査力修正カード",
    ),
    "points": (
        "{count} {count:point|points}",
        "{count}点",
    ),
    "hours": (
        "{count} {count:hour|hours}",
        "{count}時間",
    ),
    "action": (
        "{detective}’s {card}",
        "{detective}の{card}",
    ),
    "mastermind": (
        "Mastermind",
        "黒幕",
    ),
    "hero_note": (
        "Alone on an incident, it takes 1st. In a clash, power decides.",
        "その事件で1枚だけなら1位。バッティングしたら捜査力で決める。",
    ),
    "number": (
        "No. {number}",
        "No.{number}",
    ),
    "skill_from": (
        "Skill, from season {season}",
        "スキル（シーズン{season}から）",
    ),
    "skill": (
        "Skill",
        "スキル",
    ),
    "each_incident": (
        "At each incident",
        "事件ごとの手順",
    ),
    "step_power": (
        "Your two cards add up to your power.",
        "2枚の合計が捜査力。",
    ),
    "step_challenge": (
        "Challenge or pass, weakest first.",
        "低い順にチャレンジかパス。",
    ),
    "step_prizes": (
        "1st and 2nd each take a card.",
        "1位と2位がカードを獲得。",
    ),
    "step_fall": (
        "With {limit} or more damage, you fall.",
        "{limit}ダメージ以上で倒れる。",
    ),
    "any_suit": (
        "In Coop it counts as any suit.",
        "コープでは好きなスートとして数える。",
    ),
    "marker": (
        "Marker for the {die}",
        "{die}の修正カード",
    ),
    "success": (
        "Success",
        "成功",
    ),
    "critical": (
        "Rolled {face}",
        "{face}の目で大成功",
    ),
}
