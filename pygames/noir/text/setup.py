from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "new_case": (
        "New game",
        "新しいゲーム",
    ),
    "start": (
        "Take the case",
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
        "A fresh shuffle. It may not be winnable.",
        "新しくシャッフルします。勝てるとは限りません。",
    ),
    "deal_winnable_note": (
        "The computer has won this deal without seeing the deck. If you give up, it shows how.",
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
        "Winnable deals are known only for Normal and Veteran, with a built-in deck.",
        "勝てる配札は、標準デッキの「ふつう」と「ベテラン」でだけ選べます。",
    ),
    "bad_number": (
        "“{text}” is not a deal number. Give a whole number from 0 to {most}.",
        "「{text}」は配札番号として読めません。0〜{most}の整数を指定してください。",
    ),
    "bad_level": (
        "There is no level “{level}”. Choose from: {choices}.",
        "「{level}」という難易度はありません。指定できる難易度：{choices}",
    ),
    "daily": (
        "The daily case",
        "今日の事件",
    ),
    "daily_note": (
        "Everybody gets the same deal today, and it can be won. Solve it unassisted to keep your streak.",
        "今日は誰もが同じ配札に挑みます。必ず勝ち筋があります。補助なしで解決すると連続記録が伸びます。",
    ),
    "daily_open": (
        "Unsolved today. Streak: {streak} {streak:day|days}.",
        "今日は未解決。連続記録は{streak}日。",
    ),
    "daily_won": (
        "Solved today! Streak: {streak} {streak:day|days}.",
        "今日は解決済み！連続記録は{streak}日。",
    ),
    "daily_helped": (
        "Solved with help. Streak: {streak} {streak:day|days}.",
        "今日は補助ありで解決。連続記録は{streak}日。",
    ),
    "daily_lost": (
        "Today’s case went unsolved. Streak: {streak} {streak:day|days}.",
        "今日の事件は迷宮入り。連続記録は{streak}日。",
    ),
    "daily_start": (
        "Open today’s file",
        "今日の調書を開く",
    ),
    "day_won": (
        "solved",
        "解決済み",
    ),
    "day_helped": (
        "solved with help",
        "補助ありで解決",
    ),
    "day_lost": (
        "not solved",
        "未解決",
    ),
    "share_solved": (
        "Arkham Noir {date} {pieces} Solved in {turns} turns{help}. {link}",
        "アーカム・ノワール {date} {pieces} {turns}ターンで解決{help} {link}",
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
    "built_in": (
        "None: the built-in deck above",
        "使わない（上で選んだ標準デッキ）",
    ),
    "deck_note": (
        "Export the template, edit it in a spreadsheet, save it as CSV and load it here. It needs 6 victims and 20 to 200 clues.",
        "ひな形を書き出して表計算ソフトで編集し、CSVで保存して読み込みます。犠牲者6枚と手がかり20〜200枚が必要です。",
    ),
    "load": (
        "Load a deck file",
        "デッキを読み込む",
    ),
    "template": (
        "Export the template",
        "ひな形を書き出す",
    ),
    "forget": (
        "Remove this deck",
        "このデッキを削除",
    ),
    "ask_forget": (
        "Remove “{name}” from this browser? Games that use it keep their cards.",
        "「{name}」をこのブラウザから削除しますか？このデッキで始めたゲームはそのまま続けられます。",
    ),
    "loaded": (
        "Loaded “{name}”, with {count} cards.",
        "「{name}」（{count}枚）を読み込みました。",
    ),
    "replaced": (
        "Loaded “{name}”, with {count} cards, in place of the deck of that name.",
        "「{name}」（{count}枚）を読み込み、同じ名前のデッキと置き換えました。",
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
        "The daily case counts for your daily streak only when it is solved without help.",
        "「今日の事件」の連続記録に数えるのは、補助なしで解決した日だけです。",
    ),
    "daily_stake_resign": (
        "This day’s case will stay unsolved, and will not add to your daily streak.",
        "この日の事件は未解決になり、連続記録には数えません。",
    ),
    "daily_of": (
        "The daily case of {day}. Streak: {streak} {streak:day|days}.",
        "{day}の「今日の事件」。連続記録は{streak}日。",
    ),
    "daily_stake_undo_end": (
        "If the daily case went unsolved, a win from here shows as “Solved with help”.",
        "「今日の事件」が未解決だった場合、ここから勝つと「補助ありで解決」と表示されます。",
    ),
    "daily_ahead": (
        "This is the daily case of {day}. It counts for that day.",
        "これは{day}の「今日の事件」です。結果はその日の記録になります。",
    ),
}
