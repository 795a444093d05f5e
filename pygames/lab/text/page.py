from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "The lab",
        "ラボ",
    ),
    "headline": (
        "What does a rule really do?",
        "そのルール、本当はどう効く？",
    ),
    "intro": (
        "Ask a question. Bots play hundreds of games on this device to answer it.",
        "知りたいことを選ぶと、この端末でボットが何百回もプレイして答えます。",
    ),
    "game": (
        "Game",
        "ゲーム",
    ),
    "own": (
        "Compare rules of your own",
        "ルールを自由に比べる",
    ),
    "questions": (
        "Or ask with one tap",
        "ワンタップで調べる",
    ),
    "rule_sets": (
        "Rules to compare",
        "比べるルール",
    ),
    "rule_set": (
        "Rule set {letter}",
        "ルール {letter}",
    ),
    "add": (
        "Add a rule set",
        "ルールを追加",
    ),
    "edit": (
        "Edit",
        "編集",
    ),
    "edit_set": (
        "Edit rule set {letter}",
        "ルール {letter} を編集",
    ),
    "remove": (
        "Remove rule set {letter}",
        "ルール {letter} を削除",
    ),
    "preset": (
        "Preset or draft",
        "プリセット・草案",
    ),
    "deck": (
        "Deck",
        "デッキ",
    ),
    "done": (
        "Done",
        "完了",
    ),
    "players": (
        "Who plays",
        "プレイするボット",
    ),
    "seats": (
        "Seats: one or more",
        "人数（複数選択可）",
    ),
    "levels": (
        "Bot levels: one or more",
        "ボットの強さ（複数選択可）",
    ),
    "levels_note": (
        "With two levels, the lab says where they disagree. Hard bots take far longer.",
        "2つ以上選ぶと、強さによって結果が分かれる点も示します。「つよい」はかなり時間がかかります。",
    ),
    "styles": (
        "Playing styles",
        "ボットの性格",
    ),
    "mixed": (
        "Mixed",
        "混合",
    ),
    "plain": (
        "Plain",
        "性格なし",
    ),
    "styles_note": (
        "Mixed bots each have a different playing style, so the answer rests on more than one way of playing. Plain bots all play alike.",
        "「混合」では席ごとに性格の違うボットが座るので、答えがひとつの戦い方に偏りません。「性格なし」では全員が同じ戦い方をします。",
    ),
    "random_is_plain": (
        "Random bots are always plain.",
        "「ランダム」のボットには性格がありません。",
    ),
    "guest": (
        "In the first seat",
        "席1のボット",
    ),
    "guest_level": (
        "A plain bot of this level",
        "強さで選ぶ（性格なし）",
    ),
    "guest_style": (
        "A bot with this playing style, at the table’s level",
        "性格で選ぶ（強さはほかの席と同じ）",
    ),
    "no_guest": (
        "The same as the others",
        "ほかの席と同じ",
    ),
    "size": (
        "How many",
        "規模",
    ),
    "deals": (
        "Deals",
        "試行回数",
    ),
    "deals_note": (
        "Each deal is played at every table, under every rule set. More deals give a surer answer.",
        "1回の試行で、同じ配札を各ルール・各卓で1ゲームずつプレイします。多いほど答えが確かになります。",
    ),
    "seed": (
        "Seed",
        "シード",
    ),
    "seed_note": (
        "The same seed gives the same figures anywhere.",
        "同じシードなら、どの端末でも同じ結果になります。",
    ),
    "run": (
        "Play {games} games",
        "{games}ゲームを実行",
    ),
    "running": (
        "{done} of {all} games",
        "{done} / {all} ゲーム",
    ),
    "stopped": (
        "Stopped at {done} of {all}",
        "{done} / {all} で中断",
    ),
    "finished": (
        "{all} games played",
        "{all}ゲーム完了",
    ),
    "starting": (
        "The bots are taking their seats…",
        "ボットが席に着いています…",
    ),
    "failed": (
        "The background work failed ({reason}). The games played so far are kept.",
        "バックグラウンドの処理に失敗しました（{reason}）。ここまでの結果は残っています。",
    ),
    "stop": (
        "Stop",
        "中断",
    ),
    "go_on": (
        "Go on",
        "続ける",
    ),
    "change": (
        "Change",
        "条件を変更",
    ),
    "topic": (
        "Topic",
        "項目",
    ),
    "table": (
        "Table",
        "卓",
    ),
    "outliers": (
        "Outliers",
        "珍記録",
    ),
    "replay": (
        "Replay game {number}",
        "第{number}ゲームを再生",
    ),
    "play": (
        "Play with these rules",
        "このルールで遊ぶ",
    ),
    "share": (
        "Copy a link",
        "リンクをコピー",
    ),
    "csv": (
        "Save as CSV",
        "CSVで保存",
    ),
    "report": (
        "Save the report",
        "レポートを保存",
    ),
    "editor": (
        "Edit a draft",
        "草案を編集する",
    ),
    "kept": (
        "Your studies",
        "保存した調査",
    ),
    "bots_version": (
        "bots of version {version}",
        "ボットのバージョン{version}",
    ),
    "delete": (
        "Delete the study",
        "調査を削除",
    ),
    "delete_named": (
        "Delete {name}",
        "{name}を削除",
    ),
    "ask_delete": (
        "“{name}” and its results will be deleted from this device.",
        "「{name}」とその結果を、この端末から削除します。",
    ),
    "more": (
        "Play {deals} more deals",
        "試行を{deals}回追加",
    ),
    "sweep": (
        "Or compare the values of one option",
        "1つの項目を値ごとに比べる",
    ),
    "no_sweep": (
        "No sweep",
        "使わない",
    ),
    "sweep_note": (
        "Plays rule set A with each value of the option, and plots every measure against it.",
        "ルール A でその項目だけを順に変えてプレイし、値ごとの変化をグラフにします。",
    ),
    "other_bots_link": (
        "This study was made with version {theirs} of the bots. It will be played by version {ours}, so its figures will differ.",
        "この調査はバージョン{theirs}のボットで作られました。実行するのはバージョン{ours}のため、結果は元と異なります。",
    ),
    "other_bots_results": (
        "These games were played by version {theirs} of the bots. This page has version {ours}, whose games cannot be added to them.",
        "これはバージョン{theirs}のボットによる結果です。現在のボット（バージョン{ours}）では試行を追加できません。",
    ),
    "again": (
        "Play it afresh with these bots",
        "現在のボットで最初から実行",
    ),
    "this_study": (
        "This study",
        "この調査",
    ),
    "name": (
        "Name",
        "名前",
    ),
    "name_note": (
        "It is kept on this device and in backups, with its results.",
        "結果とともにこの端末に保存され、バックアップにも含まれます。",
    ),
    "earlier_findings": (
        "The results below are those of the first {judged} games. They stay until all {all} have been played.",
        "以下は最初の{judged}ゲームの結果です。{all}ゲームすべてが終わると更新されます。",
    ),
    "adds_to": (
        "“{name}” already has the first of these games, so the rest are added to it.",
        "「{name}」に途中までの結果があるため、残りを実行して、そこに追加します。",
    ),
    "sets_put_aside": (
        "Choose “No sweep” to get your other rule sets back.",
        "「使わない」を選ぶと、前に比べていたルールがまた表示されます。",
    ),
    "about": (
        "about {time}",
        "約{time}",
    ),
    "time_left": (
        "About {time} left",
        "残り約{time}",
    ),
    "played_already": (
        "Already played",
        "実行済み",
    ),
    "choose_sweep": (
        "Choose an option",
        "項目を選ぶ",
    ),
    "playtests": (
        "People’s playtests",
        "テストプレイ",
    ),
}
