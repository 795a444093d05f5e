from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "unreadable": (
        "The file cannot be read: {reason}.",
        "ファイルを読み込めません：{reason}",
    ),
    "directory": (
        "This is a directory, not a file.",
        "ファイルではなくフォルダーです。",
    ),
    "dealer_to_move": (
        "Nobody is to decide: the next move is the dealer's.",
        "次はカードを配るかダイスを振る場面なので、手番のプレイヤーはいません。",
    ),
    "resigned": (
        "The game is over: it was given up.",
        "このゲームは投了済みです。",
    ),
    "real_cards": (
        "This game is played with real cards. Its record lacks the players’ face-down cards, so there is no hint.",
        "実物のカードで遊んでいるゲームです。伏せられたカードが記録にないため、ヒントは出せません。",
    ),
    "no_seats": (
        "The game {game} has one player, so it takes no seat.",
        "{game} は1人用なので、席は指定できません。",
    ),
    "not_seated": (
        "“{seat}” is not at this table. Choose from: {choices}.",
        "「{seat}」はこの卓にいません。指定できる席：{choices}",
    ),
    "not_to_move": (
        "{seat} has nothing to decide now. To move: {choices}.",
        "今は {seat} の手番ではありません。手番：{choices}",
    ),
    "in_file": (
        "{file}: {reason}",
        "{file}：{reason}",
    ),
    "rule": (
        "“{text}” is neither NAME=VALUE nor a preset. Names: {names}. Presets: {presets}.",
        "「{text}」は 名前=値 の形でもプリセット名でもありません。名前：{names}。プリセット：{presets}",
    ),
    "bots_or_levels": (
        "--bots names every seat, so it cannot go with --seats or --levels.",
        "--bots は --seats や --levels と同時には指定できません。",
    ),
    "other_search": (
        "{file} holds a search with other flags. Leave the flags out to go on with it, or name another file.",
        "{file} には別の条件の探索が入っています。続けるには条件の指定を外し、新しく探すには別のファイルを指定してください。",
    ),
    "process_died": (
        "A process was killed while it played. Try fewer --jobs.",
        "プレイ中のプロセスが強制終了されました。--jobs を減らしてみてください。",
    ),
    "reading": (
        "“{text}” with --encoding {encoding}",
        "--encoding {encoding} では「{text}」",
    ),
    "ambiguous": (
        "The file’s encoding is ambiguous. It was read as {taken}, and would be {others}.",
        "文字コードを特定できません。{taken}となり、こちらを採用しました。{others}となります。",
    ),
    "records_replaced": (
        "{count} {count:file|files} that {count:was|were} already in {folder} {count:has|have} been overwritten.",
        "{folder} にあったファイル{count}個を上書きしました。",
    ),
    "none_and_relay": (
        "--relay none forbids every relay, so it cannot go with a relay’s address.",
        "--relay none は中継サーバーをすべて禁止するため、アドレスと同時には指定できません。",
    ),
    "many_relays": (
        "A site can have at most {most} relays.",
        "中継サーバーは{most}つまで指定できます。",
    ),
    "two_logins": (
        "The relay {url} is named twice, with different logins. Keep one of them.",
        "中継サーバー {url} が、異なるログイン情報で2回指定されています。どちらか一方にしてください。",
    ),
    "public_login": (
        "A relay’s user name and password are public: every visitor can read them in index.html. Use them for nothing else.",
        "中継サーバーのユーザー名とパスワードは公開されます（index.html から誰でも読めます）。ほかの用途には使わないでください。",
    ),
    "system": (
        "{cause}",
        "{cause}",
    ),
    "sweep_or_compare": (
        "--sweep makes the rule sets itself, so it cannot go with --compare or --compare-deck.",
        "--sweep は比べるルールを自動で作るため、--compare や --compare-deck とは同時に使えません。",
    ),
    "unknown_trait": (
        "--count does not know “{word}”. Choose from: {choices}.",
        "--count に「{word}」は指定できません。指定できる値：{choices}",
    ),
    "no_playtest_files": (
        "This folder holds no .json or .txt file.",
        "このフォルダーには .json や .txt のファイルがありません。",
    ),
}
