from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "pitch": (
        "Five attacks at once, and {hours} hours to spend. Outguess the rest of the squad, and decide what a case is worth dying for.",
        "同時に起きた5つのテロ。使える時間は{hours}時間。仲間の手を読み、命を懸ける事件を見極めろ。",
    ),
    "mode": (
        "Who plays",
        "遊び方",
    ),
    "seats": (
        "Number of players",
        "人数",
    ),
    "count": (
        "{count} players",
        "{count}人",
    ),
    "name": (
        "Seat {seat}: name",
        "席{seat}の名前",
    ),
    "name_hint": (
        "Name (optional)",
        "名前（省略可）",
    ),
    "hints": (
        "Hints",
        "ヒント",
    ),
    "on": (
        "On",
        "あり",
    ),
    "off": (
        "Off",
        "なし",
    ),
    "start": (
        "Start the game",
        "捜査開始",
    ),
    "dummies": (
        "Dummies",
        "ダミー",
    ),
    "no_dummy": (
        "None",
        "なし",
    ),
    "length": (
        "Length",
        "ゲームの長さ",
    ),
    "full": (
        "Three seasons",
        "3シーズン",
    ),
    "quick": (
        "Quick (two)",
        "クイック（2シーズン）",
    ),
    "bots": (
        "Alone",
        "ひとりで",
    ),
    "friends": (
        "One phone",
        "1台をみんなで",
    ),
    "phone_each": (
        "A phone each",
        "1人1台で",
    ),
    "pick": (
        "Choose your detective",
        "刑事を選ぶ",
    ),
    "share_out": (
        "Who plays whom",
        "担当を決める",
    ),
    "skills_from": (
        "Skills start in season {season}.",
        "スキルはシーズン{season}から有効",
    ),
    "you": (
        "You",
        "あなた",
    ),
    "rival": (
        "Rival",
        "ライバル",
    ),
    "add": (
        "Add",
        "追加",
    ),
    "seat": (
        "Seat {seat}",
        "席{seat}",
    ),
    "level": (
        "The bots’ level",
        "ボットの強さ",
    ),
    "who_plays": (
        "Who plays {detective}?",
        "{detective}の担当",
    ),
    "played_by": (
        "A person, or a bot of this level",
        "担当（人、またはボットの強さ）",
    ),
    "person": (
        "Person",
        "人",
    ),
    "order": (
        "Seat at the table",
        "席順",
    ),
    "leave_out": (
        "Leave him out",
        "この刑事を外す",
    ),
    "done": (
        "Done",
        "完了",
    ),
    "difference": (
        "Recommended evens out the detectives: Wolf is weaker, Scotch and Lloyd are stronger, and a martyr’s bonus is smaller.",
        "「おすすめ」はウルフを弱く、スコッチとロイドを強くし、殉職ボーナスを減らして、刑事の強さの差を縮めます。",
    ),
    "own_drafts": (
        "Your drafts",
        "自分の草案",
    ),
    "changes": (
        "Changes to the original rules (draft 14)",
        "オリジナル（草案14）からの変更",
    ),
    "unchanged": (
        "The cards, the dice and the skills are unchanged.",
        "カード、ダイス、スキルに変更はありません。",
    ),
    "edit": (
        "Change single rules",
        "ルールを個別に変える",
    ),
    "deal": (
        "Deal number",
        "配札番号",
    ),
    "any_deal": (
        "A new deal",
        "指定しない",
    ),
    "deal_note": (
        "Give a number to play the same deal as a friend who has the same rules.",
        "同じルールで同じ番号を指定すると、友だちと同じ配札で遊べます。",
    ),
    "rivals": (
        "Rivals",
        "ライバル",
    ),
    "rivals_styled": (
        "With playing styles",
        "性格あり",
    ),
    "rivals_plain": (
        "No styles",
        "性格なし",
    ),
    "rivals_styled_note": (
        "Each bot has a secret playing style, new in every game. Can you spot it before the end?",
        "ボットはそれぞれ、ゲームごとに変わる秘密の性格を持ちます。最後までに見抜けますか？",
    ),
    "rivals_plain_note": (
        "The bots have no playing styles, and only try to win.",
        "ボットは性格を持たず、勝つことだけを考えます。",
    ),
    "real_cards": (
        "With real cards",
        "実物のカードで",
    ),
}
