from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "intro": (
        "Play with your own cards. One of you taps in each card as it is turned over, and the phone says who wins what. It never asks for a hidden card. It can also throw the dice, and play a dummy, which needs no cards.",
        "実物のカードで遊び、めくったカードを1人が入力すると、誰が何を獲得するかを表示します。伏せたカードは入力しません。ダイスやダミーはアプリに任せることもできます（ダミー用のカードは不要です）。",
    ),
    "sheet_intro": (
        "At the end, tap in each detective’s cards, and the phone finds the best sets. You can enter a martyr at the moment of death: the sheet is kept.",
        "ゲーム終了時に各刑事のカードを入力すると、最も得点の高いセットを探して計算します。殉職はその場で入力しておけば、最後まで保存されます。",
    ),
    "incident": (
        "Incident",
        "事件",
    ),
    "row_top": (
        "Top",
        "上段",
    ),
    "row_bottom": (
        "Bottom",
        "下段",
    ),
    "stand_and_coop": (
        "{stand} to Stand, and {coop} to Coop",
        "スタンドに{stand}、コープに{coop}",
    ),
    "news": (
        "What happens now",
        "結果と次の手順",
    ),
    "deal": (
        "Deal two rows of five incident cards, with the last column face down.",
        "事件カードを5枚ずつ2段に並べます。右端の列は裏向きです。",
    ),
    "deal_last": (
        "Deal two rows of five incident cards, with the top row face down.",
        "事件カードを5枚ずつ2段に並べます。上段はすべて裏向きです。",
    ),
    "shuffle_discards": (
        "Shuffle the discards back into the deck.",
        "捨て札を山札に戻してシャッフルします。",
    ),
    "may_peek": (
        "{who} may look at the face-down incidents.",
        "{who}は裏向きの事件カードを確認できます。",
    ),
    "place_first": (
        "Everybody puts a card face down on each incident. Then turn them all over.",
        "全員が各事件に1枚ずつ伏せて置き、一斉にめくります。",
    ),
    "turn_incidents": (
        "Turn over the face-down incident cards.",
        "裏向きの事件カードをめくります。",
    ),
    "place_second": (
        "Everybody places the other five cards face down. Then turn over only those on incident 1.",
        "全員が残りの5枚を伏せて置き、事件1に置いた分だけをめくります。",
    ),
    "set_cards": (
        "The season is over. All choose their piles in secret, then reveal. The rest goes to Coop.",
        "シーズン終了。各自スタンドに置くカードを伏せ、一斉に公開。残りはコープへ。",
    ),
    "dummys_first": (
        "The phone has drawn {who}’s first cards: {cards}.",
        "アプリが引いた{who}の1枚目は、順に{cards}です。",
    ),
    "dummys_second": (
        "{who}’s second card is {cards}.",
        "{who}の2枚目は{cards}です。",
    ),
    "open": (
        "Turn over incident {number}",
        "事件{number}をめくる",
    ),
    "die_needs": (
        "A die succeeds on {need} or more.",
        "{need}以上の目で成功。",
    ),
    "power_needs": (
        "{who} needs {needs}.",
        "{who}は{needs}。",
    ),
    "gain_for": (
        "+{gain} for {place}",
        "＋{gain}で{place}",
    ),
    "holds": (
        "{who} is {place}, and cannot climb.",
        "{who}は現在{place}で、これ以上は上がりません。",
    ),
    "out_of_reach": (
        "No throw can win a card.",
        "振ってもカードには届きません。",
    ),
    "covers_both": (
        "Cover stops all damage.",
        "スタンドがすべてのダメージを防ぎます。",
    ),
    "covers_green": (
        "Cover stops the green die’s damage.",
        "スタンドが緑のダメージを防ぎます。",
    ),
    "no_cover": (
        "There is no cover.",
        "ダメージ軽減はありません。",
    ),
    "falls_at": (
        "{count} more damage makes {who} a casualty.",
        "{who}はあと{count}ダメージで死傷。",
    ),
    "dies_at": (
        "{count} more damage makes {who} a martyr.",
        "{who}はあと{count}ダメージで殉職。",
    ),
    "nobody": (
        "Nobody throws",
        "誰も振らない",
    ),
    "nobody_else": (
        "Nobody else throws",
        "もう誰も振らない",
    ),
    "ask_face": (
        "{who}: what does the {die} show?",
        "{who}：{die}の出目は？",
    ),
    "face": (
        "{die} {face}",
        "{die}の{face}",
    ),
    "phone_throws": (
        "Let the phone throw",
        "アプリに振ってもらう",
    ),
    "swap": (
        "{who} swaps {card} for an assist.",
        "{who}は{card}を捨て、アシストを1枚取ります。",
    ),
    "escaped": (
        "The mastermind {card} escapes: {who} swaps it for an assist.",
        "黒幕（{card}）は逃走。{who}はこれを捨て、アシストを1枚取ります。",
    ),
    "arrested": (
        "{who} arrests the mastermind {card}, and keeps it.",
        "{who}は黒幕（{card}）を逮捕。そのまま獲得します。",
    ),
    "martyrs_cards": (
        "{who}’s unset cards go to Coop.",
        "{who}の未セットのカードはコープに置きます。",
    ),
    "ask_end": (
        "The game is over.",
        "ゲーム終了です。",
    ),
    "count": (
        "Count the scores",
        "得点を計算する",
    ),
    "correct": (
        "Fix",
        "訂正",
    ),
    "tap_to_correct": (
        "Tap to correct.",
        "タップして訂正できます。",
    ),
    "how_to_correct": (
        "Tap what is wrong. Later entries are kept as far as they are still possible.",
        "間違っているものをタップしてください。その後の入力は、矛盾しない限りそのまま残ります。",
    ),
    "nothing_entered": (
        "Nothing has been entered yet.",
        "まだ何も入力されていません。",
    ),
    "seasons": (
        "Season",
        "シーズン",
    ),
    "column_first": (
        "First",
        "1枚目",
    ),
    "column_second": (
        "Second",
        "2枚目",
    ),
    "column_throw": (
        "Dice",
        "ダイス",
    ),
    "spot_is": (
        "Entered as {spot}: {answer}.",
        "{spot}：{answer}。",
    ),
    "correcting": (
        "You are correcting {spot}. It was {answer}.",
        "{spot}を訂正中です。元の入力は「{answer}」です。",
    ),
    "keep": (
        "Keep it",
        "やめる",
    ),
    "corrected": (
        "You have corrected {spot}.",
        "{spot}を訂正しました。",
    ),
    "passed_over": (
        "These entries no longer count: {spots}.",
        "次の入力は無効になりました：{spots}。",
    ),
    "lapsed_card": (
        "{card} was entered here, but it is now entered as {spots}. Which card is really here?",
        "ここに入力されていた「{card}」は、{spots}と重複します。正しいカードを選んでください。",
    ),
    "lapsed": (
        "A correction has changed this detective’s cards, so enter this again.",
        "訂正でこの刑事のカードが変わったため、入力し直してください。",
    ),
    "ruled_out": (
        "{card} is used up",
        "「{card}」は残っていません",
    ),
    "conflict": (
        "No {card} is left, because it has been entered already. If an entry below is wrong, tap it to correct it.",
        "「{card}」はすでに入力されているため、選べません。下の入力が間違っていれば、タップして訂正してください。",
    ),
    "misplayed": (
        "If the entries are right and the table has misplayed, you can play on and only count the score.",
        "入力が正しく、ゲームの進め方を間違えていた場合は、そのまま遊んで得点計算だけを使えます。",
    ),
    "to_sheet": (
        "Go on in the score sheet",
        "得点計算に切り替える",
    ),
    "to_sheet_note": (
        "The phone stops following the game. Everybody’s cards and each martyr’s bonus are carried over, and unset cards go to Coop. At the end, add and take out cards until the sheet matches the table. The game will have no review.",
        "進行アシスタントを終了します。各自のカードと殉職ボーナスは引き継がれ、未セットのカードはコープに入ります。ゲーム終了時に、実際のカードと同じになるよう追加・削除してください。このゲームの振り返りはできなくなります。",
    ),
    "scores": (
        "Scores",
        "得点",
    ),
    "scores_so_far": (
        "These are the scores as the cards lie now.",
        "現在のカードで数えた得点です。",
    ),
    "scores_hidden": (
        "The scores are hidden until the final count.",
        "得点は最終決算まで表示しません。",
    ),
    "hide_scores": (
        "Hide the scores until the end",
        "最後まで得点を隠す",
    ),
    "show_scores": (
        "Show the scores",
        "得点を表示する",
    ),
    "sheet": (
        "Score sheet",
        "得点計算",
    ),
    "detectives": (
        "Detectives",
        "刑事",
    ),
    "ask_pile": (
        "{who}: tap each card in {pile}.",
        "{who}：{pile}のカードをタップしてください。",
    ),
    "next": (
        "Next: {what}",
        "次：{what}",
    ),
    "take_out": (
        "Take out",
        "取り除く",
    ),
    "which_to_take_out": (
        "Tap the card that {who} does not have.",
        "{who}が持っていないカードをタップしてください。",
    ),
    "held_by": (
        "You have entered it for {who}. If that is wrong, take it out there first.",
        "{who}のカードとして入力済みです。間違いなら、先にそちらから取り除いてください。",
    ),
    "should_escape": (
        "The mastermind {card} escapes, unless Stand has another card of its suit.",
        "スタンドに同じスートの別のカードがなければ、黒幕（{card}）は逃走します。",
    ),
    "not_dead": (
        "Tap here if this detective has died.",
        "殉職した場合はここをタップ",
    ),
    "died": (
        "Died on incident {number}. Top card: {card}.",
        "事件{number}（上段は{card}）",
    ),
    "alive": (
        "Not a martyr",
        "殉職していない",
    ),
    "ask_death": (
        "On which incident did {who} die?",
        "{who}が殉職した事件の番号は？",
    ),
    "ask_death_card": (
        "Which card was on top of incident {number}?",
        "事件{number}の上段のカードは？",
    ),
    "ask_death_season": (
        "In which season did {who} die?",
        "{who}が殉職したシーズンは？",
    ),
    "skills_begin": (
        "Skills apply from now on.",
        "ここからスキルが有効です。",
    ),
    "resume": (
        "Go on with your unfinished game",
        "途中のゲームを再開する",
    ),
    "start_sheet": (
        "Enter the cards",
        "カードを入力する",
    ),
    "casualty": (
        "{who} is a casualty, and out for this season. Turn the detective card over.",
        "{who}は死傷。このシーズンは欠場です。刑事カードを裏返します。",
    ),
    "turn_seconds": (
        "Everybody turns over their second card now.",
        "全員、この事件の2枚目をめくります。",
    ),
    "green_shows": (
        "The green die shows {face}.",
        "緑の出目は{face}。",
    ),
    "changes_nothing": (
        "Nobody’s cards or damage change.",
        "各自の獲得カードやダメージは変わりません。",
    ),
    "changes_cards": (
        "This changes the cards or the damage of {who}. “Scores” shows who now holds what.",
        "{who}の獲得カードかダメージが変わりました。現在のカードは「得点」で確認できます。",
    ),
    "see_scores": (
        "“Scores” shows who now holds what.",
        "各自の現在のカードは「得点」で確認できます。",
    ),
    "needs_more": (
        "The game went differently from there, so the phone must ask something new. Your later entries are kept.",
        "展開が変わったため、追加の入力が必要です。その後の入力は残っています。",
    ),
    "others_kept": (
        "Your other entries are kept.",
        "ほかの入力は残っています。",
    ),
    "last_cards_in_coop": (
        "Assists and season 3’s cards belong here too.",
        "アシストと、シーズン3に得たカードもここです。",
    ),
    "escapes_title": (
        "Swap the masterminds first?",
        "先に黒幕を交換しますか？",
    ),
    "escapes_note": (
        "By the rules, a mastermind stays only if its owner’s Stand has another card of its suit.",
        "ルールでは、スタンドに同じスートの別のカードがないと、黒幕は獲得できません。",
    ),
    "swap_all": (
        "Swap them for assists",
        "アシストと交換する",
    ),
    "count_anyway": (
        "Count the cards as they are",
        "このまま計算する",
    ),
}
