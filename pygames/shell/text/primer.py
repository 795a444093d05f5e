from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "How to play, in one minute",
        "1分でわかる遊び方",
    ),
    "place": (
        "{number} of {count}",
        "{number}/{count}",
    ),
    "done": (
        "Got it",
        "わかった",
    ),
}
