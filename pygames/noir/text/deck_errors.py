from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "cell": (
        "Row {row}, column “{column}”: {reason}",
        "{row}行目の「{column}」列：{reason}",
    ),
    "empty": (
        "This cell must not be empty.",
        "このセルは空にできません。",
    ),
    "bad_id": (
        "“{id}” cannot be an id. Use letters, digits, - and _, and not the word “key”.",
        "「{id}」はIDにできません。文字、数字、-、_ が使えます（key という語は使えません）。",
    ),
    "repeated_id": (
        "The id “{id}” is already used in row {first}.",
        "ID「{id}」は{first}行目ですでに使われています。",
    ),
    "misspelt": (
        "“{word}” is not known. Did you mean “{likely}”?",
        "「{word}」は使えません。「{likely}」の間違いではありませんか？",
    ),
    "unknown_word": (
        "“{word}” is not known. Choose from: {choices}.",
        "「{word}」は使えません。使える語：{choices}",
    ),
    "victim_has_none": (
        "Leave this cell empty, because a victim has only a right edge.",
        "犠牲者には右端の記号しかないので、このセルは空にしてください。",
    ),
    "victim_edge": (
        "Give a victim’s right edge one or two of: {choices}.",
        "犠牲者の右端には、次のうち1〜2個を指定してください：{choices}",
    ),
    "victim_count": (
        "A deck needs {needed} victims, and this one has {count}.",
        "デッキには犠牲者が{needed}枚必要です（現在は{count}枚）。",
    ),
    "clue_count": (
        "A deck needs {low} to {high} clues, and this one has {count}.",
        "デッキには手がかりが{low}〜{high}枚必要です（現在は{count}枚）。",
    ),
    "bad_won_deal": (
        "A winnable deal needs a number and a solution.",
        "勝てる配札には、配札番号と勝ち筋が必要です。",
    ),
}
