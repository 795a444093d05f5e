from pygames.core.messages import Catalogue

# fmt: off
MESSAGES: Catalogue = {
    "progress": ("Lesson {step} of {steps}", "レッスン {step}／{steps}"),
    "next": ("Next", "次へ"),
    "show_me": ("Show me", "お手本"),
    "strayed": ("A fair move, but try the one now lit.", "それも一手ですが、今は光っている手を試しましょう。"),
    "done": ("That is all you need. In a game, tap anything to have it explained.", "基本はこれだけです。ゲーム中も、気になるものをタップすれば説明が出ます。"),
    "play": ("Play", "遊ぶ"),
}
