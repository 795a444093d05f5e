from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "playing": (
        "The lab is still measuring how often this runs short.",
        "不足する割合をラボで計測中です。",
    ),
    "failed": (
        "How often this runs short could not be measured.",
        "不足する割合は計測できませんでした。",
    ),
    "share": (
        "Runs short in {share} of {games}.",
        "{games}の{share}で不足します。",
    ),
    "never": (
        "Never ran short in {count} {games}.",
        "{games}{count}回で、一度も不足しませんでした。",
    ),
    "full_table": (
        "five-player games",
        "5人ゲーム",
    ),
    "with_dummies": (
        "games with {players} players and {dummies} {dummies:dummy|dummies}",
        "{players}人とダミー{dummies}人のゲーム",
    ),
    "method": (
        "To measure shortages, the lab’s Normal bots of mixed styles play this draft in {count} {games}.",
        "不足する割合は、性格の違う「ふつう」のボットが、この草案で{games}を{count}回プレイして計測します。",
    ),
}
