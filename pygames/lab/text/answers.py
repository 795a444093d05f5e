from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "yes": (
        "Yes.",
        "はい。",
    ),
    "no": (
        "No.",
        "いいえ。",
    ),
    "not_quite": (
        "Not quite.",
        "そうとは言い切れません。",
    ),
    "sentence": (
        "{text}",
        "{text}",
    ),
    "quoted": (
        "“{name}”",
        "「{name}」",
    ),
    "rule_set": (
        "rule set {letter}",
        "ルール{letter}",
    ),
    "bot": (
        "the {level} bot",
        "「{level}」のボット",
    ),
    "solo_games": (
        "{bot}’s games",
        "{bot}のゲーム",
    ),
    "games_of_2": (
        "two-player games",
        "2人戦",
    ),
    "games_of_3": (
        "three-player games",
        "3人戦",
    ),
    "games_of_4": (
        "four-player games",
        "4人戦",
    ),
    "games_of_5": (
        "five-player games",
        "5人戦",
    ),
    "games_of_6": (
        "six-player games",
        "6人戦",
    ),
    "games_with_dummies": (
        "games with {seats} seats",
        "{seats}席のゲーム",
    ),
    "games_among": (
        "{games} among {level} bots",
        "「{level}」同士の{games}",
    ),
    "games_among_mixed": (
        "{games} among {level} bots of mixed styles",
        "性格の違う「{level}」同士の{games}",
    ),
    "games_at": (
        "games at the table “{table}”",
        "卓「{table}」のゲーム",
    ),
    "in_games": (
        "{what} in {games}",
        "{games}での{what}",
    ),
    "under": (
        "{what} with {rules}",
        "{rules}の場合、{what}",
    ),
    "seat_wins": (
        "the win rate of the {bot} bot in seat {seat}",
        "席{seat}のボット「{bot}」の勝率",
    ),
    "mixed_seat_wins": (
        "the win rate of the {level} bots of mixed styles in seat {seat}",
        "席{seat}のボット「{level}・性格混合」の勝率",
    ),
    "figure": (
        "In these games, {what} was {now}.",
        "今回、{what}は{now}でした。",
    ),
    "unfair": (
        "{what} is {now}, where {fair} would be fair.",
        "{what}は{now}です。互角なら{fair}のはずです。",
    ),
    "fair": (
        "{what} is {now}, close to the {fair} that would be fair.",
        "{what}は{now}で、互角の{fair}とほぼ同じです。",
    ),
    "fair_open": (
        "The games cannot tell yet whether {what} differs from a fair {fair}: so far it is {now}.",
        "{what}は今のところ{now}ですが、互角の{fair}と差があるかはまだ判断できません。",
    ),
    "rises": (
        "With {rules}, {what} rises from {was} to {now}.",
        "{rules}では、{what}が{was}から{now}に上がります。",
    ),
    "falls": (
        "With {rules}, {what} falls from {was} to {now}.",
        "{rules}では、{what}が{was}から{now}に下がります。",
    ),
    "stays": (
        "With {rules}, {what} stays close to {was}.",
        "{rules}でも、{what}は{was}からほとんど変わりません。",
    ),
    "change_open": (
        "The games cannot tell yet whether {rules} changes {what}: so far it is {now}, against {was}.",
        "{rules}で{what}が変わるかは、まだ判断できません（今のところ{was}に対して{now}）。",
    ),
    "shifts": (
        "With {rules}, {what} goes from {was}, where {was_fair} would be fair, to {now}, where {fair} would be.",
        "{rules}では、{what}が{was}（互角なら{was_fair}）から{now}（互角なら{fair}）に変わります。",
    ),
    "keeps_pace": (
        "With {rules}, {what} goes from {was} to {now}, much as a fair share goes from {was_fair} to {fair}.",
        "{rules}では{what}が{was}から{now}になりますが、互角の水準が{was_fair}から{fair}になる分とほぼ同じです。",
    ),
    "shift_open": (
        "The games cannot tell yet whether {rules} changes {what} more than it changes a fair share.",
        "{rules}で{what}が互角の水準の変化以上に動くかは、まだ判断できません。",
    ),
    "nothing_else": (
        "No other figure shows a clear change.",
        "ほかの数値にも、はっきりした変化は見られません。",
    ),
    "identical": (
        "These rule sets come to the same rules, so there is nothing to compare. Change one of them first.",
        "どのルールも実質的に同じなので、比較できません。まず、どれかのルールを変えてください。",
    ),
    "unfinished": (
        "There is no answer until all the games are played.",
        "答えは、すべてのゲームが終わってから出します。",
    ),
    "too_few": (
        "The games cannot tell yet: {deals} {deals:deal is|deals are} too few.",
        "試行{deals}回では少なすぎて、まだ判断できません。",
    ),
    "more_deals": (
        "About {deals} more deals may settle it.",
        "試行をあと約{deals}回増やすと、結論が出る見込みです。",
    ),
    "also": (
        "Also found",
        "ほかにわかったこと",
    ),
    "fair_line": (
        "The dashed line is a fair share.",
        "破線は互角の水準です。",
    ),
    "bears_on": (
        "The options that bear on it: {options}.",
        "関係する設定：{options}",
    ),
    "also_rises": (
        "{what} rises from {was} to {now}.",
        "また、{what}が{was}から{now}に上がります。",
    ),
    "also_falls": (
        "{what} falls from {was} to {now}.",
        "また、{what}が{was}から{now}に下がります。",
    ),
    "winners_open": (
        "The games cannot tell yet whether {rules} changes who wins.",
        "{rules}で勝つ人の傾向が変わるかは、まだ判断できません。",
    ),
    "winners_stay": (
        "Who wins hardly changes with {rules}.",
        "{rules}で、勝つ人の傾向はほとんど変わりません。",
    ),
    "choice_of_rules": (
        "the choice of rule set",
        "ルールの違い",
    ),
}
