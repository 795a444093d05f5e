from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Deal of the day",
        "今日の配札",
    ),
    "of_day": (
        "Deal of the day, {day}",
        "今日の配札（{day}）",
    ),
    "pitch": (
        "One quick game of seasons 2 and 3, with the same cards, dice and rivals for everybody.",
        "シーズン2と3だけのクイックゲーム。カードも出目もライバルも、誰もが同じ条件です。",
    ),
    "par": (
        "Par",
        "基準点",
    ),
    "par_note": (
        "Par is what the hard bot scores in your seat, with the same cards, dice and rivals.",
        "基準点は、「つよい」ボットがあなたの席に座り、同じカード・出目・ライバルで遊んだときの得点です。",
    ),
    "you": (
        "You",
        "あなた",
    ),
    "rivals": (
        "Rivals: {level}",
        "ライバル：{level}",
    ),
    "start": (
        "Play this deal",
        "この配札に挑む",
    ),
    "go_on": (
        "Go on with your game",
        "続きを遊ぶ",
    ),
    "working": (
        "Working out par…",
        "基準点を計算中…",
    ),
    "open": (
        "Not played",
        "未挑戦",
    ),
    "begun": (
        "In progress",
        "挑戦中",
    ),
    "better": (
        "{points} {points:point|points} better than par",
        "基準点より{points}点上",
    ),
    "short": (
        "{points} {points:point|points} short of par",
        "基準点より{points}点下",
    ),
    "level": (
        "Level with par",
        "基準点と同点",
    ),
    "resigned": (
        "Resigned",
        "投了",
    ),
    "streak": (
        "Streak: {count} {count:day|days}",
        "連続記録：{count}日",
    ),
    "streak_note": (
        "Finish each day’s deal without help to keep your streak. You need not win. One try a day counts.",
        "補助なしで最後まで遊ぶと、勝敗によらず連続記録が伸びます。記録に残るのは1日1回です。",
    ),
    "not_kept": (
        "{verdict}, not counted for the streak",
        "{verdict}（連続記録の対象外）",
    ),
    "was_late": (
        "You began this deal after its day, so it does not add to your streak.",
        "その日を過ぎてから始めたため、連続記録には数えません。",
    ),
    "was_helped": (
        "You had help, so this day does not add to your streak.",
        "補助ありのため、この日は連続記録に数えません。",
    ),
    "was_resigned": (
        "You did not finish, so this day does not add to your streak.",
        "最後まで遊んでいないため、この日は連続記録に数えません。",
    ),
    "other_try": (
        "Another of your tries counts for this day: {verdict}.",
        "この日の記録には、別の挑戦の結果（{verdict}）が残ります。",
    ),
    "stake_help": (
        "The deal of the day adds to your daily streak only if you finish it without help.",
        "「今日の配札」の連続記録に数えるのは、補助なしで最後まで遊んだ日だけです。",
    ),
    "stake_resign": (
        "This is your one try at this day’s deal. If you resign, it does not add to your daily streak.",
        "この日の配札に挑めるのは1回だけです。投了すると、連続記録には数えません。",
    ),
    "past": (
        "This day is over. You can play against its par, but that does not add to your streak.",
        "過ぎた日の配札です。基準点には挑めますが、連続記録には数えません。",
    ),
    "ahead": (
        "This day may have begun for a friend further east. You can play it now, and it counts for {day}.",
        "時差のある友だちと遊べるよう、この配札にはひと足早く挑めます。結果は{day}の記録になります。",
    ),
    "too_early": (
        "The deal of {day} is not out yet. Come back on that day.",
        "{day}の配札はまだ公開されていません。当日にまたどうぞ。",
    ),
    "to_today": (
        "Go to today’s deal",
        "今日の配札へ",
    ),
    "unfinished": (
        "Finish your game of {day}. It still counts for that day.",
        "{day}のゲームの続きへ（その日の記録になります）",
    ),
    "learn": (
        "New to 24? Learn by playing first.",
        "「24」が初めてなら、まず遊んで覚えましょう。",
    ),
    "bad_link": (
        "This link to a deal of the day is cut short or mistyped.",
        "「今日の配札」へのリンクが途中で切れているか、間違っています。",
    ),
    "other_bots_link": (
        "Whoever sent this link played against another version of the bots. You get the same deal, but your rivals’ moves and your par may differ from theirs.",
        "リンクの送り主は、別のバージョンのボットと対戦しました。配札は同じですが、ライバルの手と基準点は異なることがあります。",
    ),
    "other_bots_game": (
        "The bots have changed since this game began. Its par stays, but your rivals may now play differently from those that the hard bot met.",
        "このゲームを始めたあとでボットが変わりました。基準点はそのままですが、ライバルの手は基準点を決めたときと異なることがあります。",
    ),
    "other_bots_result": (
        "This par was set by another version of the bots. Somebody who plays this deal now may see other moves and another par.",
        "この基準点は、別のバージョンのボットによるものです。今この配札を遊ぶ人とは、ライバルの手や基準点が異なることがあります。",
    ),
    "watch": (
        "Watch the hard bot",
        "ボットのお手本を見る",
    ),
    "playing": (
        "The hard bot is playing your seat…",
        "「つよい」ボットがあなたの席でプレイしています…",
    ),
    "share": (
        "24: Resonating Terror, {day}. {verdict}. {link}",
        "24 −共鳴するテロル− {day} {verdict} {link}",
    ),
    "share_helped": (
        "24: Resonating Terror, {day}. {verdict}, assisted. {link}",
        "24 −共鳴するテロル− {day} {verdict}（補助あり） {link}",
    ),
    "rivals_note": (
        "Each has a secret playing style. Tap his face during the game to see his habits.",
        "ライバルには秘密の性格があります。ゲーム中に顔をタップすると、癖を調べられます。",
    ),
    "watching": (
        "This is the hard bot’s game in your seat, which set par. Step through it with the arrows.",
        "基準点になった、「つよい」ボットのゲームです。矢印で1手ずつ見られます。",
    ),
}
