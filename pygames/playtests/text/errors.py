from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "broken_link": (
        "This link is cut short or mistyped. Ask for it again, or for the file.",
        "リンクが途中で切れているか、間違っています。もう一度送ってもらうか、ファイルで受け取ってください。",
    ),
    "damaged": (
        "This playtest game is damaged.",
        "このテストプレイの記録は壊れています。",
    ),
    "bad_sender": (
        "“sender” must be up to 32 small letters and digits.",
        "「sender」は32文字以内の英小文字と数字にしてください。",
    ),
    "a_message": (
        "message",
        "メッセージ",
    ),
    "a_question": (
        "question",
        "質問",
    ),
    "a_comment": (
        "comment",
        "コメント",
    ),
    "too_long": (
        "A {what} has {count} characters, and the limit is {most}.",
        "{what}が{count}文字あります。上限は{most}文字です。",
    ),
    "too_many_games": (
        "It holds more than {most} games. Split it into several.",
        "ゲームの数が上限の{most}を超えています。いくつかに分けてください。",
    ),
    "no_games": (
        "It holds no game that can be playtested.",
        "テストプレイに対応したゲームが含まれていません。",
    ),
    "no_links": (
        "It is neither a playtest’s file nor a record, and holds no link to a game.",
        "テストプレイのファイルでも記録でもなく、ゲームのリンクも含まれていません。",
    ),
    "is_a_draft": (
        "It holds a draft’s rules, and no game.",
        "草案のルールだけで、ゲームは含まれていません。",
    ),
    "nth_game": (
        "Game {number}",
        "{number}番目のゲーム",
    ),
    "nth_link": (
        "Link {number}",
        "{number}番目のリンク",
    ),
    "cut_short": (
        "It is cut short or damaged. Ask your friend to send it again.",
        "途中で切れているか、壊れています。もう一度送ってもらってください。",
    ),
}
