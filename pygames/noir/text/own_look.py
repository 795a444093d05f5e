from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "heading": (
        "{turn} · {title}",
        "{turn}・{title}",
    ),
    "extra": (
        "Extra! Extra!",
        "号外",
    ),
    "cover": (
        "Cover",
        "表紙",
    ),
    "ending": (
        "Ending",
        "結末",
    ),
}
