from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "fall_again": (
        "Fall again, and you are a martyr, out for good. As a martyr: {bonus}",
        "もう一度倒れると殉職し、以後は参加しません。殉職したとき：{bonus}",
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
        "Adds up within a season",
        "シーズン中はたまっていく",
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
        "Counts 0. If it is the incident’s only Hero Time, you are 1st.",
        "数字は0。その事件でヒーロータイムが1枚だけなら1位。",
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
        "Show the second cards. Your two cards add up to your power.",
        "2枚目を公開。2枚の合計が捜査力。",
    ),
    "step_challenge": (
        "All but the strongest may challenge, weakest first.",
        "トップ以外は、低い順にチャレンジできる。",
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
    "step_challenge_hero": (
        "All but the lone hero, or else the strongest, may challenge, weakest first.",
        "単独ヒーロー（いなければトップ）以外は、低い順にチャレンジできる。",
    ),
    "step_fall_tough": (
        "With {limit} or more damage you fall, unless your skill saves you.",
        "{limit}ダメージ以上で倒れる（スキルが優先）。",
    ),
}
