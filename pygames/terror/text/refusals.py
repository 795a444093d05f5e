from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "seat_count": (
        "24 takes 3 to 5 seats, not {count}.",
        "24は3〜5人用です（{count}人が指定されています）。",
    ),
    "unknown_detective": (
        "There is no detective “{word}”. Choose from: {choices}.",
        "「{word}」という刑事はいません。指定できる刑事：{choices}",
    ),
    "repeated_detective": (
        "The detective {word} has two seats.",
        "刑事 {word} が重複しています。",
    ),
    "not_seated": (
        "“{word}” is not deal, roll or a detective at this table ({seated}).",
        "「{word}」は deal、roll、参加中の刑事（{seated}）のどれでもありません。",
    ),
    "unknown_move": (
        "After the detective comes place, pass, challenge green/red/both, take top/bottom, discard with a card, or stand.",
        "刑事名の後には place、pass、challenge green/red/both、take top/bottom、discard とカード、stand のいずれかを書いてください。",
    ),
    "unknown_card": (
        "There is no incident card {word}: the suits are R, B, G, Y, P and W, the values 2, 3, 4 and 6.",
        "{word} という事件カードはありません。スートは R・B・G・Y・P・W、得点は2・3・4・6です。",
    ),
    "unknown_action": (
        "There is no action card {word}: they are 0 to 6 and H.",
        "{word} というアクションカードはありません。0〜6か H を指定してください。",
    ),
    "deal_shape": (
        "A deal is five cards, a slash, and five more cards.",
        "deal にはカード5枚、スラッシュ、カード5枚の順に書いてください。",
    ),
    "not_dealable": (
        "No {card} is left to deal.",
        "{card} は山札に残っていません。",
    ),
    "place_shape": (
        "A placement is five cards, one for each incident.",
        "各事件に1枚ずつ、合計5枚を配置してください。",
    ),
    "not_held": (
        "The cards in hand are {cards}.",
        "手札にあるのは {cards} です。",
    ),
    "dice_count": (
        "The challenge was with {count} {count:die|dice}.",
        "宣言されたダイスは{count}個です。",
    ),
    "die_face": (
        "A die shows 1 to 8.",
        "ダイスの目は1〜8です。",
    ),
    "not_unset": (
        "The detective’s unset cards are {cards}.",
        "この刑事の未セットのカードは {cards} です。",
    ),
    "out_of_turn": (
        "That move is not due: {due}",
        "今はその手を行えません。{due}",
    ),
    "due_deal": (
        "the next season must be dealt.",
        "次のシーズンの事件カードを配る場面です。",
    ),
    "due_first": (
        "{who} must place first cards.",
        "{who} が1枚目を配置する場面です。",
    ),
    "due_second": (
        "{who} must place second cards.",
        "{who} が2枚目を配置する場面です。",
    ),
    "due_challenge": (
        "{who} must pass or challenge.",
        "{who} がパスかチャレンジを選ぶ場面です。",
    ),
    "due_roll": (
        "the dice of {who} must be rolled.",
        "{who} のダイスを振る場面です。",
    ),
    "due_take": (
        "{who} must take the top or the bottom card.",
        "{who} が上下どちらのカードを取るか選ぶ場面です。",
    ),
    "due_discard": (
        "{who} must discard a card.",
        "{who} がカードを1枚捨てる場面です。",
    ),
    "due_style": (
        "{who} must choose cards for Stand.",
        "{who} がスタンドに置くカードを選ぶ場面です。",
    ),
}
