from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "new_case": (
        "New game",
        "新しいゲーム",
    ),
    "start": (
        "Start the game",
        "捜査を始める",
    ),
    "level": (
        "Level",
        "難易度",
    ),
    "standard_rules": (
        "The standard rules.",
        "標準のルールです。",
    ),
    "deal": (
        "Deal",
        "配札",
    ),
    "deal_any": (
        "Any",
        "おまかせ",
    ),
    "deal_winnable": (
        "Winnable",
        "勝てる配札",
    ),
    "deal_numbered": (
        "By number",
        "番号で指定",
    ),
    "deal_any_note": (
        "The cards are shuffled at random, so there may be no way to win.",
        "新しくシャッフルします。勝てるとは限りません。",
    ),
    "deal_winnable_note": (
        "The computer has won this deal without seeing the deck. If you give up, it shows you how.",
        "コンピューターが山札を見ずに勝った配札です。投了すると勝ち筋を見られます。",
    ),
    "deal_numbered_note": (
        "The same number deals the same cards for everybody.",
        "同じ番号なら、誰でも同じ順番でカードが出ます。",
    ),
    "number": (
        "Deal number",
        "配札番号",
    ),
    "grade": (
        "Deal difficulty",
        "配札の難しさ",
    ),
    "grade_1": (
        "Gentle",
        "軽め",
    ),
    "grade_2": (
        "Fair",
        "手ごろ",
    ),
    "grade_3": (
        "Tough",
        "難問",
    ),
    "no_winnable": (
        "To get a winnable deal, choose Normal or Veteran.",
        "勝てる配札は、「ふつう」と「ベテラン」でだけ選べます。",
    ),
    "bad_level": (
        "There is no level “{level}”. Choose from: {choices}.",
        "「{level}」という難易度はありません。指定できる難易度：{choices}",
    ),
    "daily": (
        "Daily mystery",
        "今日の謎",
    ),
    "daily_note": (
        "Everybody gets the same cards today, and there is a way to win. Win without help, such as a hint, to add a day to your streak.",
        "今日は誰もが同じ配札に挑みます。必ず勝ち筋があります。ヒントなどの補助なしで解明すると、連続記録が1日伸びます。",
    ),
    "daily_open": (
        "You have not solved today’s mystery yet. Streak: {streak} {streak:day|days}.",
        "今日の謎は未解明。連続記録は{streak}日。",
    ),
    "daily_won": (
        "Solved today! Streak: {streak} {streak:day|days}.",
        "今日の謎は解明済み！連続記録は{streak}日。",
    ),
    "daily_helped": (
        "Solved with help. Streak: {streak} {streak:day|days}.",
        "今日は補助ありで解明。連続記録は{streak}日。",
    ),
    "daily_lost": (
        "Today’s mystery went unsolved. Streak: {streak} {streak:day|days}.",
        "今日の謎は迷宮入り。連続記録は{streak}日。",
    ),
    "daily_start": (
        "Play today’s mystery",
        "今日の謎に挑む",
    ),
    "day_won": (
        "solved",
        "解明済み",
    ),
    "day_helped": (
        "solved with help",
        "補助ありで解明",
    ),
    "day_lost": (
        "not solved",
        "未解明",
    ),
    "share_solved": (
        "Arkham Noir {date} {pieces} Solved in {turns} turns{help}. {link}",
        "アーカム・ノワール {date} {pieces} {turns}ターンで解明{help} {link}",
    ),
    "share_unsolved": (
        "Arkham Noir {date} {pieces} Unsolved after {turns} {turns:turn|turns}{help}. {link}",
        "アーカム・ノワール {date} {pieces} {turns}ターンで迷宮入り{help} {link}",
    ),
    "with_help": (
        ", assisted",
        "（補助あり）",
    ),
    "own_deck": (
        "Your own deck",
        "自作デッキ",
    ),
    "deck": (
        "Deck",
        "デッキ",
    ),
    "deck_note": (
        "Make cards and a story of your own in the studio, or open a deck that a friend has sent.",
        "スタジオで自分だけのカードと物語を作れます。友だちから届いたデッキも開けます。",
    ),
    "load": (
        "Open a deck file",
        "デッキのファイルを開く",
    ),
    "print": (
        "Print this deck",
        "このデッキを印刷",
    ),
    "not_loaded": (
        "“{name}” was not loaded. {reason}",
        "「{name}」は読み込めませんでした。{reason}",
    ),
    "which_reading": (
        "Which text looks right?",
        "正しく読めるのはどちらですか？",
    ),
    "ambiguous": (
        "“{name}” can be read in more than one way. Choose the text as you wrote it.",
        "「{name}」は文字コードを判別できませんでした。文字化けしていないほうを選んでください。",
    ),
    "daily_stake_help": (
        "The daily mystery adds to your daily streak only if you solve it without help.",
        "「今日の謎」の連続記録に数えるのは、補助なしで解明した日だけです。",
    ),
    "daily_stake_resign": (
        "This day’s mystery will stay unsolved, and will not add to your daily streak.",
        "この日の謎は未解明のままになり、連続記録には数えません。",
    ),
    "daily_of": (
        "This was the daily mystery of {day}. Streak: {streak} {streak:day|days}.",
        "{day}の「今日の謎」。連続記録は{streak}日。",
    ),
    "daily_stake_undo_end": (
        "If you lost this daily mystery and win it from here, it shows as “Solved with help”.",
        "「今日の謎」に敗れたあと、ここから勝つと「補助ありで解明」と表示されます。",
    ),
    "daily_ahead": (
        "This is the daily mystery of {day}. It counts for that day.",
        "これは{day}の「今日の謎」です。結果はその日の記録になります。",
    ),
    "no_own_winnable": (
        "To get a winnable deal of your own deck, test it in the studio and choose Normal.",
        "自作デッキで勝てる配札を遊ぶには、スタジオでテストしてから「ふつう」を選んでください。",
    ),
    "studio": (
        "Deck studio",
        "デッキスタジオ",
    ),
    "edit": (
        "Edit this deck",
        "このデッキを編集",
    ),
}
