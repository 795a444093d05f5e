from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Print the game",
        "ゲームを印刷",
    ),
    "credit": (
        "24: Resonating Terror is by the designer at ash.jp/~md. This kit is unofficial, and for private play. Emblems: game-icons.net, CC BY 3.0.",
        "『24 −共鳴するテロル−』は ash.jp/~md の作者の作品です。非公式・私的利用に限ります。図版：game-icons.net（CC BY 3.0）",
    ),
    "version": (
        "Draft",
        "草案",
    ),
    "since": (
        "Have you printed another draft already?",
        "ほかの草案を印刷済みですか？",
    ),
    "since_note": (
        "Choose it, and only the cards that have changed are printed.",
        "その草案を選ぶと、変わったカードだけを印刷します。",
    ),
    "part_rulebook": (
        "Rulebook",
        "ルールブック",
    ),
    "part_track": (
        "Power track",
        "捜査力トラック",
    ),
    "part_box": (
        "Box list",
        "内容物リスト",
    ),
    "part_aid": (
        "Player’s aid and score sheet",
        "早見表とスコアシート",
    ),
    "change": (
        "{label}: {new} (before: {old}).",
        "{label}：{old} → {new}",
    ),
}
