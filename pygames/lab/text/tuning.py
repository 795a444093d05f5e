from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Even it out",
        "強さをそろえる",
    ),
    "headline": (
        "Give every {role} the same chance",
        "どの{role}にも、同じ勝ち目を",
    ),
    "intro": (
        "Bots try out changes to the skills, and the lab offers the smallest that work.",
        "ボットがスキルの変更を試し、効果のあるなかでいちばん小さいものを提案します。",
    ),
    "aim": (
        "A draft counts as level when every {role} wins {low} to {high} of his games among {players} players.",
        "{players}人プレイで、どの{role}の勝率も{low}〜{high}なら、互角とみなします。",
    ),
    "start": (
        "Start from",
        "元にする草案",
    ),
    "skills": (
        "Which skills may change?",
        "変えてもよいスキル",
    ),
    "may_change": (
        "May change",
        "変更可",
    ),
    "stays": (
        "Stays",
        "そのまま",
    ),
    "seats": (
        "Seats",
        "人数",
    ),
    "level": (
        "Bot level",
        "ボットの強さ",
    ),
    "takes": (
        "It takes up to about {time}.",
        "最長で約{time}かかります。",
    ),
    "search": (
        "Search",
        "探す",
    ),
    "done_before": (
        "This search has been done already.",
        "この条件の探索は完了しています。",
    ),
    "show": (
        "Show the result",
        "結果を見る",
    ),
    "kept": (
        "Your searches",
        "これまでの探索",
    ),
    "delete": (
        "Delete the search",
        "探索を削除",
    ),
    "ask_delete": (
        "This search and the drafts that it found will be deleted from this device.",
        "この探索と見つかった案を、この端末から削除します。",
    ),
    "from_draft": (
        "Starting from: {name}",
        "元の草案：{name}",
    ),
    "setting": (
        "{table} · Skills that may change: {names}",
        "{table}・変えてもよいスキル：{names}",
    ),
    "setting_all": (
        "{table} · Any skill may change",
        "{table}・どのスキルも変更可",
    ),
    "searching": (
        "Searching…",
        "探しています…",
    ),
    "played": (
        "{done} games played",
        "{done}ゲームをプレイ",
    ),
    "stopped": (
        "Stopped after {done} games",
        "{done}ゲームで中断",
    ),
    "time_left": (
        "Up to about {time} left",
        "残りは最長で約{time}",
    ),
    "trying": (
        "Trying this draft",
        "この案を試しています",
    ),
    "confirming": (
        "Confirming this draft on new deals",
        "この案を新しい配札で確かめています",
    ),
    "can_stop": (
        "You can stop or leave, and go on later.",
        "中断しても、ほかの画面に移っても、あとで続けられます。",
    ),
    "so_far": (
        "These figures are still rough. Games so far: {deals}.",
        "ここまでの{deals}ゲームによる、おおよその値です。",
    ),
    "found": (
        "Found {count} level {count:draft|drafts}.",
        "互角になる案が{count}つ見つかりました。",
    ),
    "none_yet": (
        "No level draft has been found yet.",
        "互角になる案は、まだ見つかっていません。",
    ),
    "none_found": (
        "No level draft was found.",
        "互角になる案は見つかりませんでした。",
    ),
    "level_already": (
        "This draft is level already.",
        "この草案は、すでに互角です。",
    ),
    "skills_off": (
        "Skills are off in this draft, so there is nothing to even out.",
        "この草案はスキルを使わないので、そろえるものがありません。",
    ),
    "turn_skills_on": (
        "Turn skills on, or start from another draft.",
        "スキルを使う設定にするか、別の草案を選んでください。",
    ),
    "try_more_games": (
        "Allow more games. The usual limit at this table is {games}.",
        "ゲーム数を増やしてみてください。この卓の標準は{games}ゲームです。",
    ),
    "try_more_skills": (
        "Let more skills change, and search again.",
        "変えてもよいスキルを増やして、もう一度探してみてください。",
    ),
    "try_again": (
        "Search again on other deals, or change a rule other than the skills.",
        "別の配札でもう一度探すか、スキル以外のルールを変えてみてください。",
    ),
    "proposal": (
        "Proposal {number}",
        "案{number}",
    ),
    "nearest": (
        "The nearest draft",
        "いちばん近かった案",
    ),
    "as_it_is": (
        "The draft as it is",
        "いまの草案",
    ),
    "no_change": (
        "This is the starting draft, unchanged.",
        "元の草案のままです。",
    ),
    "stamp_level": (
        "Level",
        "互角",
    ),
    "stamp_unconfirmed": (
        "Not confirmed",
        "未確認",
    ),
    "chart": (
        "Each bar shows how often he wins the games that he plays in. The green band, {low} to {high}, is level.",
        "棒は、その人が参加したゲームでの勝率です。緑の帯（{low}〜{high}）が互角の範囲です。",
    ),
    "furthest": (
        "In {deals} new games, {name} was furthest from even, by {points} percentage points.",
        "新しい配札の{deals}ゲームで、互角から最も離れたのは{name}（{points}ポイント）でした。",
    ),
    "too_close": (
        "These games cannot show for sure that it is under {points}.",
        "このゲーム数では、確実に{points}ポイント以内とはいえません。",
    ),
    "edit": (
        "Edit it",
        "編集する",
    ),
    "play": (
        "Play it",
        "この案で遊ぶ",
    ),
    "change": (
        "Change the search",
        "条件を変更",
    ),
    "again": (
        "Search on other deals",
        "別の配札で探す",
    ),
    "other_bots": (
        "Another version of the bots played this search, so it cannot go on. Choose “Change the search” to start afresh.",
        "この探索は別のバージョンのボットによるもので、続きはできません。「条件を変更」から新しく探せます。",
    ),
    "no_skills_in_game": (
        "{game} has no characters with skills, so there is nothing to even out.",
        "{game} にはスキルを持つキャラクターがいないので、そろえるものがありません。",
    ),
    "unknown_skill": (
        "There is no skill “{name}”. Choose from: {choices}.",
        "「{name}」というスキルはありません。指定できるスキル：{choices}",
    ),
    "choose_a_skill": (
        "Let at least one skill change.",
        "変えてもよいスキルを1つ以上選んでください。",
    ),
    "one_table": (
        "A search levels one draft at one table. Give one number of seats and one level.",
        "探索できるのは、1つの草案と1つの卓だけです。人数とボットの強さは1つずつ指定してください。",
    ),
    "damaged": (
        "This is no saved search, or it is damaged.",
        "保存された探索ではないか、データが壊れています。",
    ),
}
