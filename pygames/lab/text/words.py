from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "styled": (
        "{style} ({level})",
        "{style}（{level}）",
    ),
    "mixed": (
        "mixed styles",
        "性格混合",
    ),
    "solo": (
        "Bot: {bot}",
        "ボット：{bot}",
    ),
    "table": (
        "{seats} seats, {bots}",
        "{seats}人・{bots}",
    ),
    "mixed_table": (
        "{seats} seats, {level}, mixed styles",
        "{seats}人・{level}・性格混合",
    ),
    "table_with_guest": (
        "{guest} vs {count} {bots}",
        "{guest} 対 {bots}{count}人",
    ),
    "mixed_table_with_guest": (
        "{guest} vs {count} {level}, mixed",
        "{guest} 対 {level}{count}人・性格混合",
    ),
    "seat": (
        "Seat {seat}: {bot}",
        "席{seat}：{bot}",
    ),
    "seat_number": (
        "Seat {seat}",
        "席{seat}",
    ),
    "deck": (
        "deck “{name}”",
        "デッキ「{name}」",
    ),
    "own_study": (
        "A study of your own",
        "カスタム比較",
    ),
    "seat_wins": (
        "Wins by seat",
        "席ごとの勝率",
    ),
    "seat_wins_note": (
        "Share of games won. A draw is split.",
        "勝ったゲームの割合。引き分けは等分します。",
    ),
    "percent_points": (
        "{number} pp",
        "{number}ポイント",
    ),
    "interval": (
        "({low} to {high})",
        "({low}〜{high})",
    ),
    "higher": (
        "{label} is clearly higher than A: {change}.",
        "{label} は A より明確に高い：{change}",
    ),
    "lower": (
        "{label} is clearly lower than A: {change}.",
        "{label} は A より明確に低い：{change}",
    ),
    "above_even": (
        "{label}: clearly more than an even share.",
        "{label}：互角の場合より明確に高い",
    ),
    "below_even": (
        "{label}: clearly less than an even share.",
        "{label}：互角の場合より明確に低い",
    ),
    "likely": (
        "{label} seems to differ from {base}: {change}. Among so many comparisons that can be luck; about {more} more deals should settle it.",
        "{label}：{base}との差は{change}です。比較の数が多いため偶然の可能性も残ります。あと約{more}回で結論が出る見込みです。",
    ),
    "too_few": (
        "Too few games to tell whether {label} differs from {base}: {change}. About {more} more deals should settle it.",
        "{label}：{base}との差は{change}ですが、試行回数が足りず判断できません。あと約{more}回で結論が出る見込みです。",
    ),
    "levels_disagree": (
        "The levels disagree on {label}: {sides}.",
        "ボットの強さで結果が分かれます（{label}）：{sides}",
    ),
    "tables_disagree": (
        "The tables disagree on {label}: {sides}.",
        "卓によって結果が分かれます（{label}）：{sides}",
    ),
    "caption": (
        "{note} {games}\u00a0games.",
        "{note}（{games}ゲーム）",
    ),
    "caption_evens": (
        "{note} Dashed: an even share, which differs between the rule sets. Changes count from it. {games}\u00a0games.",
        "{note}破線は互角の水準です。ルールによって水準が違うため、差は破線からの距離で比べます。（{games}ゲーム）",
    ),
    "caption_even": (
        "{note} Dashed: an even share. {games}\u00a0games.",
        "{note}破線は互角の水準。（{games}ゲーム）",
    ),
    "head_what": (
        "What",
        "項目",
    ),
    "head_figure": (
        "Figure (95%)",
        "値（95%区間）",
    ),
    "head_games": (
        "Games",
        "ゲーム数",
    ),
    "head_change": (
        "Change from A",
        "Aとの差（95%区間）",
    ),
    "clear": (
        "{change}, clear",
        "{change} 明確",
    ),
    "unclear": (
        "{change}, not clear",
        "{change} 不明確",
    ),
    "answer": (
        "The question’s figures",
        "問いに関する数値",
    ),
    "figures": (
        "Figures",
        "数値",
    ),
    "setting": (
        "{game}, seed {seed}, bots of version {bots}",
        "{game}（シード {seed}、ボットのバージョン {bots}）",
    ),
    "played": (
        "{table}: {deals} {deals:deal|deals}",
        "{table}：試行{deals}回",
    ),
    "method": (
        "Brackets and whiskers are 95% intervals. All rule sets play the same deals and dice. A difference is called clear only after Holm’s correction for the number of comparisons, and more strictly each time that games are added. These are findings about bots; people may play otherwise.",
        "かっこ内とひげは95%信頼区間です。どのルールも同じ配札・同じ出目でプレイします。比較の数に応じた補正（ホルム法）をしても残る差だけを「明確」とし、試行を追加するたびに基準を厳しくします。ボットによる結果なので、人間のプレイでは異なることがあります。",
    ),
    "signed_interval": (
        "({low} to {high})",
        "({low} から {high})",
    ),
    "minus": (
        "-",
        "−",
    ),
    "even_share": (
        "an even share",
        "互角の水準",
    ),
    "none_larger": (
        "No difference from {base} is larger than {bound}.",
        "{base}との差は、あっても{bound}以内です。",
    ),
    "no_other_larger": (
        "No other difference from {base} is larger than {bound}.",
        "そのほかの{base}との差は、あっても{bound}以内です。",
    ),
    "sweep": (
        "Sweep: {option}",
        "値ごとの比較：{option}",
    ),
    "versus": (
        "{others} against {first}",
        "{first}と{others}の比較",
    ),
    "all_with": (
        "{value} (all with {rest})",
        "{value}（共通：{rest}）",
    ),
    "swept": (
        "{letter} ({value})",
        "{letter}（{value}）",
    ),
    "no_changes": (
        "The standard rules, with no option changed",
        "標準ルール（設定の変更なし）",
    ),
    "complete": (
        "All {all} games were played.",
        "全{all}ゲームを最後まで実行しました。",
    ),
    "stopped": (
        "The run was stopped after {done} of {all} games.",
        "{all}ゲーム中{done}ゲームで中断しました。",
    ),
    "more_stopped": (
        "A run for more was stopped after {done} of {all} games, and is not counted here.",
        "追加の試行は{all}ゲーム中{done}ゲームで中断したため、この結果には含めていません。",
    ),
    "details": (
        "Details",
        "詳細",
    ),
    "rule_sets": (
        "The rules that were played",
        "プレイしたルール",
    ),
    "seconds": (
        "{count} seconds",
        "{count}秒",
    ),
    "minutes": (
        "{count} minutes",
        "{count}分",
    ),
    "hours": (
        "{count} hours",
        "{count}時間",
    ),
    "days": (
        "{count} days",
        "{count}日",
    ),
}
