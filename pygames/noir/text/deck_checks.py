from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "few_types": (
        "It has only {count} {count:type|types} of clue, and a case needs {needed} to close.",
        "手がかりが{count}種類しかありません（事件の解決には{needed}種類必要です）。",
    ),
    "few_puzzles": (
        "It has only {count} {count:type|types} of piece, and you need {needed} to win.",
        "ピースが{count}種類しかありません（勝利には{needed}種類必要です）。",
    ),
    "no_key": (
        "No clue has a key, and an expert can unlock only one piece.",
        "鍵のある手がかりがありません。専門家がいても、錠を開けられるピースは1枚だけです。",
    ),
    "not_at_normal": (
        "This deck cannot be won at the Normal level. {why}",
        "このデッキでは、難易度「ふつう」で勝てません。{why}",
    ),
    "not_with_these_rules": (
        "This deck cannot be won under these rules. {why}",
        "このデッキは、今のルールでは勝てません。{why}",
    ),
    "old_name": (
        "{count} renamed {count:card keeps|cards keep} the template’s Japanese name: in Japanese, “{name}” is still “{name_ja}”. Change or empty the column name_ja.",
        "名前を変えたカード{count}枚に、ひな形の日本語名が残っています（「{name}」は日本語では「{name_ja}」と表示されます）。name_ja 列を書き換えるか、空にしてください。",
    ),
    "old_story": (
        "This deck has victims of its own, but still tells some of the story of “{title}”. Check its title, introduction and endings.",
        "犠牲者は書き換えられていますが、「{title}」の物語が一部残っています。その文章を書き換えるか、空にしてください。",
    ),
}
