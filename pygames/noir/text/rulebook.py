from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal_title": (
        "Your task",
        "目的",
    ),
    "goal": (
        "People are dying in Arkham, and each victim starts a case. Chain clues to a victim until you can close the case. The red clues are pieces of the big picture: collect {puzzles} {puzzles:piece|pieces of different types} from the cases that you close, and you win. You lose if you go mad or the victims run out.",
        "アーカムで人が次々に死んでいます。犠牲者1人ごとに事件が始まります。犠牲者に手がかりをつないで、事件を解決しましょう。赤い手がかりは「全体像」のピースです。解決した事件からピースを{puzzles}種類集めれば勝利です。その前に正気を失うか、犠牲者の山が尽きると敗北です。",
    ),
    "goal_figure": (
        "You win with {puzzles} {puzzles:type|types} of piece.",
        "ピースが{puzzles}種類そろえば勝利です。",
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
        "The signs on its left and right edges stand for ways to investigate, and decide which cards it can join. A victim has signs only on its right edge.",
        "左右の端の記号は捜査スキルを表し、どのカードとつながるかを決めます。犠牲者には右端の記号だけがあります。",
    ),
    "setup_title": (
        "Setting up",
        "準備",
    ),
    "setup": (
        "The game uses {victims} of the six victims, in a random order. You start with {first_cases} of them, as {first_cases:an open case|open cases}. You get {hand_limit} {hand_limit:clue|clues} in your hand, and {leads} more wait in a row: these are the leads. You may look through every pile. Only the order of the deck and of the victims is hidden.",
        "6人の犠牲者を伏せて混ぜ、{victims}人を使います。そこから{first_cases}人を引いて「現在の事件」にします。手がかりを{leads}枚並べて列を作り、{hand_limit}枚を手札にします。どの置き場も自由に見られます。分からないのは、山札と犠牲者の順番だけです。",
    ),
    "turn_title": (
        "A turn",
        "ターンの流れ",
    ),
    "turn": (
        "Each turn uses up the first lead, and the next leads move up. Do one of these five things:",
        "毎ターン、先頭の手がかりを使って、次の5つから1つを行います。残りの手がかりは1つずつ前に進みます。",
    ),
    "take_name": (
        "Take",
        "取る",
    ),
    "take_action": (
        "Put the first lead in your hand.",
        "先頭の手がかりを手札に加えます。",
    ),
    "play_name": (
        "Play the lead",
        "そのまま置く",
    ),
    "play_action": (
        "Add the first lead to the end of an open case.",
        "先頭の手がかりを事件の最後につなぎます。",
    ),
    "hand_name": (
        "Play from your hand",
        "手札から置く",
    ),
    "hand_action": (
        "Discard the first lead, then add a card from your hand to a case.",
        "先頭の手がかりを捨て、手札を1枚、事件につなぎます。",
    ),
    "close_name": (
        "Close a case",
        "解決する",
    ),
    "close_action": (
        "Discard the first lead, then close one case.",
        "先頭の手がかりを捨て、事件を1つ解決します。",
    ),
    "pass_name": (
        "Pass",
        "パス",
    ),
    "pass_action": (
        "Discard the first lead.",
        "先頭の手がかりを捨てます。",
    ),
    "discarding": (
        "Whenever your hand holds more than {hand_limit} {hand_limit:card|cards}, discard one at once. Discards go to the discard pile, but a clue with a clock goes to the time area instead.",
        "手札が{hand_limit}枚を超えたら、すぐに1枚捨てます。捨てる手がかりは、時計マークがあれば時間切れ置き場へ、なければ捨て札置き場へ置きます。",
    ),
    "playing_title": (
        "Playing a clue",
        "手がかりを置く",
    ),
    "playing": (
        "A clue fits a case if a sign on its left edge is also on the right edge of the case’s last card. The sign “Any” matches every sign. A clue may also have some of the marks below.",
        "手がかりの左端と、事件の最後のカードの右端に同じ記号があれば置けます。「全て」はどの記号とも合います。手がかりには、下のマークが付いていることもあります。",
    ),
    "playing_figure": (
        "Where two cards meet, their signs match.",
        "カードの継ぎ目では、同じ記号が向かい合います。",
    ),
    "long_case": (
        "Once a case has {long_case} {long_case:clue|clues}, each clue that you add costs a sanity check. The check comes before the clue’s effects.",
        "1つの事件に{long_case}枚を超えて置くたびに、効果の前に正気度チェックを行います。",
    ),
    "effects_title": (
        "Effects",
        "効果",
    ),
    "effects": (
        "When you play a clue, its effects happen in order. You must carry out the black, square ones, and you may skip the brown, round ones. An effect that has no card to act on does nothing, but a sanity check always happens.",
        "手がかりを置くと、その効果を順に処理します。黒い四角の効果は必ず行い、茶色の丸の効果は見送れます。対象のカードがない効果は飛ばしますが、正気度チェックは必ず行います。",
    ),
    "closing_title": (
        "Closing a case",
        "事件を解決する",
    ),
    "closing": (
        "You can close a case that has clues of five different types. Its pieces can then go to the big picture, but a piece that you keep does not count towards the five. So you need a spare of its type, or all six types. The other clues go to the closed pile, and the victim leaves the game.",
        "手がかりが5種類そろった事件は解決できます。解決するとピースを全体像に加えられますが、加えるピースは5種類に数えません。そのため、同じ種類の予備か、6種類すべてが必要です。ほかの手がかりは「終了した事件」に置き、犠牲者はゲームから除きます。",
    ),
    "closing_figure": (
        "This case has five types without its piece, so you can keep the piece.",
        "ピースを除いても5種類あるので、ピースを全体像に加えられます。",
    ),
    "rewards": (
        "If the case had all six types, you may lower madness by taking a card from the madness area into your hand. Then, if no case is open, you may shuffle the cards of the time area into the deck.",
        "6種類すべてがそろっていれば、正気度ボーナスとして狂気エリアから1枚を手札に加えられます。その後、現在の事件が1つもなければ、時間切れのカードを山札に戻せます。",
    ),
    "end_title": (
        "The end of a turn",
        "ターンの終了",
    ),
    "end": (
        "At the end of each turn, these rules apply in order. Whenever a new victim is due and none is left, you lose at once.",
        "次の順に確認します。新たな犠牲者を引くときに山が尽きていれば、その場で敗北です。",
    ),
    "end_won": (
        "If the big picture has {puzzles} {puzzles:type|types} of piece, you win.",
        "全体像にピースが{puzzles}種類そろっていれば勝利です。",
    ),
    "end_madness": (
        "If the madness area holds {madness_limit} or more cards, you lose.",
        "狂気エリアに{madness_limit}枚以上あれば敗北です。",
    ),
    "end_time": (
        "If the time area holds {time_limit} or more cards, a new victim is found, and those cards go to the discard pile.",
        "時間切れ置き場に{time_limit}枚以上あれば新たな犠牲者が出て、置き場のカードはすべて捨て札になります。",
    ),
    "end_no_case": (
        "If no case is open, a new victim is found.",
        "現在の事件がなければ、新たな犠牲者が出ます。",
    ),
    "end_leads": (
        "New leads are drawn until there are {leads}. If there is still no lead at all, you lose.",
        "列を{leads}枚まで補充します。1枚もなければ敗北です。",
    ),
    "empty_deck": (
        "Whenever you must draw from an empty deck, a new victim is found, and the discard pile is shuffled to become the deck. If that pile is empty too, you draw nothing.",
        "引くときに山札が空なら、新たな犠牲者が出て、捨て札をシャッフルして山札にします。それでも空なら、カードは引きません。",
    ),
    "levels_title": (
        "Levels",
        "難易度",
    ),
    "levels": (
        "Each level changes a few rules. Some give cases a safe length: each clue that you add beyond it costs a sanity check, before the clue’s effects.",
        "難易度によってルールが少し変わります。「深入りの基準枚数」がある場合、それを超えて置くたびに、効果の前に正気度チェックを行います。",
    ),
}
