from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal": (
        "Win the most points",
        "得点を競います",
    ),
    "prizes": (
        "Each season has five incidents, with a card for 1st place and one for 2nd.",
        "毎シーズン5つの事件が起こり、それぞれに1位用と2位用のカードがあります。",
    ),
    "points": (
        "A card’s number is its points. The best score after {seasons} {seasons:season|seasons} wins.",
        "カードの数字が得点で、{seasons}シーズンを終えて最高点の人が勝ちです。",
    ),
    "prize": (
        "{place}: {points} {points:point|points}",
        "{place}：{points}点",
    ),
    "bids": (
        "Bid in secret",
        "手札を伏せて置きます",
    ),
    "placing": (
        "Your ten cards are hours of work. Put one on each incident, and once all are shown, a second.",
        "手札10枚は捜査時間です。各事件に1枚ずつ置き、公開後にもう1枚ずつ足します。",
    ),
    "power": (
        "Their sum is your power, and the highest leads.",
        "合計が捜査力で、高い人がトップです。",
    ),
    "hero": (
        "A lone Hero Time beats any sum.",
        "ヒーロータイムは、その事件で1枚だけなら必ず1位です。",
    ),
    "dice": (
        "Behind? Risk the dice",
        "ダイスで逆転を狙えます",
    ),
    "throw": (
        "If you trail, you may throw. A die that beats the incident’s number adds power.",
        "負けているときはダイスを振れます。事件番号より大きい目なら、捜査力が増えます。",
    ),
    "failure_hurts": (
        "One that fails can hurt, and too much damage puts you out.",
        "失敗するとダメージを受けることがあり、たまると倒れて欠場します。",
    ),
    "failure_is_harmless": (
        "One that fails does no harm.",
        "失敗してもダメージはありません。",
    ),
    "masterminds": (
        "Each {mastermind} is a mastermind",
        "{mastermind}のカードは黒幕です",
    ),
    "mastermind": (
        "Mastermind",
        "黒幕",
    ),
    "escapes": (
        "If you win one in season {first_season}, he escapes and leaves an assist worth {assist_value}.",
        "シーズン{first_season}に取っても逃走し、{assist_value}点のアシストに変わります。",
    ),
    "none_escapes": (
        "In this game he cannot escape, so he is the highest prize.",
        "このゲームでは逃走しないので、最も得点の高いカードです。",
    ),
    "arrest": (
        "Later you keep him only if his suit is in Stand.",
        "以後は、同じスートがスタンドにあれば逮捕できます。",
    ),
    "last_season_unchecked": (
        "In season 3 he always stays.",
        "シーズン3では逃走しません。",
    ),
    "sets": (
        "{set_size} cards of one suit in Coop score extra points.",
        "コープに同じスートを{set_size}枚集めると加点されます。",
    ),
    "piles": (
        "You have two piles",
        "置き場は2つあります",
    ),
    "sorting": (
        "Between seasons, sort the cards that you won into Stand and Coop.",
        "シーズンの合間に、取ったカードを「スタンド」と「コープ」に分けます。",
    ),
}
