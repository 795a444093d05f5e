from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Player’s aid",
        "早見表",
    ),
    "deal": (
        "Deal five incidents of two cards.",
        "2枚1組の事件を5つ並べる。",
    ),
    "first": (
        "Place your first cards. Then turn them and the hidden incident cards over.",
        "1枚目を伏せて置き、裏向きの事件カードと一緒に公開する。",
    ),
    "second": (
        "Place your second cards.",
        "2枚目を伏せて置く。",
    ),
    "incidents": (
        "Settle incidents 1 to 5.",
        "事件1から5まで、順に決着をつける。",
    ),
    "masterminds": (
        "An unset {mastermind} escapes, unless your Stand has its suit.",
        "未セットの{mastermind}は、同じスートがスタンドになければ逃走する。",
    ),
    "style": (
        "Send each unset card to Stand or Coop. Damage heals.",
        "未セットのカードをスタンドかコープに置く。ダメージは回復する。",
    ),
    "needs": (
        "Succeeds on",
        "成功する目",
    ),
    "or_more": (
        "{face}+",
        "{face}以上",
    ),
    "chance": (
        "Chance",
        "成功率",
    ),
    "adds": (
        "A success adds {power}.",
        "成功で＋{power}。",
    ),
    "critical": (
        "Rolling {face} adds {power} instead.",
        "{face}の目なら、代わりに＋{power}。",
    ),
    "deals": (
        "A failure deals {damage} damage.",
        "失敗で{damage}ダメージ。",
    ),
    "score_sheet": (
        "Score sheet",
        "スコアシート",
    ),
    "player": (
        "Player",
        "名前",
    ),
    "assists": (
        "Assists × {value}",
        "アシスト×{value}",
    ),
    "falling": (
        "If you fall, trade an unset incident card for an assist, and sit out the season.",
        "倒れたら、未セットの事件カード1枚をアシストと交換し、そのシーズンは欠場します。",
    ),
}
