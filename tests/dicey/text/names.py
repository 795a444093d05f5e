_TEXTS = {"fox": "Fox", "owl": "Owl"}
MESSAGES = {key: (text, text) for key, text in _TEXTS.items()}
