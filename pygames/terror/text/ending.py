from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "wins": (
        "{who} wins",
        "{who}の勝利",
    ),
    "draw": (
        "A draw: {who}",
        "{who}が引き分け",
    ),
    "resigned": (
        "Resigned",
        "投了しました",
    ),
    "winner": (
        "Winner",
        "勝者",
    ),
    "set": (
        "Set",
        "セット",
    ),
    "lead": (
        "The lead, incident by incident",
        "首位争いの推移",
    ),
    "chart": (
        "A chart of the scores. The lead, in order: {spells}.",
        "得点のグラフ。首位は順に、{spells}。",
    ),
    "spell": (
        "{who} for {count} {count:incident|incidents}",
        "{who}（{count}事件）",
    ),
    "awards": (
        "Commendations",
        "表彰",
    ),
    "long_shot": (
        "Long shot: {who}",
        "大穴賞：{who}",
    ),
    "long_shot_fact": (
        "The least likely throw, on incident {number} of season {season}. The chance of gaining that much was {figure}.",
        "シーズン{season}の事件{number}で、確率{figure}の賭けに成功。このゲームでいちばんの強運です。",
    ),
    "photo_finish": (
        "Photo finish: {who}",
        "写真判定賞：{who}",
    ),
    "photo_finish_fact": (
        "The closest win: by {figure} power, on incident {number} of season {season}.",
        "シーズン{season}の事件{number}を、捜査力{figure}の差で制しました。",
    ),
    "level_fact": (
        "The closest win: level on power, and ahead on the tiebreak, on incident {number} of season {season}.",
        "シーズン{season}の事件{number}で捜査力が並び、タイブレークで制しました。",
    ),
    "comeback": (
        "Comeback: {who}",
        "逆転賞：{who}",
    ),
    "comeback_fact": (
        "Was once {figure} points behind, and finished on top.",
        "最大{figure}点差をはね返しました。",
    ),
    "jailer": (
        "Long arm of the law: {who}",
        "検挙賞：{who}",
    ),
    "jailer_fact": (
        "The most arrests: {figure} {figure:mastermind|masterminds}.",
        "黒幕を{figure}人逮捕。班で最多です。",
    ),
    "scene_stealer": (
        "Scene stealer: {who}",
        "主演賞：{who}",
    ),
    "scene_stealer_fact": (
        "Won as lone hero from {figure} power behind, on incident {number} of season {season}.",
        "シーズン{season}の事件{number}で、捜査力{figure}の差をヒーロータイムで覆しました。",
    ),
    "stopped": (
        "Ended early",
        "中止されました",
    ),
    "rivals": (
        "The rivals unmasked",
        "ライバルの正体",
    ),
}
