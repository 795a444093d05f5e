from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Send to the designer",
        "作者に送る",
    ),
    "lead": (
        "This is what the designer will get: {count} {count:game|games}. Nothing leaves this device until you send it.",
        "作者に届くのは、次の{count}ゲームです。あなたが送るまで、この端末の外には出ません。",
    ),
    "no_games": (
        "No game of this playtest has been played on this device yet.",
        "この端末には、このテストプレイのゲームがまだありません。",
    ),
    "play": (
        "Go to the playtest",
        "テストプレイのページへ",
    ),
    "game": (
        "Game {number}",
        "ゲーム{number}",
    ),
    "finished": (
        "Finished",
        "終了",
    ),
    "unfinished": (
        "Unfinished",
        "未完了",
    ),
    "resigned": (
        "Resigned",
        "投了",
    ),
    "sheet": (
        "Score sheet",
        "得点計算",
    ),
    "real_cards": (
        "Real cards",
        "実物のカード",
    ),
    "seats": (
        "{seats} seats, {people} {people:person|people}",
        "{seats}人戦（うち人間{people}人）",
    ),
    "minutes": (
        "about {count} {count:minute|minutes}",
        "約{count}分",
    ),
    "no_answers": (
        "No answers.",
        "回答はありません。",
    ),
    "rating": (
        "{rating} of {most}",
        "{rating} / {most}",
    ),
    "clear": (
        "Remove my answers",
        "回答を削除",
    ),
    "flag": (
        "Flag after {move} {move:move|moves}",
        "{move}手目の印",
    ),
    "rest_title": (
        "What else goes with it",
        "ほかに含まれるもの",
    ),
    "rest": (
        "Each game also holds its rules and moves, how long it took, when you answered, and a random code that tells this device’s games from others.",
        "各ゲームには、ルールと手順、かかった時間、回答した日時、そしてこの端末のゲームをほかと区別するためのランダムな文字列も含まれます。",
    ),
    "names": (
        "Players’ names",
        "プレイヤーの名前",
    ),
    "names_out": (
        "Leave out",
        "含めない",
    ),
    "names_in": (
        "Put in",
        "含める",
    ),
    "no_names": (
        "These games hold no players’ names.",
        "プレイヤーの名前は含まれていません。",
    ),
    "secrets": (
        "An unfinished game gives its hidden cards away. Do not send it to anyone who is still playing it.",
        "未完了のゲームを送ると、伏せられたカードが相手にわかってしまいます。そのゲームをまだプレイしている人には送らないでください。",
    ),
    "ways_title": (
        "One file, or one link",
        "ファイルかリンクで送る",
    ),
    "ways": (
        "Give either to the designer, by chat or by mail. You can send again after more games: each is counted once.",
        "どちらかをチャットやメールで作者に送ってください。さらに遊んでから送り直しても、同じゲームが二重に集計されることはありません。",
    ),
    "share_file": (
        "Share a file",
        "ファイルを共有",
    ),
    "share_link": (
        "Share a link",
        "リンクを共有",
    ),
    "too_long": (
        "The link has {count} characters, which is more than some chat apps take. The file is safer.",
        "リンクは{count}文字あり、チャットアプリによっては長すぎて送れません。ファイルで送るほうが確実です。",
    ),
    "message": (
        "My playtest: {count} {count:game|games}",
        "テストプレイの結果（{count}ゲーム）",
    ),
    "saved": (
        "The file “{name}” is in your downloads. Now give it to the designer.",
        "ファイル「{name}」をダウンロードしました。作者に送ってください。",
    ),
}
