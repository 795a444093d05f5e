from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "players": (
        "Rules for {low} to {high} players",
        "{low}〜{high}人用ルールブック",
    ),
    "components": (
        "Components",
        "内容物",
    ),
    "sheets": (
        "A power track, a player’s aid and a score sheet",
        "捜査力トラック、早見表、スコアシート",
    ),
    "bring": (
        "You also need a green and a red die with {faces} faces, a coin for each detective, and a pencil.",
        "このほかに、緑と赤の{faces}面ダイス各1個、刑事の人数分のコマ（硬貨など）、筆記用具を用意してください。",
    ),
    "set_up": (
        "Set-up",
        "準備",
    ),
    "choose": (
        "Each player takes a detective card, face up, and that detective’s ten action cards. The number on the detective card is his registration number.",
        "各自、刑事カードを1枚選んで表向きに置き、その刑事のアクションカード10枚を手札にします。刑事カードの番号が登録ナンバーです。",
    ),
    "supply": (
        "Put the power track, the dice and the supply of other cards within reach. If the supply runs out, use anything in its place.",
        "捜査力トラックとダイスを中央に置き、アシスト・負傷・捜査力修正の各カードをストックにします。足りなくなったら、ほかの物で代用してください。",
    ),
    "deal": (
        "Shuffle the incident cards, and deal ten for season {season} as below. Those with a police badge lie face down. The rest are the deck.",
        "事件カードをよく混ぜ、シーズン{season}の10枚を下の図のように並べます。警察バッジの位置は裏向きです。残りは山札にします。",
    ),
    "plan_incident": (
        "Incident",
        "事件番号",
    ),
    "plan_deck": (
        "Deck",
        "山札",
    ),
    "plan_discards": (
        "Discards",
        "捨て札",
    ),
    "plan_supply": (
        "Supply: assists, damage and power markers",
        "ストック（アシスト・負傷・捜査力修正）",
    ),
    "plan_detective": (
        "Your detective card",
        "自分の刑事カード",
    ),
    "plan_first": (
        "First cards",
        "1枚目",
    ),
    "plan_second": (
        "Second cards",
        "2枚目",
    ),
    "season": (
        "A season",
        "シーズンの流れ",
    ),
    "end": (
        "The season’s end, and the score",
        "シーズンの終了と得点",
    ),
    "place_cards": (
        "Lay your cards face down in a row beside your detective card, for incidents 1 to 5 from the left. The second cards make a row below.",
        "カードは刑事カードの右に、左から事件1〜5の順で伏せて並べます。2枚目はその下の段に置きます。",
    ),
    "use_track": (
        "At each incident, put each detective’s coin on his power, and move it up when a die succeeds.",
        "事件ごとに、各刑事のコマを捜査力の位置に置き、ダイスが成功したらその分だけ進めます。",
    ),
    "take_marker": (
        "If you play without the power track, show a success by laying that die’s power marker beside your cards.",
        "捜査力トラックを使わない場合は、成功したダイスの捜査力修正カードを自分のカードの横に置いて示します。",
    ),
    "take_damage": (
        "Show your damage with damage cards.",
        "受けたダメージは負傷カードで示します。",
    ),
    "keep_prizes": (
        "Keep your unset cards face up, apart from the others.",
        "未セットのカードは、ほかのカードと分けて表向きに置きます。",
    ),
    "turn_over": (
        "A casualty turns his detective card over for good, and keeps any skill.",
        "死傷したら刑事カードを裏返し、以後そのままにします。スキルは失いません。",
    ),
    "write_bonus": (
        "A martyr writes any bonus on the score sheet at once.",
        "殉職ボーナスがあれば、すぐにスコアシートに記入します。",
    ),
    "set_cards": (
        "Sort your cards out of sight. Then all lay them down face up together: Stand above the detective card, and Coop below it.",
        "見えないように振り分けてから、全員で同時に表向きに置きます。スタンドは刑事カードの上側、コープは下側です。",
    ),
    "next_season": (
        "Then take your action cards back, and deal the next season.",
        "その後、アクションカードを手札に戻し、次のシーズンの事件を並べます。",
    ),
    "play_dummy": (
        "Give each dummy the action cards of a detective whom nobody plays. Shuffle them, and deal its two rows face down.",
        "ダミーには、だれも選ばなかった刑事のアクションカードを使います。よく混ぜて、2段とも伏せて並べてください。",
    ),
    "example": (
        "An example of an incident",
        "事件の決着の例",
    ),
    "example_start": (
        "This is incident {incident} of season {season}. Nobody has any damage yet, or any card in Stand.",
        "シーズン{season}の事件{incident}です。まだだれもダメージを受けておらず、スタンドにもカードはありません。",
    ),
    "head_detective": (
        "Detective",
        "刑事",
    ),
    "head_cards": (
        "First and second card",
        "1枚目と2枚目",
    ),
    "head_power": (
        "Power",
        "捜査力",
    ),
    "head_dice": (
        "Die",
        "ダイス",
    ),
    "head_final_power": (
        "Final power",
        "最終的な捜査力",
    ),
    "changes": (
        "Changes from draft 14",
        "草案14からの変更点",
    ),
    "no_changes": (
        "These are the rules of draft 14, unchanged.",
        "草案14のルールのままで、変更はありません。",
    ),
    "credits": (
        "Credits",
        "クレジット",
    ),
    "return_damage": (
        "Return your damage cards.",
        "負傷カードはストックに戻します。",
    ),
    "overview": (
        "You bid for each incident with two action cards, which add up to your power. Dice can add to it, and the two highest powers take the incident’s cards.",
        "各事件にアクションカードを2枚ずつ出し、その合計が捜査力になります。ダイスで上乗せもでき、上位2人がその事件のカードを獲得します。",
    ),
    "two_sides": (
        "A card with two faces counts once. If they were printed as two cards, glue them back to back. A power marker’s two faces are for the same die.",
        "両面を使うカードは1枚と数えます。表と裏を別々に印刷した場合は、背中合わせに貼り合わせてください。捜査力修正カードは、同じダイスの2枚が表と裏です。",
    ),
    "hurt_sides": (
        "A detective goes with his casualty side, and 1 damage goes with 2 damage.",
        "刑事カードの裏は同じ刑事の死傷の面、1ダメージの裏は2ダメージです。",
    ),
    "credit": (
        "The game is the work of the designer who publishes at ash.jp/~md. This unofficial rulebook starts from his draft 14. Its words are ours, and so is the reading wherever the draft leaves room.",
        "ash.jp/~md でルールを公開している方の作品です。この非公式ルールブックは草案14をもとに独自に書き起こしたもので、解釈の分かれる箇所は独自に判断しています。",
    ),
}
