from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "notice": (
        "Notice",
        "お知らせ",
    ),
    "no_such_page": (
        "There is nothing at that address.",
        "そのアドレスのページは見つかりませんでした。",
    ),
    "parked": (
        "Your other game is parked. Resume it from Home.",
        "前のゲームは中断中です。ホームから再開できます。",
    ),
    "played_on": (
        "This game has moved on. Here is its latest position.",
        "このゲームは先に進んでいるため、最新の局面を表示しています。",
    ),
    "troubled": (
        "Some of your data needs attention.",
        "確認が必要なデータがあります。",
    ),
    "rescue": (
        "See and export",
        "確認・書き出し",
    ),
    "update_ready": (
        "A new version is ready. Your game goes on in it.",
        "新しいバージョンがあります。ゲームは続きから遊べます。",
    ),
    "update": (
        "Update",
        "更新する",
    ),
    "copied": (
        "Copied. Paste it anywhere.",
        "コピーしました。",
    ),
    "copy": (
        "Copy this",
        "コピーしてください",
    ),
    "copy_by_hand": (
        "This browser does not let the page copy for you.",
        "このブラウザでは自動でコピーできません。",
    ),
    "crash_title": (
        "Something went wrong",
        "問題が発生しました",
    ),
    "crash_text": (
        "The app hit an error of its own. Your saved games are untouched, and you can download them here. If the same game fails again, start a new one from the home page: the old one is kept.",
        "アプリ内部でエラーが発生しました。保存済みのゲームは無事で、ここからダウンロードできます。同じゲームで再発する場合は、ホームから新しいゲームを始めてください。前のゲームは残ります。",
    ),
    "download_save": (
        "Download the {game} save",
        "{game}のセーブをダウンロード",
    ),
    "go_on": (
        "Go on",
        "続ける",
    ),
    "details": (
        "Technical details",
        "技術的な詳細",
    ),
}
