from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "variants": (
        "The number of rule sets",
        "比べるルールの数",
    ),
    "tables": (
        "The number of tables",
        "卓の数",
    ),
    "question": (
        "There is no study “{name}”. Choose from: {choices}.",
        "「{name}」という調査はありません。指定できる調査：{choices}",
    ),
    "broken_link": (
        "This link to the lab is cut short or mistyped.",
        "ラボへのリンクが途中で切れているか、間違っています。",
    ),
    "seats": (
        "{game} cannot be played by {count}. Name one bot for each seat. The number of seats can be: {choices}.",
        "{game} は{count}人では遊べません。指定できる人数：{choices}",
    ),
    "style_alone": (
        "“{style}” needs a level. Choose from: {choices}.",
        "「{style}」には強さの指定も必要です。指定できる値：{choices}",
    ),
    "random_style": (
        "A bot that plays at random cannot have a playing style. Choose another level.",
        "ランダムに動くボットには性格をつけられません。ほかの強さを選んでください。",
    ),
    "other_bots": (
        "This study belongs to version {version} of the bots, and no game of another version can be added to it.",
        "この調査はバージョン{version}のボットによるものです。別のバージョンのボットでは試行を追加できません。",
    ),
    "damaged": (
        "The results of this study are damaged.",
        "この調査の結果は壊れています。",
    ),
    "no_name": (
        "A study needs a name.",
        "調査には名前が必要です。",
    ),
    "name_taken": (
        "Another study is already called “{name}”.",
        "「{name}」という名前の調査はすでにあります。",
    ),
}
