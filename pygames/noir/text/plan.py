from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Your plan",
        "計画",
    ),
    "about": (
        "Use a plan to try moves before you make them. It does not count as help, because it uses only what you can see: new cards stay face down, and sanity checks are shown as odds. Tap “Stop planning” to go back to the game, where each planned move is then selected for you in turn.",
        "計画では、実際に指す前に手を試せます。見えている情報だけを使うので、補助には数えません。これから引くカードは伏せたまま、正気度チェックは確率で示します。「計画を終える」でゲームに戻ると、計画した手が順に自動で選ばれます。",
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
        "Try any moves. They are not made for real.",
        "ゲームは進みません。自由に試せます。",
    ),
    "turn": (
        "Turn {turn} of the plan: {name}.",
        "計画の{turn}ターン目：「{name}」",
    ),
    "at_the_unseen": (
        "The plan ends here: this lead is unknown.",
        "次の手がかりは未公開。計画はここまでです。",
    ),
    "wins": (
        "This plan wins the game in {count} {count:turn|turns}.",
        "この計画なら{count}ターンで勝利です。",
    ),
    "loses": (
        "This plan loses the game in {count} {count:turn|turns}.",
        "この計画では{count}ターンで敗北します。",
    ),
    "breaks": (
        "{chance}% risk of losing to madness",
        "{chance}%で狂気により敗北",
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
        "Madness {count}/{limit} may rise in {checks} {checks:check|checks} ({chance}%)",
        "狂気{count}/{limit}（チェック{checks}回、{chance}%で増加）",
    ),
    "as_planned": (
        "This follows your plan ({count} {count:turn|turns} left)",
        "計画どおり（残り{count}ターン）",
    ),
    "broken": (
        "Your plan no longer fits the game",
        "計画から外れました",
    ),
    "hint_takes_back": (
        "You get it back in turn {turn} of the plan.",
        "計画の{turn}ターン目に取り戻せます。",
    ),
    "hint_does_without": (
        "The other pieces are enough to win.",
        "ほかのピースで足りるので、手放せます。",
    ),
    "hint_knows": (
        "Even so, the hint found no better move.",
        "それでも、調べた中では最善の手です。",
    ),
    "as_hinted": (
        "Blue shows the hint’s plan for {count} {count:turn|turns}",
        "青色がヒントの計画（{count}ターン分）",
    ),
}
