from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "intro": (
        "Bots play your deck at Normal. They tell you how hard it is, why games are lost and which cards stand out, and they keep some deals that can be won.",
        "ボットがこのデッキを難易度「ふつう」でプレイし、難しさ、敗因、気になるカードを調べます。勝てる配札も見つけて保存します。",
    ),
    "test": (
        "Test it",
        "テストする",
    ),
    "test_again": (
        "Test it again",
        "もう一度テストする",
    ),
    "stop": (
        "Stop",
        "中断",
    ),
    "playing": (
        "The bots are playing.",
        "ボットがプレイ中です。",
    ),
    "searching": (
        "The hard bot is looking for deals that can be won.",
        "「つよい」ボットが、勝てる配札を探しています。",
    ),
    "time_left": (
        "About {time} left.",
        "残り約{time}です。",
    ),
    "playing_earlier": (
        "They are playing the deck as it was before your last change.",
        "プレイしているのは、変更する前のデッキです。",
    ),
    "failed": (
        "The bots could not play ({reason}). Please try again.",
        "ボットがプレイできませんでした（{reason}）。もう一度お試しください。",
    ),
    "out_of_date": (
        "This result is out of date: the cards’ rules have changed since the test.",
        "この結果は古くなっています。テストの後でカードのルールが変わりました。",
    ),
    "is_never": (
        "The bot never won with this deck.",
        "ボットは一度も勝てませんでした。",
    ),
    "is_much_harder": (
        "This deck is much harder than the built-in decks.",
        "標準デッキよりずっと難しいデッキです。",
    ),
    "is_harder": (
        "This deck is harder than the built-in decks.",
        "標準デッキより難しいデッキです。",
    ),
    "is_alike": (
        "This deck is about as hard as the built-in decks.",
        "標準デッキと同じくらいの難しさです。",
    ),
    "is_easier": (
        "This deck is easier than the built-in decks.",
        "標準デッキより易しいデッキです。",
    ),
    "is_much_easier": (
        "This deck is much easier than the built-in decks.",
        "標準デッキよりずっと易しいデッキです。",
    ),
    "is_always": (
        "The bot never lost with this deck.",
        "ボットは一度も負けませんでした。",
    ),
    "wins": (
        "The normal bot played {games} games, and won {wins} in 100.",
        "「ふつう」のボットが{games}回プレイし、100回あたり{wins}回勝ちました。",
    ),
    "hard_wins": (
        "The hard bot, which plans ahead, won {won} of {games}.",
        "先を読む「つよい」ボットは、{games}回中{won}回勝ちました。",
    ),
    "in_100": (
        "{count} in 100",
        "100回中{count}回",
    ),
    "losses": (
        "Why games are lost",
        "敗因",
    ),
    "mostly_madness": (
        "Madness loses the most games. It comes from sanity checks that draw a card with the madness mark.",
        "いちばん多い敗因は狂気です。正気度チェックで狂気のマークがあるカードを引くと、狂気が増えます。",
    ),
    "mostly_victims": (
        "Most games are lost when no victims are left. Discarded clocks and an empty draw pile use them up.",
        "いちばん多い敗因は、犠牲者が尽きることです。時計マークのカードを捨てたり山札がなくなったりすると、犠牲者が減っていきます。",
    ),
    "mostly_leads": (
        "Running out of clues loses the most games. More clues would help.",
        "いちばん多い敗因は、手がかりが尽きることです。手がかりを増やすとよいでしょう。",
    ),
    "no_main_loss": (
        "No single cause clearly loses the most games.",
        "はっきり多いと言える敗因はありません。",
    ),
    "loss_madness": (
        "Of the lost games: madness",
        "敗北のうち、狂気によるもの",
    ),
    "loss_victims": (
        "Of the lost games: no victims left",
        "敗北のうち、犠牲者が尽きたもの",
    ),
    "loss_leads": (
        "Of the lost games: no clues left",
        "敗北のうち、手がかりが尽きたもの",
    ),
    "rare": (
        "Cards that are hardly ever played",
        "ほとんど使われないカード",
    ),
    "rare_cards": (
        "{count} {count:card is|cards are} played in very few games. Tap to edit.",
        "めったに使われないカードが{count}枚あります。タップすると編集できます。",
    ),
    "no_rare": (
        "The test found no card that is hardly ever played.",
        "明らかに出番の少ないカードはありません。",
    ),
    "more_cards": (
        "And {count} more. The editor steps through them all.",
        "ほかに{count}枚あります。編集画面で順に見られます。",
    ),
    "decisive": (
        "Cards that win or lose too many games",
        "勝敗を左右しすぎるカード",
    ),
    "no_decisive": (
        "The test found no card that clearly wins or loses too many games by itself.",
        "明らかに勝敗を左右しすぎるカードは、見つかりませんでした。",
    ),
    "helps": (
        "“{name}” helps too much. With an ordinary card in its place, the bot wins {new} in 100 instead of {old}.",
        "「{name}」が強すぎます。平凡なカードに替えると、ボットの勝ちは100回中{old}回から{new}回に減ります。",
    ),
    "hurts": (
        "“{name}” does too much harm. With an ordinary card in its place, the bot wins {new} in 100 instead of {old}.",
        "「{name}」が足を引っ張りすぎています。平凡なカードに替えると、ボットの勝ちは100回中{old}回から{new}回に増えます。",
    ),
    "winnable": (
        "Winnable deals",
        "勝てる配札",
    ),
    "has_deals": (
        "This deck has {count} {count:deal|deals} that a bot has won without seeing the cards to come. Choose Normal and “{choice}” in the set-up to play one.",
        "ボットが山札を見ずに勝った配札が{count}個あります。「新しいゲーム」で「ふつう」と「{choice}」を選ぶと遊べます。",
    ),
    "deals_lapsed": (
        "The cards’ rules have changed, so the deals that were won before may no longer be winnable. Test the deck to find new ones.",
        "カードのルールが変わったため、勝てる配札は無効になりました。テストすると、新しく見つけられます。",
    ),
    "no_deals_yet": (
        "This deck has none yet. A test keeps some of the deals that the bots win.",
        "まだありません。テストすると、ボットが勝った配札をいくつか保存します。",
    ),
    "none_kept": (
        "This deck has none. If the bots win no deal, make it easier and test it again.",
        "ありません。ボットが勝てないときは、易しくしてからもう一度テストしてください。",
    ),
    "tuning": (
        "Change how hard it is",
        "難しさを調整する",
    ),
    "tuning_note": (
        "The bots try small changes to one card, and propose the best. Nothing changes until you accept one.",
        "ボットがカード1枚を少しだけ変える案をいくつか試し、よかったものを提案します。採用するまでデッキは変わりません。",
    ),
    "make_easier": (
        "Make it easier",
        "易しくする",
    ),
    "make_harder": (
        "Make it harder",
        "難しくする",
    ),
    "to_be_easier": (
        "To make it easier",
        "易しくする提案",
    ),
    "to_be_harder": (
        "To make it harder",
        "難しくする提案",
    ),
    "no_clear_change": (
        "None of the changes that were tried made a clear difference. This deck may need changes to several cards.",
        "試した変更では、はっきりした差が出ませんでした。何枚かまとめて変える必要がありそうです。",
    ),
    "add_marks": (
        "Give “{name}” the mark “{word}”.",
        "「{name}」に「{word}」のマークを付ける。",
    ),
    "remove_marks": (
        "Remove the mark “{word}” from “{name}”.",
        "「{name}」から「{word}」のマークを外す。",
    ),
    "add_effects": (
        "Add one effect “{word}” to “{name}”.",
        "「{name}」に効果「{word}」を1つ追加する。",
    ),
    "remove_effects": (
        "Remove one “{word}” from “{name}”.",
        "「{name}」から効果「{word}」を1つ外す。",
    ),
    "set_left": (
        "Change the left edge of “{name}” to “{word}”.",
        "「{name}」の左端を「{word}」に変える。",
    ),
    "effect": (
        "In a new trial on other deals, the bot won {new} in 100 with this change, and {old} without it.",
        "別の配札で改めて試したところ、ボットの勝ちは100回中、この変更ありで{new}回、なしで{old}回でした。",
    ),
    "earlier_effect": (
        "Measured on the deck as it was before: {new} wins in 100 instead of {old}. It may differ now.",
        "変更前のデッキでは、勝ちが100回中{old}回から{new}回になりました。今のデッキでは違うかもしれません。",
    ),
    "may_be_luck": (
        "So small a difference may be luck.",
        "この程度の差は、偶然かもしれません。",
    ),
    "accept": (
        "Accept",
        "採用する",
    ),
    "refuse": (
        "Refuse",
        "見送る",
    ),
    "accepted": (
        "Accepted",
        "採用しました",
    ),
    "refused": (
        "Refused",
        "見送りました",
    ),
}
