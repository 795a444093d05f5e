from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "won": (
        "You win",
        "勝利",
    ),
    "closed": (
        "You closed the case of {name}.",
        "{name}の事件を解決しました。",
    ),
    "kept": (
        "{name} completes the big picture.",
        "「{name}」で全体像が完成しました。",
    ),
    "case_title": (
        "Close a case",
        "事件を解決",
    ),
    "case_first": (
        "You are a detective. Close the Sexton’s case by adding clues to it. Tap “Play here”, then tap it again.",
        "あなたは探偵です。手がかりをつないで、鐘つき番の事件を解決しましょう。「ここに置く」を2回タップします。",
    ),
    "case_match": (
        "A clue fits when the sign on its left edge matches the sign at the end of a case. Play this one on the Diver.",
        "手がかりの左端と、事件の右端の記号が同じならつながります。今度は潜水夫の事件に置きましょう。",
    ),
    "case_type": (
        "Each clue has a type, shown in its top corner. A case needs five different types. Play this Location.",
        "手がかりの左上の印は、その種類です。解決には5種類が必要です。この「場所」を置きましょう。",
    ),
    "case_drag": (
        "The Sexton needs one more type. You can also drag a clue onto its case. Try it.",
        "鐘つき番の事件は、あと1種類です。手がかりは事件へドラッグしても置けます。試してみましょう。",
    ),
    "case_close": (
        "The Sexton has five types. Tap “Close case”, then Confirm. Closing also discards the first lead.",
        "5種類そろいました。「解決」、続けて「決定」をタップしましょう。解決すると、先頭の手がかりは捨て札になります。",
    ),
    "case_summary": (
        "Join clues by their edges. A case with five different types can be closed.",
        "端の記号を合わせて手がかりをつなぎ、5種類そろえると事件を解決できます。",
    ),
    "hand_title": (
        "Save a clue",
        "手札を使う",
    ),
    "hand_pass": (
        "Each turn uses up the first lead. This one does not fit, and you have its type already. Tap Pass, then Confirm.",
        "毎ターン、先頭の手がかりを1枚使います。これはつながらず、同じ種類もすでにあります。「パス」、「決定」の順にタップ。",
    ),
    "hand_take": (
        "You need this Monster later. Tap Take to save it. A hand holds three cards: with a fourth, you discard one.",
        "この「怪物」は必要ですが、まだつながりません。「取る」で手札に残しましょう。4枚目を取ったときは、1枚捨てます。",
    ),
    "hand_play": (
        "This lead fits, and it ends in the sign that your Monster needs. Play it.",
        "この手がかりはつながります。しかも右端は、手札の「怪物」と同じ記号です。置きましょう。",
    ),
    "hand_from_hand": (
        "Tap the Monster in your hand, then “Tap to play”. When you play a hand card, the first lead is discarded.",
        "手札の「怪物」を選び、「タップで置く」を押しましょう。手札を置くと、先頭の手がかりは捨て札になります。",
    ),
    "hand_close": (
        "That makes five types. Close the case to win.",
        "5種類そろいました。事件を解決すれば勝利です。",
    ),
    "hand_summary": (
        "Play the first lead, take it for later, or pass. You can also play a hand card in its place.",
        "先頭の手がかりは、置く、取る、パスのどれかで使います。代わりに手札を置くこともできます。",
    ),
    "piece_title": (
        "Win a piece",
        "ピースを得る",
    ),
    "piece_take": (
        "A real game is won with red clues, the pieces of the big picture. This one is locked, so take it for now.",
        "本番では、赤い「ピース」で全体像を完成させると勝利です。ピースは錠付きでまだ置けないので、手札に取りましょう。",
    ),
    "piece_key": (
        "A locked clue needs a key in its case, and one key opens every lock there. This lead has a key. Play it.",
        "事件に鍵が1本あれば、錠付きの手がかりを何枚でも置けます。この手がかりには鍵があります。置きましょう。",
    ),
    "piece_piece": (
        "The case has a key now. Play the piece from your hand.",
        "鍵が手に入りました。手札のピースを置きましょう。",
    ),
    "piece_spare": (
        "Do not close yet! To keep the piece, the case needs five types besides it. Play this Evidence as the fifth.",
        "まだ解決しないでください。ピースを得るには、ピースのほかに5種類が必要です。この「証拠」が5種類目になります。",
    ),
    "piece_close": (
        "The case has five types besides the piece. Close it, and the piece goes to the big picture.",
        "ピースのほかに5種類そろいました。解決すると、ピースが全体像に加わります。",
    ),
    "piece_summary": (
        "To win a piece, play a key and then the piece. Close its case with five types besides the piece.",
        "鍵、ピースの順に置き、ピースのほかに5種類そろえて解決すると、ピースが手に入ります。",
    ),
    "time_title": (
        "Beat the clock",
        "時間との勝負",
    ),
    "time_pass": (
        "A discarded clue with a clock fills the Time meter at the top. Pass this one, and see what happens.",
        "時計の印がある手がかりを捨てると、上の「時間切れ」の数が増えます。パスして、何が起こるか見てみましょう。",
    ),
    "time_take": (
        "Time ran out, and a new victim opened a case. One more victim, and you lose. So take this clock: do not pass.",
        "時間切れで犠牲者が出て、事件が増えました。もう1人出ると敗北です。この時計はパスせず、手札に取りましょう。",
    ),
    "time_spare": (
        "The Clockmaker’s case has a piece, and needs one more type besides it. You know what to do.",
        "時計職人の事件にはピースがあり、ほかにあと1種類必要です。やり方はもう分かりますね。",
    ),
    "time_close": (
        "Close the case before the killer strikes again.",
        "次の犠牲者が出る前に、事件を解決しましょう。",
    ),
    "time_summary": (
        "Discarded clocks fill Time, and full Time brings a victim. One victim too many loses the game.",
        "時計を捨てて「時間切れ」が上限に達すると、犠牲者が出ます。犠牲者が増えすぎると敗北です。",
    ),
    "madness_title": (
        "Stay sane",
        "正気を保つ",
    ),
    "madness_piece": (
        "Each head at a clue’s foot is a sanity check: you draw a card, which may add to Madness. Play the piece anyway.",
        "カードの下の横顔の印は正気度チェックです。置くとカードを引き、狂気が増えることがあります。それでもピースを置きましょう。",
    ),
    "madness_cure": (
        "One card had a red spiral, so it went to Madness. Fill that meter and you lose. Play Sister Agnes: her cross cures.",
        "赤い渦の印があるカードを引き、狂気が増えました。上限に達すると敗北です。十字の印で狂気を減らせるアグネスを置きましょう。",
    ),
    "madness_choose": (
        "Tap the Wax Cylinder, then Confirm, to take it out of Madness and into your hand.",
        "「蝋管レコード」、「決定」の順にタップして、狂気エリアから手札に取りましょう。",
    ),
    "madness_spare": (
        "The card that you took is the fifth type that your piece needs. Finish the job.",
        "今取ったカードが、ちょうど5種類目になります。仕上げましょう。",
    ),
    "madness_close": (
        "Close the case, and keep the piece.",
        "事件を解決して、ピースを手に入れましょう。",
    ),
    "madness_summary": (
        "You are ready. Real games add a few more signs, and an expert who helps you once. Tips explain each when it matters.",
        "これで準備は万全です。本番では、新しい印や、1回だけ助けてくれる専門家も登場します。必要になったときに説明します。",
    ),
}
