from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "reactions": (
        "Reactions",
        "リアクション",
    ),
    "pick_a_line": (
        "Pick a line. Everybody at the table sees it.",
        "セリフを選ぶと、全員に届きます。",
    ),
    "must_wait": (
        "Wait a few seconds before your next line.",
        "次のセリフは数秒後に送れます。",
    ),
    "players_only": (
        "Those who have a seat can react, until the host goes back to the lobby.",
        "リアクションを送れるのは、席に着いている人だけです（ホストがロビーに戻るまで）。",
    ),
    "show_reactions": (
        "Show reactions on this device",
        "この端末にリアクションを表示",
    ),
    "says": (
        "{who}: “{line}”",
        "{who}「{line}」",
    ),
    "nudge": (
        "Nudge",
        "声をかける",
    ),
    "nudge_later": (
        "Nudged just now",
        "声をかけたところです",
    ),
    "nudged": (
        "{who} is waiting for your move.",
        "{who}「あなたの番ですよ」",
    ),
    "not_reached": (
        "The nudge did not reach {who}: no connection.",
        "{who}さんは接続が切れているため、呼びかけが届きませんでした。",
    ),
    "the_host": (
        "The host",
        "ホスト",
    ),
    "a_watcher": (
        "Somebody who is watching",
        "観戦中の人",
    ),
    "time_limit": (
        "Time for each decision",
        "1手の制限時間",
    ),
    "no_limit": (
        "No limit",
        "なし",
    ),
    "seconds": (
        "{count} s",
        "{count}秒",
    ),
    "minutes": (
        "{count} min",
        "{count}分",
    ),
    "limit_note": (
        "When the time runs out, a bot makes that one move.",
        "時間切れになると、その1手だけボットが代わりに選びます。",
    ),
    "limit_is": (
        "You have {time} for each decision. After that, a bot makes that one move. {credit}",
        "1手の制限時間は{time}です。時間切れになると、その1手だけボットが代わりに選びます。{credit}",
    ),
    "limit_is_off": (
        "There is no time limit any more.",
        "制限時間がなくなりました。",
    ),
    "seconds_left": (
        "You have {count} {count:second|seconds} left to move.",
        "あなたの番です。残り{count}秒。",
    ),
    "own_time_up": (
        "Your time ran out, so a bot made that one move.",
        "時間切れのため、この1手はボットが選びました。",
    ),
    "time_up": (
        "Time ran out for {who}, so a bot made that move.",
        "{who}さんが時間切れになったため、この1手はボットが選びました。",
    ),
    "whose_result": (
        "If bots make most of a player’s moves, the result does not count as that player’s.",
        "半分を超える手をボットが選ぶと、その人の成績には数えません。",
    ),
}
