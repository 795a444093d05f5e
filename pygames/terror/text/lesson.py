from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal": (
        "You are Scotch. Each of five incidents has two cards to win, for 1st and 2nd place. Their numbers are points.",
        "あなたはスコッチ。5つの事件には、それぞれ1位と2位のカードがあります。数字がそのまま得点です。",
    ),
    "first": (
        "Send hours in secret, one card to each incident. Tap 3, 1, 2, 0 and 0 in that order, then Confirm.",
        "各事件に1枚ずつ、捜査時間を伏せて置きます。3、1、2、0、0の順にタップして「決定」を押しましょう。",
    ),
    "second": (
        "The first cards are open, and the higher one wins a tie. Now add 5, 3, 6 and the star (Hero Time). The last card places itself.",
        "1枚目が公開されました。合計が並ぶと1枚目で決まります。残りも5、3、6、星（ヒーロータイム）の順に。最後の1枚は自動です。",
    ),
    "power": (
        "Two cards add up to power: the height of your tower. Your 8 leads. The leader waits; the others may throw dice.",
        "2枚の合計が捜査力で、ビルの高さになります。あなたの8がトップ。トップ以外は、ダイスで逆転を狙えます。",
    ),
    "challenge": (
        "You trail, 4 to 5. The red die adds 2 if it beats the incident’s number. Each choice says what it may win and cost. Throw red!",
        "4対5で負けています。赤のダイスは、事件番号より大きい目なら＋2。見込みと危険はボタンに出ています。赤を振りましょう！",
    ),
    "damage": (
        "Well rolled! But a die that fails hurts: green 1 damage, red 2. Watch Wolf try his luck.",
        "お見事！ただし失敗すると、緑は1、赤は2のダメージ。次はウルフが挑みます。",
    ),
    "hero": (
        "A Hero Time that stands alone wins, whatever the power. You need no dice here: pass.",
        "ヒーロータイムが1枚だけなら、捜査力に関係なく1位です。ダイスは不要なので「パス」しましょう。",
    ),
    "clash": (
        "Two Hero Times clash, and count 0. Wolf is desperate, but on incident 5 a die needs 6 or more.",
        "ヒーロータイムはバッティングすると0。焦るウルフですが、事件5は6以上の目が必要です。",
    ),
    "casualty": (
        "With 2 damage Wolf will be a casualty: he loses a card and sits out the season. You are safely 2nd, so pass.",
        "2ダメージで死傷。カードを1枚失い、そのシーズンは欠場です。あなたは2位なので「パス」で十分。",
    ),
    "mastermind": (
        "The 6 that you won was a mastermind. He escaped, leaving an assist worth 2. To keep one, you need his suit in your Stand.",
        "6のカードは黒幕です。逃走して、2点のアシストに変わりました。逮捕には同じスートがスタンドに必要です。",
    ),
    "style": (
        "Put the Bombing 4 (red) in Stand, and leave the rest in Coop. In Coop, three of a suit score 3 more.",
        "爆弾テロ（赤）の4をスタンドへ。残りはコープのままです。コープに同じスートが3枚そろうと＋3点です。",
    ),
    "cover": (
        "Season 2. Now you could keep the Bombing 6, and the shield shows cover: there, the green die cannot hurt you.",
        "シーズン2。これで爆弾テロの6を逮捕できます。盾の印がある事件では、緑のダメージも受けません。",
    ),
    "martyr": (
        "Skills now apply: tap a detective to see. Fall twice and you die a martyr, with a big bonus. The best score after season 3 wins.",
        "ここからスキルも有効です。2度倒れると殉職ですが、大きなボーナスが入ります。シーズン3を終えて最高点の人が勝ちです。",
    ),
}
