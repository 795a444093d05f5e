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
        "Twice, less the number of players",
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
        "From season 2",
        "シーズン2から有効",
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
}
