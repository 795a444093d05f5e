from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "goal": (
        "The job",
        "目的",
    ),
    "points": (
        "The detectives compete for incident cards over {seasons} {seasons:season|seasons}. A card’s number is its points, and the highest score wins. There are six suits of five cards: {suit_values}.",
        "刑事たちが、{seasons}シーズンで事件カードを取り合います。カードの数字が得点で、合計が最も高い人の勝ちです。スートは6種類あり、それぞれ{suit_values}の5枚です。",
    ),
    "deal": (
        "A season deals five incidents of two cards: a top card for 1st place and a bottom card for 2nd.",
        "毎シーズン、1位用と2位用の2枚を1組にして、5つの事件を並べます。",
    ),
    "first_season_1": (
        "In seasons 1 and 2, incident 5 starts face down. Season 3 shuffles the discards back in, and hides the five top cards instead.",
        "シーズン1と2は事件5が裏向きです。シーズン3は捨て札を山札に戻して配り、代わりに1位用の5枚をすべて裏向きにします。",
    ),
    "first_season_2": (
        "This game starts with season 2, in which incident 5 starts face down. Season 3 shuffles the discards back in, and hides the five top cards instead.",
        "このゲームはシーズン2から始まり、シーズン2は事件5が裏向きです。シーズン3は捨て札を山札に戻して配り、代わりに1位用の5枚をすべて裏向きにします。",
    ),
    "first_season_3": (
        "This game is season 3 alone, which hides all five top cards.",
        "このゲームはシーズン3だけを行います。1位用の5枚はすべて裏向きです。",
    ),
    "placing": (
        "Spend your hours",
        "捜査時間を割り振る",
    ),
    "hand_with_hero": (
        "You have the same ten action cards as everyone, {hours} hours in all plus one Hero Time. They come back every season.",
        "手札は全員同じ10枚で、合計{hours}時間分の数字とヒーロータイム1枚です。シーズンごとにすべて戻ってきます。",
    ),
    "hand": (
        "You have the same ten action cards as everyone, {hours} hours in all. They come back every season.",
        "手札は全員同じ10枚で、数字の合計は{hours}時間です。シーズンごとにすべて戻ってきます。",
    ),
    "first_cards": (
        "First, everyone secretly puts one card on each incident. Those cards, and the hidden incident cards, are then turned over.",
        "まず全員が、各事件に1枚ずつ伏せて置きます。出そろったら、そのカードと裏向きの事件カードを公開します。",
    ),
    "second_cards": (
        "Then everyone secretly adds the other five, one to each incident. The incidents are settled in order, from 1 to 5.",
        "次に、残りの5枚も1枚ずつ伏せて置きます。そのあと、事件1から順に決着をつけます。",
    ),
    "power": (
        "Power",
        "捜査力",
    ),
    "sum": (
        "An incident’s second cards are turned over. Your power is the sum of your two cards there.",
        "その事件の2枚目を公開します。自分の2枚の合計が捜査力です。",
    ),
    "hero": (
        "Hero Time counts 0. But if it is the only Hero Time on the incident, its owner is the lone hero, and is 1st whatever the powers. Two or more clash, and are plain zeros.",
        "ヒーロータイムの数字は0ですが、その事件で1枚だけなら単独のヒーローとなり、捜査力に関係なく1位になります。2枚以上出るとバッティングとなり、ただの0です。",
    ),
    "challenge": (
        "Challenges",
        "チャレンジ",
    ),
    "hero_leads_false": (
        "Those with the highest power may not challenge.",
        "捜査力トップの人はチャレンジできません。",
    ),
    "hero_leads_true": (
        "A lone hero may not challenge. If there is none, those with the highest power may not.",
        "単独のヒーローはチャレンジできません。いない場合は、捜査力トップの人がチャレンジできません。",
    ),
    "turns": (
        "The others decide once each, from the lowest power up (on a tie, the lower registration number first): pass, or roll green, red or both together.",
        "それ以外の人は、捜査力の低い順（同じなら登録ナンバーの小さい順）に1回ずつ、パスするか、緑・赤・両方（同時）のダイスを振るかを選びます。",
    ),
    "success": (
        "A die has {die_faces} faces, and succeeds if it shows more than the incident’s number, which is its place in the row, 1 to 5. Green adds {green_power} power and red adds {red_power}.",
        "ダイスは{die_faces}面で、事件番号（左から順に1〜5）より大きい目なら成功です。緑は捜査力＋{green_power}、赤は＋{red_power}です。",
    ),
    "critical": (
        "The highest face, {die_faces}, adds {critical_bonus} more.",
        "最大の目（{die_faces}）が出ると、さらに＋{critical_bonus}です。",
    ),
    "failure": (
        "A failed green die deals {green_damage} damage, a failed red die {red_damage}. With both dice, each is judged alone.",
        "失敗すると、緑は{green_damage}ダメージ、赤は{red_damage}ダメージです。両方振ったときは、1個ずつ別々に判定します。",
    ),
    "prizes": (
        "Prizes",
        "カードの獲得",
    ),
    "hero_first": (
        "A lone hero ranks above all.",
        "単独のヒーロータイムは常に1位です。",
    ),
    "ranks": (
        "Higher power ranks higher, and then the higher first card. 1st takes the top card and 2nd the bottom card, even with power 0.",
        "順位は捜査力の高い順で、並んだら1枚目の数字で決めます。1位と2位は、捜査力が0でもそれぞれのカードを獲得します。",
    ),
    "heat": (
        "Detectives who are still equal are in a dead heat. Each takes an assist, worth {assist_value}, and that place’s card is discarded.",
        "それでも並んだら同着です。その順位のカードは捨て札になり、同着の人は{assist_value}点のアシストを1枚ずつ得ます。",
    ),
    "dead_heat_next_is_second": (
        "After a dead heat for 1st, the next best is 2nd.",
        "1位が同着なら、次点の人が2位です。",
    ),
    "dead_heat_both_lost": (
        "After a dead heat for 1st, nobody is 2nd, and both cards are discarded.",
        "1位が同着なら2位はなしで、カードは2枚とも捨て札になります。",
    ),
    "unset": (
        "What you win is called unset, and stays so until the season ends.",
        "獲得したカードは「未セット」と呼び、シーズン終了までそのまま持っておきます。",
    ),
    "damage": (
        "Casualties and martyrs",
        "死傷と殉職",
    ),
    "fall": (
        "Damage adds up within a season. If you have {damage_limit} or more after the prizes, you fall, and the damage is cleared. If you have any unset incident cards, you then discard one of your choice, and take an assist.",
        "ダメージはシーズン中たまっていきます。カードの獲得後に{damage_limit}以上あると倒れ、ダメージは0に戻ります。未セットの事件カードがあれば、好きな1枚を捨ててアシストを得ます。",
    ),
    "casualty": (
        "The first fall makes you a casualty: none of your action cards counts for the rest of this season’s incidents.",
        "1度目は「死傷」です。そのシーズンの残りの事件では、置いたカードがすべて無視されます。",
    ),
    "martyr": (
        "A casualty is back next season. A second fall makes you a martyr, out for the rest of the game.",
        "死傷しても、次のシーズンには復帰します。2度目は「殉職」で、以後の捜査には参加しません。",
    ),
    "martyr_bonus_double": (
        "You gain twice the value of that incident’s top card.",
        "ボーナスとして、その事件の1位のカードの2倍の点を得ます。",
    ),
    "martyr_bonus_double_minus_players": (
        "You gain twice the value of that incident’s top card, less the number of seats, but never under 0.",
        "ボーナスとして、その事件の1位のカードの2倍から人数（ダミーを含む）を引いた点を得ます（最低0点）。",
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
    "no_last_bonus": (
        "On incident 5 of season 3 there is no such bonus.",
        "ただし、シーズン3の事件5ではこのボーナスはありません。",
    ),
    "estate": (
        "Your unset masterminds are settled now, as they would be at this season’s end, and your other unset cards go to Coop. A martyr can still win. If every detective is a martyr, the game ends.",
        "未セットの黒幕はそのシーズンの終了時と同じようにすぐ処理し、残りはコープに置きます。殉職しても勝つことはできます。刑事が全員殉職したらゲーム終了です。",
    ),
    "masterminds": (
        "Masterminds",
        "黒幕",
    ),
    "arrest": (
        "Each {mastermind} is its suit’s mastermind. When a season ends, you keep an unset {mastermind} only if your Stand already holds its suit. Otherwise it escapes: discard it, and take an assist instead.",
        "{mastermind}は各スートの黒幕です。シーズン終了時、同じスートがすでにスタンドにあれば逮捕できます。なければ逃走して捨て札になり、代わりにアシストを得ます。",
    ),
    "all_escape": (
        "So in season {first_season} they all escape.",
        "つまりシーズン{first_season}では必ず逃げられます。",
    ),
    "last_season_checked": (
        "The same check follows season 3.",
        "シーズン3でも同じ処理を行います。",
    ),
    "last_season_unchecked": (
        "In season 3 there is no check, and every {mastermind} is kept.",
        "シーズン3ではこの処理を行わず、{mastermind}はすべて手元に残ります。",
    ),
    "style": (
        "Stand or Coop",
        "スタンドとコープ",
    ),
    "setting": (
        "After each season but the last, you secretly send each unset card to one of your two piles, Stand or Coop, for good. Assists go to Coop.",
        "最終シーズンを除く各シーズンの終わりに、未セットのカードを1枚ずつ、ほかの人に見せずにスタンドかコープへ振り分けます。あとから変更はできません。アシストはコープ行きです。",
    ),
    "no_setting": (
        "With only the last season played, no card ever goes to Stand.",
        "最終シーズンだけを行うため、スタンドにカードを置くことはありません。",
    ),
    "stand_cover_either_suit": (
        "Stand gives cover: count your Stand cards whose suit is on either card of an incident.",
        "スタンドはダメージを軽減します。事件の2枚のどちらかと同じスートのカードを、スタンドから合計して数えます。",
    ),
    "stand_cover_best_suit": (
        "Stand gives cover: of an incident’s two suits, count your Stand cards in the one that you have more of.",
        "スタンドはダメージを軽減します。事件の2枚のスートのうち、スタンドに多くあるほうの枚数だけを数えます。",
    ),
    "cover": (
        "Cover 1 stops green damage there, and cover 2 stops all damage.",
        "1枚あれば緑のダメージを、2枚以上あればすべてのダメージを防ぎます。",
    ),
    "sets": (
        "Coop builds sets: in each suit with {set_size} or more cards there, every card scores {set_points} more. Each assist joins whichever suit is best for you, and assists alone can be a set.",
        "コープではセットを作ります。同じスートが{set_size}枚以上あれば、1枚につき＋{set_points}点です。アシストは1枚ずつ最も得になるスートとして数え、アシストだけでもセットになります。",
    ),
    "no_sets": (
        "Sets in Coop score nothing in this draft.",
        "この草案では、コープのセットに得点はありません。",
    ),
    "score": (
        "The score",
        "得点計算",
    ),
    "finale_settle": (
        "After season 3, masterminds are checked, and all that is unset goes to Coop.",
        "シーズン3が終わったら、黒幕処理を行い、未セットのカードはすべてコープに置きます。",
    ),
    "finale_coop_only": (
        "After season 3, all that is unset goes straight to Coop, masterminds too.",
        "シーズン3が終わったら、未セットのカードは黒幕も含めて、そのままコープに置きます。",
    ),
    "finale_as_written": (
        "After season 3, all that is unset scores its face value, and joins no set.",
        "シーズン3が終わったら、未セットのカードは数字どおりの得点になり、セットには数えません。",
    ),
    "total": (
        "Add up all the incident cards and assists that you hold, in any pile.",
        "置き場所に関係なく、持っている事件カードとアシストの得点をすべて合計します。",
    ),
    "dummies": (
        "Dummies",
        "ダミー",
    ),
    "dummy_seats": (
        "The table has {dummies} {dummies:dummy|dummies}, counted among its seats.",
        "この卓にはダミーが{dummies}人いて、人数に含めて数えます。",
    ),
    "dummy": (
        "A dummy places its cards at random, and is ranked like anyone else. It has no skill and never challenges. A card that it wins is discarded; it takes no assist, has no score and cannot win.",
        "ダミーはカードをランダムに置き、刑事と同じように順位がつきます。スキルはなく、チャレンジもしません。獲得したカードは捨て札になり、アシストも得点もなく、勝者にもなりません。",
    ),
    "skills": (
        "The detectives",
        "刑事たち",
    ),
    "skills_true": (
        "Skills apply from season {skills_from}.",
        "スキルはシーズン{skills_from}から有効です。",
    ),
    "skills_false": (
        "Skills are not used in this game.",
        "このゲームではスキルを使いません。",
    ),
    "no_failure": (
        "A failed die adds nothing, and does no harm.",
        "ダイスが失敗しても、捜査力が増えないだけで、ダメージは受けません。",
    ),
    "casualties": (
        "Casualties",
        "死傷",
    ),
    "none_arrested": (
        "Each {mastermind} is its suit’s mastermind. With only the last season played nobody can arrest one: it escapes at the end, and you take an assist instead.",
        "{mastermind}は各スートの黒幕です。最終シーズンだけのゲームでは逮捕できず、最後に必ず逃走し、代わりにアシストを得ます。",
    ),
    "none_escapes": (
        "Each {mastermind} is its suit’s mastermind. In this game none escapes: you keep it like any other card.",
        "{mastermind}は各スートの黒幕です。このゲームでは逃走せず、ほかのカードと同じように手元に残ります。",
    ),
    "finale_face_value": (
        "After season 3, every card scores its face value.",
        "シーズン3が終わったら、どのカードも数字どおりの得点になります。",
    ),
    "total_sets": (
        "Your sets count too.",
        "セットボーナスも加えます。",
    ),
    "total_bonus": (
        "A martyr adds the bonus.",
        "殉職した人は殉職ボーナスも加えます。",
    ),
    "draw": (
        "Equal best scores share a draw.",
        "最高点が並んだら引き分けです。",
    ),
    "order_fixed": (
        "The dice change neither this order nor who may challenge.",
        "この順番と、チャレンジできる人は、ダイスの結果では変わりません。",
    ),
    "unclaimed": (
        "A card that nobody takes is discarded.",
        "だれも獲得しなかったカードは捨て札になります。",
    ),
    "scotch_detail": (
        "If Scotch placed Hero Time first and it clashes, his first card counts {scotch_clash} in a tie too.",
        "スコッチの1枚目のヒーロータイムがバッティングしたときは、1枚目を比べる際も{scotch_clash}として扱います。",
    ),
    "hibachi_detail": (
        "The card that Hibachi leaves is the prize for 2nd.",
        "ヒバチが選ばなかったほうのカードは、2位の人が獲得します。",
    ),
    "lloyd_detail": (
        "Lloyd’s added power counts before the challenges, but is no part of his first card.",
        "ロイドの捜査力ボーナスはチャレンジの前に加えますが、1枚目の数字には含めません。",
    ),
    "hero_by_numbers": (
        "Only the numbers decide that, even beside a lone hero.",
        "単独のヒーローがいても、トップは数字だけで決めます。",
    ),
    "cover_later": (
        "Cards kept in Stand from an earlier season can stop that damage, as told below.",
        "前のシーズンにスタンドへ置いたカードで、このダメージを防げることがあります（後述）。",
    ),
    "whoever_took_it": (
        "It does not matter who took that card.",
        "そのカードをだれが獲得したかは問いません。",
    ),
    "lloyd_looks": (
        "Lloyd may look at the face-down incident cards as soon as they are dealt.",
        "ロイドは、事件が並べられた時点から、裏向きの事件カードを見ることができます。",
    ),
    "healing": (
        "Then damage heals, though a casualty’s next fall still makes him a martyr.",
        "その後ダメージは回復しますが、死傷は消えません。",
    ),
}
