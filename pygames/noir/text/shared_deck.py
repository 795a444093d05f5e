from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "broken_link": (
        "This link to a deck is cut short or mistyped. Ask for it again, or for the deck’s file.",
        "デッキのリンクが途中で切れているか、間違っています。リンクかファイルをもう一度送ってもらってください。",
    ),
    "what": (
        "This is a homemade deck of six victims and {count} clues for Arkham Noir, a card game for one player.",
        "1人用カードゲーム『アーカム・ノワール』の自作デッキです。犠牲者6枚と手がかり{count}枚が入っています。",
    ),
    "play": (
        "Play",
        "遊ぶ",
    ),
    "play_winnable": (
        "Play a deal that can be won",
        "勝てる配札で遊ぶ",
    ),
    "keep": (
        "Keep this deck",
        "このデッキを保存",
    ),
    "is_kept": (
        "This deck is among your own decks.",
        "このデッキは自作デッキとして保存されています。",
    ),
    "set_up": (
        "Choose a level",
        "難易度を選ぶ",
    ),
    "edit": (
        "Edit in the studio",
        "スタジオで編集",
    ),
    "namesake_title": (
        "You have a deck with this title",
        "同じタイトルのデッキがあります",
    ),
    "namesake": (
        "Your “{title}” differs from this deck. If you replace it, your version is lost.",
        "保存済みの「{title}」は、このデッキと内容が異なります。置き換えると、保存済みのものは失われます。",
    ),
    "replace": (
        "Replace mine",
        "置き換える",
    ),
    "keep_both": (
        "Keep both",
        "両方残す",
    ),
    "is_not_kept": (
        "It is not among your own decks until you keep it.",
        "保存するまでは、自作デッキの一覧には入りません。",
    ),
}
