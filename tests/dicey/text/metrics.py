_TEXTS = {
    "points": "Points thrown",
    "points_note": "In a game.",
    "topic_wins": "Wins",
    "ask_dice": "Does a larger die bring more?",
    "ask_dice_note": "Six faces against twenty.",
}
MESSAGES = {key: (text, text) for key, text in _TEXTS.items()}
