from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "welcome": (
        "You take over the Sexton’s case. Chain clues to find puzzles: you need one here, five types in a real game. Hold a card to read it.",
        "鐘つき番の事件を引き継ぎます。手がかりをつなぎ、パズルピースを1種類（本番は5種類）集めれば勝利。カードは長押しで拡大できます。",
    ),
    "drag": (
        "Each turn deals with the leftmost lead. Its left edge matches the end of the case, so drag the Wharf Rats there.",
        "毎ターン、列の左端の手がかりを扱います。「波止場の鼠」の左の記号は、事件の右端と合います。事件へドラッグしましょう。",
    ),
    "take": (
        "The red card is a puzzle. It is locked, and this case has no key. Drag it to your hand for later.",
        "赤いカードがパズルピースです。錠があり、鍵のない事件には置けません。手札へドラッグしておきましょう。",
    ),
    "hand_limit": (
        "Your hand holds only three cards. Drag Sergeant Doyle to the discard pile.",
        "手札は3枚までです。「ドイル巡査部長」を捨て札へドラッグしましょう。",
    ),
    "from_hand": (
        "The folder shows four types, and closing needs five. Drag Wet Footprints from your hand to the case. That discards the lead.",
        "解決には5種類必要で、事件ファイルの印は今4つ。手札の「濡れた足跡」を事件へ。手札から置くと、左端の手がかりは捨てられます。",
    ),
    "close": (
        "Five types! Drag the case’s folder onto Close.",
        "5種類そろいました。事件ファイルを「解決」へドラッグしましょう。",
    ),
    "no_case": (
        "With no case open, a new victim is found. Victims come in three ways, and this is the first. If none is left to draw, you lose.",
        "事件が1つもないと、新たな犠牲者が出ます。原因は3つあり、これが1つ目。犠牲者の山が尽きていたら敗北です。",
    ),
    "tap_twice": (
        "Taps work too. Widow Pell carries a key. Tap the lit space to see what the move does, then tap it again to play.",
        "タップでも遊べます。鍵を持つ「ペル未亡人」を置きましょう。光る枠をタップして内容を確かめ、もう一度タップ。",
    ),
    "puzzle": (
        "The key opens your puzzle. Drag the Parish Ledger over the case, and read the cost before you let go.",
        "鍵があるのでピースを置けます。「教区の台帳」を事件の上へドラッグし、指を離す前に代償を読んでみましょう。",
    ),
    "madness": (
        "Its black signs forced two sanity checks, and one drew a madness card. With five of those, you lose.",
        "黒い記号は必ず起こる効果です。正気度チェック2回で、狂気のカードを1枚引きました。狂気エリアに5枚たまると敗北です。",
    ),
    "pass": (
        "The False Lamp fits no case. Drag it to the discard pile to pass, and watch the time: it shows a clock.",
        "「偽りの街灯」はどこにも置けません。捨て札へドラッグしてパス。時計のあるカードなので、「時間切れ」に注目。",
    ),
    "time": (
        "Discarded clocks go to the time area. Two here (five in a real game) bring a victim: that is the second way.",
        "時計のあるカードは、捨てると時間切れ置き場へ。2枚（本番は5枚）たまると犠牲者が出ます。これが2つ目の原因です。",
    ),
    "plan": (
        "Tap Plan, and try the next two leads on the Soprano: nothing is played yet. Tap Done, then play the first for real.",
        "「計画」をタップし、列の左の2枚を歌姫の事件に仮置きしてみましょう。「完了」をタップしたら、1枚目を実際に置きます。",
    ),
    "effect": (
        "Brown signs are effects that you may use. Play the Burying Ground on the Soprano: it cures madness.",
        "茶色の記号は、使うかどうかを選べる効果です。狂気を減らせる「古い墓地」を歌姫の事件へ。",
    ),
    "rescue": (
        "Drag the Thing in the Well out of madness, and into your hand.",
        "狂気エリアの「井戸の中のもの」を手札へドラッグしましょう。",
    ),
    "expert": (
        "The Expert helps once a game. Tap the pipe, swap your Dead Lighthouse for the discarded Soapstone Idol, and Confirm.",
        "専門家はゲーム中1回だけ頼れます。「専門家」をタップし、手札の「消えた灯台」と捨て札の「石鹸石の偶像」を選んで「決定」。",
    ),
    "last_card": (
        "Play the Soapstone Idol on the Soprano, and watch the deck: it is empty.",
        "「石鹸石の偶像」を歌姫の事件へ。山札がもう空であることにも注目です。",
    ),
    "empty_deck": (
        "Drawing from an empty deck brings a victim: that is the third way. The discards are then shuffled into a new deck.",
        "山札が空のときに引こうとすると犠牲者が出ます。これが3つ目の原因。捨て札は切り直され、新しい山札になります。",
    ),
    "spare": (
        "To keep a puzzle, five types must remain without it. Add the Thing in the Well to the Soprano’s case, as a spare.",
        "ピースを得るには、それ以外で5種類必要です。予備として「井戸の中のもの」を歌姫の事件へ。",
    ),
    "solve": (
        "The puzzle’s sign on the folder is filled in: closing now keeps it. Close the case, and solve the mystery.",
        "事件ファイルのピースの印が赤くなりました。今解決すればピースが手に入ります。事件を解決して、謎を解きましょう。",
    ),
}
