from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "ask_assist": (
        "Is an assist worth 2 too good a swap?",
        "アシスト2点は「変え得」か？",
    ),
    "ask_assist_note": (
        "Whether most forced swaps cost nothing, with assists worth 2 and worth 1.",
        "交換の半数以上が損にならないかを、アシスト2点と1点で比べます。",
    ),
    "ask_martyr": (
        "Is the martyr’s bonus too large?",
        "殉職ボーナスは大きすぎるか？",
    ),
    "ask_martyr_note": (
        "Whether it decides more than one game in five, and what the other formulas do.",
        "5ゲームに1回を超えて勝者を決めるかを調べ、ほかの計算式と比べます。",
    ),
    "ask_timing": (
        "Is dying last the obvious play?",
        "最後に死ぬのが定石になるか？",
    ),
    "ask_timing_note": (
        "Whether most martyrs die on the last incident, under three formulas.",
        "殉職者の半数以上が最後の事件で殉職するかを、3つの計算式で調べます。",
    ),
    "ask_score": (
        "Is the winning score about 25?",
        "決勝点は25点前後か？",
    ),
    "ask_score_note": (
        "Whether the winner averages 20 to 30, at 3, 4 and 5 seats.",
        "勝者の平均得点が20〜30点に収まるかを、3〜5人で調べます。",
    ),
    "ask_markers": (
        "Are three marker sets enough?",
        "捜査力の修正カードは3セットで足りるか？",
    ),
    "ask_markers_note": (
        "Whether they run short in more than one game in twenty.",
        "足りなくなるゲームが20回に1回を超えるかを調べます。",
    ),
    "ask_box": (
        "How many assist cards must the box hold?",
        "アシストカードは何枚必要か？",
    ),
    "ask_box_note": (
        "The smallest box that runs out in fewer than one game in twenty.",
        "不足が20ゲームに1回未満で済む枚数を調べます。",
    ),
    "ask_last_minute": (
        "Does a planned last-minute death win?",
        "最後の事件で狙って殉職すれば勝てるか？",
    ),
    "ask_last_minute_note": (
        "One bot aims to be a casualty on an incident 5, and to die on the very last.",
        "1人だけが事件5で死傷し、最終事件での殉職を狙います。",
    ),
    "ask_detectives": (
        "Are the five detectives equally strong?",
        "5人の刑事の強さは互角か？",
    ),
    "ask_detectives_note": (
        "Each one’s wins against an even share.",
        "刑事ごとの勝率を、互角の場合と比べます。",
    ),
    "ask_presets": (
        "What does the balanced preset change?",
        "バランス調整版で何が変わるか？",
    ),
    "ask_presets_note": (
        "The balanced preset against draft 14.",
        "バランス調整版を草案14と比べます。",
    ),
    "topic_wins": (
        "Wins",
        "勝率",
    ),
    "topic_scores": (
        "Scores",
        "得点",
    ),
    "topic_danger": (
        "Martyrs",
        "死傷・殉職",
    ),
    "topic_incidents": (
        "Incidents",
        "事件",
    ),
    "topic_assists": (
        "Assists",
        "アシスト",
    ),
    "winning_score": (
        "Winning score",
        "勝者の得点",
    ),
    "winning_score_note": (
        "The mean of each game’s highest score.",
        "各ゲームの最高得点の平均。",
    ),
    "winning_scores": (
        "Spread of winning scores",
        "勝者の得点の分布",
    ),
    "winning_scores_note": (
        "Share of games, by the winner’s score.",
        "勝者の得点ごとの、ゲーム数の割合。",
    ),
    "margin": (
        "Winning margin",
        "2位との点差",
    ),
    "margin_note": (
        "The mean lead over the runner-up.",
        "勝者と2位の点差の平均。",
    ),
    "margins": (
        "Spread of margins",
        "点差の分布",
    ),
    "margins_note": (
        "Share of games, by the lead. 0 is a draw.",
        "点差ごとの、ゲーム数の割合。0は引き分け。",
    ),
    "points": (
        "Where points come from",
        "得点の内訳",
    ),
    "points_note": (
        "Points per detective.",
        "刑事1人あたりの得点。",
    ),
    "winner_points": (
        "Where the winner’s points come from",
        "勝者の得点の内訳",
    ),
    "winner_points_note": (
        "Points per winner.",
        "勝者1人あたりの得点。",
    ),
    "detective_wins": (
        "Wins by detective",
        "刑事ごとの勝率",
    ),
    "detective_wins_note": (
        "Share won of the games that he played. A draw is split.",
        "参加したゲームのうち勝った割合。引き分けは等分します。",
    ),
    "leader_wins": (
        "The leader after season 2 wins",
        "シーズン2終了時の首位が勝つ割合",
    ),
    "leader_wins_note": (
        "The lower it is, the more the last season decides.",
        "低いほど、最終シーズンでの逆転が多くなります。",
    ),
    "fates": (
        "How detectives end",
        "刑事の結末",
    ),
    "fates_note": (
        "Share of detectives.",
        "刑事の人数に占める割合。",
    ),
    "wins_by_fate": (
        "Chance of winning, by fate",
        "結末ごとの勝率",
    ),
    "wins_by_fate_note": (
        "Share won among the detectives who ended that way.",
        "その結末を迎えた刑事のうち、勝った割合。",
    ),
    "martyr_wins": (
        "Games won by a martyr",
        "殉職者が勝ったゲーム",
    ),
    "martyr_wins_note": (
        "Share of games.",
        "ゲーム数に占める割合。",
    ),
    "martyr_bonus": (
        "Size of the martyr’s bonus",
        "殉職ボーナスの大きさ",
    ),
    "martyr_bonus_note": (
        "Points per martyr.",
        "殉職者1人あたりの得点。",
    ),
    "bonus_share": (
        "The bonus’s part in a martyr’s score",
        "殉職者の得点に占めるボーナス",
    ),
    "bonus_share_note": (
        "Share of all the points that martyrs score.",
        "殉職者の総得点に占める割合。",
    ),
    "bonus_decides": (
        "Games that the bonus decides",
        "殉職ボーナスで勝者が変わったゲーム",
    ),
    "bonus_decides_note": (
        "Share of games whose winners change if the bonuses are struck from the final scores.",
        "最終得点からボーナスを除くと勝者が変わるゲームの割合。",
    ),
    "casualties": (
        "When detectives become casualties",
        "死傷の時期",
    ),
    "casualties_note": (
        "Casualties per game, by season and incident.",
        "シーズン・事件番号ごとの、1ゲームあたりの死傷者数。",
    ),
    "martyrs": (
        "When martyrs fall",
        "殉職の時期",
    ),
    "martyrs_note": (
        "Martyrs per game, by season and incident.",
        "シーズン・事件番号ごとの、1ゲームあたりの殉職者数。",
    ),
    "death_incident": (
        "Deaths by incident number",
        "事件番号ごとの殉職",
    ),
    "death_incident_note": (
        "Share of martyrs, all seasons together.",
        "全シーズンを合わせた、殉職者に占める割合。",
    ),
    "last_deaths": (
        "Deaths on the game’s last incident",
        "最終事件での殉職",
    ),
    "last_deaths_note": (
        "Share of martyrs who fell on incident 5 of season 3.",
        "殉職者のうち、シーズン3の事件5で殉職した割合。",
    ),
    "challengers": (
        "Challengers on an incident",
        "1つの事件でチャレンジする人数",
    ),
    "challengers_note": (
        "Share of incidents, by how many rolled.",
        "ダイスを振った人数ごとの、事件数の割合。",
    ),
    "crowded_incidents": (
        "Incidents with four or more challengers",
        "4人以上がチャレンジした事件",
    ),
    "crowded_incidents_note": (
        "Share of incidents.",
        "事件数に占める割合。",
    ),
    "crowded_games": (
        "Games in which four challenge at once",
        "4人以上が同時にチャレンジしたゲーム",
    ),
    "crowded_games_note": (
        "Share of games with at least one such incident.",
        "そのような事件が1回でもあったゲームの割合。",
    ),
    "marker_shortage": (
        "Games in which four succeed at once",
        "4人以上が同時に成功したゲーム",
    ),
    "marker_shortage_note": (
        "Share of games. Only a success needs a marker.",
        "ゲーム数に占める割合。修正カードを使うのは成功したときだけです。",
    ),
    "upsets": (
        "Dead heats, clashes and masterminds",
        "同着・バッティング・黒幕",
    ),
    "upsets_note": (
        "Times per game.",
        "1ゲームあたりの回数。",
    ),
    "assists": (
        "Assist cards needed",
        "必要なアシストカード",
    ),
    "assists_note": (
        "The mean of the most that are out at once.",
        "同時に使われた最大枚数の平均。",
    ),
    "assists_needed": (
        "Spread of assist cards needed",
        "必要なアシストカードの分布",
    ),
    "assists_needed_note": (
        "Share of games, by the most that are out at once.",
        "同時に使われた最大枚数ごとの、ゲーム数の割合。",
    ),
    "assist_shortage": (
        "Games in which assists run out",
        "アシストカードが不足するゲーム",
    ),
    "assist_shortage_note": (
        "Share of games that need more than the box holds.",
        "用意した枚数では足りなくなったゲームの割合。",
    ),
    "swap_gain": (
        "What a forced swap gains",
        "アシストとの交換の損得",
    ),
    "swap_gain_note": (
        "Final points with the assist, less those with the discarded card in Coop. Masterminds are left out.",
        "死傷・殉職で捨てた黒幕以外のカードをコープに残せた場合と比べた、最終得点の差。",
    ),
    "swap_free": (
        "Forced swaps that cost nothing",
        "損をしなかった交換",
    ),
    "swap_free_note": (
        "Share of discarded cards, masterminds aside, whose assist scored as much or more, sets included.",
        "死傷・殉職で捨てた黒幕以外のカードのうち、セットボーナス込みでアシストが同点以上になった割合。",
    ),
    "row_unhurt": (
        "Never fell",
        "無事",
    ),
    "row_casualty": (
        "Casualty, alive",
        "死傷のまま生還",
    ),
    "row_martyr": (
        "Martyr",
        "殉職",
    ),
    "row_dead_heats": (
        "Dead heats",
        "同着",
    ),
    "row_clashes": (
        "Hero Time clashes",
        "ヒーロータイムのバッティング",
    ),
    "row_escaped": (
        "Masterminds escaped",
        "逃走した黒幕",
    ),
    "row_arrested": (
        "Masterminds arrested",
        "逮捕した黒幕",
    ),
    "row_box": (
        "A box of {count}",
        "{count}枚の場合",
    ),
    "source_cards": (
        "Incident cards",
        "事件カード",
    ),
    "source_assists": (
        "Assists",
        "アシスト",
    ),
    "source_sets": (
        "Set bonus",
        "セットボーナス",
    ),
    "source_martyr": (
        "Martyr’s bonus",
        "殉職ボーナス",
    ),
    "source_wolf": (
        "Wolf’s skill",
        "ウルフのスキル",
    ),
    "outlier_highest_score": (
        "Highest winning score",
        "勝者の最高得点",
    ),
    "outlier_lowest_score": (
        "Lowest winning score",
        "勝者の最低得点",
    ),
    "outlier_widest_margin": (
        "Widest margin",
        "最大の点差",
    ),
    "outlier_comeback": (
        "Most points made up in season 3",
        "シーズン3での最大の逆転",
    ),
    "outlier_most_assists": (
        "Most assist cards",
        "アシストカードの最多枚数",
    ),
    "outlier_most_challengers": (
        "Most challengers at once",
        "同時チャレンジの最多人数",
    ),
    "ask_even": (
        "Do the recommended rules level the detectives?",
        "おすすめのルールで刑事の強さは揃うか？",
    ),
    "ask_even_note": (
        "Each one’s wins with them and under draft 14.",
        "刑事ごとの勝率を、おすすめのルールと草案14で比べます。",
    ),
    "ask_last_bonus": (
        "What if the last incident pays no bonus?",
        "最終事件の殉職ボーナスをなくすと？",
    ),
    "ask_last_bonus_note": (
        "Whether detectives still die on the last incident.",
        "それでも最後の事件で殉職するかを調べます。",
    ),
    "ask_dummy": (
        "Do three and a dummy play like four?",
        "3人＋ダミーは4人戦に近いか？",
    ),
    "ask_dummy_note": (
        "A table of four, with and without a dummy in its last seat.",
        "4人の卓で、最後の席をダミーにした場合と比べます。",
    ),
}
