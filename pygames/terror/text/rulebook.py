from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal": (
        "The job",
        "目的",
    ),
    "goal_1": (
        "Three to five detectives compete for incident cards over three seasons. A card’s number is its points, and the highest score wins. There are six suits, each with a 2, two 3s, a 4 and a 6.",
        "3〜5人の刑事が、3シーズンにわたって事件カードを取り合います。カードの数字が得点で、合計が最も高い人の勝ちです。スートは6種類あり、それぞれ2、3、3、4、6の5枚です。",
    ),
    "goal_2": (
        "A season deals five incidents of two cards: a top card for 1st place and a bottom card for 2nd. In seasons 1 and 2, incident 5 starts face down. Season 3 shuffles the discards back in, and hides all five top cards.",
        "毎シーズン、1位用と2位用の2枚を1組にして、5つの事件を並べます。シーズン1と2は事件5が裏向きです。シーズン3は捨て札を山札に戻して配り、1位用の5枚がすべて裏向きになります。",
    ),
    "placing": (
        "Spend your hours",
        "捜査時間を割り振る",
    ),
    "placing_1": (
        "You have the same ten action cards as everyone, 24 hours in all plus one Hero Time. They come back every season.",
        "手札は全員同じ10枚で、合計24時間分の数字とヒーロータイム1枚です。シーズンごとにすべて戻ってきます。",
    ),
    "placing_2": (
        "First, everyone secretly puts one card on each incident. Those cards, and the hidden incident cards, are then turned over.",
        "まず全員が、各事件に1枚ずつ伏せて置きます。出そろったら、そのカードと裏向きの事件カードを公開します。",
    ),
    "placing_3": (
        "Then everyone secretly adds the other five, one to each incident. The incidents are settled in order, from 1 to 5.",
        "次に、残りの5枚も1枚ずつ伏せて置きます。そのあと、事件1から順に決着をつけます。",
    ),
    "power": (
        "Power and Hero Time",
        "捜査力とヒーロータイム",
    ),
    "power_1": (
        "An incident’s second cards are turned over. Your power is the sum of your two cards there.",
        "その事件の2枚目を公開します。自分の2枚の合計が捜査力です。",
    ),
    "power_2": (
        "Hero Time counts 0, but if it is the only one on the incident, its owner is 1st whatever the powers. Two or more clash, and are plain zeros.",
        "ヒーロータイムの数字は0ですが、その事件で1枚だけなら、捜査力に関係なく1位になります。2枚以上出るとバッティングとなり、ただの0です。",
    ),
    "challenge": (
        "Challenges",
        "チャレンジ",
    ),
    "challenge_1": (
        "{hero_leads} The others decide once each, from the lowest power up (on a tie, the lower registration number first): pass, or roll green, red or both.",
        "{hero_leads}それ以外の人は、捜査力の低い順（同じなら登録ナンバーの小さい順）に1回ずつ、パスするか、緑・赤・両方のダイスを振るかを選びます。",
    ),
    "hero_leads_false": (
        "Those with the highest power may not challenge.",
        "捜査力トップの人はチャレンジできません。",
    ),
    "hero_leads_true": (
        "A lone hero may not challenge. If there is none, those with the highest power may not.",
        "単独のヒーローはチャレンジできません。いない場合は、捜査力トップの人がチャレンジできません。",
    ),
    "challenge_2": (
        "An eight-sided die succeeds if it shows more than the incident’s number. Green adds 1 power and red adds 2; an 8 adds one more.",
        "ダイスは8面で、事件番号より大きい目なら成功です。緑は捜査力＋1、赤は＋2。8が出るとさらに＋1です。",
    ),
    "challenge_3": (
        "A failed green die deals 1 damage, a failed red die 2. With both dice, each is judged alone.",
        "失敗すると、緑は1ダメージ、赤は2ダメージです。両方振ったときは、1個ずつ別々に判定します。",
    ),
    "prizes": (
        "Prizes",
        "カードの獲得",
    ),
    "prizes_1": (
        "A lone hero ranks first, then higher power, then the higher first card. 1st takes the top card and 2nd the bottom card, even with power 0.",
        "順位は、単独のヒーロータイム、捜査力、1枚目の数字の順で決めます。1位と2位は、捜査力が0でもそれぞれのカードを獲得します。",
    ),
    "prizes_2": (
        "Detectives who are still equal are in a dead heat. Each takes an assist, worth {assist_value}, and that place’s card is discarded. {dead_heat}",
        "それでも並んだら同着です。その順位のカードは捨て札になり、同着の人は{assist_value}点のアシストを1枚ずつ得ます。{dead_heat}",
    ),
    "dead_heat_next_is_second": (
        "After a dead heat for 1st, the next best is 2nd.",
        "1位が同着なら、次点の人が2位です。",
    ),
    "dead_heat_both_lost": (
        "After a dead heat for 1st, nobody is 2nd, and both cards are discarded.",
        "1位が同着なら2位はなしで、カードは2枚とも捨て札になります。",
    ),
    "prizes_3": (
        "What you win stays unset until the season ends.",
        "獲得したカードは、シーズン終了まで「未セット」のままです。",
    ),
    "damage": (
        "Casualties and martyrs",
        "死傷と殉職",
    ),
    "damage_1": (
        "Damage adds up within a season. If you have 2 or more after the prizes, you fall: the damage is cleared, and you trade one unset incident card, if you have any, for an assist.",
        "ダメージはシーズン中たまっていきます。カードの獲得後に2以上あると倒れます。ダメージは0に戻り、未セットの事件カードがあれば1枚を捨ててアシストを得ます。",
    ),
    "damage_2": (
        "The first fall makes you a casualty: your cards do not count for the rest of this season’s incidents.",
        "1度目は「死傷」です。そのシーズンの残りの事件では、置いたカードが無視されます。",
    ),
    "damage_3": (
        "The second makes you a martyr, out for the rest of the game. {martyr_bonus} Your unset 6s are settled now, as they would be at this season’s end, and your other unset cards go to Coop. A martyr can still win. If everyone is a martyr, the game ends.",
        "2度目は「殉職」で、以後の捜査には参加しません。{martyr_bonus}未セットの6はそのシーズンの終了時と同じようにすぐ処理し、残りはコープに置きます。殉職しても勝つことはできます。全員が殉職したらゲーム終了です。",
    ),
    "martyr_bonus_double": (
        "You gain twice the value of that incident’s top card.",
        "ボーナスとして、その事件の1位のカードの2倍の点を得ます。",
    ),
    "martyr_bonus_double_minus_players": (
        "You gain twice the value of that incident’s top card, less the number of players, but never under 0.",
        "ボーナスとして、その事件の1位のカードの2倍から人数を引いた点を得ます（最低0点）。",
    ),
    "martyr_bonus_plus_incident": (
        "You gain the value of that incident’s top card, plus the incident’s number.",
        "ボーナスとして、その事件の1位のカードの数字に事件番号を足した点を得ます。",
    ),
    "martyr_bonus_plus_early": (
        "You gain the value of that incident’s top card, plus 6, less the incident’s number.",
        "ボーナスとして、その事件の1位のカードの数字に6を足し、事件番号を引いた点を得ます。",
    ),
    "martyr_bonus_none": (
        "There is no bonus for it.",
        "殉職ボーナスはありません。",
    ),
    "masterminds": (
        "Masterminds",
        "黒幕",
    ),
    "masterminds_1": (
        "Each 6 is its suit’s mastermind. When a season ends, you keep an unset 6 only if your Stand already holds its suit. Otherwise it escapes, and you take an assist instead. So in season 1 they all escape. {last_season}",
        "6は各スートの黒幕です。シーズン終了時、同じスートがすでにスタンドにあれば逮捕できます。なければ逃走し、代わりにアシストを得ます。つまりシーズン1では必ず逃げられます。{last_season}",
    ),
    "last_season_checked": (
        "The same check follows season 3.",
        "シーズン3でも同じ処理を行います。",
    ),
    "last_season_unchecked": (
        "In season 3 there is no check, and every 6 is kept.",
        "シーズン3ではこの処理を行わず、6はすべて手元に残ります。",
    ),
    "style": (
        "Stand or Coop",
        "スタンドとコープ",
    ),
    "style_1": (
        "After seasons 1 and 2, you secretly send each unset card to Stand or Coop, for good. Assists go to Coop. Then damage heals, though a casualty stays one fall from death.",
        "シーズン1と2の終わりに、未セットのカードを1枚ずつ、ほかの人に見せずにスタンドかコープへ振り分けます。あとから変更はできません。アシストはコープ行きです。その後ダメージは回復しますが、死傷は消えません。",
    ),
    "style_2": (
        "Stand gives cover: {stand_cover} Cover 1 stops green damage there, and cover 2 stops all damage.",
        "スタンドはダメージを軽減します。{stand_cover}1枚あれば緑のダメージを、2枚以上あればすべてのダメージを防ぎます。",
    ),
    "stand_cover_either_suit": (
        "count your Stand cards whose suit is on either card of an incident.",
        "事件の2枚のどちらかと同じスートのカードを、スタンドから合計して数えます。",
    ),
    "stand_cover_best_suit": (
        "of an incident’s two suits, count your Stand cards in the one that you have more of.",
        "事件の2枚のスートのうち、スタンドに多くあるほうの枚数だけを数えます。",
    ),
    "style_3": (
        "Coop builds sets: in each suit with three or more cards there, every card scores 1 more. An assist joins whichever suit is best for you.",
        "コープではセットを作ります。同じスートが3枚以上あれば、1枚につき＋1点です。アシストは最も得になるスートとして数えます。",
    ),
    "score": (
        "The score",
        "得点計算",
    ),
    "score_1": (
        "{finale}",
        "{finale}",
    ),
    "finale_settle": (
        "After season 3, masterminds are checked once more, and all that is unset goes to Coop.",
        "シーズン3が終わったら、もう一度黒幕処理を行い、未セットのカードはすべてコープに置きます。",
    ),
    "finale_coop_only": (
        "After season 3, all that is unset goes straight to Coop, masterminds too.",
        "シーズン3が終わったら、未セットのカードは黒幕も含めて、そのままコープに置きます。",
    ),
    "finale_as_written": (
        "After season 3, all that is unset scores its face value, and joins no set.",
        "シーズン3が終わったら、未セットのカードは数字どおりの得点になり、セットには数えません。",
    ),
    "score_2": (
        "Add up all your cards and assists, your sets, and any martyr’s bonus. Equal best scores share a draw.",
        "すべてのカードとアシスト、セットボーナス、殉職ボーナスを合計します。最高点が並んだら引き分けです。",
    ),
    "skills": (
        "The detectives",
        "刑事たち",
    ),
    "skills_1": (
        "{skills}",
        "{skills}",
    ),
    "skills_true": (
        "Skills apply in seasons 2 and 3.",
        "スキルはシーズン2と3で有効です。",
    ),
    "skills_false": (
        "Skills are not used in this game.",
        "このゲームではスキルを使いません。",
    ),
}
