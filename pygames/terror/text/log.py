from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "dealt": (
        "Five new incidents come in.",
        "5つの事件が発生しました。",
    ),
    "dealt_skills": (
        "Five new incidents come in. Skills apply from now on.",
        "5つの事件が発生しました。ここからスキルが有効です。",
    ),
    "first_cards": (
        "First cards and hidden incidents are turned over.",
        "全員の1枚目と、裏向きの事件カードを公開します。",
    ),
    "opened": (
        "Incident {number}: {powers}.{insight}{heroes}{barred}",
        "事件{number}：{powers}。{insight}{heroes}{barred}",
    ),
    "power_of": (
        "{who} {power}",
        "{who} {power}",
    ),
    "lone_hero": (
        " {who} is the lone hero!",
        "{who}のヒーロータイム！",
    ),
    "clash": (
        " Hero Times clash: {who}.",
        "{who}のヒーロータイムがバッティング。",
    ),
    "barred": (
        " {who} may not challenge.",
        "{who}はチャレンジできません。",
    ),
    "nobody_present": (
        "Incident {number}: nobody is left to answer the call.",
        "事件{number}：出動できる刑事がいません。",
    ),
    "passes": (
        "{who} passes.",
        "{who}はパス。",
    ),
    "challenges_green": (
        "{who} challenges with the green die…",
        "{who}が緑のダイスでチャレンジ……",
    ),
    "challenges_red": (
        "{who} challenges with the red die…",
        "{who}が赤のダイスでチャレンジ……",
    ),
    "challenges_both": (
        "{who} challenges with both dice…",
        "{who}が両方のダイスでチャレンジ……",
    ),
    "rolled": (
        "{who}: {throws}. Power {power}.",
        "{who}：{throws}。捜査力は{power}。",
    ),
    "die_succeeds": (
        "{die} {face} succeeds (+{power})",
        "{die}は{face}で成功（＋{power}）",
    ),
    "die_fails": (
        "{die} {face} fails ({damage} damage)",
        "{die}は{face}で失敗（{damage}ダメージ）",
    ),
    "die_covered": (
        "{die} {face} fails (no damage)",
        "{die}は{face}で失敗（ダメージなし）",
    ),
    "won": (
        "{who} is {place} and takes {card}: {why}.",
        "{who}が{place}で、{card}を獲得。{why}。",
    ),
    "as_hero": (
        "a lone Hero Time beats any power",
        "単独のヒーロータイムが優先されます",
    ),
    "unopposed": (
        "nobody else is left",
        "ほかに競う相手がいません",
    ),
    "by_power": (
        "power {power} beats {other}",
        "捜査力{power}対{other}で上回りました",
    ),
    "by_first_card": (
        "tied at {power}, first card {first} beats {other}",
        "捜査力{power}で並び、1枚目の{first}対{other}で決着しました",
    ),
    "dead_heat": (
        "Dead heat for {place}: {who} have power {power} and first card {first}. {gain}",
        "{who}は捜査力{power}、1枚目も{first}で{place}同着。{gain}",
    ),
    "unclaimed": (
        "Nobody takes {cards}.",
        "{cards}は捨て札になります。",
    ),
    "discards": (
        "{who} loses {card}, and takes an assist.",
        "{who}は{card}を捨て、アシストを得ました。",
    ),
    "casualty": (
        "{who} is a casualty, and out for this season. One more fall is death.",
        "{who}、死傷。このシーズンは欠場します。次に倒れると殉職です。",
    ),
    "martyr": (
        "{who} dies in the line of duty. Martyr’s bonus: {bonus}.",
        "{who}、殉職。殉職ボーナスは{bonus}点です。",
    ),
    "arrested": (
        "{who} arrests the mastermind {card}: its suit is in Stand.",
        "{who}が黒幕（{card}）を逮捕！同じスートがスタンドにあります。",
    ),
    "escaped": (
        "The mastermind {card} escapes from {who}, whose Stand lacks its suit. An assist takes its place.",
        "スタンドに同じスートがなく、黒幕（{card}）は逃走。{who}はアシストを得ました。",
    ),
    "style": (
        "{who} sets cards. Stand: {stand}. Coop: {coop}.",
        "{who}のセット。スタンド：{stand}／コープ：{coop}",
    ),
    "season_ended": (
        "Season {season} ends, and all damage heals.",
        "シーズン{season}が終了し、ダメージが回復しました。",
    ),
    "game_ended": (
        "The last season is over.",
        "最終シーズンが終了しました。",
    ),
    "all_martyrs": (
        "Every detective is a martyr. The game ends here.",
        "刑事が全員殉職しました。ゲームはここで終了です。",
    ),
    "season": (
        "Season {season}: {title}.",
        "シーズン{season}「{title}」",
    ),
    "hero_rule": (
        "A lone Hero Time takes 1st, whatever the power.",
        "単独のヒーロータイムは、捜査力に関係なく1位です。",
    ),
    "clash_rule": (
        "In a clash nobody is the hero: power decides.",
        "バッティングではヒーロー不在。捜査力で決まります。",
    ),
    "says": (
        "{who}: “{line}”",
        "{who}「{line}」",
    ),
    "item": (
        "{name} {points}",
        "{name}{points}点",
    ),
    "counted": (
        "{place}: {who}, with {points} ({items}).",
        "{place}は{who}、{points}点（{items}）。",
    ),
    "assists": (
        "Each takes an assist.",
        "アシストを1枚ずつ得ました。",
    ),
    "dummy_heat": (
        "Detectives take an assist; dummies do not.",
        "アシストを得るのは刑事だけで、ダミーは得ません。",
    ),
    "insight": (
        " {who}’s skill adds {power} here.",
        "{who}はスキルで捜査力＋{power}。",
    ),
    "by_skill": (
        "tied at {power}, and his skill wins ties",
        "捜査力{power}で並び、スキルで競り勝ちました",
    ),
    "dummy_won": (
        "{who} is {place}, so {card} is discarded: {why}.",
        "{who}が{place}のため、{card}は捨て札に。{why}。",
    ),
    "unmasked": (
        "{score} He was the {style}.",
        "{score}性格は「{style}」でした。",
    ),
}
