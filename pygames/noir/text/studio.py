from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Deck studio",
        "デッキスタジオ",
    ),
    "intro": (
        "Make a deck for Arkham Noir with a story of your own. Let bots test it, and send it to a friend as one link.",
        "自分だけの物語で、アーカム・ノワールのデッキを作りましょう。ボットでテストして、リンク1つで友だちに送れます。",
    ),
    "your_decks": (
        "Your decks",
        "自作デッキ",
    ),
    "card_count": (
        "{count} {count:card|cards}",
        "{count}枚",
    ),
    "unfinished": (
        "not finished",
        "未完成",
    ),
    "new_deck": (
        "Start a new deck",
        "新しいデッキを作る",
    ),
    "fresh": (
        "A fresh deck",
        "おまかせで作る",
    ),
    "fresh_note": (
        "It can be played at once. You add the names, the pictures and the story.",
        "すぐに遊べるデッキができます。名前と絵と物語を付けてください。",
    ),
    "copy_of": (
        "A copy of “{title}”",
        "「{title}」をもとに作る",
    ),
    "copy_note": (
        "Its cards, to change as you like, and a story that you write.",
        "カードを好きなように変えて、自分の物語を付けられます。",
    ),
    "load_note": (
        "A friend’s deck, or your own spreadsheet.",
        "友だちのデッキや、表計算ソフトで作ったデッキを開きます。",
    ),
    "spreadsheet": (
        "A template for a spreadsheet",
        "表計算ソフト用のひな形",
    ),
    "template_note": (
        "The template holds a whole deck with its story. Write over it, and open the file here. A deck needs 6 victims and 20 to 200 clues.",
        "ひな形には、物語付きのデッキがひとそろい入っています。書き換えてから、ここでファイルを開いてください。犠牲者6枚と手がかり20〜200枚が必要です。",
    ),
    "undo": (
        "Undo",
        "元に戻す",
    ),
    "redo": (
        "Redo",
        "やり直す",
    ),
    "tab_cards": (
        "Cards",
        "カード",
    ),
    "tab_story": (
        "Story",
        "物語",
    ),
    "tab_test": (
        "Test",
        "テスト",
    ),
    "tab_share": (
        "Share",
        "共有",
    ),
    "finish_first": (
        "This deck is not finished. The Cards tab says what it still needs.",
        "このデッキは未完成です。足りないものは「カード」タブに表示されています。",
    ),
    "deleted_elsewhere": (
        "This deck was deleted in another tab.",
        "このデッキはブラウザの別のタブで削除されました。",
    ),
    "search": (
        "Search the names and flavour",
        "名前やフレーバーで検索",
    ),
    "counts": (
        "Sort, filter, count",
        "並び順・絞り込み・枚数",
    ),
    "add_card": (
        "Add a card",
        "カードを追加",
    ),
    "deck_is_full": (
        "A deck holds at most {count} clues. Delete a card first.",
        "手がかりは{count}枚までです。先にカードを削除してください。",
    ),
    "view": (
        "View",
        "表示",
    ),
    "view_faces": (
        "Cards",
        "カード",
    ),
    "view_grid": (
        "Grid",
        "表形式",
    ),
    "pages": (
        "Pages",
        "ページ",
    ),
    "tap_a_card": (
        "{count} {count:card|cards}. Tap one to edit it. Every change is saved.",
        "{count}枚あります。カードをタップすると編集できます。変更は自動で保存されます。",
    ),
    "listed": (
        "{count} of {total} cards",
        "{total}枚中{count}枚",
    ),
    "show_all": (
        "Show all",
        "すべて表示",
    ),
    "order": (
        "Sort by",
        "並び順",
    ),
    "order_deck": (
        "Deck order",
        "デッキ順",
    ),
    "order_name": (
        "Name",
        "名前",
    ),
    "order_type": (
        "Type",
        "種類",
    ),
    "order_left": (
        "Left edge",
        "左端",
    ),
    "order_right": (
        "Right edge",
        "右端",
    ),
    "this_deck": (
        "This deck",
        "自作",
    ),
    "counts_note": (
        "The table counts your cards beside the two built-in decks. Tap a row’s name to see only those cards.",
        "カードの枚数を、2つの標準デッキと比べた表です。行の名前をタップすると、そのカードだけを表示します。",
    ),
    "counts_scaled": (
        "The built-in decks are scaled to this deck’s {count} {count:clue|clues}.",
        "標準デッキの枚数は、このデッキの手がかり{count}枚に合わせて換算しています。",
    ),
    "lacks_name": (
        "{count} {count:card has|cards have} no name yet.",
        "名前のないカードが{count}枚あります。",
    ),
    "lacks_left": (
        "{count} {count:card has|cards have} no left edge yet.",
        "左端の記号がないカードが{count}枚あります。",
    ),
    "lacks_right": (
        "{count} {count:card has|cards have} no right edge yet.",
        "右端の記号がないカードが{count}枚あります。",
    ),
    "grid_note": (
        "Tab goes to the next cell, and Enter or an arrow goes up and down. Type a sign’s name, or the first letters of its keyword, with spaces between several.",
        "Tabで次のセルへ、Enterと矢印キーで上下に移動します。記号の名前か、キーワードの最初の数文字を入力します。複数あるときは空白で区切ります。",
    ),
    "keywords": (
        "The keywords",
        "キーワード一覧",
    ),
    "edit_card": (
        "Edit the card",
        "カードを編集",
    ),
    "card_is_gone": (
        "This card is no longer in the deck.",
        "このカードはもうデッキにありません。",
    ),
    "part_words": (
        "Name",
        "名前",
    ),
    "part_edges": (
        "Edges",
        "左右の端",
    ),
    "part_marks": (
        "Marks",
        "マーク",
    ),
    "part_effects": (
        "Effects",
        "効果",
    ),
    "part_emblem": (
        "Picture",
        "絵",
    ),
    "name": (
        "Name",
        "名前",
    ),
    "flavour": (
        "Flavour text",
        "フレーバーテキスト",
    ),
    "other_language": (
        "In Japanese too (optional)",
        "英語版も付ける（省略可）",
    ),
    "type": (
        "Type",
        "種類",
    ),
    "type_note": (
        "A case begins with a victim, and closes with clues of five different types.",
        "事件は犠牲者から始まり、5種類の手がかりがそろうと解決できます。",
    ),
    "left": (
        "Left edge",
        "左端",
    ),
    "right": (
        "Right edge",
        "右端",
    ),
    "edges_note": (
        "A clue can follow a card if its left edge shares a sign with that card’s right edge.",
        "手がかりの左端と、前のカードの右端に同じ記号があれば、つなげられます。",
    ),
    "marks": (
        "Marks",
        "マーク",
    ),
    "effects": (
        "Effects",
        "効果",
    ),
    "add_effect": (
        "Add an effect",
        "効果を追加",
    ),
    "no_effects": (
        "Nothing yet.",
        "まだありません。",
    ),
    "remove_effect": (
        "Remove: {effect}",
        "「{effect}」を外す",
    ),
    "enough_effects": (
        "A card has room for {count} effects.",
        "効果は1枚に{count}個までです。",
    ),
    "emblem": (
        "Picture",
        "絵",
    ),
    "search_emblems": (
        "Search, for example “ghost”",
        "絵を検索（例：幽霊）",
    ),
    "no_emblem": (
        "Usual",
        "標準",
    ),
    "more_emblems": (
        "Show more",
        "もっと見る",
    ),
    "no_emblem_found": (
        "No picture goes by that word. Try a shorter or a more general one.",
        "その言葉に合う絵はありません。もっと短い言葉や、意味の広い言葉を試してください。",
    ),
    "previous_card": (
        "Previous card",
        "前のカード",
    ),
    "next_card": (
        "Next card",
        "次のカード",
    ),
    "copy_card": (
        "Copy",
        "複製",
    ),
    "delete_card": (
        "Delete",
        "削除",
    ),
    "copied": (
        "The card was copied. You are now editing the copy.",
        "カードを複製しました。今は複製したカードを編集しています。",
    ),
    "card_deleted": (
        "The card was deleted. Undo brings it back.",
        "カードを削除しました。「元に戻す」で戻せます。",
    ),
    "story_title": (
        "Title",
        "タイトル",
    ),
    "author": (
        "Author",
        "作者",
    ),
    "story_introduction": (
        "Introduction",
        "導入",
    ),
    "endings": (
        "The endings",
        "結末",
    ),
    "endings_note": (
        "A player reads one of these after the game. If you leave one empty, the grey text is used.",
        "ゲームが終わると、どれか1つが表示されます。空のままにすると、灰色の文が使われます。",
    ),
    "story_ending_won": (
        "The player wins",
        "勝利したとき",
    ),
    "story_ending_madness": (
        "The player goes mad",
        "正気を失ったとき",
    ),
    "story_ending_victims": (
        "No victims are left",
        "犠牲者が尽きたとき",
    ),
    "story_ending_leads": (
        "No clues are left",
        "手がかりが尽きたとき",
    ),
    "story_ending_resigned": (
        "The player resigns",
        "投了したとき",
    ),
    "tint": (
        "Colour",
        "色",
    ),
    "tint_sepia": (
        "Sepia",
        "セピア",
    ),
    "tint_blue": (
        "Blue",
        "青",
    ),
    "tint_green": (
        "Green",
        "緑",
    ),
    "tint_violet": (
        "Violet",
        "紫",
    ),
    "tint_rose": (
        "Rose",
        "紅",
    ),
    "tint_grey": (
        "Grey",
        "灰色",
    ),
    "choose_emblem": (
        "Choose the cover’s picture",
        "表紙の絵を選ぶ",
    ),
    "holds_deals": (
        "Your friend gets the cards, the story and {count} {count:deal|deals} that can be won.",
        "友だちには、カードと物語と、勝てる配札{count}個が届きます。",
    ),
    "holds_no_deals": (
        "Your friend gets the cards and the story. If you test the deck first, they also get a few deals that are known to be winnable.",
        "友だちには、カードと物語が届きます。先にテストしておくと、勝てる配札も一緒に送れます。",
    ),
    "by_link": (
        "As a link",
        "リンクで送る",
    ),
    "copy_link": (
        "Copy the link",
        "リンクをコピー",
    ),
    "share_link": (
        "Send the link",
        "リンクを送る",
    ),
    "please_play": (
        "I made a deck for Arkham Noir: “{title}”",
        "アーカム・ノワールのデッキ「{title}」を作りました。",
    ),
    "link_is_long": (
        "This link has {count} characters, and a chat app may cut it short. Send the file instead.",
        "このリンクは{count}文字あり、チャットアプリでは途中で切れることがあります。ファイルで送るのがおすすめです。",
    ),
    "link_note": (
        "The link holds the whole deck as it is now. After a change, send a new one.",
        "リンクには、今のデッキがまるごと入っています。変更したら、新しいリンクを送ってください。",
    ),
    "by_file": (
        "As a file",
        "ファイルで送る",
    ),
    "file_note": (
        "A friend opens it in the deck studio. You can also edit it in a spreadsheet.",
        "受け取った人は、デッキスタジオで開けます。表計算ソフトで編集することもできます。",
    ),
    "print": (
        "Print this deck",
        "このデッキを印刷",
    ),
    "delete_deck": (
        "Delete this deck",
        "このデッキを削除",
    ),
    "ask_delete_deck": (
        "Delete “{title}” from this browser? Games that were played with it keep their cards.",
        "「{title}」をこのブラウザから削除しますか？このデッキで遊んだゲームは、そのまま残ります。",
    ),
    "part_type": (
        "Type",
        "種類",
    ),
    "own_effects": (
        "What happens when it is played, in order",
        "置いたときに起こること（この順に処理）",
    ),
    "hint_name": (
        "Give this card a name",
        "カードの名前を入力",
    ),
    "hint_flavour": (
        "A line of the story, if you like",
        "物語のひとこと（省略可）",
    ),
}
