_TEXTS = {
    "title": "Dicey",
    "short": "Dicey",
    "subtitle": "Three coins",
    "blurb": "The larger coin wins.",
    "credit": "Made up for the tests.",
}
MESSAGES = {key: (text, text) for key, text in _TEXTS.items()}
