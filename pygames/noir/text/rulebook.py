from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal_title": (
        "Your task",
        "目的",
    ),
    "goal": (
        "People are dying in Arkham. Chain clues to the victims, close their cases, and gather puzzles of {puzzles} {puzzles:type|different types} in the big picture, before you go mad or the victims run out.",
        "アーカムで人が次々に死んでいます。犠牲者に手がかりをつないで事件を解決し、{puzzles}種類のパズルピースを「事件の全体像」に集めましょう。その前に正気を失うか、犠牲者の山が尽きると敗北です。",
    ),
    "goal_figure": (
        "Puzzles of {puzzles} {puzzles:type|types}: a win.",
        "{puzzles}種類のパズルピースがそろえば勝利です。",
    ),
    "cards_title": (
        "The clues",
        "手がかり",
    ),
    "cards": (
        "Each clue has one of six types, shown in its top left corner.",
        "手がかりには6つの種類があり、カードの左上に示されています。",
    ),
    "edges": (
        "Its left and right edges each show a technique. A victim has only a right edge.",
        "左右の端には捜査スキルの記号があります。犠牲者には右端の記号だけがあります。",
    ),
    "setup_title": (
        "Setting up",
        "準備",
    ),
    "setup": (
        "The six victims are shuffled, and {victims} are used. {first_cases} of these {first_cases:is|are} drawn as open {first_cases:case|cases}. {leads} clues are laid in a row as the leads, and {hand_limit} {hand_limit:goes|go} to your hand. You may look through every pile; only the order of the deck and of the victims is hidden.",
        "6人の犠牲者を伏せて混ぜ、{victims}人を使います。そこから{first_cases}人を引いて「現在の事件」にします。手がかりを{leads}枚並べて列を作り、{hand_limit}枚を手札にします。どの置き場も自由に見られます。分からないのは、山札と犠牲者の順番だけです。",
    ),
    "turn_title": (
        "A turn",
        "ターンの流れ",
    ),
    "turn": (
        "The leftmost lead always leaves the row. Do one of five things:",
        "毎ターン、列の左端の手がかりを使って、次の5つのアクションから1つを行います。",
    ),
    "take_name": (
        "Take",
        "取る",
    ),
    "take_action": (
        "Put the lead in your hand.",
        "その手がかりを手札に加えます。",
    ),
    "play_name": (
        "Play the lead",
        "そのまま置く",
    ),
    "play_action": (
        "Add it to the end of an open case.",
        "その手がかりを事件の右端につなぎます。",
    ),
    "hand_name": (
        "Play from your hand",
        "手札から置く",
    ),
    "hand_action": (
        "Discard the lead, then add a hand card to a case.",
        "その手がかりを捨て、手札を1枚、事件につなぎます。",
    ),
    "close_name": (
        "Close a case",
        "解決する",
    ),
    "close_action": (
        "Discard the lead, then close one case.",
        "その手がかりを捨て、事件を1つ解決します。",
    ),
    "pass_name": (
        "Pass",
        "パス",
    ),
    "pass_action": (
        "Discard the lead.",
        "その手がかりを捨てます。",
    ),
    "discarding": (
        "Whenever your hand holds more than {hand_limit} {hand_limit:card|cards}, discard one at once. A discarded clue with a clock goes to the time area, any other to the discard pile.",
        "手札が{hand_limit}枚を超えたら、すぐに1枚捨てます。捨てる手がかりは、時計マークがあれば時間切れ置き場へ、なければ捨て札置き場へ置きます。",
    ),
    "playing_title": (
        "Playing a clue",
        "手がかりを置く",
    ),
    "playing": (
        "Its left edge must share a technique with the right edge of the case’s last card. “Any” joins everything. Some marks ask for more.",
        "左端の記号が、事件の最後のカードの右端と合っている必要があります。「全て」はどの記号とも合います。マークによっては、さらに条件があります。",
    ),
    "playing_figure": (
        "Where two cards meet, their signs are the same.",
        "カードの継ぎ目では、同じ記号が向かい合います。",
    ),
    "long_case": (
        "Each clue beyond {long_case} in one case costs a sanity check before its effects.",
        "1つの事件に{long_case}枚を超えて置くたびに、効果の前に正気度チェックを行います。",
    ),
    "effects_title": (
        "Effects",
        "効果",
    ),
    "effects": (
        "When you play a clue, its effects happen in order. Black, square ones are compulsory; brown, round ones are optional. An effect whose place is empty is skipped, but a sanity check never is.",
        "手がかりを置くと、その効果を順に処理します。黒い四角は強制、茶色の丸は任意です。対象の置き場が空なら飛ばしますが、正気度チェックは必ず行います。",
    ),
    "closing_title": (
        "Closing a case",
        "事件を解決する",
    ),
    "closing": (
        "The case must show five types. You may keep any of its puzzles for the big picture, as long as the clues left behind still show five types. The rest go to the closed pile, and the victim leaves the game.",
        "解決には5種類の手がかりが必要です。残りの手がかりで5種類そろっている限り、パズルピースを何枚でも全体像に加えられます。残りは「終了した事件」に置き、犠牲者はゲームから除きます。",
    ),
    "closing_figure": (
        "Five types remain without the puzzle, so it can be kept.",
        "パズルピースを除いても5種類残るので、全体像に加えられます。",
    ),
    "rewards": (
        "If the case showed all six types, you may take a card from the madness area into your hand. Then, if no case is open, you may shuffle the time area into the deck.",
        "6種類すべてがそろっていれば、正気度ボーナスとして狂気エリアから1枚を手札に加えられます。その後、現在の事件が1つもなければ、時間切れのカードを山札に戻せます。",
    ),
    "end_title": (
        "The end of a turn",
        "ターンの終了",
    ),
    "end": (
        "Go through these in order. Whenever a new victim is due and none is left, you lose at once.",
        "次の順に確認します。新たな犠牲者を引くときに山が尽きていれば、その場で敗北です。",
    ),
    "end_won": (
        "With {puzzles} {puzzles:type|types} in the big picture, you win.",
        "全体像に{puzzles}種類そろっていれば勝利です。",
    ),
    "end_madness": (
        "With {madness_limit} or more cards in the madness area, you lose.",
        "狂気エリアに{madness_limit}枚以上あれば敗北です。",
    ),
    "end_time": (
        "With {time_limit} or more cards in the time area, there is a new victim, and those cards go to the discard pile.",
        "時間切れ置き場に{time_limit}枚以上あれば新たな犠牲者が出て、置き場のカードはすべて捨て札になります。",
    ),
    "end_no_case": (
        "With no case open, there is a new victim.",
        "現在の事件がなければ、新たな犠牲者が出ます。",
    ),
    "end_leads": (
        "Refill the leads to {leads}. If there is no lead at all, you lose.",
        "列を{leads}枚まで補充します。1枚もなければ敗北です。",
    ),
    "empty_deck": (
        "Whenever you must draw from an empty deck, there is a new victim, and the discard pile is shuffled to become the deck. If it is still empty, you draw nothing.",
        "引くときに山札が空なら、新たな犠牲者が出て、捨て札をシャッフルして山札にします。それでも空なら、カードは引きません。",
    ),
    "levels_title": (
        "Levels",
        "難易度",
    ),
    "levels": (
        "Each level changes a few rules. Where a case has a safe length, each clue beyond it costs a sanity check before its effects.",
        "難易度によってルールが少し変わります。「深入りの基準枚数」がある場合、それを超えて置くたびに、効果の前に正気度チェックを行います。",
    ),
}
