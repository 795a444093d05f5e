from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Puzzles",
        "詰め捜査",
    ),
    "note": (
        "Solve the mystery in three turns. Only one first move wins whatever is drawn.",
        "3ターンで謎を解いてください。何を引いても勝てる初手は、ひとつだけです。",
    ),
    "task": (
        "Win in {turns} {turns:turn|turns}, whatever is drawn.",
        "何を引いても{turns}ターンで勝ちましょう。",
    ),
    "task_on": (
        "Right. {turns} {turns:turn|turns} to go.",
        "いい手です。残り{turns}ターン。",
    ),
    "task_last": (
        "Right. Now finish this turn.",
        "いい手です。あとは仕上げだけ。",
    ),
    "grade_1": (
        "Plain",
        "初級",
    ),
    "grade_2": (
        "Tricky",
        "中級",
    ),
    "grade_3": (
        "Devious",
        "上級",
    ),
    "grade_1_note": (
        "The natural moves are the right ones.",
        "素直な手が、そのまま正解です。",
    ),
    "grade_2_note": (
        "The tempting move is wrong, and the order matters.",
        "飛びつきたくなる手は外れ。順番が肝心です。",
    ),
    "grade_3_note": (
        "It takes a quiet move, the expert, or a card fetched by an effect.",
        "一見むだな手、専門家、効果で取るカードのどれかが決め手になります。",
    ),
    "count": (
        "{solved} of {count} solved, {flawless} flawless",
        "{count}問中{solved}問正解（ノーミス{flawless}問）",
    ),
    "next": (
        "Next puzzle",
        "次の問題",
    ),
    "all": (
        "All puzzles",
        "問題一覧",
    ),
    "first_unsolved": (
        "First unsolved: no. {number}",
        "まだ解いていない最初の問題：第{number}問",
    ),
    "unknown": (
        "There is no puzzle “{number}”. They are numbered from 1 to {count}.",
        "「{number}」という問題はありません。番号は1〜{count}です。",
    ),
    "why_madness": (
        "Too risky: on that path the sanity checks can bring madness to its limit before you finish.",
        "危険です。その手順では、解き終える前に正気度チェックで狂気が限界に達するおそれがあります。",
    ),
    "why_victims": (
        "Not that: on that path time, the deck or the open cases can run out, with no victim left to draw.",
        "その手では、時間切れや山札切れなどで、犠牲者の山が先に尽きるおそれがあります。",
    ),
    "why_too_slow": (
        "Too slow: after that you would need at least {needed} more turns, and have only {left}.",
        "その手では間に合いません。残り{left}ターンに対し、少なくとも{needed}ターン必要になります。",
    ),
    "why_last_turn": (
        "This is the last turn, and that does not complete the big picture.",
        "これが最後のターンです。その手では全体像が完成しません。",
    ),
    "why_expert": (
        "That uses up the expert, and the clues still needed cannot then be chained in time.",
        "そこで専門家を使い切ると、必要な手がかりを残りのターンでつなげません。",
    ),
    "why_throws": (
        "That throws away {name}, which the solution needs.",
        "その手では、解くのに必要な「{name}」を捨ててしまいます。",
    ),
    "why_dead_end": (
        "A dead end: with {name} on {victim}, no sure way is left to chain what is still needed in time.",
        "行き止まりです。「{name}」を{victim}の事件に置くと、必要な手がかりを残りのターンで確実にはつなげません。",
    ),
    "why_out_of_reach": (
        "After that, the clues within reach cannot surely be chained in time.",
        "その手のあとでは、手の届く手がかりを残りのターンで確実にはつなげません。",
    ),
    "today": (
        "Today’s puzzle",
        "今日の一問",
    ),
    "number": (
        "Puzzle {number}",
        "第{number}問",
    ),
}
