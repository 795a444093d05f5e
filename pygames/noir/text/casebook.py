from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "The casebook",
        "事件簿",
    ),
    "note": (
        "Thirty cases, one story. Each has a fixed deal, a twist and three stars. Try as often as you like: only a try with help, such as a hint, earns none.",
        "全30話の連続した物語です。各話に決まった配札と特別ルールがあり、星は3つ。何度でも挑戦できます（ヒントなどで補助ありになった回は、星が付きません）。",
    ),
    "chapter": (
        "Chapter {number}: {title}",
        "第{number}章　{title}",
    ),
    "chapter_1": (
        "The Bell",
        "鐘",
    ),
    "chapter_2": (
        "The Choir",
        "聖歌隊",
    ),
    "chapter_3": (
        "The Picture",
        "活動写真",
    ),
    "episode": (
        "Case {number}",
        "第{number}話",
    ),
    "go_on": (
        "Go on with the story",
        "物語を進める",
    ),
    "begin": (
        "Open the first case",
        "最初の事件を開く",
    ),
    "tutorial": (
        "New to the game? Take the tutorial first",
        "初めての方はチュートリアルから",
    ),
    "finished": (
        "Every case is closed. Some stars may still be out there.",
        "すべての事件を解決しました。取り残した星にも挑戦できます。",
    ),
    "perfect": (
        "Every case is closed, with every star.",
        "すべての事件を解決し、すべての星を集めました。",
    ),
    "locked": (
        "Locked",
        "未開放",
    ),
    "locked_note": (
        "This case opens once case {number} is solved.",
        "第{number}話を解決すると開きます。",
    ),
    "unknown": (
        "There is no case “{number}”. They are numbered from 1 to {count}.",
        "「{number}」という話はありません。番号は1〜{count}です。",
    ),
    "stars": (
        "{count} of 3 stars",
        "星3個中{count}個",
    ),
    "earned": (
        "earned",
        "獲得",
    ),
    "not_earned": (
        "not earned",
        "未獲得",
    ),
    "twist": (
        "The twist",
        "特別ルール",
    ),
    "goals": (
        "Stars",
        "星の条件",
    ),
    "new_deck": (
        "Deck: {name}",
        "デッキ：{name}",
    ),
    "start": (
        "Take the case",
        "捜査を始める",
    ),
    "resume": (
        "Go on with the case",
        "捜査を続ける",
    ),
    "again": (
        "Try it again",
        "もう一度挑戦する",
    ),
    "next": (
        "Next case",
        "次の話へ",
    ),
    "no_stars": (
        "This try had help, so it earns no stars. Trying again is free.",
        "補助ありのため、この回に星は付きません。再挑戦は自由です。",
    ),
    "unsolved": (
        "The file stays open. The cards will fall the same way next time, and you have seen them.",
        "調書はまだ閉じられない。次も配札は同じだ。そして私は、その順番をもう知っている。",
    ),
    "stake": (
        "In the casebook, a win with help opens the next case but earns no stars. Starting the case over is not help.",
        "事件簿では、補助ありで勝っても次の話は開きますが、星は付きません。最初からやり直すのは補助に数えません。",
    ),
    "goal_solve": (
        "Solve the mystery",
        "謎を解く",
    ),
    "goal_turns": (
        "Win within {count} turns",
        "{count}ターン以内に勝つ",
    ),
    "goal_madness": (
        "End with at most {count} madness",
        "狂気{count}枚以下で勝つ",
    ),
    "goal_victims": (
        "Leave {count} {count:victim|victims} undrawn",
        "犠牲者の山を{count}人以上残して勝つ",
    ),
    "goal_expert": (
        "Win without the expert",
        "専門家を使わずに勝つ",
    ),
    "goal_haul": (
        "Keep {count} puzzles from one case",
        "1つの事件からピースを{count}枚得て勝つ",
    ),
    "goal_six_types": (
        "Close a case with all six types",
        "6種類そろった事件を解決して勝つ",
    ),
    "goal_short": (
        "Close no case of more than {count} clues",
        "解決する事件をすべて{count}枚以内に収めて勝つ",
    ),
    "goal_closings": (
        "Close {count} cases",
        "事件を{count}件解決して勝つ",
    ),
}
