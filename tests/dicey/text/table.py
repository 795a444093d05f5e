_TEXTS = {
    "refused": "Not that.",
    "thrown": "The die shows {number}.",
    "largest": "Spend the largest.",
}
MESSAGES = {key: (text, text) for key, text in _TEXTS.items()}
