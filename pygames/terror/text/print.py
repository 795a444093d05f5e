from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Print the game",
        "ゲームを印刷",
    ),
    "credit": (
        "24: Resonating Terror is by the designer at ash.jp/~md. This kit is unofficial, and for private play. Emblems: game-icons.net, CC BY 3.0.",
        "『24 −共鳴するテロル−』原作：ash.jp/~md の作者。本キットは非公式・私的利用限定です。図版：game-icons.net（CC BY 3.0）",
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
        "If so, only the changed cards are printed. Keep the same size, ink and backs. To bring the rulebook or the aid up to date too, add it below.",
        "印刷済みなら、変わったカードだけを印刷します。サイズ・インク・裏面は前回に合わせてください。ルールブックなども新しくする場合は、下で選びます。",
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
