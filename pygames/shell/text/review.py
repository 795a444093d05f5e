from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "not_found": (
        "That game is not stored in this browser.",
        "そのゲームはこのブラウザに保存されていません。",
    ),
    "unfinished": (
        "A game can be reviewed once it is over.",
        "振り返りは、ゲームの終了後に見られます。",
    ),
    "chart": (
        "The chance of winning at each decision",
        "各判断の時点での勝率のグラフ",
    ),
    "findings": (
        "The coach’s verdict",
        "コーチの講評",
    ),
    "judging": (
        "Analysing… {done}",
        "分析中… {done}",
    ),
    "previous": (
        "Previous step",
        "1つ戻る",
    ),
    "next": (
        "Next step",
        "1つ進む",
    ),
    "previous_decision": (
        "Previous decision",
        "前の判断へ",
    ),
    "next_decision": (
        "Next decision",
        "次の判断へ",
    ),
    "play_on": (
        "Play from here",
        "ここから遊ぶ",
    ),
    "end": (
        "The game ends here.",
        "ゲームはここで終了です。",
    ),
    "resigned": (
        "The game ended by resignation.",
        "このゲームは投了で終了しました。",
    ),
    "sound": (
        "{move}. A sound choice: {chance} to win.",
        "{move}。妥当な判断です（勝率{chance}）。",
    ),
    "costly": (
        "{move}. This cut the chance of winning from {best} to {chance}.",
        "{move}。勝率が{best}から{chance}に下がりました。",
    ),
    "better": (
        "Better: {move} ({best}, not {chance}). {why}",
        "改善案：{move}（勝率{chance}→{best}）。{why}",
    ),
    "show_better": (
        "Better move",
        "改善案",
    ),
    "show_played": (
        "As played",
        "実際の手",
    ),
    "whose": (
        "Whose decisions",
        "講評するプレイヤー",
    ),
    "accuracy": (
        "Accuracy",
        "判断の正確さ",
    ),
    "slips": (
        "Slips (cost {slips} to {mistakes} points of chance)",
        "疑問手（勝率の損が{slips}〜{mistakes}ポイント）",
    ),
    "mistakes": (
        "Mistakes ({mistakes} to {blunders} points)",
        "悪手（{mistakes}〜{blunders}ポイント）",
    ),
    "blunders": (
        "Blunders ({blunders} or more)",
        "大悪手（{blunders}ポイント以上）",
    ),
    "luck": (
        "Luck:",
        "運：",
    ),
    "luck_rank": (
        "better than in about {percent}% of deals.",
        "配札全体の約{percent}%よりも良い巡り合わせでした。",
    ),
    "no_decisions": (
        "There is no decision to judge.",
        "講評できる判断がありません。",
    ),
    "flawless": (
        "No single decision cost enough to name.",
        "目立ったミスはありませんでした。",
    ),
    "costliest": (
        "The decisions that cost most",
        "損の大きかった判断",
    ),
    "with_chance": (
        "{move} ({chance})",
        "{move}（{chance}）",
    ),
    "instead": (
        "Better: {move} ({chance})",
        "改善案：{move}（{chance}）",
    ),
    "method": (
        "These are the hard bot’s estimates, from only what could be known at the time.",
        "数値は、その時点で見えていた情報だけを使った「つよい」ボットの推定です。",
    ),
    "solution": (
        "A solution",
        "勝ち筋の一例",
    ),
}
