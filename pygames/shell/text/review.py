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
        "Slips (small losses)",
        "疑問手（小さな損）",
    ),
    "mistakes": (
        "Mistakes (clear losses)",
        "悪手（はっきりした損）",
    ),
    "blunders": (
        "Blunders (large losses)",
        "大悪手（大きな損）",
    ),
    "luck": (
        "Luck:",
        "運：",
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
        "These are the hard bot’s estimates, from only what could be known at the time. A loss is judged beside the chance that was there: going from 10% to 9% is as bad as going from 50% to 45%.",
        "数値は、その時点で見えていた情報だけを使った「つよい」ボットの推定です。損の大きさは元の勝率と比べて判定します（10%→9%は、50%→45%と同じ重さです）。",
    ),
    "solution": (
        "A solution",
        "勝ち筋の一例",
    ),
    "stopped": (
        "The game was ended early.",
        "このゲームは途中で中止されました。",
    ),
    "luck_score": (
        "{score} out of 100. An average deal scores 50.",
        "100段階で{score}（平均は50）",
    ),
    "of_a_solution": (
        "{move}. From what could be known here, the chance of winning was {chance}.",
        "{move}。この時点で見えていた情報での勝率は{chance}です。",
    ),
}
