from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "welcome": (
        "Two people are dead. Each victim opens a case, and you solve it by chaining clues. This practice case needs just one puzzle.",
        "犠牲者は2人。それぞれに手がかりをつないで事件を解決します。この練習では、パズルピース1枚で勝利です。",
    ),
    "play": (
        "Each turn deals with the leftmost lead. Captain Orrin’s left edge matches the Sexton. Tap the lit space, then Confirm.",
        "毎ターン、列の左端の手がかりを扱います。オリン船長の左端は鐘つき番と同じ記号。光る枠、「決定」の順にタップ。",
    ),
    "take": (
        "The red card is a puzzle, the thing you are after. It fits nowhere yet, so Take it for later.",
        "赤いカードが目当てのパズルピースです。まだ置けないので、「取る」で手札に加えましょう。",
    ),
    "hand_limit": (
        "Your hand holds only three cards. Discard the False Lamp.",
        "手札は3枚までです。「偽りの街灯」を捨てましょう。",
    ),
    "key": (
        "A puzzle is locked: its case needs a key first. St. Brendan’s has one. Play it on the Sexton.",
        "パズルピースには錠があり、先に鍵が必要です。鍵のある「聖ブレンダン教会」を鐘つき番の事件へ。",
    ),
    "from_hand": (
        "Now tap the puzzle in your hand. Playing from the hand throws the lead away: read the cost, then Confirm.",
        "手札のパズルピースをタップ。手札から置くと左端の手がかりは捨てられます。代償を読んで「決定」。",
    ),
    "dangers": (
        "The discard had a clock, and the check drew madness. Five clocks bring a new victim. Five madness cards end you.",
        "捨てたカードには時計があり、チェックでは狂気を引きました。時計5枚で新たな犠牲者、狂気5枚で敗北です。",
    ),
    "pass": (
        "This lead fits no case, and has no clock. It is cheap to let go: Pass.",
        "この手がかりはどこにも置けず、時計もありません。気軽に「パス」しましょう。",
    ),
    "effect": (
        "Brown signs are helpful effects. Play the Soapstone Idol on the Sexton, to win back some time.",
        "茶色の記号は役に立つ効果です。「石鹸石の偶像」を鐘つき番の事件に置いて、時間を取り戻しましょう。",
    ),
    "rescue": (
        "Take Sleepwalking out of the time area and into your hand.",
        "時間切れ置き場の「夢遊病」を手札に加えましょう。",
    ),
    "five_types": (
        "A case can be closed with five types; the row of signs above it shows four. Play Sleepwalking from your hand.",
        "事件の解決には5種類必要です。事件の上の記号は今4つ。手札の「夢遊病」を置きましょう。",
    ),
    "expert": (
        "To keep the puzzle, five types must remain without it. Tap the Expert, and swap Madame Vey for the Belfry Gaunt.",
        "ピースを得るには、ほかに5種類必要です。専門家をタップし、「霊媒ヴェイ」を「鐘楼の夜鬼」と交換。",
    ),
    "six_types": (
        "The expert helps only once a game. Now play the Belfry Gaunt: a monster, your sixth type.",
        "専門家はゲーム中1回だけです。6種類目の怪物、「鐘楼の夜鬼」を置きましょう。",
    ),
    "close": (
        "Tap Close. The puzzle is already ticked for the big picture, so Confirm.",
        "「解決」をタップ。パズルピースはもう選ばれているので、そのまま「決定」。",
    ),
    "bonus": (
        "Six types earn a bonus: take Madame Vey back out of madness.",
        "6種類そろえたので正気度ボーナスです。狂気エリアの「霊媒ヴェイ」を取り戻しましょう。",
    ),
    "farewell": (
        "Solved! A real game needs five puzzle types before the victims run out. Tap any card or pile to learn about it.",
        "解決です！本番では、犠牲者が尽きる前に5種類のピースを集めます。カードや置き場はタップで説明が出ます。",
    ),
}
