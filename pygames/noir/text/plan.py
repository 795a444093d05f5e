from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Your plan",
        "計画",
    ),
    "about": (
        "A plan is only a sketch, and uses only what you can see, so the game does not count as assisted. Cards that are yet to be drawn stay unseen, and sanity checks are counted as odds. Tap Done to keep it in view: each of its moves then comes up ready to be made.",
        "計画は下書きです。見えている情報だけを使うので、補助には数えません。これから引くカードは伏せたまま、正気度チェックは確率で示します。「完了」を押しても計画は残り、計画した手が順に自動で選ばれます。",
    ),
    "erase": (
        "Erase the plan",
        "計画を消す",
    ),
    "unseen": (
        "Unseen",
        "未公開",
    ),
    "how": (
        "Try moves freely: none of them is made.",
        "ゲームは進みません。自由に試せます。",
    ),
    "turn": (
        "Turn {turn} of the plan: {name}.",
        "計画の{turn}ターン目：「{name}」",
    ),
    "at_the_unseen": (
        "The next lead is unseen, so the plan ends here.",
        "次の手がかりは未公開です。計画はここまで。",
    ),
    "wins": (
        "This plan solves the mystery in {count} {count:turn|turns}.",
        "この計画なら{count}ターンで謎が解けます。",
    ),
    "loses": (
        "This plan loses the game in {count} {count:turn|turns}.",
        "この計画では{count}ターンで敗北します。",
    ),
    "breaks": (
        "{chance}% risk of losing to madness",
        "{chance}%で狂気が限界に",
    ),
    "time": (
        "Time {count}/{limit}",
        "時間切れ{count}/{limit}",
    ),
    "madness": (
        "Madness {count}/{limit}",
        "狂気{count}/{limit}",
    ),
    "madness_odds": (
        "Madness {count}/{limit}, {chance}% risk of more in {checks} {checks:check|checks}",
        "狂気{count}/{limit}（チェック{checks}回、{chance}%で増加）",
    ),
    "as_planned": (
        "As planned: {count} {count:turn|turns} to go",
        "計画どおり（残り{count}ターン）",
    ),
    "broken": (
        "Your plan no longer holds",
        "計画から外れました",
    ),
    "hint_takes_back": (
        "The hint’s plan gets it back in its turn {turn}.",
        "ヒントの計画では{turn}ターン目に取り戻します。",
    ),
    "hint_does_without": (
        "The hint lets it go: the other puzzles are enough to win.",
        "ほかのピースで足りるので、手放せます。",
    ),
    "hint_knows": (
        "The hint allows for that: it found no better plan.",
        "このリスクを含めても、調べた中では最善の手です。",
    ),
    "as_hinted": (
        "The hint’s plan is in blue: {count} {count:turn|turns}",
        "青色がヒントの計画（{count}ターン分）",
    ),
}
