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
        "There is no incident card {word}: the suits are R, B, G, Y, P and W, the values {values}.",
        "{word} という事件カードはありません。スートは R・B・G・Y・P・W、得点は{values}です。",
    ),
    "unknown_action": (
        "There is no action card {word}: they are {cards}.",
        "{word} というアクションカードはありません。指定できるカード：{cards}",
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
        "A die shows 1 to {faces}.",
        "ダイスの目は1〜{faces}です。",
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
    "suit_shape": (
        "A suit is five numbers from 1 to 9, with spaces between them.",
        "1〜9の数字5つを、スペースで区切って入力してください。",
    ),
    "suit_order": (
        "No card of a suit may be lower than the one before it.",
        "スートのカードは、小さい順に並べてください。",
    ),
    "suit_mastermind": (
        "The last card is the mastermind, and must be higher than the fourth.",
        "最後のカードは黒幕なので、4枚目より大きくしてください。",
    ),
    "hand_shape": (
        "A hand is ten cards, each 0 to 9 or H, with spaces between them.",
        "0〜9か H を10個、スペースで区切って入力してください。",
    ),
    "hand_heroes": (
        "A hand can have only one Hero Time (H).",
        "ヒーロータイム（H）は1枚までです。",
    ),
    "too_many_dummies": (
        "A table of {seats} seats cannot have {count} dummies: at least two must be left to play.",
        "{seats}人の卓にダミーを{count}人は置けません。ダミー以外が2人以上必要です。",
    ),
    "bad_entry": (
        "Entry {number} (“{text}”) cannot be read.",
        "{number}番目の入力（{text}）を読み取れません。",
    ),
    "bad_death": (
        "Under these rules nobody can become a martyr at “{word}”.",
        "このルールでは「{word}」で殉職することはありません。",
    ),
    "too_many_copies": (
        "The deck has only {count} {count:copy|copies} of {card}.",
        "{card}は全部で{count}枚しかありません。",
    ),
    "sheet_with_moves": (
        "A score sheet cannot have moves.",
        "得点計算だけの記録には、手順（moves）を入れられません。",
    ),
    "no_such_pile": (
        "Under these rules no card ends the game in “{pile}”.",
        "このルールでは、ゲーム終了時に「{pile}」にカードが残ることはありません。",
    ),
}
