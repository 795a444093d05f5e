from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Draft editor",
        "草案エディター",
    ),
    "this_draft": (
        "This draft",
        "この草案",
    ),
    "open": (
        "Start from",
        "元にする草案",
    ),
    "name": (
        "Name",
        "名前",
    ),
    "name_hint": (
        "Draft 15",
        "草案15",
    ),
    "numbered": (
        "Draft {number}",
        "草案{number}",
    ),
    "note": (
        "Note",
        "メモ",
    ),
    "back_to_last": (
        "Back to your unsaved draft",
        "保存していない草案に戻る",
    ),
    "try_it": (
        "Try it",
        "試す",
    ),
    "compare": (
        "Compare it with",
        "比べる相手",
    ),
    "compare_note": (
        "Four bots play both on the same deals, in the lab. A dummy takes one of their seats.",
        "ラボで、ボット4人が同じ配札を両方のルールでプレイします。ダミーも4人に含みます。",
    ),
    "tune": (
        "Even it out",
        "強さをそろえる",
    ),
    "set_up": (
        "Choose the players",
        "参加者を選んで遊ぶ",
    ),
    "ask": (
        "Ask for a playtest",
        "テストプレイを頼む",
    ),
    "share": (
        "Copy a link",
        "リンクをコピー",
    ),
    "play": (
        "Play",
        "遊ぶ",
    ),
    "save": (
        "Save",
        "保存",
    ),
    "saved": (
        "Saved",
        "保存済み",
    ),
    "kept": (
        "“{name}” is saved.",
        "「{name}」を保存しました。",
    ),
    "changes": (
        "{count} {count:change|changes} from draft 14",
        "草案14から{count}か所変更",
    ),
    "unchanged": (
        "The same as draft 14",
        "草案14と同じ",
    ),
    "delete": (
        "Delete",
        "削除",
    ),
    "ask_delete": (
        "The saved draft “{name}” will be deleted from this device. Games and studies that used it stay.",
        "保存した草案「{name}」をこの端末から削除します。この草案を使ったゲームや調査は残ります。",
    ),
    "replace": (
        "Replace",
        "上書き",
    ),
    "ask_replace": (
        "Another draft is saved as “{name}”. Replacing it deletes it. To keep both, change the name.",
        "「{name}」という別の草案が保存されています。上書きすると元の内容は失われます。両方残すには、名前を変えてください。",
    ),
    "discard": (
        "Discard changes",
        "変更を破棄",
    ),
    "ask_discard": (
        "This draft has changes that are not saved.",
        "この草案には、保存していない変更があります。",
    ),
    "cards": (
        "Cards",
        "カード",
    ),
    "dice": (
        "Dice",
        "ダイス",
    ),
    "detectives": (
        "Detectives",
        "刑事",
    ),
    "contest": (
        "Places",
        "順位",
    ),
    "score": (
        "Score",
        "得点",
    ),
    "falls": (
        "Casualties and martyrs",
        "死傷と殉職",
    ),
    "table": (
        "Length and dummies",
        "ゲームの長さとダミー",
    ),
    "usual": (
        "Put back to {value}, as in draft 14",
        "変更あり。草案14の値（{value}）に戻す",
    ),
    "nth_card": (
        "{row}, card {number}, now {card}",
        "{row}の{number}枚目（現在{card}）",
    ),
    "typed": (
        "{row}, as text",
        "{row}（文字で入力）",
    ),
    "pointless": (
        "No effect: {why}.",
        "効果なし：{why}。",
    ),
    "no_skills": (
        "skills are off",
        "スキルを使わない設定です",
    ),
    "no_hero": (
        "the hand has no Hero Time",
        "手札にヒーロータイムがありません",
    ),
    "no_damage": (
        "no die deals damage",
        "どちらのダイスもダメージが0です",
    ),
    "one_season": (
        "only season 3 is played",
        "シーズン3しか行いません",
    ),
    "no_coop": (
        "no card ever reaches Coop",
        "コープに入るカードがありません",
    ),
    "no_bonus": (
        "there is no martyr’s bonus",
        "殉職ボーナスがありません",
    ),
    "no_sets": (
        "sets score nothing",
        "セットに得点がありません",
    ),
    "no_insight": (
        "Lloyd has no added power",
        "ロイドの捜査力ボーナスが0です",
    ),
    "against_usual": (
        "Compare",
        "比べる",
    ),
    "not_kept": (
        "“{name}” is not saved. {why}",
        "「{name}」は保存されていません。{why}",
    ),
    "bears_on": (
        "Try changing this",
        "ここを変えてみる",
    ),
}
