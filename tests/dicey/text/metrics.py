MESSAGES = {
    "points": ("Points thrown", "出目の合計"),
    "points_note": ("In one game.", "1ゲームあたりの値です。"),
    "topic_wins": ("Wins", "勝率"),
    "ask_dice": ("Does a larger die bring more?", "面の多いダイスなら得点は増える？"),
    "ask_dice_note": ("Six faces against twenty.", "6面と20面を比べます。"),
}
