from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "ask_levels": (
        "How hard is each level?",
        "難易度ごとの勝率は？",
    ),
    "ask_levels_note": (
        "All the levels on the same deals.",
        "すべての難易度を同じ配札で比べます。",
    ),
    "ask_cards": (
        "Which cards matter?",
        "どのカードが効いている？",
    ),
    "ask_cards_note": (
        "How often each clue is played, and how the game then goes.",
        "手がかりごとの使用率と、使ったゲームの勝率を調べます。",
    ),
    "topic_wins": (
        "Results",
        "勝敗",
    ),
    "topic_length": (
        "Length",
        "長さ",
    ),
    "topic_expert": (
        "Expert",
        "専門家",
    ),
    "topic_cards": (
        "Cards",
        "カード",
    ),
    "results": (
        "How games end",
        "ゲームの結末",
    ),
    "results_note": (
        "Share of games.",
        "ゲーム数に占める割合。",
    ),
    "puzzles": (
        "Types of piece in the big picture",
        "全体像に集まったピースの種類",
    ),
    "puzzles_note": (
        "At the end of the game.",
        "ゲーム終了時の平均。",
    ),
    "cases": (
        "Cases closed",
        "解決した事件",
    ),
    "cases_note": (
        "Per game.",
        "1ゲームあたりの件数。",
    ),
    "turns": (
        "Length of a game",
        "ゲームの長さ",
    ),
    "turns_note": (
        "In turns.",
        "平均のターン数。",
    ),
    "lengths": (
        "Spread of lengths",
        "長さの分布",
    ),
    "lengths_note": (
        "Share of games that took this many turns.",
        "ターン数ごとの、ゲーム数の割合。",
    ),
    "expert": (
        "Use of the expert",
        "専門家の使い方",
    ),
    "expert_note": (
        "Share of games.",
        "ゲーム数に占める割合。",
    ),
    "wins_by_expert": (
        "Wins, by use of the expert",
        "専門家の使い方ごとの勝率",
    ),
    "wins_by_expert_note": (
        "Of the games that used the expert in this way, the share that was won.",
        "その使い方をしたゲームのうち、勝った割合。",
    ),
    "card_played": (
        "How often each clue is played",
        "手がかりごとの使用率",
    ),
    "card_played_note": (
        "Share of games in which it joins a case.",
        "その手がかりを事件につないだゲームの割合。",
    ),
    "card_wins": (
        "Wins when a clue is played",
        "手がかりを使ったゲームの勝率",
    ),
    "card_wins_note": (
        "Games that go well play more clues, so compare the clues with each other.",
        "順調なゲームほど多くの手がかりを使うので、手がかり同士で見比べてください。",
    ),
    "row_won": (
        "Won",
        "勝利",
    ),
    "row_madness": (
        "Lost to madness",
        "狂気で敗北",
    ),
    "row_victims": (
        "Lost: no victims left",
        "犠牲者が尽きて敗北",
    ),
    "row_leads": (
        "Lost: no leads",
        "手がかりが尽きて敗北",
    ),
    "row_key": (
        "As a key",
        "鍵として使用",
    ),
    "row_swap": (
        "For a swap",
        "交換に使用",
    ),
    "row_unused": (
        "Not used",
        "未使用",
    ),
    "outlier_fastest_win": (
        "Fastest win, in turns",
        "最短の勝利（ターン数）",
    ),
    "outlier_fastest_loss": (
        "Fastest loss, in turns",
        "最短の敗北（ターン数）",
    ),
    "outlier_longest": (
        "Longest game, in turns",
        "最長のゲーム（ターン数）",
    ),
}
