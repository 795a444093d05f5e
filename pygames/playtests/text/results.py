from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "page_title": (
        "Playtests",
        "テストプレイ",
    ),
    "headline": (
        "People’s games, beside the bots’",
        "人間のプレイをボットと比べる",
    ),
    "intro": (
        "Ask friends for a playtest in the draft editor, and add what they send back here. Games are sorted by their rules and their number of seats. They never touch your own statistics.",
        "草案エディターから友だちにテストプレイを頼み、届いたゲームをここに追加します。ゲームはルールと人数ごとにまとめられ、自分の戦績には影響しません。",
    ),
    "measuring": (
        "Measuring the games…",
        "ゲームを集計しています…",
    ),
    "received": (
        "{count} {count:game|games} received",
        "受け取ったゲーム：{count}件",
    ),
    "broken": (
        "{count} stored {count:game|games} cannot be replayed, and {count:is|are} left out.",
        "保存されたゲームのうち{count}ゲームは再生できないため、除外しています。",
    ),
    "not_here": (
        "Those games are not in this browser.",
        "該当するゲームは、このブラウザにはありません。",
    ),
    "title": (
        "{draft}, {seats} seats",
        "{draft}・{seats}人",
    ),
    "report": (
        "Playtest results",
        "テストプレイの結果",
    ),
    "none_counted": (
        "None of these games counts yet. Choose below which kinds to count.",
        "集計対象のゲームがまだありません。どの種類を集計するかは、下で選べます。",
    ),
    "none_finished": (
        "No game that counts was played to its end.",
        "集計対象に、最後まで遊んだゲームがありません。",
    ),
    "one_group": (
        "As far as can be told, one group of people played all the games that count. That shows how this group plays, and nothing yet about other people.",
        "わかる範囲では、集計対象のゲームはすべて同じグループが遊んだものです。このグループの傾向はわかりますが、ほかの人についてはまだ何も言えません。",
    ),
    "groups": (
        "As far as their phones and names show, {count} separate groups of people played them.",
        "端末と名前から見る限り、{count}組のグループが遊びました。",
    ),
    "too_few_groups": (
        "That is too few to tell how other people would do.",
        "ほかの人にも当てはまるかを判断するには、グループの数が足りません。",
    ),
    "range": (
        "Over many such groups, the average could be anywhere from {low} to {high}.",
        "同じようなグループが数多く遊んだ場合、平均は{low}〜{high}のどの値にもなりえます。",
    ),
    "lower": (
        "That is clearly lower than the bots’.",
        "ボットより明確に低い値です。",
    ),
    "higher": (
        "That is clearly higher than the bots’.",
        "ボットより明確に高い値です。",
    ),
    "needs_groups": (
        "Whether people differ from bots cannot be told with fewer than {count} groups.",
        "人間とボットの違いを判断するには、{count}グループ以上が必要です。",
    ),
    "no_clear_difference": (
        "It cannot be told yet whether people differ from bots.",
        "人間とボットで違いがあるかは、まだ判断できません。",
    ),
    "counted": (
        "The figures use {count} of {all} {all:game|games}.",
        "{all}ゲームのうち{count}ゲームを集計しています。",
    ),
    "only_habits": (
        "Of those, {count} did not reach the end, and {count:is|are} used only for “How people play”.",
        "うち{count}ゲームは途中までなので、プレイの傾向にだけ使います。",
    ),
    "sheets": (
        "Of those, {count} {count:is a score sheet|are score sheets}, which can only tell about scores.",
        "うち{count}ゲームは得点計算だけの記録なので、得点に関する項目にだけ使います。",
    ),
    "not_counted": (
        "Not counted: {count} ({why}).",
        "対象外：{count}ゲーム（{why}）。",
    ),
    "trait_unfinished": (
        "unfinished",
        "未完了",
    ),
    "trait_resigned": (
        "resigned",
        "投了",
    ),
    "trait_assisted": (
        "with help",
        "補助あり",
    ),
    "trait_bots": (
        "with bots at the table",
        "ボットが参加",
    ),
    "trait_no_people": (
        "only bots",
        "ボットのみ",
    ),
    "trait_dummies": (
        "with dummies",
        "ダミーあり",
    ),
    "trait_left_out": (
        "left out by you",
        "手動で除外",
    ),
    "the_games": (
        "Which games count",
        "集計するゲーム",
    ),
    "also_count": (
        "A game counts if people played it to the end, without bots or help. Tap another kind of game to count it too.",
        "人間だけで、補助なしに最後まで遊んだゲームを集計します。ほかの種類も、タップすると集計に加えられます。",
    ),
    "choice": (
        "Also count: {what} ({count})",
        "集計に加える：{what}（{count}）",
    ),
    "list_games": (
        "List the games",
        "ゲームの一覧を見る",
    ),
    "more_games": (
        "List more games",
        "さらに表示",
    ),
    "game": (
        "Game {number}",
        "ゲーム{number}",
    ),
    "is_counted": (
        "counted",
        "集計対象",
    ),
    "is_not_counted": (
        "not counted",
        "対象外",
    ),
    "leave_out": (
        "Leave out",
        "除外する",
    ),
    "put_back": (
        "Count it",
        "集計に戻す",
    ),
    "let_bots_play": (
        "Let bots play this draft",
        "この草案をボットにプレイさせる",
    ),
    "bots_playing": (
        "Bots are playing…",
        "ボットがプレイ中…",
    ),
    "people": (
        "People",
        "人間",
    ),
    "bots": (
        "Bots ({table})",
        "ボット（{table}）",
    ),
    "bots_average": (
        "Bots",
        "ボット",
    ),
    "letter_people": (
        "P",
        "人",
    ),
    "letter_bots": (
        "B",
        "ボ",
    ),
    "games": (
        "{count} {count:game|games}",
        "{count}ゲーム",
    ),
    "dots": (
        "Each dot is one of the games.",
        "点1つが1ゲームです。",
    ),
    "dots_label": (
        "{title} in each game: {values}",
        "各ゲームの{title}：{values}",
    ),
    "habits": (
        "How people play",
        "人間のプレイの傾向",
    ),
    "habit": (
        "{habit}: people {people}, bots {bots}.",
        "{habit}：人間{people}、ボット{bots}。",
    ),
    "like_bots": (
        "No habit differs from the bots’ by as much as ten percentage points.",
        "どの傾向も、ボットとの差は10ポイント未満です。",
    ),
    "nearest": (
        "The bot that plays most like them is “{bot}”.",
        "プレイの傾向が最も近いボットは「{bot}」です。",
    ),
    "nearest_so_far": (
        "So far the bot that plays most like them is “{bot}”. Other groups may play otherwise.",
        "今のところ、プレイの傾向が最も近いボットは「{bot}」です。ほかのグループでは傾向が違うかもしれません。",
    ),
    "length": (
        "How long a game took",
        "1ゲームの所要時間",
    ),
    "minutes": (
        "A game took {minutes} {minutes:minute|minutes} ({count} timed).",
        "1ゲームの所要時間は{minutes}分でした（{count}ゲームで計測）。",
    ),
    "minutes_range": (
        "A typical game took {minutes} {minutes:minute|minutes}. The shortest took {least}, and the longest {most} ({count} timed).",
        "1ゲームの所要時間はおよそ{minutes}分でした。最短は{least}分、最長は{most}分です（{count}ゲームで計測）。",
    ),
    "opinions": (
        "What the players said",
        "プレイヤーの感想",
    ),
    "opinions_note": (
        "These answers come from all the games, counted or not. A rating runs from 1 (not at all) to 5 (very).",
        "集計対象外のゲームの回答も含みます。評価は1（まったくそう思わない）〜5（とてもそう思う）の5段階です。",
    ),
    "rating": (
        "{question} {mean} of {most} ({count} {count:answer|answers})",
        "{question} {most}点中{mean}点（回答{count}件）",
    ),
    "rating_fun": (
        "Was it fun?",
        "楽しかったですか？",
    ),
    "rating_clear": (
        "Was it clear?",
        "わかりやすかったですか？",
    ),
    "rating_fair": (
        "Was it fair?",
        "公平でしたか？",
    ),
    "flags": (
        "Flagged moments",
        "印が付いた場面",
    ),
    "no_note": (
        "Flagged without a note.",
        "メモはありません。",
    ),
    "moment": (
        "Game {number}, {when}, move {move}",
        "ゲーム{number}・{when}・{move}手目",
    ),
    "open_moment": (
        "See this moment",
        "この場面を見る",
    ),
    "all_measures": (
        "Every measure",
        "すべての項目",
    ),
    "method": (
        "The thin line on a bar shows the range in which the true figure probably lies (95%). People’s bars get one once three groups have played. Games belong to one group if they share a phone or a player’s name.",
        "棒に重なる細い線は、本当の値がありそうな範囲（95%区間）です。人間の棒には、3グループ以上が遊ぶと表示されます。端末かプレイヤー名が共通するゲームは、同じグループとみなします。",
    ),
    "changes": (
        "What this draft changes",
        "この草案の変更点",
    ),
    "delete": (
        "Delete these games",
        "これらのゲームを削除",
    ),
    "ask_delete": (
        "Delete the {count} {count:game|games} of “{title}”, with their answers? Your own history is not touched.",
        "「{title}」の{count}ゲームを、回答とともに削除しますか？自分の履歴には影響しません。",
    ),
    "includes_bots": (
        "The results include those of the bots at these tables. “How people play” counts only the people.",
        "結果には、同じ卓にいたボットの分も含まれます。「人間のプレイの傾向」だけは、人間のみを集計しています。",
    ),
    "people_and_bots": (
        "People, with the bots at their tables",
        "人間（同じ卓のボットを含む）",
    ),
    "no_nearest_yet": (
        "It takes {count} games with moves to tell which bot plays most like them.",
        "どのボットに近いかを判断するには、手順のあるゲームが{count}ゲーム必要です。",
    ),
    "flagged_here": (
        "A player flagged this moment: {notes}",
        "プレイヤーがこの場面に印を付けました：{notes}",
    ),
}
