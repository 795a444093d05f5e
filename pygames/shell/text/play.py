from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "undo": (
        "Undo",
        "元に戻す",
    ),
    "redo": (
        "Redo",
        "やり直す",
    ),
    "hint": (
        "Hint",
        "ヒント",
    ),
    "peek": (
        "Look at my own cards",
        "自分のカードを見る",
    ),
    "skip": (
        "Skip ahead",
        "スキップ",
    ),
    "log": (
        "Log",
        "ログ",
    ),
    "menu": (
        "Menu",
        "メニュー",
    ),
    "thinking": (
        "Thinking…",
        "考え中…",
    ),
    "was_assisted": (
        "This game counts as assisted: a hint, an undo past a reveal, or a deal seen before.",
        "このゲームは「補助あり」として記録されます（ヒント、公開前への巻き戻し、一度見た配札など）。",
    ),
    "second_ending": (
        "This ending is kept in History, but another ending of this game counts in your record.",
        "この結末は履歴に残りますが、戦績には同じゲームの別の結末を数えます。",
    ),
    "other_tab_went_on": (
        "This game went on in another tab. Here is its latest position.",
        "別のタブでゲームが進んだため、最新の局面を表示しています。",
    ),
    "pass_to": (
        "Pass the phone to",
        "スマホを次の人へ",
    ),
    "holder": (
        "{name}",
        "{name}さん",
    ),
    "look_away": (
        "A secret choice is next. Everyone else, look away.",
        "ここから非公開です。ほかの人は画面を見ないでください。",
    ),
    "lift": (
        "I am {name}",
        "{name}です",
    ),
    "rematch": (
        "Play again",
        "もう一度遊ぶ",
    ),
    "review": (
        "Review",
        "振り返る",
    ),
    "solution": (
        "Show a solution",
        "勝ち筋を見る",
    ),
    "share": (
        "Share",
        "共有する",
    ),
    "restart": (
        "Restart this deal",
        "同じ配札で最初から",
    ),
    "ask_restart": (
        "The same cards are dealt again from the start, and you have seen them.",
        "一度見た配札で、最初からやり直します。",
    ),
    "new_game": (
        "New set-up",
        "設定を変えて遊ぶ",
    ),
    "resign": (
        "Resign",
        "投了する",
    ),
    "ask_resign": (
        "The game ends now, and counts as a loss.",
        "ゲームをここで終了します。敗北として記録されます。",
    ),
    "export": (
        "Export",
        "書き出す",
    ),
    "seats": (
        "Change players",
        "プレイヤー交代",
    ),
    "phone_each": (
        "Back to a phone each",
        "1人1台に戻す",
    ),
    "seats_note": (
        "A bot or another person can take the seat of someone who leaves, and give it back later.",
        "席を外す人の代わりを、ボットや別の人に任せられます。あとで元に戻すこともできます。",
    ),
    "bot": (
        "Bot: {level}",
        "ボット：{level}",
    ),
    "in_force": (
        "House rules in this game",
        "このゲームのハウスルール",
    ),
    "only_for": (
        "For the eyes of",
        "ここから見てよいのは",
    ),
    "look": (
        "Only {name} may see this. Everyone else, look away.",
        "見てよいのは{name}さんだけです。ほかの人は画面を見ないでください。",
    ),
    "pick_up": (
        "{name}, pick up the phone and choose in secret.",
        "{name}さん、スマホを手に取り、見られないように選んでください。",
    ),
    "put_down": (
        "Put the phone on the table",
        "スマホをテーブルに置きましょう",
    ),
    "all_chosen": (
        "Everyone has chosen. Gather round.",
        "全員が選び終えました。みんなで画面を見てください。",
    ),
    "reveal": (
        "Reveal",
        "オープン！",
    ),
    "save_picture": (
        "Save picture",
        "画像を保存",
    ),
    "share_picture": (
        "Share picture",
        "画像を共有",
    ),
    "no_picture": (
        "This browser could not create or share the picture. Take a screenshot instead.",
        "このブラウザでは画像を作成または共有できませんでした。スクリーンショットをご利用ください。",
    ),
    "try_again": (
        "Try again",
        "再挑戦",
    ),
    "more": (
        "More",
        "その他",
    ),
    "more_title": (
        "What next?",
        "次はどうしますか？",
    ),
    "not_your_result": (
        "A bot or another person made most of your seat’s decisions, so this game does not count in your record.",
        "この席は主にボットかほかの人がプレイしたため、あなたの戦績には数えません。",
    ),
    "whose_result": (
        "A seat’s result goes to whoever makes most of its decisions, and to nobody if that is a bot.",
        "席の成績は、その席でいちばん多く手を選んだ人のものになります。ボットの場合は、誰の成績にもなりません。",
    ),
    "in_person": (
        "{name}, in person",
        "{name}さん本人",
    ),
    "somebody_else": (
        "Another person…",
        "別の人…",
    ),
    "who_takes_it": (
        "Who takes this seat?",
        "この席に座るのは誰ですか？",
    ),
    "new_name": (
        "Their name",
        "座る人の名前",
    ),
    "take_the_seat": (
        "Take the seat",
        "席に着く",
    ),
    "needs_a_name": (
        "Type a name, so that the result goes to the right person.",
        "成績を正しく記録するため、名前を入力してください。",
    ),
    "other_tab_removed": (
        "This game was taken off the table in another tab.",
        "このゲームは、別のタブでテーブルから片付けられました。",
    ),
    "other_tab_replaced": (
        "Another tab has put a different game on the table.",
        "別のタブで、ほかのゲームが始められました。",
    ),
    "correct": (
        "Correct an entry",
        "入力を訂正する",
    ),
}
