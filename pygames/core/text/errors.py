from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "too_large": (
        "The data is larger than the limit of {megabytes} MB.",
        "データが上限の{megabytes}MBを超えています。",
    ),
    "not_text": (
        "This is not a text file in UTF-8, UTF-16 or Shift_JIS.",
        "UTF-8、UTF-16、Shift_JISのいずれのテキストファイルでもありません。",
    ),
    "empty": (
        "The file is empty.",
        "ファイルが空です。",
    ),
    "not_json": (
        "This is not valid JSON: see line {line}, column {column}. Look for a missing or extra comma, curly quotes or a comment.",
        "JSONとして読めません。{line}行目の{column}文字目付近に、カンマの過不足、全角の引用符、コメントがないか確認してください。",
    ),
    "too_deep": (
        "The data is nested more than {depth} levels deep.",
        "データの入れ子が{depth}段を超えています。",
    ),
    "absurd_number": (
        "The number {number} is out of all range.",
        "数値 {number} は扱える範囲を超えています。",
    ),
    "range": (
        "{low} to {high}",
        "{low}〜{high}",
    ),
    "option_value": (
        "{name} cannot be {value}. Choose from: {choices}.",
        "{name} に {value} は指定できません。指定できる値：{choices}",
    ),
    "option_name": (
        "There is no rule option “{name}”. Choose from: {choices}.",
        "「{name}」というルール設定はありません。指定できる設定：{choices}",
    ),
    "unknown_game": (
        "There is no game “{game}”. Choose from: {choices}.",
        "「{game}」というゲームはありません。指定できるゲーム：{choices}",
    ),
    "bot_level": (
        "There is no bot level “{level}”. Choose from: {choices}.",
        "「{level}」というボットの強さはありません。指定できる強さ：{choices}",
    ),
    "newer_format": (
        "This has format {version}, from a newer release; this one reads format {known}.",
        "新しいバージョンの形式（{version}）で保存されています。このバージョンで読めるのは形式{known}です。",
    ),
    "unknown_format": (
        "There is no format {version}; this release reads format {known}.",
        "形式{version}は存在しません。このバージョンで読めるのは形式{known}です。",
    ),
    "missing_field": (
        "The field “{name}” is missing.",
        "項目「{name}」がありません。",
    ),
    "wrong_type": (
        "“{name}” must hold {expected}.",
        "「{name}」には{expected}を指定してください。",
    ),
    "kind_str": (
        "text",
        "文字列",
    ),
    "kind_int": (
        "a whole number",
        "整数",
    ),
    "kind_bool": (
        "true or false",
        "true か false ",
    ),
    "kind_list": (
        "a list in [ ]",
        "[ ] で囲んだリスト",
    ),
    "kind_dict": (
        "named fields in { }",
        "{ } で囲んだ項目",
    ),
    "move_not_text": (
        "Move {number} must be text in quotes.",
        "{number}手目は引用符で囲んだ文字列にしてください。",
    ),
    "bad_move": (
        "Move {number} (“{text}”): {reason}",
        "{number}手目（{text}）：{reason}",
    ),
    "after_end": (
        "The game is already over.",
        "ゲームはすでに終了しています。",
    ),
    "no_decks": (
        "The game {game} takes no deck file.",
        "{game} ではデッキファイルを使えません。",
    ),
    "at_random": (
        "Picked at random.",
        "ランダムに選びました。",
    ),
    "not_a_message": (
        "This is not part of a game: {text}",
        "ゲームのデータとして読み取れません：{text}",
    ),
    "option_form": (
        "{name} cannot be “{value}”. {why}",
        "{name} に「{value}」は指定できません。{why}",
    ),
    "unknown_deck": (
        "There is no built-in deck “{name}”. Choose from: {choices}.",
        "「{name}」という標準デッキはありません。指定できるデッキ：{choices}",
    ),
    "not_unicode": (
        "The file is not in Unicode, so it was read as {encoding}, which gives “{name}”. If that is not what you wrote, {advice}",
        "このファイルはUnicodeではないため、{encoding}として読み込みました（例：「{name}」）。文字化けしている場合は、{advice}",
    ),
    "save_json_as_utf8": (
        "open the file in your text editor, choose Save As with the encoding UTF-8, and load it again.",
        "テキストエディターの「名前を付けて保存」で文字コードをUTF-8にして、読み込み直してください。",
    ),
    "bad_deal_number": (
        "“{text}” is not a deal number. Give a whole number from 0 to {most}.",
        "「{text}」は配札番号として読めません。0〜{most}の整数を指定してください。",
    ),
    "quoted": (
        "“{words}”",
        "「{words}」",
    ),
    "bot_style": (
        "There is no playing style “{style}”. Choose from: {choices}.",
        "「{style}」というボットの性格はありません。指定できる性格：{choices}",
    ),
    "moves_against_entries": (
        "From move {number} on, “moves” is not what “entries” gives. Empty the one of the two lists that is wrong.",
        "{number}手目から、手順（moves）が入力（entries）と合いません。誤っているほうのリストを空にしてください。",
    ),
    "no_real_cards": (
        "The game “{game}” has no records of play with real cards.",
        "ゲーム「{game}」には、実物のカードで遊んだ記録の形式がありません。",
    ),
    "no_playtests": (
        "The game “{game}” has no playtests.",
        "ゲーム「{game}」にはテストプレイの機能がありません。",
    ),
}
