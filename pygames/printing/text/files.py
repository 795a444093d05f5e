from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Picture files",
        "画像ファイル",
    ),
    "save_pictures": (
        "Save PNGs for a print shop",
        "印刷所向けの PNG を保存",
    ),
    "note_pictures": (
        "A zip with a picture of every face in the kit, at {dpi} dpi with bleed, and a list of the cards. The pictures are RGB, which some printers do not take.",
        "すべてのカードの各面の画像（{dpi} dpi、塗り足し付き）と枚数表を ZIP にまとめます。画像は RGB のため、受け付けない印刷所もあります。",
    ),
    "save_sheets": (
        "Save for Tabletop Simulator",
        "Tabletop Simulator 用に保存",
    ),
    "note_sheets": (
        "A zip of deck sheets, with what to enter in the game for each one.",
        "デッキ用のシート画像と、ゲーム内で入力する設定の説明を ZIP にまとめます。",
    ),
    "working": (
        "Drawing the cards…",
        "カードの画像を作成中…",
    ),
    "stay": (
        "Keep this page open until the download starts.",
        "ダウンロードが始まるまで、このページを開いたままにしてください。",
    ),
    "done": (
        "{name} is ready. Look for it in your downloads.",
        "{name} ができました。ダウンロードを確認してください。",
    ),
    "not_loaded": (
        "The code that makes the files could not be loaded. Check your connection, reload the page and try again.",
        "ファイルを作るプログラムを読み込めませんでした。接続を確認し、ページを再読み込みしてからもう一度お試しください。",
    ),
    "not_drawn": (
        "The browser could not draw {name}, so nothing was saved. It may be short of memory, or a font may not have loaded. Close other tabs, reload the page and try again.",
        "{name} を描画できなかったため、何も保存していません。メモリ不足か、フォントを読み込めなかった可能性があります。ほかのタブを閉じ、ページを再読み込みしてからもう一度お試しください。",
    ),
    "no_room": (
        "The browser had no room for the zip, so nothing was saved. Free some space on this device and try again.",
        "ZIP を作るための空き容量が足りず、何も保存していません。端末の空き容量を増やしてから、もう一度お試しください。",
    ),
    "columns": (
        "Card,Kind,Front,Back,Copies",
        "カード,種類,表面,裏面,枚数",
    ),
    "about_list": (
        "There {cards:is|are} {cards} {cards:card|cards} in all. {list} gives each card's front, its back and how many copies to print. A back that several cards share is here only once.",
        "カードは全部で{cards}枚です。各カードの表面と裏面のファイル名、印刷する枚数は {list} にあります。共通の裏面は1ファイルにまとめてあります。",
    ),
    "about_size": (
        "Cut size: {cut} mm\nWith {bleed} mm of bleed on each side: {whole} mm\nPictures: {pixels} pixels at {dpi} dpi",
        "仕上がりサイズ：{cut} mm\n塗り足し（各辺 {bleed} mm）込みのサイズ：{whole} mm\n画像：{pixels} ピクセル、{dpi} dpi",
    ),
    "about_colour": (
        "The pictures are RGB, not CMYK. Some printers do not take RGB, so ask before you order.",
        "画像は CMYK ではなく RGB です。RGB 入稿を受け付けない印刷所もあるので、注文の前に確認してください。",
    ),
    "about_sheets": (
        "In Tabletop Simulator, open Objects > Components > Custom. For each entry below, choose Deck or Card as it says, and enter its settings. Leave Sideways unticked. If a deck takes several sheets, drop them onto each other. The pictures are RGB, at the cards' cut size.",
        "Tabletop Simulator で Objects > Components > Custom を開きます。以下の項目ごとに Deck または Card を選び、設定を入力してください。Sideways はオフのままにします。複数のシートに分かれたデッキは、重ねると1つになります。画像は RGB で、塗り足しはありません。",
    ),
    "deck_heading": (
        "{number}. {kinds}",
        "{number}. {kinds}",
    ),
    "deck_settings": (
        "Choose Deck.\nFace: {face}\nUnique Backs: {unique_backs}\nBack: {back}\nWidth: {width}\nHeight: {height}\nNumber: {number}\nBack is Hidden: ticked",
        "Deck を選びます。\nFace: {face}\nUnique Backs: {unique_backs}\nBack: {back}\nWidth: {width}\nHeight: {height}\nNumber: {number}\nBack is Hidden: オン",
    ),
    "card_settings": (
        "Choose Card.\nFace: {face}\nBack: {back}",
        "Card を選びます。\nFace: {face}\nBack: {back}",
    ),
    "ticked": (
        "ticked",
        "オン",
    ),
    "not_ticked": (
        "not ticked",
        "オフ",
    ),
}
