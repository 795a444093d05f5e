from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal": (
        "Win the most points",
        "得点を競います",
    ),
    "prizes": (
        "You are a detective. Each season has five incidents, with a card for 1st place and one for 2nd.",
        "あなたは刑事です。毎シーズン5つの事件が起こり、それぞれに1位用と2位用のカードがあります。",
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
        "Put one of your ten cards on each incident. Once all are shown, add your other five.",
        "手札10枚から各事件に1枚ずつ置き、公開後に残りの5枚を足します。",
    ),
    "power": (
        "The highest sum leads, so bid high for good prizes.",
        "合計の高い人がトップなので、ほしい事件には大きい数字を置きましょう。",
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
        "Later, having his suit in your Stand pile keeps him.",
        "以後は、同じスートがスタンドにあれば逮捕できます。",
    ),
    "last_season_unchecked": (
        "In season 3 he always stays.",
        "シーズン3では逃走しません。",
    ),
    "sets": (
        "Collect {set_size} cards of a suit in your Coop pile for extra points.",
        "コープに同じスートを{set_size}枚集めると加点されます。",
    ),
}
