from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "count": (
        "{number} of {count}",
        "{count}問中{number}問目",
    ),
    "rearrange": (
        "Improve on the game’s move.",
        "実戦の手を改良しましょう。",
    ),
    "find": (
        "Find a better move than “{move}”.",
        "実戦の手：{move}。よりよい手を探しましょう。",
    ),
    "show_answer": (
        "Show the answer",
        "答えを見る",
    ),
    "skip": (
        "Skip",
        "とばす",
    ),
    "next": (
        "Next",
        "次へ",
    ),
    "try_again": (
        "Try again",
        "もう一度",
    ),
    "your_try": (
        "Your try",
        "今回の手",
    ),
    "grade_best": (
        "Yes, that is the coach’s move.",
        "正解。コーチと同じ手です。",
    ),
    "grade_good": (
        "Yes, that is good enough.",
        "正解。十分によい手です。",
    ),
    "grade_better": (
        "Better, but not the best.",
        "よくなりましたが、最善ではありません。",
    ),
    "grade_no_better": (
        "That is no better.",
        "実戦の手を上回れませんでした。",
    ),
    "grade_same": (
        "That is the move from the game.",
        "それは実戦と同じ手です。",
    ),
    "why_good": (
        "It raises the chance of winning from {before} to {chance}. The coach chose another move, which does about as well.",
        "勝率が{before}から{chance}に上がります。コーチが選んだのは別の手ですが、ほとんど差はありません。",
    ),
    "clue": (
        "The coach has a better move in mind.",
        "もっとよい手があります。",
    ),
    "answer": (
        "Here is the coach’s move.",
        "コーチの手はこちらです。",
    ),
    "end": (
        "You found a good move in {found} of {count} {count:decision|decisions}.",
        "{count}問中{found}問正解でした。",
    ),
    "not_counted": (
        "Practice changes neither the game nor your statistics.",
        "練習の結果は、ゲームの記録や戦績には影響しません。",
    ),
    "found": (
        "Found",
        "正解",
    ),
    "shown": (
        "Answer shown",
        "答えを見た",
    ),
    "skipped": (
        "Skipped",
        "とばした",
    ),
    "start_again": (
        "Start again",
        "最初から",
    ),
    "to_review": (
        "Back to the review",
        "振り返りに戻る",
    ),
    "once_more": (
        "Try once more. If that misses too, the coach tells you why.",
        "もう一度どうぞ。次も外れたら、理由をお教えします。",
    ),
}
