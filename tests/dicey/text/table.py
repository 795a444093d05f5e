MESSAGES = {
    "refused": ("That move is not allowed.", "その手は選べません。"),
    "thrown": ("The die shows {number}.", "出目は{number}です。"),
    "revealed": ("The coins are {coins}.", "コインは{coins}です。"),
    "largest": ("Spend the largest.", "いちばん大きいコインを出しましょう。"),
    "spend": ("Spend", "出す"),
    "start": ("Start", "はじめる"),
}
