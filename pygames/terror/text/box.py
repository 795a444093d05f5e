from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "assists": (
        "Assist cards",
        "アシストカード",
    ),
    "marker_sets": (
        "Sets of power markers",
        "捜査力修正カードのセット数",
    ),
    "marker_set": (
        "A set is two cards, which mark what the green die and the red die added.",
        "捜査力修正カードは、緑と赤のダイスで増えた分を示すカードで、2枚で1セットです。",
    ),
    "limit": (
        "Most cards that a box may hold",
        "1箱に入れるカードの上限",
    ),
    "copies": (
        "Boxes to make",
        "作る部数",
    ),
    "in_one": (
        "In a box",
        "1箱あたり",
    ),
    "in_all": (
        "In {copies} boxes",
        "{copies}部",
    ),
    "total": (
        "Total",
        "合計",
    ),
    "over": (
        "That is {count} {count:card|cards} over the limit of {limit}.",
        "上限の{limit}枚を{count}枚超えています。",
    ),
    "under": (
        "That leaves room for {count} more under the limit of {limit}.",
        "上限の{limit}枚まで、あと{count}枚入ります。",
    ),
    "exact": (
        "That is exactly the limit of {limit}.",
        "ちょうど上限の{limit}枚です。",
    ),
    "enough": (
        "Is it enough?",
        "枚数は足りるか",
    ),
    "others": (
        "Other components",
        "カード以外の内容物",
    ),
    "dice": (
        "Dice with {faces} faces, one green and one red",
        "{faces}面ダイス（緑と赤）",
    ),
    "coins": (
        "Coins or cubes for the power track",
        "捜査力トラック用のコマ",
    ),
    "summary": (
        "Box list: {count} cards",
        "内容物リスト（カード{count}枚）",
    ),
}
