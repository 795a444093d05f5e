from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "wins": (
        "In these games, {rates}.",
        "今回の勝率は、{rates}でした。",
    ),
    "wins_for": (
        "{bot} won {share} of the time",
        "{bot}で{share}",
    ),
    "loss": (
        "{bot} lost most often {cause}, in {share} of its games.",
        "{bot}で最も多かった敗因は{cause}で、全体の{share}でした。",
    ),
    "lost_to_madness": (
        "to madness",
        "狂気",
    ),
    "lost_to_victims": (
        "by running out of victims",
        "犠牲者が尽きたこと",
    ),
    "lost_to_leads": (
        "by running out of leads",
        "手がかりが尽きたこと",
    ),
    "levels": (
        "{bot}’s win rate is about {rates}.",
        "{bot}のおよその勝率は、{rates}です。",
    ),
    "wins_at": (
        "{share} at {level}",
        "{level}で{share}",
    ),
    "levels_rise": (
        "Each level is harder than the one before.",
        "難易度は、この順に難しくなっています。",
    ),
    "levels_reversed": (
        "{harder} turns out to be easier than {easier}.",
        "{harder}は、{easier}より易しくなっています。",
    ),
    "levels_alike": (
        "{easier} and {harder} are about equally hard for it.",
        "このボットにとって、{easier}と{harder}の難しさはほぼ同じです。",
    ),
    "levels_open": (
        "The games cannot tell yet whether {harder} is harder than {easier}.",
        "{harder}が{easier}より難しいかは、まだ判断できません。",
    ),
    "cards_differ": (
        "{bot} relies on some clues more than on others.",
        "{bot}には、よく使う手がかりと、あまり使わない手がかりがあります。",
    ),
    "cards_ends": (
        "In these games it played {most} most often, in {often} of them, and {least} least often, in {seldom}.",
        "今回最も多かったのは{most}（ゲームの{often}）、最も少なかったのは{least}（{seldom}）でした。",
    ),
    "cards_alike": (
        "No clue stands out: all are played about equally often.",
        "目立つ手がかりはなく、どれもほぼ同じ頻度で使われます。",
    ),
    "cards_open": (
        "The games cannot tell yet whether some clues are played more than others.",
        "手がかりによって使われる頻度に差があるかは、まだ判断できません。",
    ),
    "next_rules": (
        "Set up a game with these rules",
        "このルールでゲームを準備する",
    ),
    "next_deck": (
        "Change the deck",
        "デッキを変える",
    ),
    "subject_results": (
        "the share of games {row}",
        "{row}ゲームの割合",
    ),
    "subject_puzzles": (
        "the number of types of piece in the big picture",
        "全体像に集まるピースの種類数",
    ),
    "subject_cases": (
        "the number of cases closed a game",
        "1ゲームで解決する事件の数",
    ),
    "subject_turns": (
        "the number of turns a game",
        "1ゲームのターン数",
    ),
    "subject_expert": (
        "the share of games {row}",
        "{row}ゲームの割合",
    ),
    "subject_wins_by_expert": (
        "the win rate of games {row}",
        "{row}ゲームの勝率",
    ),
    "subject_card_played": (
        "the share of games in which {row} is played",
        "{row}を使うゲームの割合",
    ),
    "subject_card_wins": (
        "the win rate of games in which {row} is played",
        "{row}を使ったゲームの勝率",
    ),
    "row_won": (
        "won",
        "勝つ",
    ),
    "row_madness": (
        "lost to madness",
        "狂気で負ける",
    ),
    "row_victims": (
        "lost by running out of victims",
        "犠牲者が尽きて負ける",
    ),
    "row_leads": (
        "lost by running out of leads",
        "手がかりが尽きて負ける",
    ),
    "row_key": (
        "that use the expert as a key",
        "専門家を鍵として使う",
    ),
    "row_swap": (
        "that use the expert for a swap",
        "専門家を交換に使う",
    ),
    "row_unused": (
        "that do not use the expert",
        "専門家を使わない",
    ),
    "and": (
        "{first} and {last}",
        "{first}、{last}",
    ),
}
