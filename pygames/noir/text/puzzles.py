from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Puzzles",
        "詰め捜査",
    ),
    "note": (
        "Each puzzle is the end of a game. Find the one first move that wins in time, whatever is drawn.",
        "どの問題もゲームの終盤から始まります。何を引いても間に合う、ただひとつの初手を見つけてください。",
    ),
    "task": (
        "Win in {turns} {turns:turn|turns}, whatever is drawn.",
        "何を引いても{turns}ターンで勝ちましょう。",
    ),
    "task_one_turn": (
        "Complete the big picture this turn.",
        "このターンで全体像を完成させましょう。",
    ),
    "task_on": (
        "Good move. {turns} {turns:turn is|turns are} left.",
        "いい手です。残り{turns}ターン。",
    ),
    "task_last": (
        "Good move. Now finish this turn.",
        "いい手です。あとは仕上げだけ。",
    ),
    "grade_0": (
        "Starter",
        "入門",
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
    "level": (
        "{grade}, {turns} {turns:turn|turns}",
        "{grade}・{turns}ターン",
    ),
    "grade_0_note": (
        "Each has a small table and one idea.",
        "小さな盤面で、コツをひとつずつ覚えます。",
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
        "You need to take or pass, use the expert, or fetch a card with an effect.",
        "「取る」や「パス」、専門家、効果で取るカードのどれかが決め手になります。",
    ),
    "count": (
        "{solved} of {count} solved, {flawless} flawless",
        "{count}問中{solved}問正解（ノーミス{flawless}問）",
    ),
    "level_count": (
        "{solved} of {count} solved",
        "{count}問中{solved}問正解",
    ),
    "first": (
        "First puzzle",
        "最初の問題",
    ),
    "next": (
        "Next puzzle",
        "次の問題",
    ),
    "all": (
        "All puzzles",
        "問題一覧",
    ),
    "unknown": (
        "There is no puzzle “{number}”. They are numbered from 1 to {count}.",
        "「{number}」という問題はありません。番号は1〜{count}です。",
    ),
    "number": (
        "Puzzle {number}",
        "第{number}問",
    ),
    "why_madness": (
        "That is too risky: madness could reach its limit before you win.",
        "その手は危険です。勝つ前に狂気が限界に達するおそれがあります。",
    ),
    "why_victims": (
        "That is too risky: you could run out of victims before you win.",
        "その手は危険です。勝つ前に犠牲者の山が尽きるおそれがあります。",
    ),
    "why_too_slow": (
        "That is too slow. You would need at least {needed} more turns, with only {left} left.",
        "その手では間に合いません。あと{needed}ターン以上かかりますが、残りは{left}ターンです。",
    ),
    "why_last_turn": (
        "Close a case that completes the big picture, because this is your last turn.",
        "事件を解決して、全体像を完成させましょう。これが最後のターンです。",
    ),
    "why_short": (
        "That leaves the big picture {count} {count:piece|pieces} short, and this is your last turn.",
        "その解決では、全体像のピースが{count}枚足りません。これが最後のターンです。",
    ),
    "why_expert": (
        "Using the expert that way leaves no sure win in time.",
        "その専門家の使い方では、残りのターンで確実には勝てません。",
    ),
    "why_throws": (
        "That discards {name}, which you can use to win.",
        "その手では、勝つのに使える「{name}」を捨ててしまいます。",
    ),
    "why_throws_lead": (
        "That discards the first lead, {name}, which you can use to win.",
        "その手では、先頭の手がかり「{name}」を捨ててしまいます。勝つのに使えるカードです。",
    ),
    "why_dead_end": (
        "{name} fits there, but it leaves no sure win in time.",
        "「{name}」はそこに置けますが、残りのターンで確実には勝てなくなります。",
    ),
    "why_out_of_reach": (
        "After that move, you cannot be sure to win in time.",
        "その手では、残りのターンで確実には勝てません。",
    ),
    "won": (
        "Solved",
        "正解",
    ),
    "won_flawless": (
        "Flawless",
        "ノーミス正解",
    ),
    "today": (
        "Today’s puzzle",
        "今日の一問",
    ),
    "yesterday": (
        "Yesterday’s puzzle",
        "昨日の一問",
    ),
    "play": (
        "Play",
        "挑戦する",
    ),
    "streak": (
        "Streak: {count} {count:day|days}",
        "連続記録は{count}日",
    ),
    "solve_again": (
        "Solve this one again today, and it counts for your streak.",
        "前に解いた問題です。今日もう一度解くと、連続記録に数えます。",
    ),
    "share_solved": (
        "Arkham Noir, puzzle of {date}: solved. Streak: {count} {count:day|days}. {link}",
        "アーカム・ノワール 詰め捜査 {date} 正解（連続{count}日） {link}",
    ),
    "share_flawless": (
        "Arkham Noir, puzzle of {date}: flawless. Streak: {count} {count:day|days}. {link}",
        "アーカム・ノワール 詰め捜査 {date} ノーミス正解（連続{count}日） {link}",
    ),
}
