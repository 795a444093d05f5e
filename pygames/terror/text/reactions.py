from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "praise": (
        "Well played",
        "お見事",
    ),
    "shock": (
        "Shock",
        "びっくり",
    ),
    "taunt": (
        "Taunt",
        "挑発",
    ),
    "groan": (
        "Groan",
        "ぼやき",
    ),
    "thanks": (
        "Thanks",
        "ありがとう",
    ),
    "good_game": (
        "Good game",
        "お疲れさま",
    ),
    "scotch_praise": (
        "Not bad, kid. Not bad at all.",
        "やるじゃないか、若いの。",
    ),
    "scotch_shock": (
        "I nearly spilled my drink.",
        "おっと、酔いがさめたぜ。",
    ),
    "scotch_taunt": (
        "Watch and learn, rookie.",
        "よく見ておけ、新米。",
    ),
    "scotch_groan": (
        "I’m too old for this.",
        "やれやれ、歳かな。",
    ),
    "scotch_thanks": (
        "I owe you a drink.",
        "一杯、借りができたな。",
    ),
    "scotch_good_game": (
        "Good game. Let’s drink to it.",
        "いい勝負だった。乾杯しよう。",
    ),
    "wolf_praise": (
        "Ha! You’ve got teeth!",
        "へっ、やるじゃねえか！",
    ),
    "wolf_shock": (
        "What the blazes?!",
        "な、なんだとぉ！？",
    ),
    "wolf_taunt": (
        "Come on, try and catch me!",
        "かかって来いよ！",
    ),
    "wolf_groan": (
        "Grr! I don’t believe it!",
        "ちくしょう、やってられねえ！",
    ),
    "wolf_thanks": (
        "I won’t forget this, pal.",
        "恩に着るぜ。",
    ),
    "wolf_good_game": (
        "Now that was a good hunt!",
        "いい勝負だったぜ！",
    ),
    "hibachi_praise": (
        "Bravo! You stole my scene.",
        "ブラボー！主役を食われたよ。",
    ),
    "hibachi_shock": (
        "That wasn’t in the script!",
        "そんなの台本にないよ！",
    ),
    "hibachi_taunt": (
        "Too hot for you?",
        "俺に近づくと火傷するよ？",
    ),
    "hibachi_groan": (
        "Cut! Can we take that again?",
        "カット！撮り直しを頼むよ。",
    ),
    "hibachi_thanks": (
        "Thank you, you’re too kind.",
        "サンキュー、愛してるよ。",
    ),
    "hibachi_good_game": (
        "That’s a wrap. Great show!",
        "お疲れさま。最高の舞台だった。",
    ),
    "lloyd_praise": (
        "An elegant solution.",
        "実に見事な一手です。",
    ),
    "lloyd_shock": (
        "That is statistically absurd.",
        "統計的に、ありえません。",
    ),
    "lloyd_taunt": (
        "You are quite predictable.",
        "あなたの手は計算済みです。",
    ),
    "lloyd_groan": (
        "I must check my figures.",
        "計算をやり直します……。",
    ),
    "lloyd_thanks": (
        "I am much obliged.",
        "ご協力に感謝します。",
    ),
    "lloyd_good_game": (
        "A most instructive game.",
        "実に有意義な勝負でした。",
    ),
    "dokaben_praise": (
        "Wow, that’s a home run!",
        "すごい、ホームランッス！",
    ),
    "dokaben_shock": (
        "I dropped my lunch!",
        "弁当、落としたッス！",
    ),
    "dokaben_taunt": (
        "I’ll have you for breakfast!",
        "朝飯前ッスよ！",
    ),
    "dokaben_groan": (
        "I’ve lost my appetite.",
        "飯がのどを通らないッス……。",
    ),
    "dokaben_thanks": (
        "Thanks! Have a rice ball.",
        "あざッス！おにぎりどうぞ！",
    ),
    "dokaben_good_game": (
        "Good game! Who’s hungry?",
        "お疲れッス！飯、行きましょう！",
    ),
}
