from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "variants": (
        "The number of rule sets",
        "比べるルールの数",
    ),
    "tables": (
        "The number of tables",
        "卓の数",
    ),
    "question": (
        "There is no study “{name}”. Choose from: {choices}.",
        "「{name}」という調査はありません。指定できる調査：{choices}",
    ),
    "broken_link": (
        "This link to the lab is cut short or mistyped.",
        "ラボへのリンクが途中で切れているか、間違っています。",
    ),
    "seats": (
        "{game} cannot be played by {count}. Name one bot for each seat. The number of seats can be: {choices}.",
        "{game} は{count}人では遊べません。指定できる人数：{choices}",
    ),
}
