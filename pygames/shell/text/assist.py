from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "cost": (
        "The game will count as assisted. It is listed apart in your record, and a win does not add to your winning streak.",
        "このゲームは「補助あり」になります。戦績には別枠で記録され、勝っても通常の連勝記録は伸びません。",
    ),
    "hint_title": (
        "Take a hint?",
        "ヒントを見ますか？",
    ),
    "hint": (
        "The hard bot shows you its move, and why.",
        "「つよい」ボットが、おすすめの手とその理由を示します。",
    ),
    "hint_yes": (
        "Show the hint",
        "ヒントを見る",
    ),
    "undo_title": (
        "Undo the move?",
        "1手戻しますか？",
    ),
    "undo": (
        "You have seen something that was hidden when you made that move.",
        "この手を選んだときには伏せられていた情報を、すでに見ています。",
    ),
    "undo_yes": (
        "Undo",
        "元に戻す",
    ),
    "undo_end_title": (
        "Undo the last move?",
        "終了前の局面に戻りますか？",
    ),
    "undo_end": (
        "Your result and your streaks stay as they are. From here the game is assisted, and another ending is not added to your statistics.",
        "今の結果と連勝・連続記録はそのまま残ります。この先は「補助あり」になり、別の結末は戦績の表には加えません。",
    ),
    "undo_end_yes": (
        "Undo",
        "元に戻す",
    ),
    "again_title": (
        "Play this deal again?",
        "この配札でもう一度遊びますか？",
    ),
    "again": (
        "This starts a new game with cards that you have seen. The finished one stays as it is.",
        "一度見た配札で、新しいゲームを始めます。終了したゲームはそのまま残ります。",
    ),
    "again_yes": (
        "Play it again",
        "もう一度遊ぶ",
    ),
    "play_on_title": (
        "Play on from that point?",
        "その局面から続けますか？",
    ),
    "play_on": (
        "This starts a new game from that point, with cards that you have seen. The finished one stays as it is.",
        "一度見た配札のまま、その局面から新しいゲームを始めます。終了したゲームはそのまま残ります。",
    ),
    "play_on_yes": (
        "Play on",
        "続きを遊ぶ",
    ),
    "finished_title": (
        "You have finished this game",
        "このゲームは終了しています",
    ),
    "finished": (
        "You can play it again as a new game. Your first result stays as it is.",
        "新しいゲームとして、もう一度遊べます。最初の結果はそのまま残ります。",
    ),
    "finished_yes": (
        "Play it again",
        "もう一度遊ぶ",
    ),
    "seen_title": (
        "You have seen this deal",
        "一度見た配札です",
    ),
    "seen": (
        "Another game in this browser was dealt the same cards.",
        "このブラウザで、同じ配札のゲームを開いたことがあります。",
    ),
    "seen_yes": (
        "Play it anyway",
        "このまま遊ぶ",
    ),
    "helped_elsewhere_title": (
        "Go on from the later position?",
        "先の局面から続けますか？",
    ),
    "helped_elsewhere": (
        "This is your game, continued elsewhere with help.",
        "あなたのゲームを、別の場所で補助を使って進めた局面です。",
    ),
    "helped_elsewhere_yes": (
        "Go on from there",
        "その局面から続ける",
    ),
    "look": (
        "See how it ended",
        "結果を見る",
    ),
    "keep_mine": (
        "Keep my position",
        "手元の局面で続ける",
    ),
    "begun_with_help_title": (
        "You began this deal with help",
        "この配札は「補助あり」でプレイ中です",
    ),
    "begun_with_help": (
        "A game with the same cards is in progress here, and has had help.",
        "同じ配札のゲームが進行中で、すでに補助を使っています。",
    ),
    "begun_with_help_yes": (
        "Go on with it",
        "その続きを遊ぶ",
    ),
    "afresh": (
        "Start over without help",
        "補助なしで最初から",
    ),
}
