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
        "That move is allowed, but this lesson needs another, which is now selected.",
        "それも打てる手ですが、ここでは別の手を使います。代わりにその手を選んであります。",
    ),
    "done": (
        "That is all you need. In a game, the rules are always in the menu.",
        "基本はこれだけです。ゲーム中も、メニューからいつでもルールを確認できます。",
    ),
    "play": (
        "Play a real game",
        "本番で遊ぶ",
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
    "named": (
        "{number}/{of} {title}",
        "{number}／{of} {title}",
    ),
    "next_lesson": (
        "Next: {title}",
        "次へ：{title}",
    ),
}
