from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "progress": (
        "Lesson {step} of {steps}",
        "レッスン {step}／{steps}",
    ),
    "next": (
        "Next",
        "次へ",
    ),
    "show_me": (
        "Show me",
        "お手本",
    ),
    "strayed": (
        "A fair move, but try the one now lit.",
        "それも一手ですが、今は光っている手を試しましょう。",
    ),
    "done": (
        "That is all you need. In a game, the rules are always in the menu.",
        "基本はこれだけです。ゲーム中も、メニューからいつでもルールを確認できます。",
    ),
    "play": (
        "Play",
        "遊ぶ",
    ),
    "again": (
        "Start over",
        "最初から",
    ),
    "ask_again": (
        "This goes back to the first lesson.",
        "最初のレッスンに戻ります。",
    ),
    "standard_rules": (
        "These are the standard rules. In a game, the menu shows them with your level and house rules.",
        "標準のルールです。難易度やハウスルールを反映したものは、ゲーム中のメニューから読めます。",
    ),
}
