from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "preset_draft14": (
        "Draft 14",
        "草案14",
    ),
    "preset_balanced": (
        "Balanced",
        "バランス調整版",
    ),
    "assist_value": (
        "Points for an assist",
        "アシストの得点",
    ),
    "assist_value_note": (
        "You get an assist for a dead heat, an escaped mastermind or a card lost to damage.",
        "アシストは、同着のとき、黒幕が逃走したとき、倒れてカードを捨てたときに受け取ります。",
    ),
    "martyr_bonus": (
        "Martyr’s bonus",
        "殉職ボーナス",
    ),
    "martyr_bonus_note": (
        "Counted from the top card of the incident where the detective dies.",
        "殉職した事件の1位のカードをもとに計算します。",
    ),
    "martyr_bonus_double": (
        "Twice the top card",
        "1位のカード×2",
    ),
    "martyr_bonus_double_minus_players": (
        "Twice, less the number of seats",
        "1位のカード×2−人数",
    ),
    "martyr_bonus_plus_incident": (
        "Top card + incident number",
        "1位のカード＋事件番号",
    ),
    "martyr_bonus_plus_early": (
        "Top card + 6 − incident number",
        "1位のカード＋6−事件番号",
    ),
    "martyr_bonus_none": (
        "No bonus",
        "なし",
    ),
    "skills": (
        "Skills",
        "スキル",
    ),
    "skills_note": (
        "Each detective has a skill of his own.",
        "刑事はそれぞれ固有のスキルを持っています。",
    ),
    "skills_true": (
        "On",
        "使う",
    ),
    "skills_false": (
        "Off",
        "使わない",
    ),
    "hero_leads": (
        "Who may not challenge",
        "チャレンジできない人",
    ),
    "hero_leads_note": (
        "Matters when one Hero Time stands alone on an incident.",
        "ヒーロータイムが1枚だけ出た事件で違いが出ます。",
    ),
    "hero_leads_false": (
        "The highest power",
        "捜査力トップの人",
    ),
    "hero_leads_true": (
        "The lone hero, if there is one",
        "単独ヒーローがいればその人だけ",
    ),
    "stand_cover": (
        "Cover from Stand",
        "スタンドのダメージ軽減",
    ),
    "stand_cover_note": (
        "Which Stand cards count on an incident with two suits.",
        "スートが2種類ある事件で、スタンドのどのカードを数えるかを決めます。",
    ),
    "stand_cover_either_suit": (
        "Both suits add up",
        "両方のスートを合計",
    ),
    "stand_cover_best_suit": (
        "Only the better suit",
        "多いほうのスートだけ",
    ),
    "dead_heat": (
        "After a dead heat for first",
        "1位が同着のとき",
    ),
    "dead_heat_note": (
        "Those in the dead heat take an assist each either way.",
        "どちらの場合も、同着の人はアシストを1枚ずつ受け取ります。",
    ),
    "dead_heat_next_is_second": (
        "The next best is second",
        "次点の人が2位になる",
    ),
    "dead_heat_both_lost": (
        "Nobody is second",
        "2位はなし",
    ),
    "finale": (
        "After season 3",
        "シーズン3の終了時",
    ),
    "finale_note": (
        "What becomes of the cards won in the last season.",
        "最終シーズンに獲得したカードの扱いを決めます。",
    ),
    "finale_settle": (
        "Check masterminds, then to Coop",
        "黒幕処理をしてコープへ",
    ),
    "finale_coop_only": (
        "Straight to Coop",
        "そのままコープへ",
    ),
    "finale_as_written": (
        "Face value only, no sets",
        "得点のみ（セットに数えない）",
    ),
    "preset_even": (
        "Earlier recommendation",
        "以前のおすすめ",
    ),
    "suit_values": (
        "A suit’s cards",
        "各スートのカード",
    ),
    "suit_values_note": (
        "From low to high. The last is the mastermind.",
        "小さい順に並べます。最後の1枚が黒幕です。",
    ),
    "action_cards": (
        "The hand",
        "手札",
    ),
    "action_cards_note": (
        "Ten cards of 0 to 9. One may be H, Hero Time.",
        "0〜9の10枚。1枚だけ H（ヒーロータイム）にできます。",
    ),
    "die_faces": (
        "Faces of a die",
        "ダイスの面数",
    ),
    "die_faces_note": (
        "The same for both dice.",
        "緑と赤で共通です。",
    ),
    "green_power": (
        "Green die’s power",
        "緑のダイスの捜査力",
    ),
    "green_power_note": (
        "What a success adds.",
        "成功したとき、捜査力に加えます。",
    ),
    "green_damage": (
        "Green die’s damage",
        "緑のダイスのダメージ",
    ),
    "green_damage_note": (
        "What a failure deals.",
        "失敗したときに受けます。",
    ),
    "red_power": (
        "Red die’s power",
        "赤のダイスの捜査力",
    ),
    "red_power_note": (
        "What a success adds.",
        "成功したとき、捜査力に加えます。",
    ),
    "red_damage": (
        "Red die’s damage",
        "赤のダイスのダメージ",
    ),
    "red_damage_note": (
        "What a failure deals.",
        "失敗したときに受けます。",
    ),
    "critical_bonus": (
        "Bonus on the highest face",
        "大成功のボーナス",
    ),
    "critical_bonus_note": (
        "More power, on top of a success.",
        "最大の目が出たとき、捜査力にさらに加えます。",
    ),
    "damage_limit": (
        "Damage to fall",
        "倒れるまでのダメージ",
    ),
    "damage_limit_note": (
        "It makes a casualty, and then a martyr.",
        "1度目は死傷、2度目は殉職です。",
    ),
    "set_size": (
        "Cards in a set",
        "セットに必要な枚数",
    ),
    "set_size_note": (
        "Of one suit in Coop, assists included.",
        "コープの同じスートの枚数です。アシストも数えます。",
    ),
    "set_points": (
        "Points per card in a set",
        "セットボーナス（1枚あたり）",
    ),
    "set_points_note": (
        "For each card in a set.",
        "セットのカード1枚ごとに加点します。",
    ),
    "last_death_bonus": (
        "Bonus on the last incident",
        "最終事件の殉職ボーナス",
    ),
    "last_death_bonus_note": (
        "For dying on incident 5 of season 3.",
        "シーズン3の事件5で殉職した場合です。",
    ),
    "last_death_bonus_true": (
        "Paid",
        "あり",
    ),
    "last_death_bonus_false": (
        "Not paid",
        "なし",
    ),
    "first_season": (
        "First season",
        "開始シーズン",
    ),
    "first_season_note": (
        "Earlier seasons are left out.",
        "これより前のシーズンは省きます。",
    ),
    "skills_from": (
        "Skills from season",
        "スキルの開始シーズン",
    ),
    "skills_from_note": (
        "The first in which they apply.",
        "このシーズンから有効になります。",
    ),
    "dummies": (
        "Dummies",
        "ダミーの人数",
    ),
    "dummies_note": (
        "A dummy bids at random, and cannot win.",
        "ダミーはランダムにカードを置きます。勝者にはなりません。",
    ),
    "scotch_clash": (
        "Scotch’s Hero Time in a clash",
        "スコッチのヒーロータイム（バッティング時）",
    ),
    "scotch_clash_note": (
        "What it counts instead of 0.",
        "0ではなく、この数字として扱います。",
    ),
    "wolf_leads": (
        "Wolf’s throws from the lead",
        "ウルフがトップでチャレンジできる回数",
    ),
    "wolf_leads_note": (
        "Per season. 5 means no limit.",
        "1シーズンあたり。5なら毎回です。",
    ),
    "wolf_stand_points": (
        "Wolf’s points per Stand card",
        "ウルフのスタンド得点",
    ),
    "wolf_stand_points_note": (
        "Paid when he dies a martyr.",
        "殉職時、スタンド1枚ごとに得ます。",
    ),
    "hibachi_picks": (
        "Hibachi picks his card",
        "ヒバチのカード選択",
    ),
    "hibachi_picks_note": (
        "When he is sole 1st.",
        "単独1位のときに選べます。",
    ),
    "hibachi_picks_true": (
        "Yes",
        "あり",
    ),
    "hibachi_picks_false": (
        "No",
        "なし",
    ),
    "hibachi_wins_ties": (
        "Hibachi wins ties",
        "ヒバチの競り勝ち",
    ),
    "hibachi_wins_ties_note": (
        "Against all with his power, but not a lone hero.",
        "捜査力が並べば勝ちます。単独ヒーローには勝てません。",
    ),
    "hibachi_wins_ties_true": (
        "Yes",
        "あり",
    ),
    "hibachi_wins_ties_false": (
        "No",
        "なし",
    ),
    "lloyd_peeks": (
        "Lloyd sees hidden cards",
        "ロイドの裏向きカード確認",
    ),
    "lloyd_peeks_note": (
        "The face-down incident cards.",
        "裏向きの事件カードが見えます。",
    ),
    "lloyd_peeks_true": (
        "Yes",
        "あり",
    ),
    "lloyd_peeks_false": (
        "No",
        "なし",
    ),
    "lloyd_insight": (
        "Lloyd’s added power",
        "ロイドの捜査力ボーナス",
    ),
    "lloyd_insight_note": (
        "Added when the second cards are shown; by default on incident 5 only.",
        "対象の事件（標準は事件5のみ）で、2枚目の公開時に加えます。",
    ),
    "dokaben_toughness": (
        "Dokaben’s toughness",
        "ドカベンの頑丈さ",
    ),
    "dokaben_toughness_note": (
        "How much more damage it takes to fell him.",
        "倒れるまでのダメージがこれだけ増えます。",
    ),
    "lloyd_insight_from": (
        "First incident with Lloyd’s added power",
        "ロイドのボーナスが始まる事件",
    ),
    "lloyd_insight_from_note": (
        "He has it from there to incident 5.",
        "この事件から事件5まで加算します。",
    ),
    "preset_fair": (
        "Recommended",
        "おすすめ",
    ),
}
