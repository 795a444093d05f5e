from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Export this game",
        "ゲームを書き出す",
    ),
    "secrets": (
        "This game is not over, and its record holds the secrets: every face-down card, and the luck still to come. Do not give it to anyone who is still playing.",
        "このゲームはまだ終わっていません。記録には、伏せられたカードやこの先の配札・出目などの非公開情報がすべて含まれます。対戦中の相手には渡さないでください。",
    ),
    "unfinished": (
        "Whoever opens it can play on from here, on any device.",
        "開くと、どの端末でもこの続きから遊べます。",
    ),
    "over": (
        "Whoever opens it can step through the whole game.",
        "開くと、ゲームを最初から1手ずつ振り返れます。",
    ),
    "file": (
        "Save a file",
        "ファイルに保存",
    ),
    "link": (
        "Copy a link",
        "リンクをコピー",
    ),
    "private": (
        "The link itself holds the game, so nothing is uploaded.",
        "記録はリンクそのものに含まれるため、サーバーには送られません。",
    ),
    "shared_game": (
        "A shared game",
        "共有されたゲーム",
    ),
    "cannot_open": (
        "This link cannot be opened",
        "このリンクは開けません",
    ),
    "untouched": (
        "Your own games are as you left them.",
        "保存済みのゲームには影響ありません。",
    ),
    "whose": (
        "Is this your own ending?",
        "自分で進めた結果ですか？",
    ),
    "ended_elsewhere": (
        "One of your games in progress was finished elsewhere. If you played it, this ending replaces the game here and counts in your record.",
        "進行中のゲームを、別の場所で最後まで進めた記録です。自分の結果として取り込むと、進行中のゲームと置き換わり、戦績に数えられます。",
    ),
    "only_look": (
        "Just review it",
        "振り返るだけ",
    ),
    "claim": (
        "Yes, count it",
        "自分の結果にする",
    ),
}
