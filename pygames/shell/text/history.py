from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "finished": (
        "Finished games",
        "終了したゲーム",
    ),
    "none": (
        "Every game you finish is filed here, to review move by move.",
        "終了したゲームはここに記録され、1手ずつ振り返れます。",
    ),
    "won": (
        "Won",
        "勝利",
    ),
    "lost": (
        "Lost",
        "敗北",
    ),
    "resigned": (
        "Resigned",
        "投了",
    ),
    "ended": (
        "Finished",
        "終了",
    ),
    "parked": (
        "Parked",
        "中断中",
    ),
    "on_table": (
        "On the table",
        "プレイ中",
    ),
    "date": (
        "{year}/{month}/{day} {time}",
        "{year}年{month}月{day}日 {time}",
    ),
    "against_bots": (
        "{people} and {count} {count:bot|bots}",
        "{people}とボット{count}人",
    ),
    "score": (
        "Score {score}",
        "{score}点",
    ),
    "uncounted": (
        "not counted",
        "戦績対象外",
    ),
    "review": (
        "Review",
        "振り返る",
    ),
    "result": (
        "See the result",
        "結果を見る",
    ),
    "reopened": (
        "being corrected",
        "訂正中",
    ),
    "export": (
        "Export",
        "書き出す",
    ),
    "delete": (
        "Delete",
        "削除",
    ),
    "deleted": (
        "Deleted.",
        "削除しました。",
    ),
    "import": (
        "Import a game",
        "ゲームを読み込む",
    ),
    "pages": (
        "Pages",
        "ページ",
    ),
    "page": (
        "Page {number} of {count}",
        "{count}ページ中{number}ページ目",
    ),
    "page_first": (
        "Newest games",
        "最初のページ",
    ),
    "page_back": (
        "Newer games",
        "前のページ",
    ),
    "page_next": (
        "Older games",
        "次のページ",
    ),
    "page_last": (
        "Oldest games",
        "最後のページ",
    ),
    "delete_page": (
        "Delete this page",
        "このページを削除",
    ),
    "ask": (
        "Delete for good?",
        "完全に削除しますか？",
    ),
    "ask_finished": (
        "This game’s moves will be gone, unless you have exported it. Your statistics stay as they are.",
        "書き出していない場合、このゲームは二度と見られなくなります。戦績は変わりません。",
    ),
    "ask_page": (
        "The moves of the {count} finished {count:game|games} on this page will be gone, unless you have a backup. Your statistics stay as they are.",
        "バックアップがない場合、このページの終了したゲーム{count}件は二度と見られなくなります。戦績は変わりません。",
    ),
    "ask_parked": (
        "You will not be able to resume this game, unless you have exported it. It does not count as a loss.",
        "書き出していない場合、このゲームは再開できなくなります。敗北には数えません。",
    ),
    "ask_aside": (
        "This data will be gone, unless you have downloaded it.",
        "ダウンロードしていない場合、このデータは元に戻せません。",
    ),
    "aside": (
        "Set aside",
        "保管中のデータ",
    ),
    "aside_note": (
        "This data is damaged, or comes from a newer release, and has been kept unchanged. A game that you download can be imported once it is mended or the app is updated.",
        "壊れているか、新しいバージョンで保存されたデータを、そのまま保管しています。ゲームの記録はダウンロードしておけば、修復後やアプリの更新後に読み込めます。",
    ),
    "download": (
        "Download",
        "ダウンロード",
    ),
    "origin_game": (
        "A game of {game}",
        "{game}のゲーム",
    ),
    "origin_settings": (
        "Settings",
        "設定",
    ),
    "origin_statistics": (
        "Statistics",
        "戦績",
    ),
    "origin_history": (
        "A finished game",
        "終了したゲーム",
    ),
    "origin_parked": (
        "A parked game",
        "中断中のゲーム",
    ),
    "origin_deck": (
        "A deck",
        "デッキ",
    ),
    "origin_other": (
        "Other data",
        "その他のデータ",
    ),
    "unsaved": (
        "Not saved",
        "保存できていません",
    ),
    "unsaved_note": (
        "Your latest changes last only while this tab is open. A backup includes them, so download one now.",
        "最新の変更は、このタブを閉じると失われます。バックアップにはすべて含まれるので、今のうちに保存してください。",
    ),
    "keep_safe": (
        "Keep it safe",
        "バックアップ",
    ),
    "backup_note": (
        "One file holds all your games, statistics, progress, decks, drafts, studies and settings. Restoring it adds what is missing here, and removes nothing.",
        "ゲーム、戦績、進行状況、デッキ、草案、調査、設定を1つのファイルにまとめます。復元では足りないものが追加されるだけで、今あるデータは消えません。",
    ),
    "backup": (
        "Download a backup",
        "バックアップを保存",
    ),
    "restore": (
        "Restore a backup",
        "バックアップから復元",
    ),
    "restoring": (
        "Restoring… {games} {games:game|games} so far.",
        "復元しています…（{games}件）",
    ),
    "restored": (
        "Backup restored: {games} {games:game|games} and {items} other {items:item|items} added.",
        "復元しました。ゲーム{games}件と、その他のデータ{items}件を追加しました。",
    ),
    "restored_in_part": (
        "Backup restored: {games} {games:game|games} and {items} other {items:item|items} added. {broken} damaged {broken:game was|games were} set aside.",
        "復元しました。ゲーム{games}件と、その他のデータ{items}件を追加し、壊れていた{broken}件は別に保管しました。",
    ),
    "restored_with_help": (
        "{told} {count} {count:game|games} of yours went on elsewhere with help, and now {count:counts|count} as assisted.",
        "{told}進行中の{count}件は別の場所で補助を使って進められていたため、「補助あり」になりました。",
    ),
    "not_restored": (
        "The backup was read, but this browser could not save all of it. The rest lasts only while this tab is open, so keep the file.",
        "バックアップを読み込みましたが、このブラウザには保存しきれませんでした。保存できなかった分はタブを閉じると失われるので、ファイルは残しておいてください。",
    ),
    "storage": (
        "Room in this browser",
        "保存容量",
    ),
    "usage": (
        "About {percent}% is in use.",
        "使用量：約{percent}%",
    ),
    "usage_low": (
        "{percent}% or less is in use.",
        "使用量：{percent}%以下",
    ),
    "install_note": (
        "Browsers may clear a site’s data, and Safari does after seven days without a visit. Adding this page to your home screen protects it. On an iPhone the app then starts empty, so take a backup along.",
        "ブラウザはサイトのデータを消すことがあり、Safariでは7日間開かないと削除されます。ホーム画面に追加すると、データが守られます。iPhoneでは追加したアプリにデータが引き継がれないため、バックアップから復元してください。",
    ),
    "origin_rule_set": (
        "A draft",
        "草案",
    ),
    "origin_run": (
        "A study",
        "調査",
    ),
    "grade": (
        "Grade {grade}",
        "評価{grade}",
    ),
    "stopped": (
        "Ended by the host",
        "ホストが中止",
    ),
}
