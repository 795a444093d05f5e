from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "print": (
        "Print or save as PDF",
        "印刷・PDF保存",
    ),
    "parts": (
        "What to print",
        "印刷するもの",
    ),
    "part_cards": (
        "Cards",
        "カード",
    ),
    "everything": (
        "No, print all",
        "いいえ、すべて印刷",
    ),
    "paper": (
        "Paper",
        "用紙",
    ),
    "sheet_size": (
        "Paper size",
        "用紙サイズ",
    ),
    "sheet_a4": (
        "A4",
        "A4",
    ),
    "sheet_letter": (
        "US Letter",
        "レター",
    ),
    "card_size": (
        "Card size, in mm",
        "カードのサイズ（mm）",
    ),
    "card_poker": (
        "Poker",
        "ポーカー",
    ),
    "card_bridge": (
        "Bridge",
        "ブリッジ",
    ),
    "card_business": (
        "Business card",
        "名刺",
    ),
    "per_sheet": (
        "A sheet holds {count} cards.",
        "用紙1枚にカードが{count}枚入ります。",
    ),
    "perforated": (
        "They line up with ready-perforated A4 sheets of ten business cards.",
        "市販のA4・10面の名刺用紙に位置が合います。",
    ),
    "not_perforated": (
        "For ready-perforated sheets of ten, choose A4, no bleed and no fold.",
        "市販の10面の名刺用紙を使うには、A4・塗り足しなしを選び、二つ折りにはしないでください。",
    ),
    "backs": (
        "Card backs",
        "カードの裏面",
    ),
    "backs_none": (
        "No backs",
        "裏面なし",
    ),
    "backs_duplex": (
        "Two-sided",
        "両面印刷",
    ),
    "backs_fold": (
        "Fold and glue",
        "二つ折り",
    ),
    "backs_none_note": (
        "If play needs both sides of a card, each is printed as a card. Glue the two back to back, or put them in one sleeve.",
        "両面を使うカードは、表と裏を別々に印刷します。背中合わせに貼るか、1枚のスリーブに入れてください。",
    ),
    "backs_duplex_note": (
        "Set the printer to print on both sides, and to flip on the long edge.",
        "プリンターは両面印刷（長辺とじ）に設定してください。",
    ),
    "backs_fold_note": (
        "Fold each sheet along the dashed line, glue the halves together, and then cut.",
        "点線で山折りにして貼り合わせてから、切り離してください。",
    ),
    "shift_right": (
        "Move the backs right",
        "裏面を右へずらす",
    ),
    "shift_down": (
        "Move the backs down",
        "裏面を下へずらす",
    ),
    "shift_note": (
        "Print one sheet and hold it up to the light, with the backs towards you. If the crop marks of the two sides differ, move the backs by that many millimetres.",
        "1枚印刷し、裏面を手前にして光に透かしてください。表と裏のトンボがずれていたら、その分（mm）だけ裏面を動かします。",
    ),
    "bleed": (
        "Bleed",
        "塗り足し",
    ),
    "bleed_off": (
        "None",
        "なし",
    ),
    "bleed_on": (
        "{length} mm",
        "{length}mm",
    ),
    "bleed_note": (
        "Bleed is extra background around each card, so that a crooked cut leaves no white edge.",
        "カードの外側まで背景を広げます。少しずれて切っても白いふちが出ません。",
    ),
    "ink": (
        "Ink",
        "インク",
    ),
    "ink_full": (
        "Full colour",
        "フルカラー",
    ),
    "ink_saved": (
        "Save ink",
        "インク節約",
    ),
    "advice": (
        "In the print dialog, choose {sheet}, 100% scale and no margins. Every page is shown here as it will print.",
        "印刷画面では、{sheet}・倍率100%・余白なしを選んでください。印刷されるページは、すべてこの画面で確認できます。",
    ),
    "pages": (
        "{pages} {pages:page|pages}",
        "{pages}ページ",
    ),
    "nothing": (
        "Nothing is chosen to print.",
        "印刷するものが選ばれていません。",
    ),
    "nothing_changed": (
        "Nothing has changed, so there is nothing to print.",
        "変更がないため、印刷するものはありません。",
    ),
    "preview": (
        "Preview",
        "プレビュー",
    ),
    "page": (
        "Page {number}: {title}",
        "{number}ページ目：{title}",
    ),
    "backs_of": (
        "{cards} (backs)",
        "{cards}（裏面）",
    ),
    "sheet": (
        "Sheet {number} of {count} · {name}",
        "{number}/{count}枚目・{name}",
    ),
    "ruler": (
        "This ruler should measure {length} mm. {caption}",
        "この目盛りが{length}mmなら原寸です。{caption}",
    ),
    "changes": (
        "What changed",
        "変更点",
    ),
    "changes_since": (
        "since {name}",
        "{name}からの変更",
    ),
    "take_out": (
        "Add the new cards, and take out these old ones: {cards}",
        "新しいカードを加え、次の古いカードを抜きます：{cards}",
    ),
    "copies": (
        "{card}\u00a0×{count}",
        "{card}×{count}",
    ),
    "include": (
        "Parts to include",
        "含める内容",
    ),
    "printed": (
        "Yes, “{name}”",
        "はい、「{name}」",
    ),
}
