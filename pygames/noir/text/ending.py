from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title_won": (
        "Mystery solved",
        "謎は解けた",
    ),
    "title_madness": (
        "Lost to madness",
        "狂気に呑まれた",
    ),
    "title_victims": (
        "Too late",
        "手遅れだった",
    ),
    "title_leads": (
        "The trail is cold",
        "手がかりは絶えた",
    ),
    "title_resigned": (
        "Case abandoned",
        "捜査打ち切り",
    ),
    "why_won": (
        "You win: the big picture is complete.",
        "事件の全体像が完成しました。あなたの勝利です。",
    ),
    "why_madness": (
        "You lose: the madness area reached its limit.",
        "狂気エリアが限界に達しました。あなたの敗北です。",
    ),
    "why_empty_deck": (
        "You lose: the deck ran out, with no victim left to draw.",
        "山札が尽き、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_time": (
        "You lose: time ran out, with no victim left to draw.",
        "時間切れになり、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_no_case": (
        "You lose: no case was open, with no victim left to draw.",
        "現在の事件がなくなり、引ける犠牲者も残っていませんでした。あなたの敗北です。",
    ),
    "why_leads": (
        "You lose: there is no lead left to follow.",
        "たどれる手がかりがなくなりました。あなたの敗北です。",
    ),
    "why_resigned": (
        "You gave up the investigation.",
        "あなたは捜査を断念しました。",
    ),
    "pieces": (
        "Big picture",
        "全体像",
    ),
    "cases": (
        "Cases closed",
        "解決した事件",
    ),
    "turns": (
        "Turns",
        "ターン",
    ),
    "madness": (
        "Madness",
        "狂気",
    ),
    "deal": (
        "Deal no. {number}",
        "配札番号 {number}",
    ),
    "victim_0": (
        "The file was marked {name}.",
        "調書の表紙には「{name}」とあった。",
    ),
    "victim_1": (
        "Then came {name}.",
        "次は{name}だった。",
    ),
    "victim_2": (
        "The town had barely buried one when it lost {name}.",
        "葬儀が済むか済まないうちに、町は{name}を失った。",
    ),
    "evidence_0": (
        "I had one thing to go on: {name}.",
        "頼りはただひとつ、{name}。",
    ),
    "evidence_1": (
        "The police had missed something: {name}.",
        "警察は{name}を見落としていた。",
    ),
    "evidence_2": (
        "One exhibit would not fit: {name}.",
        "{name}だけが、どうにも辻褄が合わない。",
    ),
    "location_0": (
        "It led to an address I knew too well: {name}.",
        "たどり着いた先は{name}だった。",
    ),
    "location_1": (
        "Every road ended in one place: {name}.",
        "どの線をたどっても{name}に行き着く。",
    ),
    "location_2": (
        "I spent the night where no one else would: {name}.",
        "私は{name}で夜を明かした。",
    ),
    "person_0": (
        "{name} talked, in the end.",
        "{name}は、とうとう口を割った。",
    ),
    "person_1": (
        "{name} lied twice, and then wept.",
        "{name}は二度嘘をつき、それから泣いた。",
    ),
    "person_2": (
        "{name} had known all along.",
        "{name}は初めから知っていたのだ。",
    ),
    "threat_0": (
        "Asking had its price: {name}.",
        "嗅ぎ回った代償は{name}だった。",
    ),
    "threat_1": (
        "Something meant to stop me: {name}.",
        "行く手を{name}が阻んだ。",
    ),
    "threat_2": (
        "I barely lived through what came next: {name}.",
        "{name}からは、かろうじて逃れた。",
    ),
    "artifact_0": (
        "I came away with what they had killed for: {name}.",
        "持ち帰ったのは、すべての元凶である{name}。",
    ),
    "artifact_1": (
        "There is a new item in my safe: {name}.",
        "{name}は今、私の金庫に眠っている。",
    ),
    "artifact_2": (
        "I wish I had never touched it: {name}.",
        "{name}には、触れるべきではなかった。",
    ),
    "monster_0": (
        "My report leaves out what I saw: {name}.",
        "報告書に{name}のことは書かなかった。",
    ),
    "monster_1": (
        "I still sleep with the lamp lit, and this is why: {name}.",
        "{name}を見てから、灯りを消して眠れない。",
    ),
    "monster_2": (
        "Behind it all, something waited: {name}.",
        "その奥で待っていたのは{name}だった。",
    ),
    "unsolved": (
        "Still open on my desk: {names}.",
        "机に残された未解決の調書：{names}。",
    ),
    "epilogue_won": (
        "At last the pieces made one picture. I put an end to it, and the town slept.",
        "ついにすべての断片が一枚の絵になった。私はけりをつけ、町は眠りを取り戻した。",
    ),
    "epilogue_madness": (
        "I understand it all now. That is why they keep the door locked.",
        "今ならすべてが分かる。だから彼らは、この扉に鍵をかけておくのだ。",
    ),
    "epilogue_victims": (
        "I was always one funeral behind. Now there is no one left to save.",
        "私が着くのは、いつも葬儀のあとだった。もう救うべき者はいない。",
    ),
    "epilogue_leads": (
        "There was no one left to ask, and nowhere left to look.",
        "尋ねる相手も、探す場所も、もう残っていなかった。",
    ),
    "epilogue_resigned": (
        "I shut the file. Some questions are safer left open.",
        "私は調書を閉じた。解かないほうが安全な謎もある。",
    ),
    "grade": (
        "Grade",
        "評価",
    ),
    "merit_turns": (
        "Within {turns} turns",
        "{turns}ターン以内",
    ),
    "merit_madness": (
        "Madness at most {madness}",
        "狂気{madness}枚以下",
    ),
    "merit_victims": (
        "A victim spared",
        "犠牲者の山を残す",
    ),
    "merit_expert": (
        "No expert used",
        "専門家を使わない",
    ),
    "came_near": (
        "You got at least {count} {count:puzzle|puzzles} into your cases. Any win is a C or better.",
        "ピースを{count}種類以上、事件に置けました。勝てば評価はC以上です。",
    ),
    "fell_short": (
        "For a D, get {count} {count:puzzle|puzzles} into your cases. Any win is a C or better.",
        "ピースを{count}種類、事件に置ければD。勝てばC以上です。",
    ),
}
