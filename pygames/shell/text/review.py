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
        "{whose} chance of winning",
        "{whose}勝率",
    ),
    "judging": (
        "The coach is going through the game…",
        "コーチがゲームを振り返っています…",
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
        "{whose} move was sound: {chance} to win.",
        "{whose}手は妥当でした（勝率{chance}）。",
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
    "left_out": (
        "Some cards were never shown, so {count} {count:decision is|decisions are} left out.",
        "最後まで公開されなかったカードがあるため、{count}回の判断は講評の対象外です。",
    ),
    "result": (
        "Result",
        "結果",
    ),
    "only_scores": (
        "Only the scores of this game were entered, so it has no moves to review.",
        "このゲームは得点だけの記録なので、手順は振り返れません。",
    ),
    "flawless": (
        "{whose} game had no costly decision.",
        "{whose}判断に、目立ったミスはありませんでした。",
    ),
    "costliest": (
        "What cost most",
        "特に響いたミス",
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
        "From what could be known here, the chance of winning was {chance}.",
        "この時点で見えていた情報での勝率は{chance}です。",
    ),
    "yours": (
        "Your",
        "あなたの",
    ),
    "theirs": (
        "{name}’s",
        "{name}の",
    ),
    "the_player": (
        "The player",
        "プレイヤー",
    ),
    "costly_count": (
        "{whose} game had {count} costly {count:decision|decisions}.",
        "{whose}判断ミスは{count}回でした。",
    ),
    "good_luck": (
        "{whose} luck was better than average.",
        "{whose}運は、平均よりよいほうでした。",
    ),
    "usual_luck": (
        "{whose} luck was about average.",
        "{whose}運は、ほぼ平均どおりでした。",
    ),
    "bad_luck": (
        "{whose} luck was worse than average.",
        "{whose}運は、平均より悪いほうでした。",
    ),
    "one_of_slips": (
        "Slip",
        "疑問手",
    ),
    "one_of_mistakes": (
        "Mistake",
        "悪手",
    ),
    "one_of_blunders": (
        "Blunder",
        "大悪手",
    ),
    "figures": (
        "Figures",
        "数値を見る",
    ),
    "figures_of": (
        "{whose} figures",
        "{whose}成績",
    ),
    "step_through": (
        "Step through the game",
        "1手ずつ見る",
    ),
    "learn": (
        "Learn from your mistakes",
        "ミスから学ぶ",
    ),
    "learn_from_others": (
        "Learn from these mistakes",
        "このミスから学ぶ",
    ),
    "next_mistake": (
        "Next mistake",
        "次のミスへ",
    ),
    "see_table": (
        "See the whole table",
        "盤面全体を見る",
    ),
    "compare": (
        "Compare the moves",
        "手を比べる",
    ),
    "coach_to": (
        "The coach to {name}:",
        "コーチから{name}へ：",
    ),
    "in_the_game": (
        "In the game",
        "実戦の手",
    ),
    "cannot_play_on": (
        "The moves so far include cards that were never shown, so the game cannot go on from here. Choose an earlier move.",
        "ここまでの手に未公開のままのカードがあるため、この局面からは再開できません。もっと前の手を選んでください。",
    ),
}
