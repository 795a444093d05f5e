from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "changes": (
        "What has changed from the usual rules (draft 14)",
        "通常のルール（草案14）からの変更点",
    ),
    "no_changes": (
        "Nothing has changed. These are the rules of draft 14.",
        "変更はありません。草案14のルールで遊びます。",
    ),
    "alone_note": (
        "You play against bots.",
        "ボットと対戦します。",
    ),
    "one_phone_note": (
        "You pass this device around.",
        "この端末を回して遊びます。",
    ),
    "phone_each_note": (
        "Friends join from their phones.",
        "各自のスマホから参加します。",
    ),
    "real_cards": (
        "Real cards: {tool}",
        "実物のカード：{tool}",
    ),
    "scan": (
        "Playtest this draft",
        "この草案をテストプレイ",
    ),
    "scan_note": (
        "Scan the code to play this draft on a phone, or to keep score with these cards. You can then send your games to the designer.",
        "QRコードを読み取ると、この草案をスマホで遊んだり、このカードで遊んだときの得点を計算したりできます。遊んだゲームは作者に送れます。",
    ),
    "new_assist_value": (
        "An assist is worth {new} {new:point|points}, not {old}.",
        "アシストの得点は、{old}点ではなく{new}点。",
    ),
    "new_suit_values": (
        "Each suit has the cards {new}, not {old}.",
        "各スートのカードは、「{old}」ではなく「{new}」。",
    ),
    "new_action_cards": (
        "Your hand is {new}, not {old} (H is Hero Time).",
        "手札は、「{old}」ではなく「{new}」（H はヒーロータイム）。",
    ),
    "new_die_faces": (
        "The dice have {new} faces, not {old}.",
        "ダイスは、{old}面ではなく{new}面。",
    ),
    "new_green_power": (
        "A success with the green die adds {new} power, not {old}.",
        "緑のダイスで成功すると、捜査力は＋{old}ではなく＋{new}。",
    ),
    "new_red_power": (
        "A success with the red die adds {new} power, not {old}.",
        "赤のダイスで成功すると、捜査力は＋{old}ではなく＋{new}。",
    ),
    "new_critical_bonus": (
        "A die’s highest face adds {new} more power, not {old}.",
        "大成功（最大の目）のボーナスは、捜査力＋{old}ではなく＋{new}。",
    ),
    "new_green_damage": (
        "A failure with the green die deals {new} damage, not {old}.",
        "緑のダイスで失敗したときのダメージは、{old}ではなく{new}。",
    ),
    "new_red_damage": (
        "A failure with the red die deals {new} damage, not {old}.",
        "赤のダイスで失敗したときのダメージは、{old}ではなく{new}。",
    ),
    "new_damage_limit": (
        "A detective falls at {new} damage, not {old}.",
        "刑事は、{old}ダメージではなく{new}ダメージで倒れる。",
    ),
    "new_set_size": (
        "A set takes {new} cards of one suit, not {old}.",
        "セットに必要な同じスートのカードは、{old}枚ではなく{new}枚。",
    ),
    "new_set_points": (
        "Each card in a set earns {new} more {new:point|points}, not {old}.",
        "セットボーナスは、1枚につき{old}点ではなく{new}点。",
    ),
    "new_first_season": (
        "The game starts with season {new}, not {old}.",
        "ゲームは、シーズン{old}ではなくシーズン{new}から始まる。",
    ),
    "new_skills_from": (
        "Skills apply from season {new}, not {old}.",
        "スキルは、シーズン{old}ではなくシーズン{new}から使える。",
    ),
    "new_dummies": (
        "{new} {new:dummy joins|dummies join} the table. A dummy bids at random, and cannot win.",
        "ダミーが{new}人加わる。ダミーはランダムにカードを置き、勝者にはならない。",
    ),
    "rule_martyr_bonus_double_minus_players": (
        "A martyr’s bonus is twice the top card, less the number of seats.",
        "殉職ボーナスは、1位のカードの2倍から人数を引いた点数になる。",
    ),
    "rule_martyr_bonus_plus_incident": (
        "A martyr’s bonus is the top card plus the incident’s number.",
        "殉職ボーナスは、1位のカードに事件番号を足した点数になる。",
    ),
    "rule_martyr_bonus_plus_early": (
        "A martyr’s bonus is the top card plus 6, less the incident’s number.",
        "殉職ボーナスは、1位のカードに6を足し、事件番号を引いた点数になる。",
    ),
    "rule_martyr_bonus_none": (
        "A martyr gets no bonus.",
        "殉職ボーナスはなくなる。",
    ),
    "rule_skills_false": (
        "The detectives have no skills.",
        "刑事のスキルは使わない。",
    ),
    "rule_hero_leads_true": (
        "If there is a lone hero, he is the one who may not challenge, whoever has the highest power.",
        "単独ヒーローがいるときは、捜査力トップが誰であっても、単独ヒーローだけがチャレンジできない。",
    ),
    "rule_stand_cover_best_suit": (
        "On an incident with two suits, only the better suit in your Stand gives cover.",
        "スートが2種類ある事件では、スタンドにある枚数が多いほうのスートだけがダメージを軽減する。",
    ),
    "rule_dead_heat_both_lost": (
        "After a dead heat for first, nobody is second.",
        "1位が同着のとき、2位はなしになる。",
    ),
    "rule_finale_coop_only": (
        "The cards won in season 3 go straight to Coop, with no check of masterminds.",
        "シーズン3で獲得したカードは、黒幕処理をせずにそのままコープへ送る。",
    ),
    "rule_finale_as_written": (
        "The cards won in season 3 score only their face value, and make no sets.",
        "シーズン3で獲得したカードは、数字がそのまま得点になるだけで、セットには数えない。",
    ),
    "rule_last_death_bonus_false": (
        "A martyr gets no bonus for dying on the last incident of season 3.",
        "シーズン3の最後の事件で殉職しても、殉職ボーナスはもらえない。",
    ),
    "stay": (
        "The playtest’s draft is chosen. A game under other rules is not sent to its designer.",
        "テストプレイの草案が選ばれています。ほかのルールで遊んだゲームは、作者には送られません。",
    ),
}
