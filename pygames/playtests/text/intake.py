from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Add games",
        "ゲームを追加",
    ),
    "what": (
        "Choose your friends’ files, or drop them anywhere on this page. Exported games, score sheets, backups and saved chats work too.",
        "友だちから届いたファイルを選ぶか、このページのどこかにドロップしてください。通常の記録や得点計算の記録、バックアップ、保存したチャットも読み込めます。",
    ),
    "pick": (
        "Choose files",
        "ファイルを選ぶ",
    ),
    "add_own": (
        "Add my own games",
        "自分のゲームを追加",
    ),
    "paste": (
        "Or paste links, or a whole chat",
        "リンクやチャット全体を貼り付けることもできます",
    ),
    "add_pasted": (
        "Add the pasted games",
        "貼り付けたゲームを追加",
    ),
    "paste_first": (
        "Paste a link into the box first.",
        "先にリンクを入力欄に貼り付けてください。",
    ),
    "limits": (
        "Each file or text may hold up to {megabytes} MB and {games} games. A thousand games take about 1 MB, and most browsers let this site store 5 MB. The games are in your backups, and never in your history or statistics.",
        "ファイルやテキスト1つあたりの上限は{megabytes}MB、{games}ゲームです。1000ゲームで約1MBを使い、多くのブラウザでは、このサイトのデータを5MBまで保存できます。追加したゲームはバックアップに含まれますが、自分の履歴や戦績には入りません。",
    ),
    "reading": (
        "Checking the games…",
        "ゲームを確認しています…",
    ),
    "link": (
        "The link",
        "開いたリンク",
    ),
    "pasted": (
        "The pasted text",
        "貼り付けたテキスト",
    ),
    "history": (
        "Your history",
        "自分の履歴",
    ),
    "stopped": (
        "Reading was stopped. Add the same games again to get the rest.",
        "読み込みを中断しました。同じものをもう一度追加すると、残りを読み込めます。",
    ),
    "files": (
        "{count} {count:file was|files were} read.",
        "ファイルを{count}件読み込みました。",
    ),
    "added": (
        "{count} {count:game was|games were} added or updated.",
        "{count}ゲームを追加または更新しました。",
    ),
    "none_added": (
        "No game was added.",
        "追加したゲームはありません。",
    ),
    "known": (
        "{count} {count:game was|games were} here already.",
        "{count}ゲームは追加済みでした。",
    ),
    "refused": (
        "{count} {count:file, link or game|files, links or games} could not be read.",
        "読み込めなかったファイル・リンク・ゲームが{count}件あります。",
    ),
    "unsaved": (
        "{count} {count:game|games} did not fit in this browser’s storage, and will be gone when the page closes. Keep the files, or download a backup in History now.",
        "ブラウザの保存容量が足りず、{count}ゲームはページを閉じると失われます。元のファイルを残しておくか、今のうちに「履歴」でバックアップを保存してください。",
    ),
    "list": (
        "Show the {count} problems",
        "{count}件の問題を表示",
    ),
    "more": (
        "And {count} more.",
        "ほか{count}件",
    ),
}
