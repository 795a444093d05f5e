from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "An Untitled Deck",
        "無題のデッキ",
    ),
    "introduction": (
        "Six names, a pile of clues, and not much time. Somebody has to find out what ties them together.",
        "六つの名前と、手がかりの山。残された時間は少ない。誰かが、そのつながりを突き止めなければならない。",
    ),
    "by": (
        "By {author}",
        "作：{author}",
    ),
    "homemade": (
        "A homemade deck",
        "自作デッキ",
    ),
    "ending_won": (
        "At last the pieces made one picture. I put an end to it, and the town slept.",
        "ついにすべてのピースが一枚の絵になった。私はけりをつけ、町は眠りを取り戻した。",
    ),
    "ending_madness": (
        "I understand it all now. That is why they keep the door locked.",
        "今ならすべてが分かる。だから彼らは、この扉に鍵をかけておくのだ。",
    ),
    "ending_victims": (
        "I was always one funeral behind. Now there is no one left to save.",
        "私が着くのは、いつも葬儀のあとだった。もう救うべき者はいない。",
    ),
    "ending_leads": (
        "There was no one left to ask, and nowhere left to look.",
        "尋ねる相手も、探す場所も、もう残っていなかった。",
    ),
    "ending_resigned": (
        "I shut the file. Some questions are safer left open.",
        "私は調書を閉じた。知らずにいるほうが安全なこともある。",
    ),
}
