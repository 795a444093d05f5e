from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "assist_yes": (
        "In {games}, {share} of the cards that fallen detectives swap for an assist cost them nothing.",
        "{games}では、倒れた刑事がカードをアシストと交換しても、{share}は損になりません。",
    ),
    "assist_no": (
        "The swap usually costs points: even in {games}, only {share} of swaps cost nothing.",
        "交換はたいてい損になり、損をしないのは{games}でも{share}だけです。",
    ),
    "assist_open": (
        "The games cannot tell yet whether most swaps cost nothing. So far {share} are free in {games}.",
        "交換の半数以上が損にならないかは、まだ判断できません。{games}では今のところ{share}です。",
    ),
    "cure": (
        "With {rules}, that falls to {share}.",
        "{rules}にすると、{share}に下がります。",
    ),
    "martyr_yes": (
        "The bonus decides who wins {share} of {games}, which is more than one game in five.",
        "{games}の{share}で殉職ボーナスが勝者を決めており、5ゲームに1回を超えています。",
    ),
    "martyr_no": (
        "The bonus decides fewer than one game in five: {share} of {games}.",
        "殉職ボーナスが勝者を決めるのは{games}でも{share}で、5ゲームに1回未満です。",
    ),
    "martyr_open": (
        "The games cannot tell yet whether the bonus decides more than one game in five. So far it decides {share} of {games}.",
        "殉職ボーナスが勝者を決めるゲームが5回に1回を超えるかは、まだ判断できません。{games}では今のところ{share}です。",
    ),
    "timing_yes": (
        "Most martyrs die on the very last incident: {share} of them in {games}.",
        "{games}では、殉職者の{share}が最後の事件で殉職します。",
    ),
    "timing_no": (
        "Most martyrs die earlier, though {share} of them die on the very last incident in {games}.",
        "最後の事件で殉職するのは{games}でも殉職者の{share}で、半数以上はそれより前に殉職します。",
    ),
    "timing_open": (
        "The games cannot tell yet whether most martyrs die on the very last incident. So far {share} do in {games}.",
        "殉職者の半数以上が最後の事件で殉職するかは、まだ判断できません。{games}では今のところ{share}です。",
    ),
    "score_above": (
        "It is higher: the winner scores about {points} in {games}.",
        "もっと高く、{games}の勝者は平均で約{points}点を取ります。",
    ),
    "score_below": (
        "It is lower: the winner scores about {points} in {games}.",
        "もっと低く、{games}の勝者は平均で約{points}点です。",
    ),
    "score_within": (
        "On average the winner scores between 20 and 30: about {points} in {games}.",
        "勝者の平均得点は20〜30点の範囲にあり、{games}では約{points}点です。",
    ),
    "score_open": (
        "The games cannot tell yet whether the winner averages between 20 and 30. So far it is about {points} in {games}.",
        "勝者の平均得点が20〜30点に収まるかは、まだ判断できません。{games}では今のところ約{points}点です。",
    ),
    "markers_no": (
        "Three sets run short in {share} of {games}, when four or more succeed on one incident.",
        "{games}の{share}で、1つの事件で4人以上がチャレンジに成功し、3セットでは足りなくなります。",
    ),
    "markers_yes": (
        "Three sets run short in fewer than one game in twenty: {share} of {games}.",
        "3セットで足りなくなるのは{games}でも{share}で、20ゲームに1回未満です。",
    ),
    "markers_open": (
        "The games cannot tell yet whether three sets run short in more than one game in twenty. So far they do in {share} of {games}.",
        "3セットで足りないゲームが20回に1回を超えるかは、まだ判断できません。{games}では今のところ{share}です。",
    ),
    "box_more": (
        "It must hold more than {count}.",
        "{count}枚より多く必要です。",
    ),
    "box_open": (
        "The games cannot tell yet whether {count} would do: so far they run out in {share} of {games}.",
        "{count}枚で足りるかは、まだ判断できません（今のところ{games}の{share}で不足）。",
    ),
    "plan_wins": (
        "The plan pays: it wins {share} of {games}, where {fair} would be fair.",
        "この作戦は有利で、互角なら{fair}のところ、{games}の{share}で勝ちます。",
    ),
    "plan_loses": (
        "The plan loses: it wins only {share} of {games}, where {fair} would be fair.",
        "この作戦は不利で、互角なら{fair}のところ、{games}の{share}でしか勝てません。",
    ),
    "plan_even": (
        "The plan makes little difference: it wins {share} of {games}, where {fair} would be fair.",
        "この作戦でも{games}の勝率は{share}で、互角の{fair}とほぼ同じです。",
    ),
    "plan_open": (
        "The games cannot tell yet whether the plan pays. So far it wins {share} of {games}, where {fair} would be fair.",
        "この作戦が有利かどうかは、まだ判断できません。{games}の勝率は今のところ{share}で、互角なら{fair}です。",
    ),
    "too_strong": (
        "{name} is too strong: he wins {share} of {games}, where {fair} would be fair.",
        "{name}が強すぎます。互角なら{fair}のところ、{games}の{share}で勝ちます。",
    ),
    "too_weak": (
        "{name} is too weak: he wins {share} of {games}, where {fair} would be fair.",
        "{name}が弱すぎます。互角なら{fair}のところ、{games}の{share}でしか勝てません。",
    ),
    "bit_strong": (
        "{name} is a little strong: he wins {share} of {games}, where {fair} would be fair.",
        "{name}がやや強く、互角なら{fair}のところ、{games}の{share}で勝ちます。",
    ),
    "bit_weak": (
        "{name} is a little weak: he wins {share} of {games}, where {fair} would be fair.",
        "{name}がやや弱く、互角なら{fair}のところ、{games}の勝率は{share}です。",
    ),
    "level": (
        "Every detective wins close to a fair share.",
        "どの刑事の勝率も、ほぼ互角です。",
    ),
    "furthest": (
        "The furthest from it is {name}, who wins {share} of {games}, where {fair} would be fair.",
        "最も差が大きい{name}でも、{games}の勝率は{share}です（互角なら{fair}）。",
    ),
    "level_open": (
        "The games cannot tell yet whether the detectives are equally strong.",
        "刑事の強さが互角かどうかは、まだ判断できません。",
    ),
    "level_so_far": (
        "So far {name} wins {share} of {games}, where {fair} would be fair, but that may be luck.",
        "{games}での{name}の勝率は今のところ{share}（互角なら{fair}）ですが、偶然かもしれません。",
    ),
    "dummy_yes": (
        "With a dummy, the winning score, the winner’s lead, the assists needed and the share of martyrs all stay close to those without one.",
        "ダミーを入れても、勝者の得点、2位との点差、必要なアシストの枚数、殉職する割合はほとんど変わりません。",
    ),
    "next_step": (
        "Change these rules",
        "このルールを編集する",
    ),
    "subject_winning_score": (
        "the winning score",
        "勝者の得点",
    ),
    "subject_margin": (
        "the winner’s lead",
        "2位との点差",
    ),
    "subject_points": (
        "a detective’s score from {row}",
        "刑事1人が{row}で得る点",
    ),
    "subject_winner_points": (
        "the winner’s score from {row}",
        "勝者が{row}で得る点",
    ),
    "subject_detective_wins": (
        "{row}’s win rate",
        "{row}の勝率",
    ),
    "subject_leader_wins": (
        "the win rate of the leader after season 2",
        "シーズン2終了時の首位の勝率",
    ),
    "subject_fates": (
        "the share of detectives who {row}",
        "{row}刑事の割合",
    ),
    "subject_wins_by_fate": (
        "the win rate of detectives who {row}",
        "{row}刑事の勝率",
    ),
    "subject_martyr_wins": (
        "the share of games that a martyr wins",
        "殉職者が勝つゲームの割合",
    ),
    "subject_martyr_bonus": (
        "the average martyr’s bonus",
        "殉職ボーナスの平均",
    ),
    "subject_bonus_share": (
        "the bonus’s part in a martyr’s score",
        "殉職者の得点に占めるボーナスの割合",
    ),
    "subject_bonus_decides": (
        "the share of games that the martyr’s bonus decides",
        "殉職ボーナスが勝者を決めるゲームの割合",
    ),
    "subject_last_deaths": (
        "the share of martyrs who die on the very last incident",
        "殉職者のうち最後の事件で殉職する割合",
    ),
    "subject_crowded_incidents": (
        "the share of incidents with four or more challengers",
        "4人以上がチャレンジする事件の割合",
    ),
    "subject_crowded_games": (
        "the share of games in which four challenge at once",
        "4人以上が同時にチャレンジするゲームの割合",
    ),
    "subject_marker_shortage": (
        "the share of games in which four succeed at once",
        "4人以上が同時に成功するゲームの割合",
    ),
    "subject_upsets": (
        "the number of {row} a game",
        "1ゲームあたりの{row}の回数",
    ),
    "subject_assists": (
        "the number of assist cards needed",
        "必要なアシストカードの枚数",
    ),
    "subject_assist_shortage": (
        "the share of games that need more than {row} assist cards",
        "アシストカードが{row}枚では足りないゲームの割合",
    ),
    "subject_swap_gain": (
        "the gain from a forced swap for an assist",
        "アシストとの交換による損得",
    ),
    "subject_swap_free": (
        "the share of forced swaps that cost nothing",
        "損にならない交換の割合",
    ),
    "row_cards": (
        "incident cards",
        "事件カード",
    ),
    "row_assists": (
        "assists",
        "アシスト",
    ),
    "row_sets": (
        "sets",
        "セットボーナス",
    ),
    "row_martyr": (
        "the martyr’s bonus",
        "殉職ボーナス",
    ),
    "row_wolf": (
        "Wolf’s skill",
        "ウルフのスキル",
    ),
    "row_dead_heats": (
        "dead heats",
        "同着",
    ),
    "row_clashes": (
        "Hero Time clashes",
        "バッティング",
    ),
    "row_escaped": (
        "escaped masterminds",
        "黒幕の逃走",
    ),
    "row_arrested": (
        "arrested masterminds",
        "黒幕の逮捕",
    ),
    "fate_unhurt": (
        "never fall",
        "無事に終わる",
    ),
    "fate_casualty": (
        "end as casualties",
        "死傷のまま生還する",
    ),
    "fate_martyr": (
        "die as martyrs",
        "殉職する",
    ),
    "box_within": (
        "{count} cards are enough: they run out in {share} of {games}.",
        "{count}枚あれば足り、不足するのは{games}でも{share}です。",
    ),
    "box_above": (
        "{count} cards are too few, and run out in {share} of {games}.",
        "{count}枚では、{games}の{share}で足りなくなります。",
    ),
}
