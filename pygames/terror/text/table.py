from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "heading": (
        "Season {season}/3",
        "シーズン{season}/3",
    ),
    "season": (
        "Season {season}",
        "シーズン{season}",
    ),
    "episode_1": (
        "The first call",
        "第一報",
    ),
    "episode_2": (
        "The city resonates",
        "共鳴する街",
    ),
    "episode_3": (
        "The longest day",
        "いちばん長い日",
    ),
    "thinking": (
        "Still thinking.",
        "考え中。",
    ),
    "chosen": (
        "Has chosen.",
        "選択済み。",
    ),
    "you": (
        "You",
        "自分",
    ),
    "incident": (
        "Incident {number}",
        "事件{number}",
    ),
    "discarded_by": (
        "discarded by {who}",
        "{who}が捨て札に",
    ),
    "taken_by": (
        "taken by {who}",
        "{who}が獲得",
    ),
    "absent": (
        "absent",
        "欠場",
    ),
    "power": (
        "power {power}",
        "捜査力{power}",
    ),
    "cover": (
        "cover {cover}",
        "ダメージ軽減{cover}",
    ),
    "empty": (
        "empty",
        "空き",
    ),
    "slot": (
        "Your place on incident {number}: {cards}",
        "事件{number}の自分の場所：{cards}",
    ),
    "holds": (
        "{who} has not yet shown {cards}",
        "{who}の未公開カード：{cards}",
    ),
    "still_held": (
        "In hand",
        "手札",
    ),
    "hand": (
        "Your hand",
        "手札",
    ),
    "piles": (
        "Piles",
        "山札",
    ),
    "standing": (
        "{points} {points:point|points}, damage {damage} of {limit}.",
        "{points}点、ダメージ{damage}／{limit}。",
    ),
    "stand_arrests": (
        "Keeps this suit’s {mastermind}, and stops green damage",
        "同スートの{mastermind}を逮捕、緑のダメージ無効",
    ),
    "stand_green": (
        "Stops green damage on this suit",
        "このスートで緑のダメージ無効",
    ),
    "stand_full": (
        "Stops all damage on this suit",
        "このスートで全ダメージ無効",
    ),
    "stand_spare": (
        "This suit is already fully covered",
        "このスートはすでに全ダメージ無効",
    ),
    "coop_scores": (
        "Set bonus: {points} more {points:point|points}",
        "セットボーナスが＋{points}点",
    ),
    "coop_builds": (
        "{count} of {size} towards a set",
        "セットに向けて{size}枚中{count}枚目",
    ),
    "score_cards": (
        "Cards",
        "事件",
    ),
    "score_assists": (
        "Assists",
        "アシスト",
    ),
    "score_sets": (
        "Sets",
        "セット",
    ),
    "score_martyr": (
        "Martyr",
        "殉職",
    ),
    "score_wolf": (
        "Skill",
        "スキル",
    ),
    "all_stand": (
        "All to Stand",
        "すべてスタンドへ",
    ),
    "no_score": (
        "A dummy has no score.",
        "ダミーに得点はありません。",
    ),
    "coop_plain": (
        "Scores its number, and no more",
        "数字どおりの得点のみ",
    ),
    "worth": (
        "worth {points}",
        "{points}点",
    ),
    "will_escape": (
        "he will escape",
        "黒幕は逃走",
    ),
    "can_arrest": (
        "you can arrest him",
        "黒幕を逮捕可",
    ),
    "completes_set": (
        "completes a set",
        "セットが完成",
    ),
    "adds_to_set": (
        "adds to a set",
        "セットに追加",
    ),
    "have_cover": (
        "You have cover",
        "ダメージ軽減",
    ),
    "unclaimed": (
        "nobody took it",
        "獲得者なし",
    ),
    "total": (
        "Total",
        "合計",
    ),
    "power_between": (
        "power {least} to {most}",
        "捜査力{least}〜{most}",
    ),
    "with_hero": (
        "{power}, with Hero Time",
        "{power}（ヒーロータイムあり）",
    ),
    "may_be_hero": (
        "{power}, and perhaps Hero Time",
        "{power}（ヒーロータイムの可能性あり）",
    ),
    "worth_more": (
        "worth {points} + {more}",
        "{points}＋{more}点",
    ),
}
