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
    "dummy_secrets": (
        "This game is not over, and a dummy’s cards still to come can be worked out from its record.",
        "このゲームはまだ終わっていません。記録からは、ダミーがこの先に出すカードを割り出せます。",
    ),
    "entered": (
        "It holds what has been entered, and no player’s face-down cards. Whoever opens it can go on entering from here, on any device.",
        "記録されているのは入力済みの内容で、プレイヤーが伏せているカードは含まれません。開くと、どの端末でもこの続きから入力できます。",
    ),
    "result": (
        "Whoever opens it can see the result, and how the scores add up.",
        "開くと、結果と得点の内訳を見られます。",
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
    "correction": (
        "Take this correction?",
        "この訂正を取り込みますか？",
    ),
    "corrected_elsewhere": (
        "One of your finished games was corrected elsewhere. If you take the correction, it replaces the result here, in the statistics and the standings too.",
        "終了したゲームを、別の場所で訂正した記録です。取り込むと、ここにある結果と置き換わり、戦績と順位表にも反映されます。",
    ),
    "take_correction": (
        "Yes, replace the result",
        "結果を置き換える",
    ),
    "corrected_here": (
        "That game has been corrected since. This is the corrected result.",
        "このゲームはその後訂正されています。訂正後の結果を表示します。",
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
